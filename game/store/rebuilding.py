"""Checking the whole journal, and working every summary out again from its log."""

from functools import partial
from sqlite3 import Connection

from engine import GameError
from game.store import logs, tables
from game.store.database import transaction
from game.store.keeper import Keeper
from game.store.rows import summarised
from game.store.trouble import Damaged
from game.text import _


def rebuild(keeper: Keeper) -> int:
    ids: list[int] = []

    def check(db: Connection) -> None:
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged
        openings = db.execute("SELECT id, action FROM log WHERE number = 0").fetchall()
        games = {id: logs.opening_fields(str(opening))[0] for id, opening in openings}
        games |= db.execute("SELECT id, game FROM games WHERE NOT erased").fetchall()
        ids[:] = [id for id, game in games.items() if not tables.is_unknown_game(game)]

    # A game at a time, so that another copy's moves never wait long.
    if not (keeper.write_now(check) and all(keeper.write_now(partial(_summarise_again, id)) for id in ids)):
        raise GameError(_("cannot rebuild the statistics: {cause}").format(cause=keeper.trouble))
    return len(ids)


def _summarise_again(id: int, db: Connection) -> None:
    with transaction(db):
        rows, log = tables.select(db, "games WHERE id = ? AND NOT erased", (id,)), tables.read_log(db, id)
        if rows or log:  # Else another copy has just deleted it.
            row = summarised(rows[0], logs.record_of(log), afresh=True) if rows else None
            if not row or row.entries != len(log) - 1:
                raise Damaged
            tables.update(db, row, played_now=False)
