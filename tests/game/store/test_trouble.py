"""A disk that refuses, a lock that is held, and a journal from the future."""

import os
import random
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from engine import GameError
from game.store import Filter
from game.store.database import FILE_NAME
from tests.game.store.playing import begin, eventually, logs, play


@contextmanager
def full(folder):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    if not hasattr(os, "geteuid"):
        pytest.skip("needs Unix permissions")
    user = os.geteuid()
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(0o555)
    os.seteuid(user or 65534)  # Nothing is read-only to root.
    try:
        yield
    finally:
        os.seteuid(user)
        for path in folder, *folder.iterdir():
            path.chmod(0o700)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE_NAME, timeout=20)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture
def folder():
    """Unlike tmp_path, within reach of another user."""
    with tempfile.TemporaryDirectory(prefix="données #1 100%? " if os.name == "posix" else "données #1 ") as name:
        yield Path(name)


@pytest.mark.parametrize(("trouble", "words"), [(full, "full"), (read_only, "read-only"), (locked, "another program")])
def test_play_goes_on_and_catches_up(opened, folder, trouble, words):
    journal = opened(folder)
    for deal in 1, 2, 3:
        begin(journal, "d", deal=deal)
    journal.close()
    with trouble(folder):
        journal = opened(folder)
        play(journal.resume(3), "d")
        journal.star(1, True)
        journal.delete(2)
        begin(journal, "d u", deal=4)
        journal.flush()
        assert words in journal.warning
        new = journal.unfinished("brown-recluse")
        journal.star(new.id, True)
        live = play(journal.resume(new.id), "r")
        assert (logs(journal), journal.count(Filter(starred=True))) == (["d u r", "d d", "d"], 2)
        assert live.id is None
    assert eventually(lambda: journal.warning is None)
    assert journal.row(new.id).id == live.id == 4
    journal.close()
    journal = opened(folder)
    assert logs(journal) == ["d u r", "d d", "d"]
    assert [row.deal for row in journal.games(Filter(starred=True), 0, 9)] == [4, 1]
    journal.close()


@pytest.mark.parametrize("trouble", [full, read_only])
def test_trouble_on_the_very_first_run(opened, folder, trouble):
    with trouble(folder):
        journal = opened(folder)
        begin(journal, "d d")
        assert journal.warning
        assert logs(journal) == ["d d"]
    journal.close()
    with closing(opened(folder)) as journal:
        assert (logs(journal), journal.warning) == (["d d"], None)


@pytest.mark.parametrize("trouble", [full, read_only])
def test_moves_left_in_the_write_ahead_log_by_a_crash_are_seen(opened, home, folder, trouble):
    crashed = opened()
    begin(crashed, "d d")
    crashed.flush()
    for name in FILE_NAME, f"{FILE_NAME}-wal":
        shutil.copy(home / name, folder)
    with trouble(folder), closing(opened(folder)) as journal:
        assert journal.load(journal.unfinished("brown-recluse").id).history.notation == "d d"
    with closing(opened(folder)) as journal:
        assert logs(journal) == ["d d"]


def test_the_disk_fills_in_the_middle_of_a_game(opened, home):
    journal = opened()
    live = begin(journal, "d")
    journal.flush()
    with full(home):
        play(live, "d u")
        journal.flush()
        assert "full" in journal.warning
        assert logs(journal) == ["d d u"]
    play(live, "r")
    assert eventually(lambda: journal.warning is None)
    assert logs(opened()) == ["d d u r"]


@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_changes_reads_the_same_whether_or_not_the_disk_comes_and_goes(opened, home, seed):
    rng, journal = random.Random(seed), opened()
    live, expected = {}, {}  # By deal number: the recording, and its moves and star.

    def seen(journal):
        return {row.deal: (moves, row.starred) for row, moves in journal.notations()}

    for deal in range(1, 13):
        with ExitStack() as disk:
            if rng.random() < 0.6:
                disk.enter_context(full(home))
            live[deal], expected[deal] = begin(journal, "d", deal=deal), ("d", False)
            for _ in range(4):
                row = rng.choice(sorted(journal.games(Filter(), 0, 99), key=lambda row: row.deal))
                moves, starred = expected[row.deal]
                change = rng.choice(["star", "play", "resume", "delete", "delete and play"])
                if change == "star":
                    journal.star(row.id, not starred)
                    expected[row.deal] = moves, not starred
                elif change == "delete" and len(expected) > 1:
                    journal.delete(row.id)
                    del expected[row.deal]
                else:
                    if change == "resume":
                        live[row.deal] = journal.resume(row.id)
                    if change == "delete and play":
                        journal.delete(row.id)
                    play(live[row.deal], "d")
                    expected[row.deal] = moves + " d", starred and change != "delete and play"
                assert (seen(journal), journal.count(Filter())) == (expected, len(expected))
        if rng.random() < 0.5:
            journal.flush()
    journal.close()
    assert (seen(opened()), opened().count(Filter())) == (expected, len(expected))


@pytest.mark.parametrize("still_open", [False, True])
def test_a_newer_journal_is_left_untouched(opened, home, still_open):
    opened().close()
    with closing(sqlite3.connect(home / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
        if not still_open:
            newer.close()

        def files():
            return {path.name: path.suffix.endswith("shm") or path.read_bytes() for path in home.iterdir()}

        before = files()
        journal = opened()
        assert "newer Recluse" in journal.warning
        begin(journal, "d")
        assert logs(journal) == ["d"]
        for call in journal.rebuild, lambda: journal.load(1):
            with pytest.raises(GameError, match="newer Recluse"):
                call()
        journal.close()
        assert files() == before


def test_an_upgrade_by_another_copy_stops_the_writing(opened, home):
    journal = opened()
    live = begin(journal, "d")
    journal.flush()
    with closing(sqlite3.connect(home / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
        play(live, "d")
        journal.flush()
        assert "newer Recluse" in journal.warning
        assert newer.execute("SELECT max(number) FROM log").fetchone() == (1,)


def test_a_fault_in_writing_is_shown_and_writing_goes_on(opened, monkeypatch):
    journal = opened()
    with monkeypatch.context() as patch:
        patch.setattr("game.store.tables.insert", lambda *args: 1 / 0)
        begin(journal, "d")
        journal.flush()
        assert "unexpected error" in journal.warning
    assert eventually(lambda: journal.warning is None)
    assert logs(opened()) == ["d"]
