"""Every game played: what the window and the command line ask of the store."""

import time
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from engine import GAMES, GameError, History
from game.store import tables
from game.store.backlog import Delete, Star
from game.store.database import FILE_NAME, transaction
from game.store.keeper import Keeper
from game.store.recording import Recording
from game.store.rows import Damaged, Filter, GameRow, new_row, summarised
from game.store.statistics import Result, Statistics, statistics_of

# Each is the order of an index, ties too, so that a page is read without sorting. 'won' sorts last of the statuses.
_ORDERS = {
    "newest": "played DESC, game DESC, status DESC, starred DESC, id DESC",
    "oldest": "played, game, status, starred, id",
    "score": "score DESC, game, status, starred, id",
    "time": "status DESC, clock, game, starred, id",
    "moves": "status DESC, moves, game, starred, id",
}


class Journal:
    """Trouble with the disk is never raised: it shows in `warning`, and the games are kept in memory meanwhile.

    `begin`, `star`, `delete`, `warning` and a Recording's methods return at once. The rest read the disk.
    """

    def __init__(self, folder: Path) -> None:
        self._keeper = Keeper(Path(folder).absolute() / FILE_NAME)

    @property
    def warning(self) -> str | None:
        trouble = self._keeper.trouble
        return f"Games are not being saved: {trouble}." if trouble else self.news

    @property
    def news(self) -> str | None:
        """What a recent recovery did."""
        return self._keeper.news

    @property
    def unreadable(self) -> str | None:
        """Why the last read could not see the games on disk."""
        return None if self._keeper.readable else self._keeper.trouble

    def flush(self) -> None:
        self._keeper.flush()

    def unsaved(self) -> bool:
        """Whether closing now would lose anything."""
        self.flush()
        return bool(self._keeper.trouble and self._keeper.backlog)

    def close(self) -> None:
        self._keeper.close()

    def begin(
        self, history: History, *, practice: bool = False, daily: date | None = None, level: str | None = None
    ) -> Recording:
        started = time.time_ns() // 10**6 / 1000  # To the millisecond, as the log keeps it.
        row = new_row(history, started)._replace(practice=practice, daily=daily, level=level)
        recording = Recording(history, row, self._keeper.send)
        recording.save()
        return recording

    def resume(self, id: int) -> Recording:
        """Raises GameError if there is no such game, as does `load`."""
        return self._open(id, live=True)

    def load(self, id: int) -> History:
        return self._open(id, live=False).history

    def star(self, id: int, on: bool) -> None:
        self._keeper.send(Star(id, on))

    def delete(self, id: int) -> None:
        self._keeper.send(Delete(id))

    def row(self, id: int) -> GameRow | None:
        return self._keeper.read(partial(self._row, id))

    def unfinished(self, game_id: str) -> GameRow | None:
        """What Continue resumes."""
        rows = self._select("WHERE game = ? ORDER BY turn DESC LIMIT 1", game_id)
        return rows[0] if rows and rows[0].status != "won" else None

    def games(self, filter: Filter, offset: int, limit: int) -> list[GameRow]:
        rest = f"WHERE entries > 0 AND {_condition(filter)} ORDER BY {_ORDERS[filter.sort]} LIMIT ? OFFSET ?"
        return self._select(rest, limit, offset)

    def count(self, filter: Filter) -> int:
        def query(db: Connection, table: str) -> int:
            counts = "counts" if table == "games" else f"(SELECT *, entries > 0 AS games FROM {table})"
            return int(db.execute(f"SELECT total(games) FROM {counts} WHERE {_condition(filter)}").fetchall()[0][0])

        return self._keeper.read(query)

    def high_scores(self, game_id: str, limit: int = 10) -> list[GameRow]:
        where = "entries > 0 AND +game = ? AND +status = 'won' AND NOT practice"
        return self._select(f"WHERE {where} ORDER BY helped, score DESC, played LIMIT ?", game_id, limit)

    def statistics(self, game_id: str) -> Statistics:
        def query(db: Connection, table: str) -> Statistics:
            sql = f"SELECT {', '.join(Result._fields)} FROM {table} WHERE game = ? AND NOT practice ORDER BY turn"
            try:
                return statistics_of([Result(*values) for values in db.execute(sql, (game_id,)).fetchall()])
            except (TypeError, ValueError, OverflowError) as error:
                raise Damaged from error

        return self._keeper.read(query)

    def daily_wins(self, family: str) -> set[date]:
        rows = self._select(f"WHERE daily IS NOT NULL AND NOT practice AND {_condition(Filter(family, 'won'))}")
        return {row.daily for row in rows if row.daily}

    def notations(self) -> list[tuple[GameRow, str]]:
        """Every game, with or without moves, and its log in the notation. Newest first."""

        def notation(db: Connection, row: GameRow) -> str:
            draft = self._keeper.backlog.draft(row.id)
            log = tables.log_rows(draft.recording.history, 0, row.entries) if draft else tables.read_log(db, row.id)[1:]
            if len(log) != row.entries or not all(isinstance(action, str) for _, action, _ in log):
                raise Damaged
            return " ".join(action for _, action, _ in log)

        def query(db: Connection, table: str) -> list[tuple[GameRow, str]]:
            return [(row, notation(db, row)) for row in tables.select(db, f"{table} ORDER BY played DESC, id DESC")]

        return self._keeper.read(query)

    def rebuild(self) -> int:
        """Check the whole file, and work every summary out again from its log. Gives the number of games."""
        ids: list[int] = []

        def check(db: Connection) -> None:
            if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise Damaged
            ids[:] = [id for (id,) in db.execute("SELECT id FROM games UNION SELECT id FROM log WHERE number = 0")]

        self.flush()
        # A game at a time, so that another copy's moves never wait long.
        write = self._keeper.write_now
        if not (write(check) and all(write(partial(_summarise_again, id)) for id in ids) and write(_count_again)):
            raise GameError(f"cannot rebuild the statistics: {self._keeper.trouble}")
        return len(ids)

    def _select(self, rest: str, *values: Any) -> list[GameRow]:
        return self._keeper.read(lambda db, table: tables.select(db, f"{table} {rest}", values))

    def _row(self, id: int, db: Connection, table: str) -> GameRow | None:
        id = self._keeper.backlog.resolve(id)
        return next(iter(tables.select(db, f"{table} WHERE id = ?", (id,))), None) if abs(id) < 2**63 else None

    def _open(self, id: int, live: bool) -> Recording:
        def query(db: Connection, table: str) -> Recording | None:
            row = self._row(id, db, table)
            if not row:
                return None
            draft = self._keeper.backlog.draft(row.id)
            if draft and live:
                return draft.recording
            history = draft.recording.history.upto(row.entries) if draft else tables.read_history(db, row.id)
            if len(history.entries) != row.entries:
                raise Damaged
            return Recording(history, row, self._keeper.send)

        if recording := self._keeper.read(query):
            return recording
        raise GameError(f"cannot read game {id}: {self.unreadable}" if self.unreadable else f"there is no game {id}")


def _condition(filter: Filter) -> str:
    """A '+' keeps SQLite on the index that gives the order."""
    terms = ["starred" if filter.starred else "1"]
    if filter.family:
        ids = ", ".join(f"'{rules.id}'" for rules in GAMES.values() if rules.family == filter.family)
        terms.append(f"+game IN ({ids})")
    if filter.status:
        terms.append(f"+status = '{filter.status}'")
    return " AND ".join(terms)


def _summarise_again(id: int, db: Connection) -> None:
    with transaction(db):
        rows, log = tables.select(db, "games WHERE id = ?", (id,)), tables.read_log(db, id)
        if rows or log:  # Else another copy has just deleted it.
            history = tables.read_history(db, id)
            if not rows or len(history.entries) != len(log) - 1:
                raise Damaged
            tables.update(db, summarised(rows[0], history), played_now=False)


def _count_again(db: Connection) -> None:
    with transaction(db):
        db.execute("DELETE FROM counts")
        db.execute(
            "INSERT INTO counts SELECT game, status, starred, count(*) FROM games WHERE entries > 0 GROUP BY 1, 2, 3"
        )
