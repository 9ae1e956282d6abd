"""Changes that have not reached the disk: writing them, and showing them to readers until that works."""

from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from engine.record import format_line
from game.store import logs, tables
from game.store.counting import RECOUNT
from game.store.database import transaction
from game.store.mistakes import NAME, reschedule
from game.store.recording import Draft, Recording
from game.store.rows import TAKES_MARKS, GameRow, to_columns
from game.store.tables import Cards
from game.store.trouble import Damaged

Noted = Literal["pars", "fresh_starts", "mistakes", "trophies", "reviews", "variations"]


class Star(NamedTuple):
    id: int
    on: bool


class Delete(NamedTuple):
    id: int


class Mark(NamedTuple):
    """Help was had with a deal, or with a seed's boards; or only advice."""

    cards: Cards
    advice: bool = False

    @property
    def name(self) -> Cards:
        return self.cards.advice if self.advice else self.cards

    @property
    def edit(self) -> tuple[str, str]:
        """What it sets in the table of games, and where."""
        return "hints = max(hints, 1)" if self.advice else "helped = 1", f"{self.cards.condition} AND {TAKES_MARKS}"


class Afresh(NamedTuple):
    """Leaves the records that there are by now out of a game id's statistics, whatever their dates say."""

    game: str
    last_id: int
    at: float  # For those that are not yet written.

    @property
    def edit(self) -> tuple[str, str]:
        return "dropped = 1", f"game = {self.game!r} AND (id BETWEEN 1 AND {self.last_id:d} OR started <= {self.at!r})"


class Searched(NamedTuple):
    """What a search for a dead end found, unless the game has moved on since."""

    id: int
    entries: int
    dead_end: bool

    @property
    def edit(self) -> tuple[str, str]:
        found = "dead_end = 1, result = 'lost'" if self.dead_end else "dead_end = 0"
        return found, f"id = {self.id:d} AND entries = {self.entries:d}"


class Note(NamedTuple):
    """A whole row for one of the small tables whose rows are only ever added or replaced."""

    table: Noted
    values: tuple[Any, ...]


Edit = Mark | Afresh | Searched
Change = Draft | Star | Delete | Edit | Note
_ERASE = "erased = entries + 1, entries = 0, position = x'', starred = 0, dead_end = coalesce(dead_end, 0)"
_LATEST = 2**62  # A turn after any that is stored.


class Backlog:
    def __init__(self) -> None:
        self._drafts: dict[Recording, Draft] = {}  # The last of each game, oldest first.
        self._stars: dict[int, bool] = {}
        self._edits: list[Edit] = []
        self.notes: list[Note] = []
        self._deletes: set[int] = set()
        self._deleted: set[int] = set()  # In this whole run.
        self._lent: list[Recording | None] = []  # Games shown before they had an id: the first as -1, and so on.

    def __bool__(self) -> bool:
        return self.matters or bool(self._edits or self.notes)

    @property
    def matters(self) -> bool:
        """Whether there is anything here that could not be worked out again."""
        notes = any(note.table not in ("pars", "trophies", "reviews") for note in self.notes)
        return bool(self._drafts or self._stars or self._deletes or self.marks or notes)

    @property
    def marks(self) -> set[Cards]:
        return {edit.name for edit in self._edits if isinstance(edit, Mark)}

    def add(self, change: Change) -> None:
        if isinstance(change, Edit):
            self._edits.append(change)
        elif isinstance(change, Note):
            self.notes.append(change)
        elif isinstance(change, Star):
            self._stars[self.resolve(change.id)] = change.on
        elif isinstance(change, Delete):
            id = self.resolve(change.id)
            self._deletes.add(id)
            self._deleted.add(id)
        else:
            game = change.recording
            if self._id(game) in self._deleted:
                # A ticking clock does not bring a deleted game back, but a move must not be lost.
                if not change.moved:
                    return
                game.id, game.written = None, 0
                self._lent = [None if other is game else other for other in self._lent]
            if change.moved:
                self._drafts.pop(game, None)
            self._drafts[game] = change

    def resolve(self, id: int) -> int:
        """The id that a game has now."""
        game = self._lent[-id - 1] if 0 < -id <= len(self._lent) else None
        return game.id if game and game.id else id

    @property
    def rows(self) -> list[GameRow]:
        return [draft.row for draft in self._drafts.values()]

    def draft(self, id: int) -> Draft | None:
        return next((draft for game, draft in self._drafts.items() if self._id(game) == id), None)

    def log(self, db: Connection, row: GameRow) -> list[logs.LogRow]:
        """A record's words, whether or not they are written yet."""
        draft = None if row.erased else self.draft(row.id)
        log = logs.log_rows(draft.recording.record, 0, row.entries) if draft else tables.read_log(db, row.id)[1:]
        if len(log) != row.entries or not all(isinstance(word, str) and type(at) is int for _, word, at in log):
            raise Damaged
        return log

    def write(self, db: Connection) -> None:
        """All of it, or none."""
        with transaction(db):
            ids = {game: _write_draft(db, draft) for game, draft in self._drafts.items()}
            real = {self._id(game): id for game, id in ids.items()}
            for id, on in self._stars.items():
                db.execute("UPDATE games SET starred = ? WHERE id = ?", (on, real.get(id, id)))
            # After the drafts, so that a game that was won before its deal was marked is seen to be won.
            for edit in self._edits:
                _write_edit(db, edit)
            for id in self._deletes:
                db.execute(f"UPDATE games SET {_ERASE} WHERE id = ? AND NOT erased", (real.get(id, id),))
            for table, values in self.notes:
                db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(values))})", values)
                if table == "mistakes":
                    reschedule(db, values[NAME])
        self.notes = []
        for game, draft in self._drafts.items():
            game.id, game.written = ids[game], draft.row.entries
        self._drafts, self._stars, self._edits, self._deletes = {}, {}, [], set()

    def noted(self, table: Noted) -> list[tuple[Any, ...]]:
        """Its rows that are still to be written."""
        return [note.values for note in self.notes if note.table == table]

    def overlay(self, db: Connection) -> str:
        """The name of a table that is `games` as it will be once the backlog is written."""
        if not self:
            return "games"
        db.execute("CREATE TEMP TABLE IF NOT EXISTS pending AS SELECT * FROM games WHERE 0")
        db.execute("DELETE FROM pending")
        for turn, (game, draft) in enumerate(self._drafts.items(), _LATEST):
            if self._id(game) is None:
                self._lent.append(game)
            stored = db.execute("SELECT starred, turn, dropped FROM games WHERE id = ?", (game.id,)).fetchall()
            starred, its_turn, dropped = stored[0] if stored else (False, turn, False)
            columns = to_columns(draft.row) | {"id": self._id(game), "starred": starred}
            columns["turn"] = its_turn if draft.row.entries == game.written else turn
            tables.insert_into(db, "pending", columns, ":turn")
            db.execute("UPDATE pending SET dropped = ? WHERE id = ?", (dropped, columns["id"]))
        stars = [(f"starred = {on:d}", f"id = {id:d}") for id, on in self._stars.items()]
        deletes = [(_ERASE, f"id = {id:d} AND NOT erased") for id in self._deletes]
        for values, where in (*stars, *(edit.edit for edit in self._edits), *deletes):
            db.execute(f"INSERT INTO pending SELECT * FROM games WHERE {where} AND id NOT IN (SELECT id FROM pending)")
            db.execute(f"UPDATE pending SET {values} WHERE {where}")
        db.execute(f"UPDATE pending SET {RECOUNT} WHERE NOT erased")
        return "(SELECT * FROM games WHERE id NOT IN (SELECT id FROM pending) UNION ALL SELECT * FROM pending)"

    def _id(self, game: Recording) -> int | None:
        return game.id or (-self._lent.index(game) - 1 if game in self._lent else None)


