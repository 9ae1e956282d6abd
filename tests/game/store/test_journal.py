import itertools
import sqlite3
import threading
import time
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from engine import GAMES, GameError, History
from engine.deals import shuffled_pack
from engine.play import Game
from game.progress.statistics import statistics
from game.store import Cards, Filter, database
from game.store.database import FILE_NAME
from tests.benchmarks.journals import fill
from tests.game.store.playing import begin, eventually, figures_of, logs, medals_of, play
from tests.games import history_of, random_game, winning_game

ONE_DECK = "brazilian-one-deck"
WON = history_of(winning_game(ONE_DECK))
SORTS = "newest", "oldest", "score", "time", "moves"


def test_continue_restores_position_undo_history_clock_and_marks(opened):
    journal, game = opened(), random_game("brazilian", 10**20 - 1, 60)
    recording = journal.begin(Game(game.upto(20)), daily=date(2026, 3, 1), level="hard")
    for entry in game.entries[20:]:
        recording.record.history.play(entry.action, entry.at)
        recording.save()
    play(recording, "u u").save(clock=999_000, hinted=True)
    journal.mark(Cards.of_deal(game.rules, game.deal))
    journal.close()
    journal = opened()
    row = journal.unfinished("brazilian")
    assert (row.id, row.deal, row.position) == (recording.id, 10**20 - 1, recording.record.history.position)
    again = journal.resume(row.id)
    assert again.record.history.steps == recording.record.history.steps
    assert again.record.history.entries == recording.record.history.entries
    assert (row.clock, row.helped, row.hints, row.daily, row.level) == (999_000, True, 1, date(2026, 3, 1), "hard")
    play(again, "r r")
    assert journal.load(row.id).history.position == game.position
    assert journal.warning is None


def test_the_stored_order_of_the_cards_counts_not_the_deal_number(opened):
    journal, pack = opened(), shuffled_pack(2, 2)
    journal.begin(Game(History(GAMES["brazilian"], 1, pack)))
    assert journal.load(journal.unfinished("brazilian").id).history.pack == pack


def test_continue_takes_the_last_played_game_of_an_id_unless_it_is_won(journal, monkeypatch):
    assert journal.unfinished(ONE_DECK) is None
    first = begin(journal, "d", ONE_DECK, 1)
    begin(journal, "", ONE_DECK, 2)
    begin(journal, "d", "brazilian", 3)
    assert journal.unfinished(ONE_DECK).deal == 2
    monkeypatch.setattr(time, "time", lambda: 86_400.0)  # The computer's date is set back.
    play(first, "d")
    assert journal.resume(journal.unfinished(ONE_DECK).id).record.history.notation == "d d"
    journal.begin(Game(WON))
    assert journal.unfinished(ONE_DECK) is None


def test_only_a_move_dates_a_game(journal):
    begin(journal, "d", deal=1)
    begin(journal, "d", deal=2)
    old = journal.games(Filter(), 0, 9)[1]
    again = journal.resume(old.id)
    journal.mark(Cards.of_deal(GAMES["brown-recluse"], 1))
    again.save(clock=5000, hinted=True)
    assert journal.row(old.id) == old._replace(helped=True, clock=5000, hints=1)
    assert journal.unfinished("brown-recluse").deal == 2
    play(again, "d")
    assert (
        [row.deal for row in journal.games(Filter(), 0, 9)] == [journal.unfinished("brown-recluse").deal, 2] == [1, 2]
    )


def test_a_game_with_no_moves_is_stored_but_not_counted(journal):
    recording = begin(journal)
    assert (logs(journal), journal.games(Filter(), 0, 9), journal.count(Filter())) == ([""], [], 0)
    assert figures_of(journal, "brown-recluse")[:7] == (0, 0, 0, 0, None, None, None)
    play(recording, "d u")
    assert [(row.moves, row.entries) for row in journal.games(Filter(), 0, 9)] == [(0, 2)]
    assert journal.count(Filter()) == figures_of(journal, "brown-recluse").played == 1


def test_loading_gives_a_separate_game(journal):
    begin(journal, "d")
    journal.load(journal.unfinished("brown-recluse").id).history.play_text("d d")
    assert logs(journal) == ["d"]


