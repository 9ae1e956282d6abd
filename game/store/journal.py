"""Everything played: what the window and the command line ask of the store."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any
from weakref import WeakSet

from engine import GAMES, GameError, History, Rules
from engine.deadend import is_dead_end
from engine.errors import quoted
from engine.play import CLASSIC, Record
from engine.score import SCORING
from game.store import logs, rebuilding, tables
from game.store.backlog import Delete, Mark, Note, Noted, Searched, Star
from game.store.counting import WHY_NOT
from game.store.database import FILE_NAME, RECOVERY_LOCK, SIDE_FILES, WRITING_LOCK
from game.store.keeper import Keeper
from game.store.mistakes import SavedMistake, read_mistakes
from game.store.recording import Draft, Recording
from game.store.rows import Filter, GameRow, new_row
from game.store.statistics import Statistics, read_statistics
from game.store.summaries import GameSummary, read_summaries
from game.store.tables import ANY, Cards
from game.store.trouble import Damaged
from game.text import _

# Each is the order of an index, ties too, so that a page is read without sorting.
_ORDERS = {
    "newest": "played DESC, game DESC, result DESC, starred DESC, mode DESC, id DESC",
    "oldest": "played, game, result, starred, mode, id",
    "score": "score DESC, game, result, starred, mode, id",
    "time": "result DESC, clock, game, starred, mode, id",
    "moves": "result DESC, moves, game, starred, mode, id",
}


class Journal:
    """Trouble with the disk is never raised: it shows in `warning`, and the games are kept in memory meanwhile.

    `warning`, the methods that change something, and a Recording's, return at once. The rest read the disk.
    """

    def __init__(self, folder: Path) -> None:
        self._keeper = Keeper(Path(folder).absolute() / FILE_NAME)
        self._recordings: WeakSet[Recording] = WeakSet()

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
        record: Record,
        *,
        practice: bool = False,
        helped: bool = False,
        daily: date | None = None,
        level: str | None = None,
        ghost: History | None = None,
        initials: str = "",
    ) -> Recording:
        started = time.time_ns() // 10**6 / 1000  # To the millisecond, as the log keeps it.
        row = new_row(record, started)._replace(played=time.time(), initials=initials)
        row = row._replace(practice=practice, helped=helped, daily=daily, level=level)
        recording = Recording(record, row, ghost, self._keeper.send)
        self._recordings.add(recording)
        self._keeper.send(Draft(recording, row, moved=True))
        return recording

    def resume(self, id: int) -> Recording:
        """Raises GameError if there is none, as does `load`."""
        recording = self._open(id, live=True)
        self._recordings.add(recording)
        return recording

    def load(self, id: int) -> Record:
        return self._open(id, live=False).record

    def star(self, id: int, on: bool) -> None:
        self._keeper.send(Star(id, on))

    def delete(self, id: int) -> None:
        self._keeper.send(Delete(id))

    def mark(self, cards: Cards) -> None:
        """From now on, every game with these cards is helped, unless it is over already."""
        for recording in self._recordings:
            if Cards.of(recording.row) == cards and not recording.row.over:
                recording.row = recording.row._replace(helped=True)
        self._keeper.send(Mark(cards))

    def is_marked(self, cards: Cards) -> bool:
        return self._keeper.read(lambda db, table: cards in self._keeper.backlog.marks or tables.is_marked(db, cards))

    def has_had(self, cards: Cards) -> bool:
        """Whether the player has played or been shown these cards."""
        return self.is_marked(cards) or bool(self.with_cards(cards))

    def save_mistake(self, mistake: SavedMistake) -> None:
        self._note("mistakes", mistake.columns)

    def saved_mistakes(self) -> list[SavedMistake]:
        return read_mistakes(self._notes("mistakes"))

    def note_par(self, game_id: str, deal: int, moves: int | None) -> None:
        self._note("pars", (game_id, str(deal), moves or 0))

    def start_afresh(self, game_id: str) -> None:
        self._note("fresh_starts", (time.time_ns() // 10**6 / 1000, game_id))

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
        """What Continue resumes: the latest game. One that is stuck, or is practice, gives way to a real one."""
        latest = self._latest(game_id, CLASSIC)
        if latest and (latest[0].practice or latest[0].result == "lost"):
            real = self._latest(game_id, CLASSIC, "entries > 0 AND result != 'lost' AND NOT practice")
            return _unless_over(real) or _unless_over(latest)
        return _unless_over(latest)

    def unfinished_series(self, mode: str, rules: Rules) -> list[GameRow]:
        """The latest first."""
        return self._select("game = ? AND mode = ? AND status = 'playing' ORDER BY turn DESC", rules.id, mode)

    def unfinished_daily(self, game_id: str, day: date) -> GameRow | None:
        where = "daily = ? AND +game = ? AND seed IS NULL AND NOT practice"
        return _unless_over(self._select(f"{where} ORDER BY turn DESC LIMIT 1", day.isoformat(), game_id))

    def with_cards(self, cards: Cards) -> list[GameRow]:
        return self._select(cards.condition)

    def games(self, filter: Filter, offset: int, limit: int) -> list[GameRow]:
        return self._select(f"{_condition(filter)} ORDER BY {_ORDERS[filter.sort]} LIMIT ? OFFSET ?", limit, offset)

    def count(self, filter: Filter) -> int:
        def query(db: Connection, table: str) -> int:
            return int(db.execute(f"SELECT count(*) FROM {table} WHERE {ANY} AND {_condition(filter)}").fetchone()[0])

        return self._keeper.read(query)

    def high_scores(self, game_id: str, limit: int = 10, scoring: int = SCORING, mode: str = CLASSIC) -> list[GameRow]:
        where = f"entries > 0 AND +game = ? AND +result = 'won' AND +mode = ? AND scoring = ? AND {WHY_NOT} IS NULL"
        rank = "helped, hints > 0 AND NOT helped, score DESC, played"
        return self._select(f"{where} ORDER BY {rank} LIMIT ?", game_id, mode, scoring, limit)

    def best_series(self, mode: str, rules: Rules, terms: str, limit: int = 10) -> list[GameRow]:
        where = f"game = ? AND mode = ? AND terms = ? AND result = 'over' AND boards > 0 AND {WHY_NOT} IS NULL"
        return self._select(f"{where} ORDER BY boards DESC, score DESC, played LIMIT ?", rules.id, mode, terms, limit)

    def statistics(self, game_id: str, rush_terms: str = "") -> Statistics:
        def query(db: Connection, table: str) -> Statistics:
            starts = [at for at, game in self._keeper.backlog.noted(db, "fresh_starts") if game == game_id]
            return read_statistics(db, table, GAMES[game_id], max(starts, default=None), rush_terms)

        return self._keeper.read(query)

    def summaries(self, mode: str = CLASSIC, only_daily: bool = False) -> list[GameSummary]:
        def query(db: Connection, table: str) -> list[GameSummary]:
            backlog = self._keeper.backlog
            pars = {(game, deal): moves for game, deal, moves in backlog.noted(db, "pars")}
            # Without its '+', the condition on the game lets SQLite go straight to a mode's few rows.
            which = f"{ANY} AND daily IS NOT NULL" if only_daily else ANY if mode == CLASSIC else ANY.lstrip("+")
            return read_summaries(db, backlog.overlay(db, deleted_too=True), f"{which} AND mode = {mode!r}", pars)

        return self._keeper.read(query)

    def without_par(self) -> set[tuple[str, int]]:
        """The daily deals that have been won, and whose par has not been worked out."""
        dailies = self.summaries(only_daily=True)
        return {(game.game, game.number) for game in dailies if game.result == "won" and game.par is None}

    def par(self, game_id: str, deal: int) -> int | None:
        """None until it has been worked out, and 0 if the deal has none."""
        return next((moves for *of, moves in self._notes("pars") if of == [game_id, str(deal)]), None)

    def notations(
        self,
        cards: Cards | None = None,
    ) -> list[tuple[GameRow, str]]:
        """Every whole game, or all that have those cards, each with the words of its log. Newest first."""

        def notation(db: Connection, row: GameRow) -> str:
            draft = self._keeper.backlog.draft(row.id)
            log = logs.log_rows(draft.recording.record, 0, row.entries) if draft else tables.read_log(db, row.id)[1:]
            actions = [entry[1] for entry in log]
            if len(actions) != row.entries or not all(isinstance(action, str) for action in actions):
                raise Damaged
            return " ".join(actions)

        def query(db: Connection, table: str) -> list[tuple[GameRow, str]]:
            where = cards.condition if cards else f"seed IS NULL AND {ANY}"
            rows = tables.select(db, f"{table} WHERE {where} ORDER BY played DESC, id DESC")
            return [(row, notation(db, row)) for row in rows]

        return self._keeper.read(query)

    def rebuild(self) -> int:
        """Check the whole file, and work every summary out again from its log. Gives the number of games."""
        self.flush()
        count = rebuilding.rebuild(self._keeper)
        self.search_now()
        return count

    def _note(self, table: Noted, values: tuple[Any, ...]) -> None:
        self._keeper.send(Note(table, values))

    def _notes(self, table: Noted) -> list[tuple[Any, ...]]:
        return self._keeper.read(lambda db, games: self._keeper.backlog.noted(db, table))

    def _latest(self, game_id: str, mode: str, where: str = "1") -> list[GameRow]:
        return self._select(f"game = ? AND mode = ? AND {where} ORDER BY turn DESC LIMIT 1", game_id, mode)

    def _select(self, rest: str, *values: Any) -> list[GameRow]:
        return self._keeper.read(lambda db, table: tables.select(db, f"{table} WHERE {ANY} AND {rest}", values))

    def _row(self, id: int, db: Connection, table: str) -> GameRow | None:
        id = self._keeper.backlog.resolve(id)
        rows = tables.select(db, f"{table} WHERE id = ? AND {ANY}", (id,)) if abs(id) < 2**63 else []
        return rows[0] if rows else None

    def _open(self, id: int, live: bool) -> Recording:
        def fetch(db: Connection, table: str) -> Callable[[], Recording] | None:
            """Playing the log through the rules is slow, and is left until the journal is free for others again."""
            row = self._row(id, db, table)
            if not row:
                return None
            if draft := self._keeper.backlog.draft(row.id):
                game = draft.recording
                return lambda: game if live else Recording(game.record.upto(row.entries), row, None, self._keeper.send)
            ghost = tables.ghost_line(db, row.id) if live else ""
            return partial(self._replayed, row, tables.read_log(db, row.id), ghost)

        def finish(fetched: Callable[[], Recording] | None) -> Recording | None:
            return fetched() if fetched else None

        try:
            recording = finish(self._keeper.read(fetch))
        except Damaged:  # Again, where the keeper can see the damage and mend it.
            recording = self._keeper.read(lambda db, table: finish(fetch(db, table)))
        if not recording:
            raise GameError(self._why_missing(id))
        return recording

    def _replayed(self, row: GameRow, log: list[logs.LogRow], ghost: str) -> Recording:
        record = logs.record_of(log)
        if record.length != row.entries:
            raise Damaged
        return Recording(record, row, tables.ghost_of(ghost) if ghost else None, self._keeper.send)

    def _why_missing(self, id: int) -> str:
        sql = f"SELECT game FROM games WHERE id = {id:d} AND NOT {ANY}"
        if other := self._keeper.read(lambda db, table: db.execute(sql).fetchone()):
            return _("game {id} is of a kind that this Recluse lacks, {game}").format(id=id, game=quoted(str(other[0])))
        if self.unreadable:
            return _("cannot read game {id}: {cause}").format(id=id, cause=self.unreadable)
        return _("there is no game {id}").format(id=id)


def _unless_over(rows: list[GameRow]) -> GameRow | None:
    return rows[0] if rows and not rows[0].over else None


def _of_family(family: str) -> str:
    return tables.among(id for id, rules in GAMES.items() if rules.family == family)


def _condition(filter: Filter) -> str:
    terms = ["entries > 0"]
    if filter.starred:
        terms.append("starred")
    if filter.family:
        terms.append(_of_family(filter.family))
    if filter.modes:
        terms.append(tables.among(filter.modes, "mode"))
    if filter.result:
        terms.append(f"+result = '{filter.result}'")
    return " AND ".join(terms)
