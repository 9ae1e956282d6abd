"""The form that fits a chat message."""

import re
from itertools import pairwise

from engine.deals import parse_deal
from engine.errors import GameError, NotationError, located, quoted
from engine.games import rules_for
from engine.history import History
from engine.moves import parse_action
from engine.play.record import Game, Record, Word
from engine.record.reading import FORMAT, MAX_MOVES, NoGame, Reading, parse_scoring, place_at, too_long, unreadable

# Mail may break the line anywhere, even inside a word.
LINE_START = re.compile(r"[\s=]*+".join([r"\[", *"recluse", "(?P<format>[0-9]{1,9})", ";"]))
_BRACKET = re.compile(r"[][]")
_TIMED = re.compile(r"([^+]{1,12})\+([0-9]{1,10})")
_WHOLE_MOVE = re.compile(r"(?:[dur]|[w0-9]{1,2}-[f0-9]{1,2}(?:x[0-9]+)?)\+[0-9]+")
_NOTATION = re.compile(r"[-+0-9dfruwx]*")


def format_game_line(game: Record) -> str:
    moves = ",".join(timed_words(game))
    return f"[Recluse {FORMAT}; {game.rules.id}; {game.number}; scoring {game.scoring}; {moves}]"


def timed_words(record: Record) -> list[str]:
    """Each with the time since the one before."""
    return [f"{word}+{at - before}" for (_, before), (word, at) in pairwise([("", 0), *record.words()])]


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
    moves: list[Word] = []
    for number, item in enumerate(items if closed else items[:-1], 1):
        try:
            moves.append(_read_move(item, moves[-1][1] if moves else 0))
        except NotationError as error:
            if not closed and not any(map(_WHOLE_MOVE.fullmatch, items[number:])):
                break
            raise located(error, place_at(text, offset, number)) from None
    return Reading(Game(history), moves, closed, lambda number: place_at(text, offset, number))


def _read_move(item: str, before: int) -> Word:
    match = _TIMED.fullmatch(item)
    if not match:
        english = f"{quoted(item)} is not a move with its time (like 3-5+1200)"
        raise unreadable("not_a_timed_move", english, text=quoted(item))
    parse_action(match[1])
    return match[1], before + int(match[2])
