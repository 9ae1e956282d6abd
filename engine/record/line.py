"""The form that fits a chat message."""

import re

from engine.deals import parse_deal
from engine.errors import GameError, NotationError, located, quoted
from engine.games import rules_for
from engine.history import History
from engine.moves import Action, parse_action
from engine.record.reading import MAX_MOVES, NoGame, Reading, format_of, parse_scoring, place_at, too_long, unreadable

# Mail may break the line anywhere, even inside a word.
LINE_START = re.compile(r"[\s=]*+".join([r"\[", *"recluse", "([0-9]{1,9})", ";"]))
_BRACKET = re.compile(r"[][]")
_TIMED = re.compile(r"([^+]{1,12})\+([0-9]{1,10})")
_WHOLE_MOVE = re.compile(r"(?:[dur]|[w0-9]{1,2}-[f0-9]{1,2}(?:x[0-9]+)?)\+[0-9]+")
_NOTATION = re.compile(r"[-+0-9dfruwx]*")


def format_game_line(history: History) -> str:
    before = [0, *(entry.at for entry in history.entries)]
    moves = ",".join(f"{entry.action}+{entry.at - last}" for entry, last in zip(history.entries, before, strict=False))
    scoring = "" if history.scoring == 1 else f"scoring {history.scoring}; "
    return f"[Recluse {format_of(history)}; {history.rules.id}; {history.deal}; {scoring}{moves}]"


def split_line(text: str, offset: int, end: int, fields: int) -> tuple[list[str], bool]:
    """The fields and then all the rest, as far as they go; and whether a bracket closes them."""
    # A bracket that opens is someone's remark, such as '[Message clipped]', and so is the one that closes it.
    bracket = _BRACKET.search(text, offset, end)
    body = text[offset : bracket.start() if bracket else end]
    if body.count(",") > MAX_MOVES + 100 or len(body) > 40 * MAX_MOVES:
        raise too_long()
    # Neither spaces nor the '=' of mail's soft line break mean anything here.
    return "".join(body.replace("=", "").split()).split(";", fields), bracket is not None and bracket[0] == "]"


def read_line(text: str, offset: int, end: int, format: int) -> Reading:
    fields = 2 if format == 1 else 3
    parts, closed = split_line(text, offset, end, fields)
    try:
        if len(parts) <= fields:
            raise unreadable("cut_in_deal", "the replay is cut short before the end of its deal number")
        scoring = 1 if format == 1 else parse_scoring(parts[2].removeprefix("scoring"))
        history = History(rules_for(parts[0]), parse_deal(parts[1]), scoring=scoring)
    except GameError as error:
        raise NoGame(located(error, place_at(text, offset))) from None
    items = parts[-1].split(",") if parts[-1] else []
    if len(items) > MAX_MOVES:
        raise too_long()
    # A page may cut the line and keep its bracket, or put words of its own before one.
    closed = closed and all(map(_NOTATION.fullmatch, items[-1:]))
    moves: list[tuple[Action, int]] = []
    for number, item in enumerate(items if closed else items[:-1], 1):
        try:
            moves.append(_read_move(item, moves[-1][1] if moves else 0))
        except NotationError as error:
            if not closed and not any(map(_WHOLE_MOVE.fullmatch, items[number:])):
                break
            raise located(error, place_at(text, offset, number)) from None
    return Reading(history, moves, closed, lambda number: place_at(text, offset, number))


def _read_move(item: str, before: int) -> tuple[Action, int]:
    match = _TIMED.fullmatch(item)
    if not match:
        english = f"{quoted(item)} is not a move with its time (like 3-5+1200)"
        raise unreadable("not_a_timed_move", english, text=quoted(item))
    return parse_action(match[1]), before + int(match[2])
