"""Putting one game into the tables and getting it back. Callers hold the transaction."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from engine import GAMES, GameError, History, parse_action
from engine.cards import Pile, format_pile, parse_pack
from engine.deals import parse_deal, shuffled_pack
from game.store.rows import COLUMNS, Damaged, GameRow, from_columns, new_row, to_columns

LogRow = tuple[int, str, int]  # Number, action, time. Number 0 is the opening, timed in Unix milliseconds.

# Continue goes by `turn`, not by the date, which may be set back.
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games WHERE game = :game)"
PLACES = ", ".join(f":{name}" for name in GameRow._fields)
_CHANGING = ", ".join(f"{name} = :{name}" for name in GameRow._fields if name not in ("id", "started", "starred"))


def opening(row: GameRow, pack: Pile) -> LogRow:
    """How a log starts: with enough to make the game's row again."""
    facts = row.game, row.deal, format_pile(pack), "practice" * row.practice, row.daily or "", row.level or ""
    return 0, ";".join(map(str, facts)), round(row.started * 1000)


def read_opening(text: str, at: int) -> tuple[GameRow, History]:
    try:
        game, deal, cards, practice, daily, level = text.split(";", 5)
        rules, pack = GAMES[game], parse_pack(cards)
        if sorted(pack) != sorted(shuffled_pack(1, rules.decks)):
            raise Damaged
        history = History(rules, parse_deal(deal), pack)
        day = date.fromisoformat(daily) if daily else None
        return new_row(history, at / 1000)._replace(practice=bool(practice), daily=day, level=level or None), history
    except (AttributeError, TypeError, ValueError, KeyError) as error:
        raise Damaged from error


def play_log(history: History, log: Iterable[LogRow]) -> History:
    """Play entries from number 1, as far as they are all there and legal."""
    with suppress(GameError):
        for expected, (number, action, at) in enumerate(log, 1):
            if number != expected or not isinstance(action, str) or not isinstance(at, int):
                break
            history.play(parse_action(action), at)
    return history


def log_rows(history: History, start: int, stop: int) -> list[LogRow]:
    """The entries after the first `start`, up to number `stop`."""
    return [(number, str(action), at) for number, (action, at, _) in enumerate(history.entries[start:stop], start + 1)]


def read_log(db: Connection, id: int) -> list[LogRow]:
    return db.execute("SELECT number, action, at FROM log WHERE id = ? ORDER BY number", (id,)).fetchall()


def read_history(db: Connection, id: int) -> History:
    log = read_log(db, id)
    if not log:
        raise Damaged
    return play_log(read_opening(*log[0][1:])[1], log[1:])


def select(db: Connection, rest: str, values: Sequence[Any] = ()) -> list[GameRow]:
    return [from_columns(columns) for columns in db.execute(f"SELECT {COLUMNS} FROM {rest}", values).fetchall()]


def insert(db: Connection, row: GameRow, id: int | None = None) -> int:
    sql = f"INSERT INTO games ({COLUMNS}, turn) VALUES ({PLACES}, {_NEXT_TURN})"
    return db.execute(sql, to_columns(row) | {"id": id}).lastrowid or 0


def update(db: Connection, row: GameRow, played_now: bool) -> None:
    turn = _NEXT_TURN if played_now else "turn"
    db.execute(f"UPDATE games SET {_CHANGING}, turn = {turn} WHERE id = :id", to_columns(row))


def append(db: Connection, id: int, log: Sequence[LogRow]) -> None:
    # Many rows to a statement: each statement has to win Python's lock back from the drawing thread.
    for start in range(0, len(log), 200):
        rows = log[start : start + 200]
        sql = "INSERT INTO log VALUES " + ", ".join(["(?, ?, ?, ?)"] * len(rows))
        db.execute(sql, [value for row in rows for value in (id, *row)])