def test_star_and_delete(journal):
    begin(journal, "d", deal=1)
    live = begin(journal, "d d", deal=2)
    second, first = journal.games(Filter(), 0, 9)
    journal.star(second.id, True)
    play(live, "d")
    assert [row.deal for row in journal.games(Filter(starred=True), 0, 9)] == [2]
    assert journal.count(Filter(starred=True)) == 1
    journal.star(second.id, False)
    journal.delete(first.id)
    assert (journal.count(Filter(starred=True)), journal.count(Filter()), journal.row(first.id)) == (0, 1, None)
    for missing in first.id, 10**30, -99:
        with pytest.raises(GameError, match=f"game {missing}"):
            journal.load(missing)


def test_a_deleted_game_comes_back_only_if_it_is_played_on(journal):
    live = begin(journal, "d")
    journal.delete(journal.unfinished("brown-recluse").id)
    live.save(clock=5000)
    assert logs(journal) == []
    play(live, "d")
    assert logs(journal) == ["d d"]


def test_every_filter_and_order_agrees_with_the_plain_meaning(opened, home):
    fill(home, 60)
    journal = opened()
    rows = [row for row, _ in journal.notations()]
    keys = {
        "newest": lambda row: -row.played,
        "oldest": lambda row: row.played,
        "score": lambda row: -row.score,
        "time": lambda row: (row.result != "won", row.result == "lost", row.clock),
        "moves": lambda row: (row.result != "won", row.result == "lost", row.moves),
    }
    choices = [None, "brazilian", "brown-recluse"], [None, "won", "lost", "playing"], [False, True], SORTS
    for family, status, starred, sort in itertools.product(*choices):
        filter = Filter(family, status, starred, sort)
        wanted = [row for row in rows if family in (None, GAMES[row.game].family) and status in (None, row.result)]
        wanted = [row for row in wanted if row.starred or not starred]
        pages = journal.games(filter, 0, 7) + journal.games(filter, 7, 100)
        assert {row.id for row in pages} == {row.id for row in wanted}
        assert list(map(keys[sort], pages)) == sorted(map(keys[sort], wanted))
        assert journal.count(filter) == len(wanted)


def test_a_page_of_the_library_takes_no_more_work_for_more_games(opened, tmp_path, monkeypatch):
    steps, connect = [], database.connect

    def counting(uri):
        db = connect(uri)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    def work(count):
        fill(tmp_path / str(count), count)
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(database, "connect", counting)
            journal = opened(tmp_path / str(count))
            journal.unfinished("brazilian")
            assert not journal.is_marked(Cards.of_deal(GAMES["brazilian"], 99))
            assert all(len(journal.games(Filter(sort=sort), 0, 12)) == 12 for sort in SORTS)
        return len(steps)

    assert work(1000) < 1.1 * work(100)


def test_a_helped_win_counts_but_sets_no_record(journal):
    journal.begin(Game(WON), helped=True)
    assert figures_of(journal, ONE_DECK)[:7] == (1, 1, 1, 1, None, None, None)


def test_statistics_and_high_scores(journal, monkeypatch):
    slow = History(WON.rules, WON.deal).play_text("d u")
    for entry in WON.entries:
        slow.play(entry.action, entry.at * 2)
    days = [datetime(2026, 3, day, 12) for day in (1, 1, 1, 2, 2, 2, 4)]
    games = [WON, slow, WON, WON.upto(5), WON, slow, WON.upto(5)]
    for number, (day, game) in enumerate(zip(days, games, strict=True)):
        monkeypatch.setattr(time, "time", lambda day=day, number=number: day.timestamp() + number)
        daily = day.date() if number in (2, 4, 6) else None
        # Each under a number of its own, or the helped one would mark them all.
        game = game.upto(len(game.entries))
        game.deal = number + 1
        journal.begin(Game(game), practice=number == 2, helped=number == 4, daily=daily)
    figures = statistics(journal, ONE_DECK, date(2026, 3, 9))
    assert figures[:7] == (6, 4, 2, 2, 97_000, 97, WON.score)
    assert [bar for bar in figures.bars if bar[1]] == [
        (date(2026, 3, 1), 2, 2),
        (date(2026, 3, 2), 3, 2),
        (date(2026, 3, 4), 1, 0),
    ]
    table = [(row.score, row.helped) for row in journal.high_scores(ONE_DECK)]
    assert table == [(WON.score, False), (slow.score, False), (slow.score, False), (WON.score, True)]
    assert [list(medals_of(journal, family)) for family in ("brazilian", "brown-recluse")] == [
        [date(2026, 3, 2)],
        [],
    ]
    assert journal.high_scores("brazilian") == []
    begin(journal, "", ONE_DECK)  # Now the unfinished game has been given up.
    assert figures_of(journal, ONE_DECK)[:4] == (6, 4, 0, 2)