def _write_edit(db: Connection, edit: Edit) -> None:
    values, where = edit.edit
    db.execute(f"UPDATE games SET {values} WHERE {where}")
    if isinstance(edit, Mark):
        db.execute(f"UPDATE games SET {RECOUNT} WHERE {where}")
        tables.mark(db, edit.name)
        if not edit.cards.games:  # A seed's own mark also means just that it was played.
            tables.mark(db, edit.cards.advice)


def _write_draft(db: Connection, draft: Draft) -> int:
    """Add to the game's log if nobody else has, and otherwise store it as a game of its own. Gives its id."""
    game, row = draft.recording, draft.row
    if game.id:
        sql = "SELECT entries, practice, helped, hints, played FROM games WHERE id = ? AND started = ? AND NOT erased"
        for stored, practice, helped, hints, played in db.execute(sql, (game.id, row.started)).fetchall():
            if stored == game.written or _lost_its_end(db, game, stored):
                moved = row.entries > stored
                row = row._replace(id=game.id, helped=row.helped or helped, played=row.played if moved else played)
                tables.append(db, game.id, logs.log_rows(game.record, stored, row.entries))
                tables.update(db, row._replace(practice=practice, hints=max(row.hints, hints)), played_now=moved)
                return game.id
        if row.entries == game.written:
            return game.id
    # A record that goes on after its replay was deleted is still one, and still the first with its seed.
    cards = Cards.of(row)
    revived = db.execute(
        f"DELETE FROM games WHERE {cards.condition} AND erased AND started = ?", (row.started,)
    ).rowcount
    if row.seed is None:
        hints = max(row.hints, int(tables.is_marked(db, cards.advice)))
        row = row._replace(helped=row.helped or tables.is_marked(db, cards), hints=hints)
    elif tables.is_marked(db, cards) and not revived:
        row = row._replace(practice=True)
    id = tables.insert(db, row._replace(starred=False))
    tables.append(db, id, [logs.opening(row, game.record), *logs.log_rows(game.record, 0, row.entries)])
    if game.ghost:
        tables.write_ghost(db, id, format_line(game.ghost))
    return id


def _lost_its_end(db: Connection, game: Recording, stored: int) -> bool:
    """Whether the stored log is just the start of this one, as it may be after a recovery."""
    return stored < game.written and tables.read_log(db, game.id or 0)[1:] == logs.log_rows(game.record, 0, stored)
