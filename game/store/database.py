"""Opening the journal's file in the best way that works."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from sqlite3 import Connection

from game.disk import force
from game.store import schema
from game.store.locks import connect, exclusive, uri
from game.store.pages import image
from game.store.schema import PAGE_SIZE
from game.store.trouble import FAILURES, Damaged, TooNew
from game.store.upgrades import catch_up

FILE_NAME = "journal.sqlite3"
SIDE_FILES = ("-wal", "-shm", "-journal")
RECOVERY_LOCK, WRITING_LOCK = "recovery.lock", "writing.lock"


def open_writable(path: Path) -> Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() and not _size(f"{path}-wal"):
        _create(path)
    if is_empty(path):
        raise Damaged  # SQLite would start afresh without a word, and delete the moves in its write-ahead log.
    # Even opening a file to write can change it, so look first. Other faults show up below.
    with suppress(sqlite3.Error), closing(_peek(path)) as db:
        _version(db)
    db = connect(uri(path))
    try:
        version = _version(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA secure_delete = ON")  # Or a recovery would bring deleted games back.
        if version < len(schema.STEPS):
            _upgrade(db)
        return _checked(db)
    except BaseException:
        db.close()
        raise


def open_readable(path: Path) -> Connection | None:
    """For a file that cannot be written. One of an older version is upgraded in memory."""
    for opener in _peek, _copy:
        with suppress(*FAILURES), ExitStack() as cleanup:
            db = cleanup.enter_context(closing(opener(path)))
            version = _version(db)
            if not version:
                break
            if version < len(schema.STEPS):
                original, db = db, cleanup.enter_context(closing(connect(":memory:")))
                original.backup(db)
                original.close()
                _upgrade(db)
            _checked(db)
            cleanup.pop_all()
            return db
    return None


def open_new(path: Path | None = None) -> Connection:
    """An empty journal that nobody else knows of, all in one file, or else in memory."""
    db = connect(uri(path) if path else ":memory:")
    try:
        db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        db.execute("PRAGMA journal_mode = MEMORY")
        db.execute("PRAGMA secure_delete = ON")
        _upgrade(db)
        return _checked(db)
    except BaseException:
        db.close()
        raise


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    with _turn_to_write(db):
        db.execute("BEGIN IMMEDIATE")
        with db:
            _version(db)  # A later Recluse may have upgraded the file since it was opened.
            yield


def is_empty(path: Path) -> bool:
    """SQLite takes a file of one byte for a new database too."""
    return _size(path) <= 1 and not path.is_dir()


def identity(path: Path) -> int | None:
    """Tells a file from another that has taken its name."""
    try:
        return os.stat(path).st_ino
    except OSError:
        return None


def sync(path: Path) -> None:
    """Make what was committed proof against a power cut."""
    with suppress(OSError), open(f"{path}-wal", "r+b") as file:
        force(file)


def _turn_to_write(db: Connection) -> AbstractContextManager[None]:
    """Before 3.51.3, SQLite can lose pages if one connection writes just as another starts a checkpoint.

    A commit may end in a checkpoint after SQLite's own lock is let go, so this one is held until it has returned.
    """
    if db.execute("PRAGMA journal_mode").fetchall()[0][0] != "wal":
        return nullcontext()
    path = db.execute("SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'").fetchall()[0][0]
    return exclusive(Path(os.fsdecode(path)).with_name(WRITING_LOCK))


def _create(path: Path) -> None:
    """Whole or not at all, so that an empty journal is never one that another copy is just making."""
    draft = path.with_name(f"new-{os.urandom(6).hex()}.sqlite3")
    try:
        open_new(draft).close()
        try:
            os.link(draft, path)
        except OSError:  # Another copy was quicker, or this disk has no hard links.
            if not path.exists():
                os.rename(draft, os.path.realpath(path))
    finally:
        draft.unlink(missing_ok=True)


def _size(path: Path | str) -> int:
    try:
        return os.stat(path).st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def _peek(path: Path) -> Connection:
    """Read without making or changing any file, where that misses nothing."""
    mode = "mode=ro" if os.path.exists(f"{path}-wal") else "mode=ro&immutable=1"
    return connect(f"{uri(path)}?{mode}")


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
    if version > len(schema.STEPS):
        raise TooNew
    if version < 0:
        raise Damaged
    return version


def _upgrade(db: Connection) -> None:
    with transaction(db):
        version = _version(db)
        _check_tables(db, version)
        for step in schema.STEPS[version:]:
            schema.take(db, step)
        catch_up(db)
        db.execute(f"PRAGMA user_version = {len(schema.STEPS)}")


def _check_tables(db: Connection, version: int) -> None:
    """Of all the columns that Recluse ever had, the file must have just those of its version."""

    def names(tables: list[schema.Table]) -> set[tuple[str, str]]:
        return {(table.name, column.name) for table in tables for column in table.columns}

    versions = [names(tables) for tables in schema.versions(schema.STEPS)]
    if names(schema.tables_of(db)) & set().union(*versions) != versions[version]:
        raise Damaged


def _checked(db: Connection) -> Connection:
    """Touch each table. A whole check would cost more the more games there are, so the rest waits to be read."""
    db.execute("PRAGMA temp_store = MEMORY")
    _check_tables(db, len(schema.STEPS))
    db.execute("SELECT (SELECT max(id) FROM games), (SELECT max(id) FROM log)").fetchall()
    return db
