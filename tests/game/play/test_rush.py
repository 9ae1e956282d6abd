"""Runs, with no window."""

from datetime import date

import pytest

from engine import GAMES, UNDO, IllegalMove
from engine.record import format_line
from engine.rush import Board, Turn, seed_of
from game.modes.rush import Rush
from game.play import jobs
from game.store import Filter
from tests.games import DEAD_END, LOST, history_of, winning_game
from tests.runs import attempt, board, run_of

RULES = GAMES["brown-recluse"]
TODAY = date(2026, 3, 1)


@pytest.fixture(autouse=True)
def remembered_boards(monkeypatch):
    monkeypatch.setattr(jobs, "board", lambda stop, *key: iter([board(*key)]))


def until_playing(front):
    while not front.session.running:
        front.settle()
        front.session.tick(0.1)
    return front.session


def start(front, seed=7, rules=RULES):
    Rush.start(front.launcher, rules, seed)
    return until_playing(front)


def clear(front, boards=1):
    for _ in range(boards):
        rush = until_playing(front)
        for move in board(rush.record.rules.id, rush.record.seed, rush.record.cleared, attempt(rush.record)).solution:
            if rush.running:
                rush.tick(1)
                rush.play(move)


def finish(front, boards, seed=7):
    start(front, seed)
    clear(front, boards)
    front.session.give_up()


def test_the_clock_runs_only_while_a_board_is_laid_out(run):
    front = run()
    Rush.start(front.launcher, RULES, 7)
    rush = front.session
    for _ in range(50):
        rush.tick(0.1)  # The worker has not answered.
    assert (rush.clock, front.rows()) == (0, [])
    until_playing(front).tick(2)
    assert rush.time_left == 178_000
    clear(front)
    clock, stood = rush.clock, 0
    with pytest.raises(IllegalMove):
        rush.play(UNDO)
    front.settle()
    while not rush.running:
        rush.tick(0.05)
        stood += 0.05
    assert (rush.clock, rush.record.cleared) == (clock, 1)
    assert stood < 1.1


def test_the_next_boards_are_asked_for_before_they_are_needed(run):
    front = run()
    rush = start(front)
    for step in clear, lambda front: rush.leave(Turn.SKIP), clear:
        step(front)
        for _ in range(15):
            rush.tick(0.1)  # With no job run meanwhile.
        assert rush.running
        front.settle()


def test_at_zero_the_run_is_over_and_signed(run):
    front = run(initials="ZED")
    rush = start(front)
    clear(front)
    until_playing(front)
    while not rush.record.over:
        rush.tick(0.9)
    (row,) = run().library.best_runs(RULES)
    assert (row.boards, row.initials, row.result, row.clock) == (1, "ZED", "over", rush.record.deadline)


def test_a_skip_that_takes_the_last_seconds_ends_the_run(run):
    rush = start(run())
    rush.tick(175)
    rush.leave(Turn.SKIP)
    assert (rush.record.over, rush.time_left) == (True, 0)


@pytest.mark.parametrize("moves", [LOST, DEAD_END])
def test_a_dead_end_brings_another_board(run, monkeypatch, moves):
    rules = GAMES["brazilian-one-deck"]
    *way, last = (e.action for e in history_of(winning_game(rules.id, 254), 0).play_text(moves).entries)
    monkeypatch.setattr(jobs, "board", lambda stop, *key: iter([Board(254, tuple(way[:2]))]))
    front = run()
    rush = start(front, rules=rules)
    for move in *way[2:], last:
        rush.play(move)
    front.settle()
    rush.tick(0.2)
    assert (rush.record.rounds[0].ending, rush.record.deadline, rush.record.misses) == (Turn.DEAD_END, 170_000, 1)


def test_no_card_goes_home_before_the_players_first_move_and_brown_recluse_never_finishes_itself(run):
    for game in "brown-recluse", "brazilian-one-deck":
        front = run(auto_home=True)
        rush = start(front, rules=GAMES[game])
        for _ in range(20):
            rush.tick(0.2)
        assert rush.record.move_count == 0
    rush = start(front, 8)
    rush.play(board(RULES.id, 8).solution[0])
    for _ in range(20):
        rush.tick(0.2)
    assert rush.record.move_count == 1


def test_a_run_goes_on_where_it_was_left(run):
    front = run()
    start(front)
    clear(front, 2)
    until_playing(front).tick(5.5)
    left, log = front.session.time_left, front.session.record.log
    front = run()
    front.launcher.resume(front.library.unfinished_run(RULES).id)
    assert (until_playing(front).time_left, front.session.record.log) == (left, log)
    assert len(front.rows()) == 1


def test_the_top_ten_goes_by_boards_then_points_and_classic_play_leaves_runs_out(run):
    front = run()
    for seed, boards in (1, 1), (2, 2), (3, 1), (4, 0):
        finish(front, boards, seed)
    rows = front.library.best_runs(RULES)
    assert [row.boards for row in rows] == [2, 1, 1]
    assert rows[1].score >= rows[2].score
    assert front.library.best_runs(GAMES["brown-recluse-strict"]) == []
    figures = front.library.statistics(RULES.id)
    assert (figures.played, [boards for boards, _ in figures.rush]) == (0, [1, 2, 1, 0])
    assert (front.journal.notations(), front.library.unfinished(RULES.id)) == ([], None)
    assert [front.library.count(Filter(modes=(mode,))) for mode in ("rush", "classic")] == [4, 0]
    before = front.rows()
    assert (front.journal.rebuild(), front.rows()) == (4, before)


@pytest.mark.parametrize("first", ["daily", "seed"])
def test_only_the_first_run_of_a_seed_counts_even_if_it_is_deleted(run, first):
    front = run()
    front.launcher.today = lambda: TODAY
    ways = {
        "daily": lambda: Rush.start(front.launcher, RULES, seed_of(TODAY)),
        "seed": lambda: Rush.start(front.launcher, RULES, 20260301),
    }
    for way in first, *ways:
        ways[way]()
        clear(front)
        front.session.give_up()
    assert [row.practice for row in front.rows()] == [False, True, True]
    for row in front.rows():
        front.journal.delete(row.id)
    front = run()
    finish(front, 1, 20260301)
    assert front.library.best_runs(RULES) == []


def test_a_seed_that_is_under_way_is_continued_not_begun_again(run):
    front = run()
    start(front)
    clear(front)
    assert (start(front).record.cleared, len(front.rows())) == (1, 1)


@pytest.mark.parametrize("begun", [False, True])
def test_watching_the_days_boards_asks_first_and_then_no_run_counts(run, begun):
    front = run()
    front.launcher.today = lambda: TODAY
    if begun:
        start(front, 20260301)
    front.launcher.watch_text(format_line(run_of(1, seed=20260301)))
    assert front.viewing is None
    front.agree()
    assert front.viewing.record.seed == 20260301
    finish(front, 1, 20260301)
    assert (front.library.best_runs(RULES), len(front.rows())) == ([], 1)


def test_watching_after_ones_own_run_costs_nothing(run):
    front = run()
    front.launcher.today = lambda: TODAY
    finish(front, 1, 20260301)
    front.launcher.watch_text(format_line(run_of(2, seed=20260301)))
    front.launcher.watch(front.rows()[0].id)
    assert (front.question, front.viewing.record.cleared, len(front.library.best_runs(RULES))) == (None, 1, 1)