@pytest.mark.parametrize("reach", [0, 20, 21, 400])
def test_the_chart_holds_every_game(journal, monkeypatch, reach):
    noons = [datetime(2026, 3, 1, 12) - timedelta(back) for back in (reach, reach // 2, 0, -1)]
    for noon in noons:
        monkeypatch.setattr(time, "time", noon.timestamp)
        journal.begin(Game(WON))
    bars = statistics(journal, ONE_DECK, date(2026, 3, 1)).bars
    assert (len(bars), sum(bar[1] for bar in bars), sum(bar[2] for bar in bars)) == (21, 4, 4)
    assert bars[0][0] <= noons[0].date()


def test_everything_can_be_rebuilt_from_the_logs(opened, home):
    fill(home, 20)
    journal = opened()
    paused = begin(journal, "d d u")
    paused.save(clock=50_000)

    def everything():
        counts = [journal.count(Filter(result=status)) for status in ("won", "playing")]
        return journal.notations(), counts, [(figures_of(journal, game), journal.unfinished(game)) for game in GAMES]

    journal.search_now()
    before = everything()
    with closing(sqlite3.connect(home / FILE_NAME)) as db, db:
        db.execute("UPDATE games SET status = 'lost', result = 'lost', dead_end = 1, moves = 1, clock = 0, score = 7")
        db.execute("UPDATE games SET home = 3, deal = '9'")
        db.execute("UPDATE games SET clock = 50000 WHERE id = ?", (paused.id,))  # No move records a pause.
    assert everything() != before
    assert journal.rebuild() == 21
    assert (everything(), journal.warning) == (before, None)


def test_two_copies_continuing_one_game_both_keep_their_moves(opened):
    one, other = opened(), opened()
    ours = begin(one, "d d")
    one.flush()
    theirs = other.resume(ours.id)
    play(ours, "d")
    one.flush()
    theirs.save(clock=9000)
    assert logs(other) == ["d d d"]  # Only a move makes a fork.
    play(theirs, "u")
    other.flush()
    play(ours, "d")
    one.flush()
    play(theirs, "u")
    other.flush()
    assert (one.load(ours.id).history.notation, one.load(theirs.id).history.notation) == ("d d d d", "d d u u")
    assert one.count(Filter()) == 2


def test_a_game_deleted_by_another_copy_keeps_later_moves(opened):
    one, other = opened(), opened()
    live = begin(one, "d")
    one.flush()
    other.delete(live.id)
    begin(other, "d u")
    other.flush()
    play(live, "d")
    assert (logs(one), figures_of(one, "brown-recluse").played) == (["d d", "d u"], 2)


def test_play_leaves_the_disk_to_another_thread_which_then_sleeps(opened, monkeypatch):
    threads, connect = [], database.connect

    def tracing(uri):
        db = connect(uri)
        db.set_trace_callback(lambda sql: threads.append(threading.current_thread()))
        return db

    monkeypatch.setattr(database, "connect", tracing)
    journal = opened()
    threads.clear()
    recording = begin(journal, "d d")
    journal.mark(Cards.of_deal(recording.record.history.rules, 1))
    assert journal.warning is None
    journal.flush()
    assert threads and threading.current_thread() not in threads
    threads.clear()
    recording.save()
    time.sleep(0.05)
    journal.flush()
    assert threads == []


def test_commits_are_forced_to_disk_soon_after(opened, home, monkeypatch):
    synced = []
    monkeypatch.setattr("game.store.keeper.SYNC_DELAY", 0.01)
    monkeypatch.setattr("os.fsync", synced.append)
    begin(opened(), "d")
    assert eventually(lambda: synced)
