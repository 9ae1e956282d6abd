"""Moving house, through the command line."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from engine import GAMES, History
from engine.play import Game, Turn
from game.cli import main
from game.store import Cards, Journal, backup
from game.store.database import FILE_NAME
from game.store.settings import SettingsFile
from tests.game.store.playing import begin, figures_of, logs, play
from tests.game.store.test_releases import RELEASES, assert_whole, release  # noqa: F401 - a fixture
from tests.game.store.test_trouble import full
from tests.games import history_of, winning_game
from tests.runs import puzzle_of, run_of

SAMPLES = Path(__file__).parents[2] / "samples"
WON = history_of(winning_game("brazilian-one-deck"))


@pytest.fixture
def move(monkeypatch, tmp_path, capsys):
    """Backs one folder up, and restores that into another. Gives what was printed."""
    numbers = count()

    def move(source, target):
        file = tmp_path / f"backup {next(numbers)}"
        for folder, words in (source, ["backup", "-o", str(file)]), (target, ["restore", str(file)]):
            with monkeypatch.context() as patch:
                patch.setenv("RECLUSE_HOME", str(folder))
                assert main(words) == 0
        return capsys.readouterr().out

    return move


def contents(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


def edited(change):
    head, *lines = map(json.loads, gzip.decompress((SAMPLES / "backup-1.recluse-backup").read_bytes()).splitlines())
    change(head, next(line["record"] for line in lines if "record" in line))
    return gzip.compress("".join(json.dumps(line) + "\n" for line in (head, *lines)).encode())


@pytest.mark.parametrize("name", [*RELEASES, "the sample of format 1"])
def test_a_folder_moves_whole_and_a_second_restore_changes_nothing(release, home, tmp_path, move, capsys, name):  # noqa: F811
    expected, old = release(name if name in RELEASES else "release-2"), tmp_path / "old"
    home.rename(old)
    if name in RELEASES:
        move(old, home)
    else:
        assert main(["restore", str(SAMPLES / "backup-1.recluse-backup")]) == 0
    before = contents(home), (home / "settings.json").read_bytes()
    assert "Restored 0 of" in move(old, home)
    assert (contents(home), (home / "settings.json").read_bytes()) == before
    # Ids belong to the folder.
    with closing(Journal(old)) as first, closing(Journal(home)) as second:
        ids = dict(
            zip(*(journal.ask("SELECT id FROM records ORDER BY id") for journal in (second, first)), strict=True)
        )
    with closing(sqlite3.connect(home / FILE_NAME)) as db, db:
        for (id,), (was,) in reversed(ids.items()):
            for table in "games", "log", "ghosts":
                db.execute(f"UPDATE {table} SET id = ? WHERE id = ?", (was, id))
    assert_whole(home, expected, capsys)


def test_the_sample_of_format_2_brings_its_reviews_variations_and_losses(home, tmp_path, move):
    assert main(["restore", str(SAMPLES / "backup-2.recluse-backup")]) == 0
    move(home, tmp_path / "next")
    found = contents(tmp_path / "next")
    assert found["reviews"] == [("brazilian", 1772366400.0, 10, 41, "stock:23 home:4")]
    assert [row[3:] for row in found["variations"]] == [("8-7", 1), ("8-7 d", 2)]
    assert [row[-1] for row in found["mistakes"]] == [0, 0.25]


def test_a_backup_restored_where_it_was_made_changes_nothing(opened, home, move):
    journal = opened()
    begin(journal, "d d", ghost=WON, helped=True)
    journal.begin(run_of(2, over=False))
    journal.begin(Game(WON))
    journal.flush()
    journal.delete(3)
    journal.flush()
    before = contents(home)
    move(home, home)
    assert contents(home) == before


def test_two_computers_that_went_their_own_ways_end_with_all_of_it_once(opened, home, tmp_path, move):
    ours, there = opened(), tmp_path / "there"
    games = [begin(ours, "d", deal=deal) for deal in range(1, 7)]
    ours.begin(puzzle_of(1, "rated", Turn.MET, rating=900))
    ours.flush()
    move(home, there)
    theirs = opened(there)
    play(games[0], "d d")
    play(theirs.resume(2), "d u")
    play(games[2], "d")
    play(theirs.resume(3), "u")
    ours.delete(4)
    theirs.star(5, True)
    theirs.mark(Cards.of_deal(GAMES["brown-recluse"], 1))
    theirs.mark(Cards.of_deal(GAMES["brown-recluse"], 6), advice=True)
    theirs.begin(puzzle_of(2, "rated", Turn.MISSED, rating=950))
    theirs.note_trophy("century")
    for journal in ours, theirs:
        journal.flush()
    for _ in range(2):
        move(there, home)
        move(home, there)
    for journal in ours, theirs:
        found = sorted((row.deal, moves, row.helped, row.hints, row.starred) for row, moves in journal.notations())
        assert found == [
            (1, "d d d", True, 0, False),
            (2, "d d u", False, 0, False),
            (3, "d d", False, 0, False),
            (3, "d u", False, 0, False),
            (4, "d", False, 0, False),
            (5, "d", False, 0, True),
            (6, "d", False, 1, False),
        ]
        # 80 × (1 − 0.640) for the solve, and 80 × 0.612 for the miss.
        assert (journal.ratings("brazilian"), journal.trophies()) == ([1000, 1029, 980], {"century"})
        assert (figures_of(journal, "brown-recluse").played, journal.rebuild(), journal.warning) == (7, 9, None)


def test_an_old_backup_takes_neither_continue_nor_the_streak_from_later_games(opened, home, tmp_path, move):
    with closing(opened(tmp_path / "old")) as old:
        old.begin(Game(WON.upto(3)))
    journal = opened()
    journal.begin(Game(WON))
    latest = begin(journal, "d", WON.rules.id)
    journal.flush()
    move(tmp_path / "old", home)
    assert (journal.unfinished(WON.rules.id).id, figures_of(journal, WON.rules.id)[:3]) == (latest.id, (3, 1, 1))


def test_a_win_is_not_marked_by_help_that_came_after_it_elsewhere(opened, home, tmp_path, move):
    journal = opened()
    live = journal.begin(Game(WON.upto(-1)))
    journal.flush()
    move(home, tmp_path / "there")
    play(live, str(WON.entries[-1].action))
    journal.flush()
    with closing(opened(tmp_path / "there")) as theirs:
        theirs.mark(Cards.of(live.record))
    move(tmp_path / "there", home)
    assert (journal.row(1).result, journal.row(1).helped, journal.is_marked(Cards.of(live.record))) == (
        "won",
        False,
        True,
    )


@pytest.mark.parametrize("deleted", ["the win", "the longer game"])
def test_a_deleted_game_that_went_another_way_takes_no_win_away(opened, home, tmp_path, move, deleted):
    ours, there = opened(), tmp_path / "there"
    live = ours.begin(Game(WON.upto(-1)))
    ours.flush()
    move(home, there)
    theirs = opened(there)
    play(live, str(WON.entries[-1].action))
    play(theirs.resume(1), "u r u")
    (ours if deleted == "the win" else theirs).delete(1)
    for journal in ours, theirs:
        journal.flush()
    for _ in range(2):
        move(there, home)
        move(home, there)
    assert [figures_of(journal, WON.rules.id)[:2] for journal in (ours, theirs)] == [(2, 1)] * 2


@pytest.mark.parametrize("towards_it", [True, False])
@pytest.mark.parametrize("seen", ["watched", "played", "nothing"])
def test_boards_that_were_seen_on_one_computer_are_practice_on_the_other(
    opened, home, tmp_path, move, seen, towards_it
):
    ours, theirs, run = opened(), opened(tmp_path / "there"), run_of(1, over=False)
    ours.begin(run)
    if seen == "watched":
        theirs.mark(Cards.of(run))
    elif seen == "played":
        theirs.begin(run_of(2))
    for journal in ours, theirs:
        journal.flush()
    move(*((tmp_path / "there", home) if towards_it else (home, tmp_path / "there")))
    (row,) = (ours if towards_it else theirs).unfinished_series("rush", run.rules)
    assert row.counted == (seen == "nothing")


def test_a_game_that_is_open_goes_on_through_a_backup_and_a_restore(opened, home, tmp_path, move):
    journal = opened()
    live = begin(journal, "d")
    with closing(opened(tmp_path / "other")) as other:
        other.begin(Game(History(WON.rules, 5).play_text("d d")))
    for source, target in (home, tmp_path / "copy"), (tmp_path / "other", home):
        journal.flush()
        move(source, target)
        play(live, "u r")
    assert (sorted(logs(journal)), logs(opened(tmp_path / "copy")), journal.warning) == (
        ["d d", "d u r u r"],
        ["d"],
        None,
    )


def test_games_that_could_not_be_written_are_in_a_backup(opened, home, tmp_path):
    journal = opened()
    with full(home):
        begin(journal, "d d", daily=date(2027, 1, 1))
        journal.mark(Cards.of_deal(WON.rules, 5))
        journal.flush()
        assert journal.warning
        data = journal.back_up({}, float)
    (tmp_path / "file").write_bytes(data)
    with (tmp_path / "file").open("rb") as file:
        (there := opened(tmp_path / "there")).restore(backup.read(file, float), float)
    assert (logs(there), there.is_marked(Cards.of_deal(WON.rules, 5))) == (["d d"], True)


def test_settings_travel_but_for_the_machines_own_and_what_was_chosen_here(home, tmp_path, move):
    for folder, values in (
        (tmp_path / "old", {"theme": "dusk", "volume": 0.1, "place": [5, 5], "full_screen": True, "tips_seen": ["a"]}),
        (home, {"volume": 0.9, "window": [900, 700], "tips_seen": ["b"]}),
    ):
        folder.mkdir()
        (folder / "settings.json").write_text(json.dumps(values))
    move(tmp_path / "old", home)
    found = SettingsFile(home).settings
    assert (found.theme, found.volume, found.tips_seen) == ("dusk", 0.9, ["b", "a"])
    assert (found.window, found.place, found.full_screen) == ([900, 700], [], False)


BAD = {
    "cut in half": (lambda data: data[: len(data) // 2], "cut short"),
    "without its last byte": (lambda data: data[:-1], "cut short"),
    "with a wrong byte": (lambda data: data[:-900] + bytes([data[-900] ^ 1]) + data[-899:], "damaged"),
    "with a line less": (lambda data: gzip.compress(b"\n".join(gzip.decompress(data).splitlines()[:-1])), "damaged"),
    "empty": (lambda data: b"", "not a Recluse backup"),
    "another archive": (lambda data: gzip.compress(b'{"a": 1}'), "not a Recluse backup"),
    "a replay": (lambda data: (SAMPLES / "replay-2.recluse").read_bytes(), "not a Recluse backup"),
    "a journal": (lambda data: (SAMPLES / "journal-4.sqlite3").read_bytes(), "not a Recluse backup"),
    "newer": (lambda data: edited(lambda head, record: head.update(format=3)), "newer Recluse"),
    "of a newer game": (lambda data: edited(lambda head, record: record.update(game="klondike")), "newer Recluse"),
    **{
        f"with {name} = {value!r:.20}": (lambda data, new={name: value}: edited(lambda _, r: r.update(new)), "damaged")
        for name, value in [("hints", 2**70), ("initials", "\ud800"), ("played", "noon"), ("times", 5), ("deal", "0")]
    },
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_gets_one_line_and_changes_nothing(home, tmp_path, capsys, kind):
    spoil, cause = BAD[kind]
    (tmp_path / "file").write_bytes(spoil((SAMPLES / "backup-1.recluse-backup").read_bytes()))
    assert main(["restore", str(tmp_path / "file")]) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err.splitlines()[-1], home.exists()) == ("", True, False)


def test_a_restore_that_is_stopped_changes_nothing(opened, home):
    def stop(share):
        if share > 0.5:
            raise KeyboardInterrupt

    journal = opened()
    before = contents(home)
    with (SAMPLES / "backup-1.recluse-backup").open("rb") as file, pytest.raises(KeyboardInterrupt):
        journal.restore(backup.read(file, float), stop)
    assert (contents(home), journal.warning) == (before, None)


def test_a_backup_replaces_no_file_unasked_and_never_the_journal(opened, home, tmp_path, capsys):
    begin(journal := opened(), "d")
    journal.close()
    shutil.copy(home / FILE_NAME, tmp_path / "file")
    assert (
        main(["backup", "-o", str(tmp_path / "file")]) == main(["backup", "-o", str(home / FILE_NAME), "--force"]) == 2
    )
    assert "--force overwrites" in capsys.readouterr().err
    assert (main(["backup", "-o", str(tmp_path / "file"), "--force"]), logs(opened())) == (0, ["d"])
