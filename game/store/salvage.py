"""Filling a new journal from the rows that a damaged one still has.

The rows come without their table's name, which is told from their shape in any version of the schema.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from sqlite3 import Connection, IntegrityError
from typing import Any

from engine import GameError
from game.store import logs, schema, tables
from game.store.logs import LogRow, opening_fields
from game.store.pages import scan
from game.store.rows import GameRow, from_columns, summarised, to_columns
from game.store.schema import Column, Table
from game.store.tables import Cards
from game.store.trouble import Damaged
from game.store.upgrades import Values, catch_up, upgraded

_MAX_ID = 2**40
_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,), "BLOB": (bytes,)}


def salvage(db: Connection, data: bytearray) -> int:
    """Gives the number of games."""
    summaries: dict[int, Values] = {}
    found: defaultdict[int, dict[int, Values]] = defaultdict(dict)
    unnumbered: list[tuple[int, Values]] = []  # Puzzles from before version 5.
    for table, rowid, values in named_rows(data):
        if table == "games" and not values["id"]:
            unnumbered.append((rowid or 0, values))
        elif table == "games":
            summaries[values["id"]] = values
        elif table == "log":
            found[values["id"]][values["number"]] = values
        else:
            _put(db, table, values)
    games, kept = [], 0
    for id in summaries.keys() | found.keys():
        if not 0 < id < _MAX_ID:
            continue
        summary, log = summaries.get(id), found[id]
        if tables.is_unknown_game(summary["game"] if summary else _game_of(log)):
            kept += 1
            for table, rows in ("games", [summary] if summary else []), ("log", list(log.values())):
                for values in rows:
                    _put(db, table, values)
        elif summary and summary.get("erased"):
            if _row_of(summary):
                _put(db, "games", summary)
        else:
            with suppress(Damaged, GameError):
                games.append(_mend(db, id, summary, log))
    # Streaks and Continue go by the turn, since a date may have been wrong.
    for row, entries in sorted(games, key=lambda game: (summaries.get(game[0].id, {}).get("turn", 0), game[0].played)):
        tables.append(db, tables.insert(db, row, row.id), entries)
        for name, value in ({"dropped": None} | summaries.get(row.id, {})).items():
            if name not in tables.WRITTEN:
                db.execute(f"UPDATE games SET {name} = ? WHERE id = ?", (value, row.id))
    db.execute("DELETE FROM ghosts WHERE id NOT IN (SELECT id FROM games)")
    # So that no new game takes the id of a log that has no summary.
    highest = db.execute("SELECT max(id) FROM (SELECT max(id) AS id FROM log UNION SELECT max(id) FROM games)")
    db.execute("DELETE FROM sqlite_sequence")
    db.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (min(highest.fetchone()[0] or 0, _MAX_ID),))
    for _, values in sorted(unnumbered, key=lambda found: found[0]):  # A rating depends on their order.
        if _row_of(values):
            _put(db, "games", values | {"id": None})
    catch_up(db)
    return len(games) + kept


def named_rows(data: bytearray) -> Iterator[tuple[str, int | None, Values]]:
    """Each row in today's form, if its table is still there, with its rowid."""
    versions = schema.versions(schema.STEPS)
    current = {table.name: {column.name for column in table.columns} for table in versions[-1]}
    shapes = list(dict.fromkeys(chain(*reversed(versions))))
    known: dict[tuple[object, ...], list[tuple[str, list[str], str | None]]] = {}
    for rowid, values in scan(data):
        shape = rowid is not None, *map(type, values)
        if shape not in known:
            fitting = [table for table in shapes if fits(table, rowid is not None, values)]
            known[shape] = [(t.name, [column.name for column in _as_stored(t)], _rowid_name(t)) for t in fitting[:1]]
        for table, names, rowid_name in known[shape]:
            row = dict(zip(names, values, strict=True)) | ({rowid_name: rowid} if rowid_name else {})
            table, row = upgraded(table, row)
            if table in current:
                yield table, rowid, {name: value for name, value in row.items() if name in current[table]}


def fits(table: Table, has_rowid: bool, values: list[Any]) -> bool:
    def holds(column: Column, value: object) -> bool:
        if value is None:
            return not column.required or column.name == _rowid_name(table)
        return column.name != _rowid_name(table) and isinstance(value, _TYPES.get(column.type, object))

    columns = _as_stored(table)
    return has_rowid == table.has_rowid and len(values) == len(columns) and all(map(holds, columns, values))


def _as_stored(table: Table) -> list[Column]:
    """Without a rowid, the key comes first."""
    columns = list(table.columns)
    return columns if table.has_rowid else sorted(columns, key=lambda column: column.key or len(columns) + 1)


def _rowid_name(table: Table) -> str | None:
    """The column that is the rowid, and so is stored as null."""
    key = [column for column in table.columns if column.key]
    return key[0].name if table.has_rowid and [column.type for column in key] == ["INTEGER"] else None


def _put(db: Connection, table: str, values: Values) -> None:
    places = ", ".join("?" for name in values)
    with suppress(IntegrityError):
        db.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(values)}) VALUES ({places})", list(values.values()))


def _game_of(log: dict[int, Values]) -> str | None:
    return opening_fields(log[0]["action"])[0] if 0 in log and ";" in log[0]["action"] else None


def _row_of(summary: Values) -> GameRow | None:
    with suppress(Damaged):
        return from_columns([(GameRow._field_defaults | summary).get(name) for name in GameRow._fields])
    return None


def _mend(db: Connection, id: int, summary: Values | None, log: dict[int, Values]) -> tuple[GameRow, list[LogRow]]:
    """A game needs its row or the opening of its log. It keeps its moves up to the first that is lost or illegal."""
    row = _row_of(summary) if summary else None
    try:
        opened, record = logs.read_opening(log[0]["action"], log[0]["at"])
    except (KeyError, Damaged):
        if not row:
            raise Damaged from None
        opened, record = row, logs.unplayed(row)
    logs.play_log(record, ((n, log[n]["action"], log[n]["at"]) for n in sorted(log) if n > 0))
    cards = Cards.of(opened)
    helped, advised = (opened.seed is None and tables.is_marked(db, mark) for mark in (cards, cards.advice))
    row = row or opened._replace(helped=helped, hints=int(advised))
    searched = row.entries, row.dead_end
    row = summarised(row, record, afresh=True)._replace(id=id)
    if row.dead_end is None and searched[0] == row.entries:
        row = row._replace(dead_end=searched[1])
    if not record.rounds:
        raise Damaged
    written = to_columns(row)
    from_columns([written[name] for name in GameRow._fields])  # What cannot be read back starts another recovery.
    return row, [logs.opening(row, record), *logs.log_rows(record, 0, row.entries)]
