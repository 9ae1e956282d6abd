"""Adding a backup to the journal, so that nothing is lost and nothing is doubled."""

from collections import defaultdict
from collections.abc import Container
from heapq import merge as in_order
from sqlite3 import Connection
from typing import Any

from game.store import tables
from game.store.backup import Backup, Progress, Saved
from game.store.database import transaction
from game.store.mistakes import name_of, reschedule
from game.store.rows import TAKES_MARKS, GameRow
from game.store.tables import Cards


def merge(db: Connection, backup: Backup, progress: Progress) -> int:
    """All of it, or none. Gives the number of records that were new, or had gone further."""
    with transaction(db):
        here: defaultdict[object, list[GameRow]] = defaultdict(list)
        our_rows = tables.select(db, f"games WHERE {tables.ANY} ORDER BY id")
        for row in our_rows:
            here[_name(row)].append(row)
        our_marks, their_marks = set(db.execute("SELECT * FROM marks")), set(backup.notes["marks"])
        for game, position, *rest, loss in backup.notes["mistakes"]:
            values = game, position, *rest, name_of(position), loss
            db.execute("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, 0, ?)", values)
            reschedule(db, name_of(position))
        brought: dict[int, Saved] = {}
        for number, saved in enumerate(backup.records):
            if id := _merge_record(db, saved, here[_name(saved.row)]):
                brought[id] = saved
            progress(number / len(backup.records))
        _put_in_turn(db, brought)
        for table in "marks", "pars", "fresh_starts", "trophies", "reviews", "variations":
            for values in backup.notes[table]:
                db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})", values)
        _spread_marks(db, brought, our_marks - their_marks, our_rows)
        only_here = {row.id for row in our_rows} - brought.keys()
        _spread_marks(db, only_here, their_marks - our_marks, [saved.row for saved in brought.values()])
        return len(brought)


def _name(row: GameRow) -> object:
    """The same for every copy of a record. Two windows or computers may have played it on in different ways."""
    return row.game, row.mode, row.number, row.terms, row.started


def _merge_record(db: Connection, saved: Saved, alike: list[GameRow]) -> int | None:
    """Gives its id if it has brought anything to play or watch. Each row in `alike` is matched once at most."""
    new, ours = saved.row, None
    for row in sorted(alike, key=lambda row: abs(row.played - new.played)):
        log, (shorter, longer) = (
            tables.read_log(db, row.id),
            sorted((row, new), key=lambda one: (_length(one), not one.over)),
        )
        # A deleted record has no moves to compare, but one that is over is the start of no other.
        ended_apart = shorter.over and (_length(shorter), shorter.score) != (_length(longer), longer.score)
        if log[1 : len(saved.log)] == saved.log[1 : len(log)] and not ended_apart:
            ours = row
            break
    if ours is None:
        return _store(db, saved, new, None)
    alike.remove(ours)
    # The one that went further tells how it came out. Moves give way to a deleted record only if that has a result.
    further = (_length(new), not new.erased) > (_length(ours), not ours.erased)
    further = further and (new.over or bool(ours.erased) or not new.erased)
    kept, other = (new, ours) if further else (ours, new)
    if not kept.over:
        kept = kept._replace(helped=kept.helped or other.helped, hints=max(kept.hints, other.hints))
        kept = kept._replace(clock=max(kept.clock, other.clock), shown=kept.shown or other.shown)
    kept = kept._replace(id=ours.id, starred=(ours.starred or new.starred) and not kept.erased)
    (dropped,) = db.execute("SELECT dropped FROM games WHERE id = ?", (ours.id,)).fetchone()
    if further:
        db.execute("DELETE FROM games WHERE id = ?", (ours.id,))
        return _store(db, saved._replace(dropped=saved.dropped or dropped), kept, ours.id)
    if kept != ours:
        tables.update(db, kept, played_now=False)
    if (kept.starred, saved.dropped or dropped) != (ours.starred, dropped):
        values = kept.starred, saved.dropped or dropped, ours.id
        db.execute("UPDATE games SET starred = ?, dropped = ? WHERE id = ?", values)
    return None


def _length(row: GameRow) -> int:
    return row.erased - 1 if row.erased else row.entries


def _store(db: Connection, saved: Saved, row: GameRow, id: int | None) -> int:
    id = tables.insert(db, row, id)
    db.execute("UPDATE games SET dropped = ? WHERE id = ?", (saved.dropped, id))
    tables.append(db, id, saved.log)
    tables.write_ghost(db, id, saved.ghost)
    return id


def _put_in_turn(db: Connection, brought: dict[int, Saved]) -> None:
    """Continue and the streaks go by the turn. Each side keeps its own order, and the two are woven by their dates."""
    for kind in {(saved.row.game, saved.row.mode) for saved in brought.values()}:
        rows = db.execute("SELECT id, played FROM games WHERE game = ? AND mode = ? ORDER BY turn, id", kind).fetchall()
        theirs = sorted((row for row in rows if row[0] in brought), key=lambda row: brought[row[0]].turn)
        both = in_order((row for row in rows if row[0] not in brought), theirs, key=lambda row: row[1])
        db.executemany("UPDATE games SET turn = ? WHERE id = ?", [(turn, id) for turn, (id, _) in enumerate(both, 1)])


def _spread_marks(db: Connection, ids: Container[int], marks: Container[tuple[Any, ...]], rows: list[GameRow]) -> None:
    """One side's `marks`, and the boards that it has seen in its `rows`, reach the other's open records."""
    seen = {Cards.of(row) for row in rows if row.seed is not None and (row.over or row.shown)}
    for row in tables.select(db, f"games WHERE {tables.ANY} AND {TAKES_MARKS}"):
        cards = Cards.of(row)
        helped, advised = ((name.dealt_as, str(name.deal)) in marks for name in (cards, cards.advice))
        if row.seed is not None:
            helped, advised = advised or cards in seen, False
        if row.id in ids and (helped or advised):
            marked = row._replace(helped=row.helped or helped, hints=max(row.hints, int(advised)))
            tables.update(db, marked, played_now=False)
