"""Rows of earlier versions in today's form, where the schema's steps cannot reach."""

import time
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any

from engine import GAMES
from engine.rush import RUSH, day_of
from game.store.counting import RECOUNT
from game.store.logs import OLD_RUN
from game.store.mistakes import name_of, reschedule
from game.store.rating import rate
from game.store.rows import COLUMNS, from_columns
from game.store.tables import of_family

Values = dict[str, Any]


def upgraded(table: str, row: Values) -> tuple[str, Values]:
    """What the steps would make of a row in a damaged file, and the table that it then belongs in."""
    if table in ("games", "departed") and row["game"].startswith(OLD_RUN):
        terms = f"clock: {row['level'] or 'usual'}, generator: 1"
        run = {"mode": "rush", "game": row["game"].removeprefix(OLD_RUN), "seed": row["deal"], "terms": terms}
        row = row | run | {"deal": "0", "level": None}
    if table == "attempts":
        kind, name, solved = row["kind"], row["name"], row["solved"]
        mode, terms = "puzzle", f"kind: {kind}, rating: {row['rating']}"
        if kind == "mistake":
            mode, terms = "mistake", f"name: {name}"
        tried = {"game": row["game"], "result": "over", "played": row["at"], "boards": solved, "misses": 1 - solved}
        row = tried | {
            "mode": mode,
            "terms": terms,
            "deal": "0",
            "seed": "0",
            "daily": name if kind == "daily" else None,
        }
    if table in ("attempts", "departed"):
        blank = dict.fromkeys(("id", "moves", "clock", "score", "home", "practice", "helped", "starred", "turn"), 0)
        gone = {"position": b"", "entries": 0, "dead_end": 0, "erased": 2, "started": row["played"]}
        shown = {"status": row["result"].replace("shown", "won"), "shown": row["result"] == "shown"}
        return "games", blank | row | gone | shown
    return table, row


def catch_up(db: Connection) -> None:
    """Work out what version 6 added, for the rows that lack it: after an upgrade, or a recovery."""
    # A fresh start that lies in the future was made by a wrong clock, and would hide every game until then.
    starts = dict(db.execute("SELECT game, max(at) FROM fresh_starts WHERE at <= ? GROUP BY game", (time.time(),)))
    rush_days: set[date] = set()
    for columns in db.execute(f"SELECT {COLUMNS} FROM games WHERE dropped IS NULL").fetchall():
        if columns[1] not in GAMES:
            continue
        row = from_columns(columns)
        # Those that were deleted had left the statistics, and their scores are gone.
        dropped = row.erased > 0 or row.started < starts.get(row.game, 0)
        db.execute("UPDATE games SET dropped = ?, runs = ? WHERE id = ?", (dropped, row.position.runs_home, row.id))
        # Its date may have been a day off from what it is in this time zone.
        day, begun = day_of(row.number) if row.mode == RUSH else None, date.fromtimestamp(row.started)
        if day and day <= begun + timedelta(1):
            rush_days |= {day} if row.over and row.counted and row.boards else set()
            if not row.rules.option:
                late = begun > day + timedelta(1)
                db.execute("UPDATE games SET daily = ?, made_up = ? WHERE id = ?", (day.isoformat(), late, row.id))
        db.execute(f"UPDATE games SET {RECOUNT} WHERE id = ?", (row.id,))
    if len(rush_days) >= 5:  # Runs with an option counted for this trophy then, though they are no Daily Rush.
        db.execute("INSERT OR IGNORE INTO trophies VALUES ('daily_rush')")
    for family in {rules.family for rules in GAMES.values()}:
        rate(db, of_family(family))
    for (position,) in db.execute("SELECT position FROM mistakes WHERE name IS NULL").fetchall():
        db.execute("UPDATE mistakes SET name = ? WHERE position = ?", (name_of(position), position))
        reschedule(db, name_of(position))
