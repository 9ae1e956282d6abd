"""Putting one game into the tables and getting it back. Callers hold the transaction."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine import GAMES, GameError, History, Rules
from engine.play import Record
from engine.record import parse
from engine.record.series import parse_terms
from game.store.logs import LogRow
from game.store.mistakes import MISTAKE, reschedule
from game.store.rating import PUZZLE, rate
from game.store.rows import COLUMNS, GameRow, from_columns, to_columns

# Continue goes by `turn`, not by the date, which may be set back.
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games WHERE game = :game AND mode = :mode)"
WRITTEN = (*GameRow._fields, "result", "counts")
_CHANGING = ", ".join(f"{name} = :{name}" for name in WRITTEN if name not in ("id", "started", "starred"))
_GHOST_PART = 900  # Characters. A longer row would spill onto a second page, where a recovery cannot follow it.


def among(ids: Iterable[str], column: str = "game") -> str:
    """A condition on one of our own ids. The '+' keeps SQLite on the index that gives the order."""
    return f"+{column} IN ({', '.join(map(repr, ids))})"


ANY = among(GAMES)  # Games of a later Recluse are kept, and passed over.


def of_family(family: str) -> str:
    return among(id for id, rules in GAMES.items() if rules.family == family)


class Cards(NamedTuple):
    """What a mark belongs to: a deal, or a series' seed."""

    dealt_as: str
    deal: int

    @classmethod
    def of_deal(cls, rules: Rules, deal: int) -> "Cards":
        return cls(rules.dealt_as, deal)

    @classmethod
    def of_seed(cls, mode: str, rules: Rules, seed: int, kind: str | None = None) -> "Cards":
        name = f"{mode}-{rules.id}"
        return cls(name if kind in (None, _kinds(mode)[1]) else f"{name}/{kind}", seed)

    @classmethod
    def of(cls, played: Record | GameRow) -> "Cards":
        if played.seed is None:
            return cls.of_deal(played.rules, played.number)
        terms = parse_terms(played.terms) if isinstance(played.terms, str) else played.terms
        return cls.of_seed(played.mode, played.rules, played.seed, terms.get(_kinds(played.mode)[0]))

    @property
    def games(self) -> list[str]:
        """The ids that deal these cards. A seed has none."""
        return [rules.id for rules in GAMES.values() if rules.dealt_as == self.dealt_as]

    @property
    def advice(self) -> "Cards":
        """The mark of a deal that has had a hint or the like, and of a seed whose boards have been watched."""
        return self._replace(dealt_as=f"advice/{self.dealt_as}")

    @property
    def condition(self) -> str:
        """For the records that have these very cards."""
        if self.games:
            return f"deal = '{self.deal:d}' AND {among(self.games)}"
        series, _, kind = self.dealt_as.partition("/")
        term, usual = _kinds(series.partition("-")[0])
        same = f"(instr(terms || ',', '{term}: {kind or usual},') OR NOT instr(terms, '{term}'))"
        return f"seed = '{self.deal:d}' AND mode || '-' || game = {series!r} AND {same}"


def _kinds(mode: str) -> tuple[str, str]:
    """The term by which one seed gives other boards, and the value that a mark's name leaves out."""
    return ("asked", "1400") if mode == PUZZLE else ("generator", "1")


def is_unknown_game(id: object) -> bool:
    """Whether this is an id that another release could have written, as opposed to one of ours or to noise."""
    return isinstance(id, str) and id not in GAMES and bool(re.fullmatch(r"[a-z][a-z0-9_-]*", id))


def read_log(db: Connection, id: int) -> list[LogRow]:
    return db.execute("SELECT number, action, at FROM log WHERE id = ? ORDER BY number", (id,)).fetchall()


def write_ghost(db: Connection, id: int, line: str) -> None:
    parts = enumerate(line[at : at + _GHOST_PART] for at in range(0, len(line), _GHOST_PART))
    db.executemany("INSERT INTO ghosts VALUES (?, ?, ?)", [(id, number, part) for number, part in parts])


def ghost_line(db: Connection, id: int) -> str:
    return "".join(str(part) for (part,) in db.execute("SELECT line FROM ghosts WHERE id = ? ORDER BY part", (id,)))


def ghost_of(line: str) -> History | None:
    """A race whose ghost has been damaged goes on without it."""
    with suppress(GameError):
        record, notice = parse(line)
        return None if notice else record.game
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
    sql = f"INSERT INTO {table} ({', '.join(WRITTEN)}, turn, dropped) VALUES ({places}, {turn}, 0)"
    return db.execute(sql, columns).lastrowid or 0


def insert(db: Connection, row: GameRow, id: int | None = None) -> int:
    # A helped game's mark may have been in a file that is gone. A series' says that its seed has been had.
    if row.helped or row.seed is not None:
        mark(db, Cards.of(row))
    id = insert_into(db, "games", to_columns(row) | {"id": id}, _NEXT_TURN)
    _follow(db, row._replace(id=id))
    return id


def update(db: Connection, row: GameRow, played_now: bool) -> None:
    turn = _NEXT_TURN if played_now else "turn"
    db.execute(f"UPDATE games SET {_CHANGING}, turn = {turn} WHERE id = :id", to_columns(row))
    _follow(db, row)


def _follow(db: Connection, row: GameRow) -> None:
    """Keep up what follows from a try: the rating, or when a mistake is due."""
    if row.mode == PUZZLE and row.term("kind") == "rated":
        rate(db, of_family(row.rules.family), row.id)
    if row.mode == MISTAKE and row.term("name"):
        reschedule(db, row.term("name"))


def append(db: Connection, id: int, log: Sequence[LogRow]) -> None:
    # Many rows to a statement: each statement has to win Python's lock back from the drawing thread.
    for start in range(0, len(log), 200):
        rows = log[start : start + 200]
        sql = "INSERT INTO log VALUES " + ", ".join(["(?, ?, ?, ?)"] * len(rows))
        db.execute(sql, [value for row in rows for value in (id, *row)])
