"""A game as text to pass on: the replay file, and one line for a chat. docs/replay-format.md describes both."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from engine.deals import parse_deal
from engine.errors import GameError, IllegalMove, NotationError, quoted
from engine.history import History
from engine.moves import Action, parse_action
from engine.rules import rules_for

FORMAT = 1
SUFFIX = ".recluse"
MAX_SIZE = 20_000_000
MAX_MOVES = 100_000

# What mail, chat and word processors put in, and what was meant. None adds or removes a line.
_MANGLED = {
    "\r\n": "\n",
    "\r": "\n",
    ">": " ",
    "×": "x",
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
}
_FILE_START = re.compile(r"recluse\s++replay[\s,]++format\s++([0-9]{1,9})")
# Mail may break the line anywhere, even inside a word.
_LINE_START = re.compile(r"[\s=]*+".join([r"\[", *"recluse", "([0-9]{1,9})", ";"]))
_FIELD = re.compile(r"(game|deal|pack|moves)\s*+:")
_TIME = re.compile(r"([0-9]{1,7}):([0-5][0-9])[.,]([0-9]{3})")
_NUMBERED = re.compile(r"[0-9]+\.")
_TIMED = re.compile(r"([^+]{1,12})\+([0-9]{1,10})")
_MAX_TIME = 10**7 * 60_000 - 1  # The most that a file can say.
_HEAD_SIZE = 100_000  # Far more than a file's fields take, however they are padded.


class Opened(NamedTuple):
    history: History
    notice: str | None = None  # What the player should be told, though the game did open.


class _Reading(NamedTuple):
    """A text taken apart, but not yet tried against the rules."""

    history: History
    moves: list[tuple[Action, int]]
    whole: bool
    place: Callable[[int], str]  # Names a move by its number.


def format_record(history: History) -> str:
    cards = [str(card) for card in history.pack]
    lines = [f"Recluse replay, format {FORMAT}", f"Game: {history.rules.id}", f"Deal: {history.deal}", "Pack:"]
    lines += ["  " + " ".join(cards[start : start + 13]) for start in range(0, len(cards), 13)]
    lines.append("Moves:")
    for number, (action, at, _) in enumerate(history.entries, 1):
        lines.append(f"{number:>5}. {action!s:<8} {at // 60_000:>3}:{at // 1000 % 60:02}.{at % 1000:03}")
    return "\n".join([*lines, "End", ""])


def format_line(history: History) -> str:
    before = [0, *(entry.at for entry in history.entries)]
    moves = ",".join(f"{entry.action}+{entry.at - last}" for entry, last in zip(history.entries, before, strict=False))
    return f"[Recluse {FORMAT}; {history.rules.id}; {history.deal}; {moves}]"


def parse(text: str) -> Opened:
    """Find a game in either form, and play it through the rules. Raises GameError, naming cause and place."""
    if len(text) > MAX_SIZE:
        raise NotationError(f"too large for a replay: the limit is {MAX_SIZE // 10**6} MB")
    text = tidy(text).lower()
    start = _find_start(text, 0)
    if not start:
        if not text.strip():
            raise NotationError("not a replay: it is empty")
        raise NotationError(f"not a replay: no line starts 'Recluse replay, format {FORMAT}' or '[Recluse {FORMAT};'")
    version = int(start[1])
    if version != FORMAT:
        cause = "needs a newer Recluse" if version > FORMAT else "does not exist"
        raise NotationError(f"{_line_at(text, start.start())}: replay format {version} {cause}")
    another = _find_start(text, start.end())
    read = _read_file if start.re is _FILE_START else _read_line
    history, moves, whole, place = read(text[: another.start()] if another else text, start.end())
    for number, (action, at) in enumerate(moves, 1):
        if not history.clock <= at <= _MAX_TIME:
            when = "before the move that it follows" if at < history.clock else "impossibly late"
            raise NotationError(f"{place(number)} is timed {when}")
        try:
            history.play(action, at)
        except IllegalMove as error:
            raise IllegalMove(f"{place(number)} ({action}) is illegal: {error}") from None
    if not whole:
        return Opened(history, f"This replay was cut short: it opens {_reach(len(moves))}.")
    return Opened(history, "There is more than one game here: this is the first." if another else None)


def tidy(text: str) -> str:
    """Undo what passing text around does to it."""
    for mangled, meant in _MANGLED.items():
        text = text.replace(mangled, meant)
    return text


def _reach(count: int) -> str:
    return f"up to move {count}, its last whole move" if count else "at the deal, before any move"


def _find_start(text: str, offset: int) -> re.Match[str] | None:
    found = (pattern.search(text, offset) for pattern in (_FILE_START, _LINE_START))
    return min(filter(None, found), key=lambda match: match.start(), default=None)


def _line_at(text: str, offset: int) -> str:
    return "line " + str(text.count("\n", 0, offset) + 1)


def _line_of_word(text: str, offset: int, index: int) -> str:
    """Counting lines is left until something is wrong."""
    word = next(islice(re.compile(r"\S+").finditer(text, offset), index, None), None)
    return _line_at(text, word.start() if word else len(text.rstrip()))


def _too_many() -> NotationError:
    return NotationError(f"too long for a replay: the limit is {MAX_MOVES:,} moves")


def _read_file(text: str, offset: int) -> _Reading:
    history, start = _read_head(text, offset)
    words = [] if start is None else text[start:].split(maxsplit=3 * MAX_MOVES + 4)

    def line(index: int) -> str:
        return _line_of_word(text, start or 0, index)

    end = next((index for index, word in enumerate(words) if word.rstrip(".\"'`”’)") == "end"), None)
    if (len(words) if end is None else end) > 3 * MAX_MOVES:
        raise _too_many()
    if end is not None and _has_move(words[end + 1 : end + 4]):
        raise NotationError(f"{line(end + 1)}: there are moves after 'End'")
    moves: list[tuple[Action, int]] = []
    for index in range(0, len(words) if end is None else end, 3):
        try:
            moves.append(_read_move(len(moves) + 1, *words[index : index + 3]))
        except NotationError as error:
            # A cut leaves part of a move, and perhaps someone's remarks, but no whole move and no end.
            if end is None and not _has_move(words[index:]):
                break
            raise NotationError(f"{line(index)}, move {len(moves) + 1}: {error}") from None
    return _Reading(history, moves, end is not None, lambda number: f"{line(3 * number - 2)}, move {number}")


def _has_move(words: list[str]) -> bool:
    return any(
        _TIME.fullmatch(time) and _NUMBERED.fullmatch(label) for label, time in zip(words, words[2:], strict=False)
    )


def _read_move(number: int, label: str, move: str = "", time: str = "") -> tuple[Action, int]:
    """The time comes last and has a fixed end, which is how a whole move is told from the start of one."""
    if label != f"{number}.":
        raise NotationError(f"expected '{number}.' but found {quoted(label)}")
    action, match = parse_action(move), _TIME.fullmatch(time)
    if not match:
        raise NotationError(f"{quoted(time)} is not a time (times look like 1:05.250)")
    return action, int(match[1]) * 60_000 + int(match[2]) * 1000 + int(match[3])


def _fields(text: str, offset: int) -> Iterator[tuple[str, int]]:
    """The text of each field in turn, and where it starts. 'Moves' has no text here."""
    limit = offset + _HEAD_SIZE
    label = _FIELD.search(text, offset, limit)
    for name in ("game", "deal", "pack", "moves"):
        if not label:
            return
        if label[1] != name:
            raise NotationError(
                f"{_line_at(text, label.start())}: expected '{name.title()}:' but found '{label[1].title()}:'"
            )
        start = label.end()
        label = None if name == "moves" else _FIELD.search(text, start, limit)
        yield text[start : label.start() if label else limit], start


def _read_head(text: str, offset: int) -> tuple[History, int | None]:
    """The game before any move, and where its moves start, unless the text stops sooner."""
    fields = list(_fields(text, offset))
    if len(fields) < 3:
        missing = ("Game", "Deal", "Pack")[len(fields)]
        raise NotationError(f"{_line_at(text, len(text.rstrip()))}: the replay is cut short before '{missing}:'")
    (game, place), (deal, deal_at), (pack, pack_at) = fields[:3]
    try:
        rules = rules_for("".join(game.split()))
        place = deal_at
        history = History(rules, parse_deal(" ".join(deal.split())))
    except GameError as error:
        raise NotationError(f"{_line_at(text, place)}: {error}") from None
    cards, whole = pack.split(), len(fields) == 4
    if not whole and _has_move(cards):
        raise NotationError(f"{_line_of_word(text, pack_at, len(history.pack))}: expected 'Moves:'")
    for index, (word, card) in enumerate(zip(cards if whole else cards[:-1], history.pack, strict=False)):
        if word != str(card).lower():
            raise NotationError(
                f"{_line_of_word(text, pack_at, index)}: card {index + 1} of the pack is {quoted(word.upper())},"
                f" but deal {history.deal} has {card} there"
            )
    if whole and len(cards) != len(history.pack):
        raise NotationError(f"{_line_at(text, pack_at)}: the pack has {len(cards)} cards, not {len(history.pack)}")
    return history, fields[3][1] if whole else None


def _read_line(text: str, offset: int) -> _Reading:
    where = _line_at(text, offset)
    body, closed, _ = text[offset:].partition("]")
    if body.count(",") > MAX_MOVES + 100 or len(body) > 40 * MAX_MOVES:
        raise _too_many()
    # Neither spaces nor the '=' of mail's soft line break mean anything here.
    parts = "".join(body.replace("=", "").split()).split(";", 2)
    if len(parts) < 3:
        raise NotationError(f"{where}: the replay is cut short before the end of its deal number")
    try:
        history = History(rules_for(parts[0]), parse_deal(parts[1]))
    except GameError as error:
        raise NotationError(f"{where}: {error}") from None
    items = parts[2].split(",") if parts[2] else []
    if len(items) > MAX_MOVES:
        raise _too_many()
    moves, at = [], 0
    for number, item in enumerate(items if closed else items[:-1], 1):
        match = _TIMED.fullmatch(item)
        if not match and not closed and not any(map(_TIMED.fullmatch, items[number:])):
            break
        try:
            if not match:
                raise NotationError(f"{quoted(item)} is not a move with its time (like 3-5+1200)")
            at += int(match[2])
            moves.append((parse_action(match[1]), at))
        except NotationError as error:
            raise NotationError(f"{where}, move {number}: {error}") from None
    return _Reading(history, moves, bool(closed), lambda number: f"{where}, move {number}")
