import os
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest

from engine import GAMES
from engine.play import Game
from game.store import Filter, Journal, keeper
from game.store.database import FILE_NAME
from game.store.logs import record_of
from game.store.schema import PAGE_SIZE
from tests.game.store.playing import begin, logs, play
from tests.game.store.test_trouble import full
from tests.games import random_game

unix_only = pytest.mark.skipif(os.name != "posix", reason="replaces a file that is open")


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    """A journal's bytes, and what it holds."""
    folder = tmp_path_factory.mktemp("healthy")
    with closing(Journal(folder)) as journal:
        for deal, game in enumerate([*GAMES] * 4, 1):
            history = random_game(game, deal, 40, deal)
            journal.begin(Game(history), practice=deal == 2, daily=date(2026, 3, deal), level="easy")
            journal.flush()
        journal.star(3, True)
        journal.delete(5)
        journal.flush()
        games = journal.notations()
    return (folder / FILE_NAME).read_bytes(), games


def put(folder, data):
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).write_bytes(data)


def kept(folder):
    return [path.read_bytes() for path in sorted(folder.glob("journal-damaged-*.sqlite3"))]


def edit(folder, sql):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(sql)


@pytest.mark.parametrize("length", [16, 100, PAGE_SIZE])
def test_a_destroyed_start_costs_nothing(opened, home, healthy, length):
    data, games = healthy
    put(home, b"\0" * length + data[length:])
    journal = opened()
    assert "Recovered 15 games" in journal.warning
    assert next(home.glob("journal-damaged-*")).name in journal.warning
    assert journal.notations() == games
    assert journal.count(Filter(starred=True)) == 1
    assert kept(home) == [b"\0" * length + data[length:]]


def test_a_file_that_is_no_database_is_kept_each_time(opened, home, monkeypatch):
    for data in b"first " * 100, b"second " * 100:
        put(home, data)
        journal = opened()
        begin(journal, "d")
        assert logs(journal) == ["d"]
        assert "damaged" in journal.warning  # A good write does not hide the news; time does.
        journal.close()
    assert kept(home) == [b"first " * 100, b"second " * 100]
    monkeypatch.setattr(keeper, "NEWS_TIME", 0)
    put(home, b"third " * 100)
    assert opened().warning is None


def test_random_damage_never_raises_and_never_invents_a_move(opened, tmp_path, healthy):
    data, games = healthy
    originals, rng = {row.id: moves for row, moves in games}, random.Random(1)
    found = 0
    for trial in range(16):
        at = rng.randrange(PAGE_SIZE, len(data))
        page = at - at % PAGE_SIZE
        damaged = [
            data[:at],
            data[:page] + bytes(PAGE_SIZE) + data[page + PAGE_SIZE :],
            data[:page] + rng.randbytes(40) + data[page + 40 :],
            data[:at] + rng.randbytes(200) + data[at + 200 :],
        ][trial % 4]
        put(tmp_path / str(trial), damaged)
        journal = opened(tmp_path / str(trial))
        journal.games(Filter(), 0, 99)
        journal.rebuild()
        for row, moves in journal.notations():
            assert originals[row.id].startswith(moves)
            assert journal.load(row.id).history.position == row.position
            found += moves == originals[row.id]
        # A game's row and the opening of its log lie on different pages, and either is enough.
        assert journal.count(Filter()) <= len(games)
        assert trial % 4 == 0 or len(journal.notations()) == len(games)
        begin(journal, "d u r", deal=99)
        journal.close()
        assert logs(opened(tmp_path / str(trial)))[0] == "d u r"
        assert len(kept(tmp_path / str(trial))) <= 1
    assert found > 16 * len(games) / 2


def test_the_log_alone_is_enough(opened, home, healthy):
    data, games = healthy
    put(home, data)
    edit(home, "PRAGMA secure_delete = ON; DROP TABLE games")

    def from_log(games):
        return [(row._replace(played=0, starred=False), moves) for row, moves in games]

    assert from_log(opened().notations()) == from_log(games)


@pytest.mark.parametrize(
    ("fault", "moves"),
    [
        ("UPDATE log SET action = '1-1' WHERE id = 1 AND number = 8", 7),
        ("UPDATE log SET action = CAST(x'ff' AS TEXT) WHERE id = 1 AND number = 8", 7),
        ("DELETE FROM log WHERE id = 1 AND number = 8", 7),
        ("UPDATE log SET action = 'nonsense' WHERE id = 1 AND number = 0", 40),
        ("UPDATE games SET position = x'00' WHERE id = 1", 40),
        ("ALTER TABLE log RENAME COLUMN at TO au", 40),
        ("UPDATE games SET played = 'noon' WHERE id = 1", 40),
    ],
)
def test_damage_found_while_reading_keeps_the_game_as_far_as_it_is_sound(opened, home, healthy, fault, moves):
    data, games = healthy
    put(home, data)
    edit(home, f"PRAGMA secure_delete = ON; {fault}")
    journal = opened()
    assert journal.load(1).history.notation.split() == games[-1][1].split()[:moves]
    assert "damaged" in journal.warning
    assert journal.notations()[:-1] == games[:-1]


@pytest.mark.parametrize("main", [b"", b"x" * PAGE_SIZE], ids=["emptied", "overwritten"])
def test_moves_still_in_the_write_ahead_log_are_recovered(opened, home, tmp_path, main):
    journal = opened(tmp_path / "running")
    live = begin(journal, "d")
    journal.flush()
    play(live, "d u")
    journal.flush()
    put(home, main)
    shutil.copy(tmp_path / "running" / f"{FILE_NAME}-wal", home)
    assert logs(opened()) == ["d d u"]


def test_a_recovery_that_does_not_help_is_not_repeated(opened, home, monkeypatch):
    journal = opened()
    monkeypatch.setattr("game.store.tables.insert", lambda db, *rest: record_of([]))
    live = begin(journal)
    for _ in range(3):
        play(live, "d")
        journal.flush()
    assert (len(kept(home)), logs(journal)) == (1, ["d d d"])
    assert "not being saved" in journal.warning


def test_with_no_room_to_recover_the_file_waits(opened, home, healthy):
    data, games = healthy
    put(home, bytes(16) + data[16:])
    with full(home):
        journal = opened()
        begin(journal, "d")
        assert logs(journal) == ["d"]
        assert "not being saved" in journal.warning
    assert (home / FILE_NAME).read_bytes() == bytes(16) + data[16:]
    journal.flush()
    assert logs(journal) == ["d", *(moves for _, moves in games)]


@unix_only
def test_copies_that_start_together_recover_once(opened, home, healthy, monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE", 30)
    data, games = healthy
    put(home, bytes(16) + data[16:])

    def run(_):
        with closing(opened()) as journal:
            begin(journal, "d")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(run, range(4)))
    assert logs(opened()) == ["d"] * 4 + [moves for _, moves in games]
    assert len(kept(home)) == 1


@unix_only
def test_a_copy_in_play_follows_another_to_the_new_file_and_mends_its_game(opened, home):
    playing, browsing = opened(), opened()
    live = begin(playing, "d d d")
    playing.flush()
    edit(home, "PRAGMA secure_delete = ON; UPDATE log SET action = 'r' WHERE number = 2")
    assert browsing.load(live.id).history.notation == "d"
    play(live, "u")
    playing.close()
    assert logs(browsing) == ["d d d u"]


@unix_only
def test_a_folder_removed_during_play_is_made_again(opened, home):
    journal = opened()
    live = begin(journal, "d")
    journal.flush()
    shutil.rmtree(home)
    play(live, "d")
    journal.close()
    assert logs(opened()) == ["d d"]
