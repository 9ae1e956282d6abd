"""Putting one game into the tables and getting it back. Callers hold the transaction."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine import GAMES, GameError, History, Rules
from engine.record import format_line, parse
from game.store.logs import LogRow
from game.store.rows import COLUMNS, RUNS, GameRow, from_columns, run_id, to_columns

# Continue goes by `turn`, not by the date, which may be set back.
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games WHERE game = :game)"
WRITTEN = (*GameRow._fields, "result")
_CHANGING = ", ".join(f"{name} = :{name}" for name in WRITTEN if name not in ("id", "started", "starred"))
_GHOST_PART = 900  # Characters. A longer row would spill onto a second page, where a recovery cannot follow it.


def among(ids: Iterable[str]) -> str:
    """A condition on the game's id. The '+' keeps SQLite on the index that gives the order."""
    return f"+game IN ({', '.join(map(repr, ids))})"


ANY = among([*GAMES, *RUNS])  # Games of a later Recluse are kept, and passed over.


class Cards(NamedTuple):
    """What a mark belongs to: a deal, or a run's seed."""

    dealt_as: str
    deal: int

    @classmethod
    def of_deal(cls, rules: Rules, deal: int) -> "Cards":
        return cls(rules.dealt_as, deal)

    @classmethod
    def of_seed(cls, rules: Rules, seed: int) -> "Cards":
        return cls(run_id(rules), seed)

    @classmethod
    def of_row(cls, row: GameRow) -> "Cards":
        return cls(row.game if row.is_run else row.rules.dealt_as, row.deal)

    @property
    def condition(self) -> str:
        """For the games or runs that have these very cards."""
        games = [rules.id for rules in GAMES.values() if rules.dealt_as == self.dealt_as]
        return f"deal = '{self.deal:d}' AND {among(games or [self.dealt_as])}"


def is_unknown_game(id: object) -> bool:
    """Whether this is an id that another release could have written, as opposed to one of ours or to noise."""
    return isinstance(id, str) and id not in (*GAMES, *RUNS) and bool(re.fullmatch(r"[a-z][a-z0-9_-]*", id))


def read_log(db: Connection, id: int) -> list[LogRow]:
    return db.execute("SELECT number, action, at FROM log WHERE id = ? ORDER BY number", (id,)).fetchall()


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


def mark(db: Connection, cards: Cards) -> None:
    db.execute("INSERT OR IGNORE INTO marks (dealt_as, deal) VALUES (?, ?)", (cards.dealt_as, str(cards.deal)))


def is_marked(db: Connection, cards: Cards) -> bool:
    sql = "SELECT 1 FROM marks WHERE dealt_as = ? AND deal = ?"
    return bool(db.execute(sql, (cards.dealt_as, str(cards.deal))).fetchall())


def select(db: Connection, rest: str, values: Sequence[Any] = ()) -> list[GameRow]:
    return [from_columns(columns) for columns in db.execute(f"SELECT {COLUMNS} FROM {rest}", values).fetchall()]


def insert_into(db: Connection, table: str, columns: dict[str, Any], turn: str) -> int:
    places = ", ".join(f":{name}" for name in WRITTEN)
    sql = f"INSERT INTO {table} ({', '.join(WRITTEN)}, turn) VALUES ({places}, {turn})"
    return db.execute(sql, columns).lastrowid or 0


def insert(db: Connection, row: GameRow, id: int | None = None) -> int:
    # A helped game's mark may have been in a file that is gone. A run's says that its seed has had its first run.
    if row.helped or row.is_run:
        mark(db, Cards.of_row(row))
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
