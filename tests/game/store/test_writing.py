import os
import sqlite3
import sys
from contextlib import closing

import pytest

from game import disk
from game.store import database
from game.store.locks import exclusive


def test_no_other_copy_can_write_until_a_commit_and_its_checkpoint_are_over(tmp_path):
    lock, free = tmp_path / database.WRITING_LOCK, []

    def look(statement):
        if statement == "COMMIT":
            with exclusive(lock, 0):  # If it is taken this raises, which SQLite passes over.
                free.append(statement)

    with closing(database.open_writable(tmp_path / database.FILE_NAME)) as db:
        db.set_trace_callback(look)
        with database.transaction(db):
            db.execute("DELETE FROM games")
        assert not free
        with exclusive(lock), pytest.raises(sqlite3.OperationalError, match="locked"), database.transaction(db):
            pass
        assert db.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_on_macos_a_write_is_forced_past_the_drives_cache(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda file, order: asked.append(order))
    monkeypatch.setattr(os, "fsync", lambda file: asked.append("fsync"))
    with (tmp_path / "file").open("w") as file:
        disk.force(file)
    assert asked == [51]
