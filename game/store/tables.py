"""Putting one game into the tables and getting it back. Callers hold the transaction."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from engine import GAMES, GameError, History, Rules, parse_action
from engine.cards import Pile, format_pile, parse_pack
from engine.deals import parse_deal, shuffled_pack
from engine.record import format_line, parse
from game.store.rows import COLUMNS, GameRow, from_columns, new_row, to_columns
from game.store.trouble import Damaged

LogRow = tuple[int, str, int]  # Number, action, time. Number 0 is the opening, timed in Unix milliseconds.

# Continue goes by `turn`, not by the date, which may be set back.
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games WHERE game = :game)"
WRITTEN = (*GameRow._fields, "result")
_CHANGING = ", ".join(f"{name} = :{name}" for name in WRITTEN if name not in ("id", "started", "starred"))
_GHOST_PART = 900  # Characters. A longer row would spill onto a second page, where a recovery cannot follow it.


def among(games: Iterable[Rules]) -> str:
    """A condition on the game's id. The '+' keeps SQLite on the index that gives the order."""
    return f"+game IN ({', '.join(repr(rules.id) for rules in games)})"


KNOWN = among(GAMES.values())  # Games of a later Recluse are kept, and passed over.


def of_deal(rules: Rules, deal: int) -> str:
    """A condition for the games that have these very cards."""
    return f"deal = '{deal:d}' AND {among(game for game in GAMES.values() if game.dealt_as == rules.dealt_as)}"


def is_unknown_game(id: object) -> bool:
    """Whether this is an id that another release could have written, as opposed to one of ours or to noise."""
    return isinstance(id, str) and id not in GAMES and bool(re.fullmatch(r"[a-z][a-z0-9_-]*", id))


def opening(row: GameRow, pack: Pile) -> LogRow:
    """How a log starts: with enough to make the game's row again."""
    facts = row.game, row.deal, format_pile(pack), "practice" if row.practice else "", row.daily or "", row.level or ""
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


def history_of(log: Sequence[LogRow]) -> History:
    if not log:
        raise Damaged
    return play_log(read_opening(*log[0][1:])[1], log[1:])


def write_ghost(db: Connection, id: int, ghost: History) -> None:
    line = format_line(ghost)
    parts = enumerate(line[at : at + _GHOST_PART] for at in range(0, len(line), _GHOST_PART))
    db.executemany("INSERT INTO ghosts VALUES (?, ?, ?)", [(id, number, part) for number, part in parts])


def ghost_line(db: Connection, id: int) -> str:
    return "".join(str(part) for (part,) in db.execute("SELECT line FROM ghosts WHERE id = ? ORDER BY part", (id,)))


def ghost_of(line: str) -> History | None:
    """A race whose ghost has been damaged goes on without it."""
    with suppress(GameError):
        history, notice = parse(line)
        return None if notice else history
    return None


def mark(db: Connection, rules: Rules, deal: int) -> None:
    db.execute("INSERT OR IGNORE INTO marks (dealt_as, deal) VALUES (?, ?)", (rules.dealt_as, str(deal)))


def is_marked(db: Connection, rules: Rules, deal: int) -> bool:
    sql = "SELECT 1 FROM marks WHERE dealt_as = ? AND deal = ?"
    return bool(db.execute(sql, (rules.dealt_as, str(deal))).fetchall())


def select(db: Connection, rest: str, values: Sequence[Any] = ()) -> list[GameRow]:
    return [from_columns(columns) for columns in db.execute(f"SELECT {COLUMNS} FROM {rest}", values).fetchall()]


def insert_into(db: Connection, table: str, columns: dict[str, Any], turn: str) -> int:
    places = ", ".join(f":{name}" for name in WRITTEN)
    sql = f"INSERT INTO {table} ({', '.join(WRITTEN)}, turn) VALUES ({places}, {turn})"
    return db.execute(sql, columns).lastrowid or 0


def insert(db: Connection, row: GameRow, id: int | None = None) -> int:
    if row.helped:  # The mark may have been in a file that is gone.
        mark(db, GAMES[row.game], row.deal)
    return insert_into(db, "games", to_columns(row) | {"id": id}, _NEXT_TURN)


def update(db: Connection, row: GameRow, played_now: bool) -> None:
    turn = _NEXT_TURN if played_now else "turn"
    db.execute(f"UPDATE games SET {_CHANGING}, turn = {turn} WHERE id = :id", to_columns(row))


def append(db: Connection, id: int, log: Sequence[LogRow]) -> None:
    # Many rows to a statement: each statement has to win Python's lock back from the drawing thread.
    for start in range(0, len(log), 200):
        rows = log[start : start + 200]
        sql = "INSERT INTO log VALUES " + ", ".join(["(?, ?, ?, ?)"] * len(rows))
        db.execute(sql, [value for row in rows for value in (id, *row)])
