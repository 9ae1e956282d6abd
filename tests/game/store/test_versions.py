"""Journals of earlier and later releases, whole and damaged."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from engine import GAMES, GameError
from engine.play import Turn
from game.store import Cards, Filter, database, schema
from game.store.database import FILE_NAME
from game.store.locks import connect, uri
from game.store.pages import image, scan
from game.store.salvage import fits
from tests.game.store.playing import begin, logs, play
from tests.game.store.test_recovery import edit, kept, put
from tests.game.store.test_trouble import folder, full, read_only  # noqa: F401 - a fixture
from tests.games import history_of, winning_game

SAMPLES = Path(__file__).parents[2] / "samples"
WON = history_of(winning_game("brazilian-one-deck"))
LATER = """
    ALTER TABLE games ADD COLUMN note TEXT

    CREATE TABLE medals (id INTEGER PRIMARY KEY, day TEXT NOT NULL, metal TEXT NOT NULL, worth REAL)

    CREATE TABLE badges (worth REAL NOT NULL, month TEXT NOT NULL, name BLOB, PRIMARY KEY (month)) WITHOUT ROWID
"""


def sample(folder, version):  # noqa: F811
    put(folder, (SAMPLES / f"journal-{version}.sqlite3").read_bytes())


def spoil(home):
    put(home, bytes(100) + (home / FILE_NAME).read_bytes()[100:])


def rows(home, sql):
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        return db.execute(sql).fetchall()


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("later", [(), (LATER,)])
@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
def test_each_version_opens_whole(opened, home, monkeypatch, version, later, damaged):
    monkeypatch.setattr(schema, "STEPS", schema.STEPS + later)
    sample(home, version)
    if damaged:
        spoil(home)
    journal = opened()
    won = journal.row(1)
    assert (won.game, won.deal, won.status, won.score, won.clock) == (WON.rules.id, 1520, "won", 11711, 97_000)
    assert (won.starred, won.helped, won.daily, won.level) == (True, True, date(2026, 3, 1), "hard")
    assert (won.position, journal.load(1).history.entries) == (WON.position, WON.entries)
    assert journal.is_marked(Cards.of_deal(WON.rules, 1520))
    if version >= 2:
        race = journal.resume(3)
        assert (race.row.hints, race.row.shown, race.row.result, race.ghost.entries) == (2, True, "lost", WON.entries)
        assert journal.is_marked(Cards.of_deal(GAMES["brown-recluse"], 77))
    if version >= 3:
        run, daily = journal.resume(4), journal.row(5)
        assert (run.row.initials, run.row.boards, run.row.score, run.record.cleared) == ("R2D", 3, 6405, 3)
        assert (daily.scoring, daily.score, daily.heat, journal.load(5).score) == (2, 12959, 5, 12959)
        deals = journal.dailies("brazilian", date(2026, 3, 1), date(2026, 3, 3))
        pars = {row.daily.day: journal.par(row.game, row.deal) for row in deals if row.mode == "classic"}
        assert pars == {1: None, 2: 105, 3: 105}
        assert journal.fresh_start("brazilian")
    if version >= 4:
        assert journal.ratings("brazilian")[:2] == [1000, 1043]  # One rated 1030 was solved.
        assert rows(home, "SELECT game, move, length(name) FROM mistakes")[0] == ("brazilian", "d", 8)
    if version >= 5:
        minute, puzzle = journal.resume(7), journal.resume(8)
        assert (minute.row.mode, minute.row.result, minute.record.clock) == ("minute", "over", 60_000)
        assert [round.ending for round in puzzle.record.rounds] == [Turn.SKIP, None]
    if version >= 6:
        (run,) = journal.dailies("brown-recluse", date(2026, 3, 5), date(2026, 3, 5))
        assert (run.boards, run.made_up, run.erased > 0, journal.trophies()) == (3, True, True, {"century"})
        assert journal.hints_had(Cards.of_deal(GAMES["brazilian"], 5)) == 1
    if version >= 7:
        assert [row[3:] for row in journal.notes("reviews")] == [(41, "stock:23 home:4")]
        assert [row[3] for row in journal.notes("variations")] == ["8-7", "8-7 d"]
        assert journal.mistakes_due("brown-recluse").first.loss == 0.25
    assert [journal.row(id).undos for id in (1, 2)] == [0, 1]
    live = journal.resume(journal.unfinished("brown-recluse").id)
    assert (live.record.history.deal, live.row.practice, live.row.clock) == (10**20 - 1, True, 90_000)
    play(live, "d")
    assert (logs(journal)[0], bool(journal.warning)) == ("d d u r d", damaged)
    assert rows(home, "PRAGMA user_version") == [(len(schema.STEPS),)]
    assert rows(home, "SELECT name FROM sqlite_master WHERE name = 'counts'") == []


def test_old_games_keep_their_own_marks_and_a_helped_one_marks_later_ones(opened, home):
    sample(home, 1)
    edit(home, "UPDATE games SET deal = '5', game = 'brown-recluse-strict' WHERE id = 1; UPDATE games SET deal = '5'")
    edit(home, "UPDATE games SET position = (SELECT position FROM games WHERE id = 2), helped = (id = 1)")
    journal = opened()
    begin(journal, "d", deal=5)
    assert [journal.row(id).helped for id in (1, 2, 3)] == [True, False, True]


@pytest.mark.parametrize("trouble", [full, read_only])
def test_an_old_journal_that_cannot_be_upgraded_is_still_read(opened, folder, trouble):  # noqa: F811
    sample(folder, 1)
    with trouble(folder), closing(opened(folder)) as journal:
        assert logs(journal) == ["d d u r", WON.notation]
        assert "not being saved" in journal.warning


def test_recovery_keeps_a_later_steps_columns_and_tables(opened, home, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, LATER))
    sample(home, 1)
    opened().close()
    edit(home, "UPDATE games SET note = 'fine' WHERE id = 1")
    edit(home, "INSERT INTO medals VALUES (7, 'Monday', 'gold', NULL); INSERT INTO badges VALUES (1.5, 'May', x'00')")
    asked = "SELECT id, note, starred, played FROM games", "SELECT * FROM medals", "SELECT * FROM badges"
    before = [rows(home, sql) for sql in asked]
    spoil(home)
    assert "Recovered 2 games" in opened().warning
    assert [rows(home, sql) for sql in asked] == before


def test_no_row_or_index_entry_can_be_taken_for_another_tables(opened, home):
    """Recovery tells tables apart by shape. If a new step fails this, give its table another shape."""
    sample(home, len(schema.STEPS))
    opened().close()
    edit(home, "PRAGMA secure_delete = ON; UPDATE games SET dead_end = iif(id = 2, NULL, dead_end)")
    edit(home, "PRAGMA secure_delete = ON; UPDATE mistakes SET due = due")  # Older rows then have every column.
    found = list(scan(image(home / FILE_NAME)))
    for table in schema.versions(schema.STEPS)[-1]:
        (count,) = rows(home, f"SELECT count(*) FROM {table.name}")[0]
        assert sum(fits(table, rowid is not None, values) for rowid, values in found) == count > 0, table.name


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("version", [1, 2])
def test_a_game_that_this_release_lacks_is_kept_and_passed_over(opened, home, version, damaged):
    sample(home, version)
    edit(
        home,
        """PRAGMA secure_delete = ON; UPDATE games SET game = 'klondike', position = x'010203' WHERE id = 1;
        UPDATE log SET action = CASE number WHEN 0 THEN 'klondike;1;?' ELSE 'flip' END WHERE id = 1""",
    )
    asked = "SELECT id, game, deal, score, position, starred FROM games WHERE id = 1", "SELECT * FROM log WHERE id = 1"
    before = [rows(home, sql) for sql in asked]
    if damaged:
        spoil(home)
    journal = opened()
    begin(journal, "d")
    listed = [row.id for row in journal.games(Filter(), 0, 9)]
    assert 1 not in listed
    assert len(listed) == journal.count(Filter()) == len(logs(journal)) == journal.rebuild() == version + 1
    with pytest.raises(GameError, match="lacks, 'klondike'"):
        journal.load(1)
    assert (len(kept(home)), [rows(home, sql) for sql in asked]) == (damaged, before)


@pytest.mark.parametrize("fault", ["SELECT nonesuch(1)", "SELECT RAISE(ABORT, 'nonesuch')"])
def test_an_error_that_is_no_corruption_is_named_and_the_file_stays(opened, home, fault):
    opened().close()
    edit(home, f"CREATE TRIGGER meddling AFTER INSERT ON log BEGIN {fault}; END")
    journal = opened()
    begin(journal, "d")
    journal.flush()
    assert "nonesuch" in journal.warning
    edit(home, "DROP TRIGGER meddling")
    journal.close()
    assert (kept(home), logs(opened())) == ([], ["d"])


@pytest.mark.parametrize("version", [0, 1])
def test_a_wrong_version_in_the_header_is_damage(opened, home, version):
    sample(home, 2)
    edit(home, f"PRAGMA user_version = {version}")
    assert "Recovered 3 games" in opened().warning


@pytest.mark.parametrize("data", [b"", b"S"])
def test_the_player_is_told_of_an_emptied_journal(opened, home, data):
    put(home, data)
    journal = opened()
    begin(journal, "d")
    assert "found empty" in journal.warning
    journal.close()
    journal = opened()
    assert (logs(journal), journal.warning) == (["d"], None)


def test_a_path_on_a_server_is_one_that_sqlite_takes(tmp_path):
    assert uri(PureWindowsPath(r"\\server\my share\j.db")) == "file:////server/my%20share/j.db"
    assert uri(PureWindowsPath(r"C:\a#b\j.db")) == "file:///C:/a%23b/j.db"
    if isinstance(tmp_path, PurePosixPath):  # Where two slashes are one, the first folder can stand for a server.
        connect(uri(PureWindowsPath(f"/{tmp_path}/j.db"))).execute("CREATE TABLE a (b)").connection.close()
        assert (tmp_path / "j.db").exists()


def test_a_disk_without_hard_links_gets_a_journal_too(opened, home, monkeypatch):
    monkeypatch.setattr(database.os, "link", lambda *paths: shutil.copy("no such file", "."))
    journal = opened()
    begin(journal, "d")
    journal.close()
    assert (logs(opened()), list(home.glob("new-*"))) == (["d"], [])
