"""Setting a damaged journal aside, and making a new one from what can be read of it."""

import os
import time
from collections import defaultdict
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from engine import GAMES, GameError, History
from game.store import database, tables
from game.store.pages import image, scan
from game.store.rows import Damaged, GameRow, from_columns, summarised, to_columns
from game.store.tables import LogRow

_SIDE_FILES = ("-wal", "-shm", "-journal")
_MAX_ID = 2**40


def recover(path: Path, damaged: int | None) -> str | None:
    """Replace the file whose identity is `damaged`, unless another copy has. Gives the news for the player."""
    # An empty database makes a lock that works on every system and dies with its process.
    with closing(database.connect(path.with_name("recovery.lock").as_uri())) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if database.identity(path) != damaged:
            return None
        fresh = path.with_name("recovery.sqlite3")
        try:
            _remove(fresh)
            with closing(database.open_writable(fresh)) as db:
                db.execute("PRAGMA journal_mode = DELETE")  # So that all of it is in the one file that is renamed.
                with database.transaction(db):
                    games = _salvage(db, image(path))
            aside = _set_aside(path)
            os.replace(fresh, path)
        finally:
            _remove(fresh)
    return f"The journal was damaged. Recovered {games} game{'s' * (games != 1)}; the old file is kept as {aside.name}."


def _set_aside(path: Path) -> Path:
    stem = time.strftime("journal-damaged-%Y-%m-%d")
    aside = next(new for n in count(1) if not (new := path.with_name(f"{stem}-{n}.sqlite3")).exists())
    # A link leaves no moment without a journal, in which another copy could start an empty one. Windows
    # needs none: it refuses to rename a file that another copy has open.
    if os.name != "nt":
        with suppress(OSError):
            os.link(path, aside)
    if not aside.exists() and path.exists():
        os.rename(path, aside)
    for side in _SIDE_FILES:
        with suppress(FileNotFoundError):
            os.rename(f"{path}{side}", f"{aside}{side}")
    return aside


def _remove(path: Path) -> None:
    for side in (*_SIDE_FILES, ""):
        with suppress(OSError):
            os.unlink(f"{path}{side}")


def _salvage(db: Connection, data: bytearray) -> int:
    rows: dict[int, GameRow] = {}
    logs: defaultdict[int, dict[int, LogRow]] = defaultdict(dict)
    for rowid, values in scan(data):
        if rowid is not None:
            with suppress(Damaged):
                rows[rowid] = from_columns([rowid, *values[1:-1]])
        elif list(map(type, values)) == [int, int, str, int]:
            logs[values[0]][values[1]] = values[1], values[2], values[3]
    games = []
    for id in rows.keys() | logs.keys():
        if 0 < id < _MAX_ID:
            with suppress(Damaged, GameError):
                games.append(_mend(id, rows.get(id), logs[id]))
    for row, log in sorted(games, key=lambda game: game[0].played):
        tables.append(db, tables.insert(db, row, row.id), log)
    return len(games)


def _mend(id: int, row: GameRow | None, log: dict[int, LogRow]) -> tuple[GameRow, list[LogRow]]:
    """A game needs its row or the opening of its log. It keeps its moves up to the first that is lost or illegal."""
    try:
        opened, history = tables.read_opening(*log[0][1:])
    except (KeyError, Damaged):
        if not row:
            raise Damaged from None
        opened, history = row, History(GAMES[row.game], row.deal)
    tables.play_log(history, (log[number] for number in sorted(log) if number > 0))
    row = summarised(row or opened, history)._replace(id=id)
    from_columns(list(to_columns(row).values()))  # What could not be read back would start another recovery.
    return row, [tables.opening(row, history.pack), *tables.log_rows(history, 0, row.entries)]
