"""Connecting to SQLite files, and taking turns with other copies of the program."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from game.store.counting import counts_for


def uri(path: PurePath) -> str:
    """SQLite refuses a server's name where a URI has it, and takes it as the start of the path."""
    plain = path.as_uri()
    return plain if plain.startswith("file:///") else plain.replace("file://", "file:////", 1)


def connect(address: str, patience: float = 0.03) -> sqlite3.Connection:
    db = sqlite3.connect(address, uri=True, timeout=patience, isolation_level=None, check_same_thread=False)
    db.text_factory = bytes.decode  # So that bad text raises an error that can be told from others.
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops short of the disk.
    db.create_function("counts_for", 8, counts_for, deterministic=True)
    return db


@contextmanager
def exclusive(path: Path, patience: float = 0.03) -> Iterator[None]:
    """An empty database makes a lock that works on every system and dies with its process."""
    with closing(connect(uri(path.absolute()), patience)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
