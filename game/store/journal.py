"""Everything played: what the window and the command line ask of the store."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection, Cursor
from typing import Any, TypeVar
from weakref import WeakSet

from engine import GAMES, GameError, History, Rules
from engine.deadend import is_dead_end
from engine.errors import quoted
from engine.play import CLASSIC, Record
from engine.score import SCORING
from game.store import backup, logs, rebuilding, tables
from game.store.backlog import Afresh, Delete, Mark, Note, Noted, Searched, Star
from game.store.backup import merging
from game.store.counting import Counts, counting
from game.store.database import FILE_NAME, RECOVERY_LOCK, SIDE_FILES, WRITING_LOCK
from game.store.keeper import Keeper
from game.store.mistakes import GAPS, MISTAKE, NAME, Dues, SavedMistake, read_mistakes
from game.store.rating import read_ratings
from game.store.recording import Draft, Recording
from game.store.rows import Filter, GameRow, new_row
from game.store.tables import ANY, Cards, of_family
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
Ask = Callable[..., Cursor]  # Takes a query, and the values for its question marks.
_Result = TypeVar("_Result")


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
        hints: int = 0,
        daily: date | None = None,
        made_up: bool = False,
        level: str | None = None,
        ghost: History | None = None,
        initials: str = "",
    ) -> Recording:
        started = time.time_ns() // 10**6 / 1000  # To the millisecond, as the log keeps it.
        row = new_row(record, started)._replace(played=time.time(), initials=initials)
        row = row._replace(practice=practice, helped=helped, hints=hints, daily=daily, made_up=made_up, level=level)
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
        """Its moves go. How it came out stays, or deleting a loss would raise the win rate."""
        self._keeper.send(Delete(id))

    def mark(self, cards: Cards, advice: bool = False) -> None:
        """From now on every game with these cards is helped, or has had a hint, unless it is over already."""
        for recording in self._recordings:
            row = recording.row
            if Cards.of(row) == cards and row.takes_marks:
                recording.row = row._replace(hints=max(row.hints, 1)) if advice else row._replace(helped=True)
        self._keeper.send(Mark(cards, advice))

    def hints_had(self, cards: Cards) -> int:
        """What a new game of that deal starts with."""
        return max([int(self.is_marked(cards.advice)), *(row.hints for row in self.with_cards(cards))])

    def is_marked(self, cards: Cards) -> bool:
        return self._keeper.read(lambda db, table: cards in self._keeper.backlog.marks or tables.is_marked(db, cards))

    def has_had(self, cards: Cards) -> bool:
        """Whether the player has played or been shown these cards."""
        return self.is_marked(cards) or bool(self.with_cards(cards))

    def save_mistake(self, mistake: SavedMistake) -> None:
        self.note("mistakes", mistake.columns)

    def mistakes_due(self, family: str) -> Dues:
        now = time.time()
        # One that is due further off than any gap was tried while the computer's date was wrong.
        due, rows = f"(due <= {now!r} OR due > {now + GAPS[-1]!r})", f"FROM mistakes WHERE {of_family(family)}"

        def query(db: Connection, table: str) -> Dues:
            backlog = self._keeper.backlog
            tried = tuple({row.term("name") for row in backlog.rows if row.mode == MISTAKE and row.boards + row.misses})
            untried = f"AND name NOT IN ({', '.join('?' * len(tried))})" if tried else ""
            new = [
                row for row in backlog.noted("mistakes") if GAMES[row[0]].family == family and row[NAME] not in tried
            ]
            worst = db.execute(
                f"SELECT * {rows} AND due >= 0 AND {due} {untried} ORDER BY loss DESC, due LIMIT 9", tried
            )
            first = max(read_mistakes([*worst, *new]), key=lambda mistake: mistake.loss, default=None)
            figures = f"total({due}), total(NOT {due}), min(due) FILTER (WHERE NOT {due})"
            count, later, soonest = db.execute(f"SELECT {figures} {rows} AND due >= 0 {untried}", tried).fetchone()
            return Dues(first, int(count) + len(new), int(later), soonest)

        return self._keeper.read(query)

    def ratings(self, family: str) -> list[int]:
        """The player's latest few at puzzles, with the current one last."""
        return self._keeper.read(lambda db, table: read_ratings(db, table, of_family(family)))

    def note_par(self, game_id: str, deal: int, moves: int | None) -> None:
        self.note("pars", (game_id, str(deal), moves or 0))

    def start_afresh(self, game_id: str) -> None:
        now, (last_id,) = time.time_ns() // 10**6 / 1000, self.ask("SELECT coalesce(max(id), 0) FROM records")[0]
        self._keeper.send(Afresh(game_id, last_id, now))
        self.note("fresh_starts", (now, game_id))

    def fresh_start(self, game_id: str) -> float | None:
        """When the last one was, unless the computer's date was then ahead of what it is now."""
        starts = (at for at, game in self.notes("fresh_starts") if game == game_id and 0 < at <= time.time())
        return max(starts, default=None)

    def note_trophy(self, id: str) -> None:
        self.note("trophies", (id,))

    def trophies(self) -> set[str]:
        return {id for (id,) in self.notes("trophies")}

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
        return self._select("game = ? AND mode = ? AND result = 'playing' ORDER BY turn DESC", rules.id, mode)

    def with_cards(self, cards: Cards) -> list[GameRow]:
        """The oldest first, deleted ones too."""
        return self._select(f"{cards.condition} ORDER BY id < 0, abs(id)", erased_too=True)

    def dailies(self, family: str, first: date, last: date) -> list[GameRow]:
        """All that was played of those days' tasks: the oldest first, deleted ones too."""
        where = f"daily BETWEEN ? AND ? AND {of_family(family)} ORDER BY id < 0, abs(id)"
        return self._select(where, first.isoformat(), last.isoformat(), erased_too=True)

    def games(self, filter: Filter, offset: int, limit: int) -> list[GameRow]:
        return self._select(f"{_condition(filter)} ORDER BY {_ORDERS[filter.sort]} LIMIT ? OFFSET ?", limit, offset)

    def count(self, filter: Filter) -> int:
        def query(db: Connection, table: str) -> int:
            return int(db.execute(f"SELECT count(*) FROM {table} WHERE {ANY} AND {_condition(filter)}").fetchone()[0])

        return self._keeper.read(query)

    def high_scores(self, game_id: str, limit: int = 10, scoring: int = SCORING, mode: str = CLASSIC) -> list[GameRow]:
        rank = f"{counting(Counts.UNHELPED)} DESC, {counting(Counts.UNAIDED)} DESC, score DESC"
        return self._best(mode, game_id, f"result = 'won' AND scoring = {scoring:d}", rank, limit)

    def best_series(self, mode: str, rules: Rules, terms: str, limit: int = 10) -> list[GameRow]:
        where = "terms = ? AND result = 'over' AND boards > 0"
        return self._best(mode, rules.id, where, "boards DESC, score DESC", limit, terms)

    def ask(self, sql: str, *values: Any) -> list[tuple[Any, ...]]:
        """The rows of a query `FROM records`, which is the table of games: deleted ones and unwritten ones too."""
        return self.read(lambda ask: ask(sql, *values).fetchall())

    def read(self, reader: Callable[[Ask], _Result]) -> _Result:
        """For several such queries, which see the journal at one moment."""

        def query(db: Connection, table: str) -> _Result:
            try:
                return reader(lambda sql, *values: db.execute(sql.replace("FROM records", f"FROM {table}"), values))
            except (TypeError, ValueError, OverflowError) as error:  # From a value that Recluse never wrote.
                raise Damaged from error

        return self._keeper.read(query)

    def without_par(self) -> list[tuple[str, int]]:
        """The daily deals that an earlier release left won, and with no par."""
        has_par = "EXISTS (SELECT 1 FROM pars WHERE (pars.game, pars.deal) = (won.game, won.deal))"
        won = f"FROM records won WHERE daily > '' AND result = 'won' AND {ANY}"
        sql = f"SELECT DISTINCT game, deal {won} AND NOT {has_par}"
        return self.read(lambda ask: [(game, int(deal)) for game, deal in ask(sql)])

    def par(self, game_id: str, deal: int) -> int | None:
        """None until it has been worked out, and 0 if the deal has none."""
        rows = self.notes("pars", "game = ? AND deal = ?", game_id, str(deal))
        return next((moves for *of, moves in rows if of == [game_id, str(deal)]), None)

    def notations(
        self,
        cards: Cards | None = None,
    ) -> list[tuple[GameRow, str]]:
        """Every whole game, or all that have those cards, each with the words of its log. Newest first."""

        def query(db: Connection, table: str) -> list[tuple[GameRow, str]]:
            where = cards.condition if cards else f"seed IS NULL AND {ANY}"
            rows = tables.select(db, f"{table} WHERE {where} AND NOT erased ORDER BY played DESC, id DESC")
            return [(row, " ".join(entry[1] for entry in self._keeper.backlog.log(db, row))) for row in rows]

        return self._keeper.read(query)

    def rebuild(self) -> int:
        """Check the whole file, and work every summary out again from its log. Gives the number of games."""
        self.flush()
        count = rebuilding.rebuild(self._keeper)
        self.search_now()
        return count

    def back_up(self, settings: dict[str, Any], progress: backup.Progress) -> bytes:
        """As it is at one moment, whatever is played meanwhile. Raises GameError."""
        data = self._keeper.read(lambda db, table: backup.write(db, table, self._keeper.backlog, settings, progress))
        if self.unreadable:
            raise GameError(_("cannot back up: {cause}").format(cause=self.unreadable))
        return data

    def restore(self, found: backup.Backup, progress: backup.Progress) -> int:
        """Gives the number of records that it brought. Raises GameError, and then nothing has changed."""
        brought: list[int] = []
        self.flush()
        if not self._keeper.write_now(lambda db: brought.append(merging.merge(db, found, progress))):
            raise GameError(_("cannot restore: {cause}").format(cause=self._keeper.trouble))
        return brought[-1]

    def note(self, table: Noted, values: tuple[Any, ...]) -> None:
        self._keeper.send(Note(table, values))

    def notes(self, table: Noted, where: str = "1", *values: str | float) -> list[tuple[Any, ...]]:
        """With all of those that are still to be written."""
        sql = f"SELECT * FROM {table} WHERE {where}"
        return self._keeper.read(lambda db, games: [*db.execute(sql, values), *self._keeper.backlog.noted(table)])

    def _best(self, mode: str, game_id: str, where: str, rank: str, limit: int, *values: str) -> list[GameRow]:
        """Deleted ones keep their places. Those that an earlier release deleted have no score."""
        among = f"mode = ? AND game = ? AND {where} AND {counting(Counts.RESULT)} AND score > 0"
        ids = self.ask(
            f"SELECT id FROM records WHERE {among} ORDER BY {rank}, played LIMIT {limit:d}", mode, game_id, *values
        )
        where = f"id IN ({', '.join(str(id) for (id,) in ids)}) ORDER BY {rank}, played"
        return self._select(where, erased_too=True)

    def _latest(self, game_id: str, mode: str, where: str = "1") -> list[GameRow]:
        return self._select(f"game = ? AND mode = ? AND {where} ORDER BY turn DESC LIMIT 1", game_id, mode)

    def _select(self, rest: str, *values: Any, erased_too: bool = False) -> list[GameRow]:
        where = f"{ANY} AND {rest}" if erased_too else f"{ANY} AND NOT erased AND {rest}"
        return self._keeper.read(lambda db, table: tables.select(db, f"{table} WHERE {where}", values))

    def _row(self, id: int, db: Connection, table: str) -> GameRow | None:
        id = self._keeper.backlog.resolve(id)
        rows = tables.select(db, f"{table} WHERE id = ? AND {ANY} AND NOT erased", (id,)) if abs(id) < 2**63 else []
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


def _condition(filter: Filter) -> str:
    terms = ["entries > 0"]
    if filter.starred:
        terms.append("starred")
    if filter.family:
        terms.append(of_family(filter.family))
    if filter.modes:
        terms.append(tables.among(filter.modes, "mode"))
    if filter.result:
        terms.append(f"+result = '{filter.result}'")
    return " AND ".join(terms)
