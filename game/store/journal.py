"""Every game played: what the mid-end and the command line ask of the store."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar, cast
from weakref import WeakSet

from engine import GAMES, GameError, History, Rules
from engine.deadend import is_dead_end
from engine.errors import quoted
from engine.rush import Reel, Run
from engine.score import SCORING
from game.store import logs, rebuilding, tables
from game.store.backlog import Delete, Mark, Note, Noted, Searched, Star
from game.store.database import FILE_NAME, RECOVERY_LOCK, SIDE_FILES, WRITING_LOCK
from game.store.deeds import Deed, read_deeds
from game.store.keeper import Keeper
from game.store.recording import Draft, Recording
from game.store.rows import RUNS, Filter, GameRow, new_row, run_id, run_level
from game.store.statistics import Statistics, read_statistics
from game.store.tables import ANY, Cards
from game.store.trouble import Damaged
from game.text import _

_Record = TypeVar("_Record", History, Run)
# Each is the order of an index, ties too, so that a page is read without sorting.
_ORDERS = {
    "newest": "played DESC, game DESC, result DESC, starred DESC, id DESC",
    "oldest": "played, game, result, starred, id",
    "score": "score DESC, game, result, starred, id",
    "time": "result DESC, clock, game, starred, id",
    "moves": "result DESC, moves, game, starred, id",
}


class Journal:
    """Trouble with the disk is never raised: it shows in `warning`, and the games are kept in memory meanwhile.

    `warning`, the methods that change something, and a Recording's, return at once. The rest read the disk.
    """

    def __init__(self, folder: Path) -> None:
        self._keeper = Keeper(Path(folder).absolute() / FILE_NAME)
        self._recordings: WeakSet[Recording[Any]] = WeakSet()

    @property
    def warning(self) -> str | None:
        trouble = self._keeper.trouble
        return _("Games are not being saved: {cause}.").format(cause=trouble) if trouble else self.news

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
        return bool(self._keeper.trouble and self._keeper.backlog.matters)

    def close(self) -> None:
        self._keeper.close()

    def owns(self, path: Path) -> bool:
        """Whether this is one of the journal's files, by any name.

        Nothing else in this process may open them: closing one would drop SQLite's locks on it, and lose moves.
        """
        journal = self._keeper.path
        real = os.path.realpath(journal)
        locks = (str(journal.with_name(name)) for name in (RECOVERY_LOCK, WRITING_LOCK))
        for own in real, *locks, *(real + side for side in SIDE_FILES):
            with suppress(OSError, ValueError):
                if os.path.samefile(path, own):
                    return True
        return False

    def begin(
        self,
        history: _Record,
        *,
        practice: bool = False,
        helped: bool = False,
        daily: date | None = None,
        level: str | None = None,
        ghost: History | None = None,
    ) -> Recording[_Record]:
        started = time.time_ns() // 10**6 / 1000  # To the millisecond, as the log keeps it.
        row = new_row(history, started)
        row = row._replace(played=time.time(), practice=practice, helped=helped, daily=daily, level=level or row.level)
        recording = Recording(history, row, ghost, self._keeper.send)
        self._recordings.add(recording)
        self._keeper.send(Draft(recording, row, moved=True))
        return recording

    def resume(self, id: int) -> Recording[Any]:
        """A game or a run. Raises GameError if there is none, as does `load`."""
        recording = self._open(id, live=True)
        self._recordings.add(recording)
        return recording

    def load(self, id: int) -> History:
        """To be watched: so a run comes as its reel."""
        record = self._open(id, live=False).history
        return Reel(record) if isinstance(record, Run) else cast(History, record)

    def star(self, id: int, on: bool) -> None:
        self._keeper.send(Star(id, on))

    def delete(self, id: int) -> None:
        self._keeper.send(Delete(id))

    def mark(self, cards: Cards) -> None:
        """From now on, every game with these cards is helped, unless it is won already."""
        for recording in self._recordings:
            if Cards.of_row(recording.row) == cards and recording.row.status != "won":
                recording.row = recording.row._replace(helped=True)
        self._keeper.send(Mark(cards))

    def is_marked(self, cards: Cards) -> bool:
        return self._keeper.read(lambda db, table: cards in self._keeper.backlog.marks or tables.is_marked(db, cards))

    def has_had(self, cards: Cards) -> bool:
        """Whether the player has played or been shown these cards."""
        return self.is_marked(cards) or bool(self.with_cards(cards))

    def note(self, table: Noted, values: tuple[Any, ...]) -> None:
        self._keeper.send(Note(table, values))

    def notes(self, table: Noted) -> list[tuple[Any, ...]]:
        return self._keeper.read(lambda db, games: self._keeper.backlog.noted(db, table))

    def note_par(self, game_id: str, deal: int, moves: int | None) -> None:
        self.note("pars", (game_id, str(deal), moves or 0))

    def start_afresh(self, game_id: str) -> None:
        self.note("fresh_starts", (time.time_ns() // 10**6 / 1000, game_id))

    def unsearched(self, limit: int = -1) -> list[GameRow]:
        """Games that may stand at a dead end: older ones, and those that were left before the search ended."""
        return self._select("dead_end IS NULL LIMIT ?", limit)

    def note_search(self, row: GameRow, dead_end: bool) -> None:
        self._keeper.send(Searched(row.id, row.entries, dead_end))

    def search_now(self) -> None:
        """For a program that has no window to keep moving."""
        for row in self.unsearched():
            self.note_search(row, is_dead_end(GAMES[row.game], row.position))

    def row(self, id: int) -> GameRow | None:
        return self._keeper.read(partial(self._row, id))

    def ghost_length(self, id: int) -> int:
        """About how many entries the game that it races has."""
        return self._keeper.read(lambda db, table: tables.ghost_line(db, id).count(",") if abs(id) < 2**63 else 0)

    def unfinished(self, game_id: str) -> GameRow | None:
        """What Continue resumes."""
        return _unless_won(self._select("game = ? ORDER BY turn DESC LIMIT 1", game_id))

    def unfinished_run(self, rules: Rules) -> GameRow | None:
        return _unless_won(self._select("game = ? AND status != 'won' ORDER BY turn DESC LIMIT 1", run_id(rules)))

    def unfinished_daily(self, game_id: str, day: date) -> GameRow | None:
        where = "daily = ? AND +game = ? AND NOT practice"
        return _unless_won(self._select(f"{where} ORDER BY turn DESC LIMIT 1", day.isoformat(), game_id))

    def with_cards(self, cards: Cards) -> list[GameRow]:
        return self._select(cards.condition)

    def games(self, filter: Filter, offset: int, limit: int) -> list[GameRow]:
        return self._select(f"{_condition(filter)} ORDER BY {_ORDERS[filter.sort]} LIMIT ? OFFSET ?", limit, offset)

    def count(self, filter: Filter) -> int:
        def query(db: Connection, table: str) -> int:
            return int(db.execute(f"SELECT count(*) FROM {table} WHERE {ANY} AND {_condition(filter)}").fetchone()[0])

        return self._keeper.read(query)

    def high_scores(self, game_id: str, limit: int = 10, scoring: int = SCORING) -> list[GameRow]:
        where = "entries > 0 AND +game = ? AND +result = 'won' AND NOT practice AND scoring = ?"
        rank = "helped, hints > 0 AND NOT helped, score DESC, played"
        return self._select(f"{where} ORDER BY {rank} LIMIT ?", game_id, scoring, limit)

    def best_runs(self, rules: Rules, timing: str = "usual", limit: int = 10) -> list[GameRow]:
        where = "game = ? AND level IS ? AND result = 'over' AND boards > 0 AND NOT (practice OR helped)"
        return self._select(
            f"{where} ORDER BY boards DESC, score DESC, played LIMIT ?", run_id(rules), run_level(timing), limit
        )

    def statistics(self, game_id: str, timing: str = "usual") -> Statistics:
        def query(db: Connection, table: str) -> Statistics:
            starts = [at for at, game in self._keeper.backlog.noted(db, "fresh_starts") if game == game_id]
            return read_statistics(db, table, GAMES[game_id], max(starts, default=None), timing)

        return self._keeper.read(query)

    def deeds(self, only_daily: bool = False) -> list[Deed]:
        def query(db: Connection, table: str) -> list[Deed]:
            backlog = self._keeper.backlog
            pars = {(game, deal): moves for game, deal, moves in backlog.noted(db, "pars")}
            return read_deeds(db, backlog.overlay(db, deleted_too=True), pars, only_daily)

        return self._keeper.read(query)

    def without_par(self) -> set[tuple[str, int]]:
        """The daily deals that have been won, and whose par has not been worked out."""
        return {(deed.game, deed.deal) for deed in self.deeds(True) if deed.result == "won" and deed.par is None}

    def par(self, game_id: str, deal: int) -> int | None:
        """None until it has been worked out, and 0 if the deal has none."""
        return next((moves for *of, moves in self.notes("pars") if of == [game_id, str(deal)]), None)

    def notations(self, cards: Cards | None = None, runs: bool = False) -> list[tuple[GameRow, str]]:
        """Every game, or every run, or all with those cards, with its log in the notation. Newest first."""

        def notation(db: Connection, row: GameRow) -> str:
            draft = self._keeper.backlog.draft(row.id)
            log = logs.log_rows(draft.recording.history, 0, row.entries) if draft else tables.read_log(db, row.id)[1:]
            actions = [entry[1] for entry in log]
            if len(actions) != row.entries or not all(isinstance(action, str) for action in actions):
                raise Damaged
            return " ".join(actions)

        def query(db: Connection, table: str) -> list[tuple[GameRow, str]]:
            where = cards.condition if cards else tables.among(RUNS if runs else GAMES)
            rows = tables.select(db, f"{table} WHERE {where} ORDER BY played DESC, id DESC")
            return [(row, notation(db, row)) for row in rows]

        return self._keeper.read(query)

    def rebuild(self) -> int:
        """Check the whole file, and work every summary out again from its log. Gives the number of games."""
        self.flush()
        count = rebuilding.rebuild(self._keeper)
        self.search_now()
        return count

    def _select(self, rest: str, *values: Any) -> list[GameRow]:
        return self._keeper.read(lambda db, table: tables.select(db, f"{table} WHERE {ANY} AND {rest}", values))

    def _row(self, id: int, db: Connection, table: str) -> GameRow | None:
        id = self._keeper.backlog.resolve(id)
        rows = tables.select(db, f"{table} WHERE id = ? AND {ANY}", (id,)) if abs(id) < 2**63 else []
        return rows[0] if rows else None

    def _open(self, id: int, live: bool) -> Recording[Any]:
        def fetch(db: Connection, table: str) -> Callable[[], Recording[Any]] | None:
            """Playing the log through the rules is slow, and is left until the journal is free for others again."""
            row = self._row(id, db, table)
            if not row:
                return None
            if draft := self._keeper.backlog.draft(row.id):
                game = draft.recording
                return lambda: game if live else self._recording(logs.copy_of(game.history, row.entries), row)
            ghost = tables.ghost_line(db, row.id) if live else ""
            return partial(self._replayed, row, tables.read_log(db, row.id), ghost)

        def finish(fetched: Callable[[], Recording[Any]] | None) -> Recording[Any] | None:
            return fetched() if fetched else None

        try:
            recording = finish(self._keeper.read(fetch))
        except Damaged:  # Again, where the keeper can see the damage and mend it.
            recording = self._keeper.read(lambda db, table: finish(fetch(db, table)))
        if not recording:
            raise GameError(self._why_missing(id))
        return recording

    def _replayed(self, row: GameRow, log: list[logs.LogRow], ghost: str) -> Recording[Any]:
        record = logs.record_of(log)
        if len(record.log if isinstance(record, Run) else record.entries) != row.entries:
            raise Damaged
        return self._recording(record, row, tables.ghost_of(ghost) if ghost else None)

    def _recording(self, record: Any, row: GameRow, ghost: History | None = None) -> Recording[Any]:
        return Recording(record, row, ghost, self._keeper.send)

    def _why_missing(self, id: int) -> str:
        sql = f"SELECT game FROM games WHERE id = {id:d} AND NOT {ANY}"
        if other := self._keeper.read(lambda db, table: db.execute(sql).fetchone()):
            return _("game {id} is of a kind that this Recluse lacks, {game}").format(id=id, game=quoted(str(other[0])))
        if self.unreadable:
            return _("cannot read game {id}: {cause}").format(id=id, cause=self.unreadable)
        return _("there is no game {id}").format(id=id)


def _unless_won(rows: list[GameRow]) -> GameRow | None:
    return rows[0] if rows and rows[0].status != "won" else None


def _of_family(family: str) -> str:
    return tables.among(id for id, rules in (GAMES | RUNS).items() if rules.family == family)


def _condition(filter: Filter) -> str:
    terms = ["entries > 0"]
    if filter.starred:
        terms.append("starred")
    if filter.family:
        terms.append(_of_family(filter.family))
    if filter.result == "over":  # Unfinished runs are with the other runs, and with the other unfinished games.
        terms.append(tables.among(RUNS))
    elif filter.result:
        terms.append(f"+result = '{filter.result}'")
    return " AND ".join(terms)
