"""Opening the journal's file in the best way that works, and naming what is wrong with it."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from engine.errors import quoted
from game.store.pages import image
from game.store.rows import Damaged
from game.store.schema import PAGE_SIZE, STEPS, VERSION

FILE_NAME = "journal.sqlite3"


class TooNew(Exception):
    """The journal was written by a later Recluse."""


FAILURES = (sqlite3.Error, OSError, UnicodeError, Damaged, TooNew)


def open_writable(path: Path) -> Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if _size(f"{path}-wal") and not _size(path):
        raise Damaged  # SQLite would start afresh, and delete the moves in its write-ahead log.
    # Even opening a file to write can change it, so look first. Other faults show up below.
    with suppress(sqlite3.Error), closing(_peek(path)) as db:
        _version(db)
    db = connect(path.as_uri())
    try:
        version = _version(db)
        db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA secure_delete = ON")  # Or a recovery would bring deleted games back.
        if version < VERSION:
            _upgrade(db)
        return _checked(db)
    except BaseException:
        db.close()
        raise


def open_readable(path: Path) -> Connection | None:
    """For a file that cannot be written."""
    for opener in _peek, _copy:
        with suppress(*FAILURES), ExitStack() as cleanup:
            db = cleanup.enter_context(closing(opener(path)))
            if db.execute("PRAGMA user_version").fetchall() != [(VERSION,)]:
                break
            _checked(db)
            cleanup.pop_all()
            return db
    return None


def open_empty() -> Connection:
    db = connect(":memory:")
    _upgrade(db)
    return _checked(db)


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        _version(db)  # A later Recluse may have upgraded the file since it was opened.
        yield


def identity(path: Path) -> int | None:
    """Tells a file from another that has taken its name."""
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


def sync(path: Path) -> None:
    """Make what was committed proof against a power cut."""
    with suppress(OSError), open(f"{path}-wal", "r+b") as file:
        os.fsync(file.fileno())


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)


def is_damage(error: Exception) -> bool:
    # The statements are fixed, so a missing table, a doubled key or undecodable text all mean a changed file.
    codes = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR
    return isinstance(error, Damaged | UnicodeError) or _code(error) in codes


def cause(error: Exception) -> str:
    """Why the journal cannot be written, in a player's words."""
    number = getattr(error, "errno", None)
    if isinstance(error, TooNew):
        return "the journal is from a newer Recluse, and is left untouched"
    if is_busy(error):
        return "another program is holding the journal"
    if is_damage(error):
        return "the journal is damaged"
    if _code(error) == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if _code(error) == sqlite3.SQLITE_IOERR or number == errno.EIO:
        return "the disk is full or failing"
    if isinstance(error, OSError) or _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return "the data folder is read-only or out of reach"
    return f"the journal gave an unexpected error, {quoted(str(error), 60)}"


def _size(path: Path | str) -> int:
    try:
        return os.stat(path).st_size
    except OSError:
        return 0


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def connect(uri: str) -> Connection:
    db = sqlite3.connect(uri, uri=True, timeout=0.03, isolation_level=None, check_same_thread=False)
    db.text_factory = bytes.decode  # So that bad text raises an error that can be told from others.
    return db


def _peek(path: Path) -> Connection:
    """Read without making or changing any file, where that misses nothing."""
    mode = "mode=ro" if os.path.exists(f"{path}-wal") else "mode=ro&immutable=1"
    return connect(f"{path.as_uri()}?{mode}")


def _copy(path: Path) -> Connection:
    """SQLite cannot read a write-ahead log without writing an index to it, which a full disk may refuse."""
    data = image(path)
    if len(data) < PAGE_SIZE or not hasattr(Connection, "deserialize"):
        raise Damaged
    data[18:20] = 1, 1  # The header's mark for a database that has no such log.
    db = connect(":memory:")
    db.deserialize(data)
    return db


def _version(db: Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchall()[0][0]
    if version > VERSION:
        raise TooNew
    if version < 0:
        raise Damaged
    return version


def _upgrade(db: Connection) -> None:
    with transaction(db):
        for step in STEPS[_version(db) :]:
            for statement in step.split("\n\n"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {VERSION}")


def _checked(db: Connection) -> Connection:
    """Touch each table. A whole check would cost more the more games there are, so the rest waits to be read."""
    db.execute("PRAGMA temp_store = MEMORY")
    db.execute("SELECT (SELECT max(id) FROM games), (SELECT max(id) FROM log), count(*) FROM counts").fetchall()
    return db
