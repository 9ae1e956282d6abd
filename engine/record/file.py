"""The form that is kept in a file."""

import re
from itertools import islice

from engine.deals import parse_deal
from engine.errors import GameError, NotationError, located, quoted
from engine.games import rules_for
from engine.history import History
from engine.moves import parse_action
from engine.phrases import Phrase
from engine.play.record import Game, Word
from engine.record.reading import FORMAT, MAX_MOVES, NoGame, Reading, parse_scoring, place_at, too_long, unreadable

FILE_START = re.compile(r"recluse\s++replay[\s,]++format\s++(?P<format>[0-9]{1,9})")
_FIELDS = {1: ("game", "deal", "pack", "moves"), 2: ("game", "deal", "scoring", "pack", "moves")}
_FIELD = {format: re.compile(rf"({'|'.join(names)})\s*+:") for format, names in _FIELDS.items()}
_TIME = re.compile(r"([0-9]{1,7}):([0-5][0-9])[.,]([0-9]{3})(?![0-9])")  # After a cut, a remark may stick to it.
_NUMBERED = re.compile(r"[0-9]+\.")
_END = re.compile(r"end(?![a-z])")
_HEAD_SIZE = 100_000  # Far more than a file's fields take, however they are padded.


def format_game_file(history: History) -> str:
    cards = [str(card) for card in history.pack]
    lines = [f"Recluse replay, format {FORMAT}", f"Game: {history.rules.id}", f"Deal: {history.deal}"]
    lines += [f"Scoring: {history.scoring}", "Pack:"]
    lines += ["  " + " ".join(cards[start : start + 13]) for start in range(0, len(cards), 13)]
    lines.append("Moves:")
    for number, (action, at, _) in enumerate(history.entries, 1):
        lines.append(f"{number:>5}. {action!s:<8} {at // 60_000:>3}:{at // 1000 % 60:02}.{at % 1000:03}")
    return "\n".join([*lines, "End", ""])


def read_file(text: str, offset: int, end: int, format: int) -> Reading:
    text = text[:end]
    history, start = _read_head(text, offset, format)
    words = text[start:].split(maxsplit=3 * MAX_MOVES + 4)
    if len(words) > 3 * MAX_MOVES + 2 and words[3 * MAX_MOVES] == f"{MAX_MOVES + 1}.":
        raise too_long()
    moves: list[Word] = []
    whole = False
    for index in range(0, len(words), 3):
        if _END.match(words[index]):
            if _has_move(words[index + 1 : index + 4]):
                error = unreadable("moves_after_end", "there are moves after 'End'")
                raise located(error, _place_of_word(text, start, index + 1))
            whole = words[index : index + 2] != ["end", "of"]  # As in 'End of preview'.
            break
        try:
            moves.append(_read_move(len(moves) + 1, *words[index : index + 3]))
        except NotationError as error:
            # A cut leaves part of a move, and perhaps someone's remarks, but no whole move and no end.
            if not _has_move(words[index:]) and not _ends_after_move(words[index : index + 5]):
                break
            raise located(error, _place_of_word(text, start, index, len(moves) + 1)) from None
    return Reading(Game(history), moves, whole, lambda number: _place_of_word(text, start, 3 * number - 2, number))


def _place_of_word(text: str, offset: int, index: int, move: int | None = None) -> Phrase:
    word = next(islice(re.compile(r"\S+").finditer(text, offset), index, None), None)
    return place_at(text, word.start() if word else len(text.rstrip()), move)


def _has_move(words: list[str]) -> bool:
    return any(_TIME.match(time) and _NUMBERED.fullmatch(label) for label, time in zip(words, words[2:], strict=False))


def _ends_after_move(words: list[str]) -> bool:
    """Whether this is a last move that is wrong, and not a cut one."""
    return len(words) > 3 and bool(_NUMBERED.fullmatch(words[0])) and words[3] == "end" and words[4:] != ["of"]


def _read_move(number: int, label: str, move: str = "", time: str = "") -> Word:
    """The time comes last and has a fixed end, which is how a whole move is told from the start of one."""
    if label != f"{number}.":
        raise _expected(f"'{number}.'", quoted(label))
    parse_action(move)
    if not (match := _TIME.match(time)):
        raise unreadable("not_a_time", f"{quoted(time)} is not a time (times look like 1:05.250)", text=quoted(time))
    return move, int(match[1]) * 60_000 + int(match[2]) * 1000 + int(match[3])


def _expected(wanted: str, found: str) -> NotationError:
    return unreadable("expected", f"expected {wanted} but found {found}", wanted=wanted, text=found)


def _fields(text: str, offset: int, format: int) -> list[re.Match[str]]:
    """The labels that come in their right order."""
    labels = _FIELD[format].finditer(text, offset, offset + _HEAD_SIZE)
    found = []
    for name, label in zip(_FIELDS[format], labels, strict=False):
        if label[1] == name:
            found.append(label)
        elif name == "moves":  # The pack is cut, and this is in a remark after it.
            break
        else:
            error = _expected(f"'{name.title()}:'", f"'{label[1].title()}:'")
            raise NoGame(located(error, place_at(text, label.start())))
    return found


def _read_head(text: str, offset: int, format: int) -> tuple[History, int]:
    """The game before any move, and where its moves start."""
    labels, names = _fields(text, offset, format), _FIELDS[format]
    if len(labels) <= names.index("pack"):
        missing = f"'{names[len(labels)].title()}:'"
        cut = unreadable("cut_before", f"the replay is cut short before {missing}", wanted=missing)
        raise NoGame(located(cut, place_at(text, len(text.rstrip()))))
    (game, deal, after_deal), (pack, *moves) = labels[:3], labels[names.index("pack") :]
    at = game.end()
    try:
        rules = rules_for("".join(text[at : deal.start()].split()))
        at = deal.end()
        number = parse_deal(" ".join(text[at : after_deal.start()].split()))
        at = after_deal.end()
        history = History(rules, number, scoring=1 if format == 1 else parse_scoring(text[at : pack.start()].strip()))
    except GameError as error:
        raise NoGame(located(error, place_at(text, at))) from None
    cards = text[pack.end() : moves[0].start() if moves else offset + _HEAD_SIZE].split()
    if moves:
        _check_pack(history, cards, text, pack.end())
        return history, moves[0].end()
    if _has_move(cards):
        unlabelled = unreadable("no_moves_label", "expected 'Moves:'")
        raise located(unlabelled, _place_of_word(text, pack.end(), len(history.pack)))
    return history, len(text)  # What is left of a cut pack proves nothing, and the deal number gives the cards.


def _check_pack(history: History, cards: list[str], text: str, offset: int) -> None:
    for index, (word, card) in enumerate(zip(cards, history.pack, strict=False)):
        if word != str(card).lower():
            found = quoted(word.upper())
            english = f"card {index + 1} of the pack is {found}, but deal {history.deal} has {card} there"
            error = unreadable("wrong_card", english, number=index + 1, text=found, deal=history.deal, wanted=str(card))
            raise located(error, _place_of_word(text, offset, index))
    if len(cards) != len(history.pack):
        english = f"the pack has {len(cards)} cards, not {len(history.pack)}"
        error = unreadable("wrong_pack", english, count=len(cards), wanted=len(history.pack))
        raise located(error, place_at(text, offset))
