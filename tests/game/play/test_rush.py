"""Runs, with no window."""

from datetime import date
from functools import partial

import pytest

from engine import DRAW, GAMES, HOME, UNDO, IllegalMove, Move
from engine.record import format_line, parse
from engine.rush import Board, Turn, seed_of
from game.modes.rush import Rush
from game.modes.start import open_text
from game.play import jobs
from game.store import Filter
from tests.engine.test_rush import OLD
from tests.runs import board, run_of

RULES = GAMES["brown-recluse"]
TODAY = date(2026, 3, 1)


@pytest.fixture(autouse=True)
def remembered_boards(monkeypatch):
    monkeypatch.setattr(jobs, "board", lambda stop, *key: iter([board(*key)]))


@pytest.fixture
def run(run):
    return partial(run, tips_seen=["goals-brown-recluse", "goals-brazilian"])


def until_playing(front):
    while not front.session.running:
        assert not front.session.over
        front.settle()
        front.session.tick(0.1)
    return front.session


def start(front, seed=7, rules=RULES):
    Rush.start(front.launcher, rules, seed)
    return until_playing(front)


def clear(front, boards=1):
    for _ in range(boards):
        rush = until_playing(front)
        for move in rush.record.rounds[-1].board.solution:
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
    assert stood < 1.4


def test_the_next_boards_are_asked_for_before_they_are_needed(run):
    front = run()
    rush = start(front)
    for step in clear, lambda front: rush.leave(Turn.SKIP), clear:
        step(front)
        for _ in range(22):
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


def test_a_board_that_cannot_be_met_any_more_is_missed_at_once(run, monkeypatch):
    ace = Move(1, HOME)
    monkeypatch.setattr(jobs, "board", lambda stop, *key: iter([Board(1, (), (ace,), "home", 3, 3)]))
    rush = start(run(), rules=GAMES["brazilian"])
    rush.play(DRAW)
    assert (rush.record.rounds[0].ending, rush.record.rounds[0].moves_left) == (Turn.MISSED, 2)
    assert (rush.record.deadline, rush.record.misses) == (170_000, 1)


def test_what_a_glance_cannot_prove_the_worker_does(run, monkeypatch):
    monkeypatch.setattr("game.play.hope._GLANCE", 0)
    front = run()
    rush = start(front)
    while rush.record.rounds[0].moves_left > 1 and not rush.record.misses:
        rush.play(DRAW)
        front.settle()
        rush.tick(0)
    assert rush.record.rounds[0].ending is Turn.MISSED


def test_nothing_moves_by_itself(run):
    front = run(auto_home=True)
    rush = start(front, rules=GAMES["brazilian"])
    for _ in range(5):
        until_playing(front)
        for move in rush.record.rounds[-1].board.solution:
            assert not rush.play_automatic()
            rush.play(move)
    assert (rush.record.cleared, rush.record.rounds[-1].board.goal) == (5, "win")


def test_a_challenge_with_another_clock_asks_and_does_not_resume_the_run(run):
    front = run()
    first = start(front)
    Rush.start(front.launcher, RULES, 7, "none")
    assert (front.session, front.question[0].title) == (first, "Play with another clock?")
    front.agree()
    assert until_playing(front).record.timing == "none"
    assert [row.counted for row in front.rows()] == [False, False]


def test_speed_trophies_take_the_usual_clock(run):
    front = run()
    for seed, timing, progress in (1, "long", 0), (2, "none", 0), (3, "usual", 3):
        front.journal.begin(run_of(3, seed=seed, timing=timing))
        assert [trophy.progress for trophy in front.awards.trophies() if trophy.id == "rush_3"] == [progress]


def test_an_old_run_has_its_own_top_ten_and_leaves_its_seed_unplayed(run):
    front = run()
    old = parse(OLD).record
    front.journal.begin(old)
    start(front, old.seed, old.rules)
    clear(front)
    front.session.give_up()
    assert [[row.boards for row in front.library.best_runs(old.rules, "usual", version)] for version in (1, 2)] == [
        [3],
        [1],
    ]


def test_an_old_run_that_was_under_way_ends_with_its_board(run):
    front, old = run(), parse(OLD).record
    rush = old.upto(max(n for n, (word, _) in enumerate(old.log, 1) if word.startswith("b")))
    stored = front.journal.begin(rush)
    front.journal.flush()
    front.launcher.resume(stored.id)
    until_playing(front).leave(Turn.SKIP)
    assert (front.session.over, front.session.record.cleared, len(front.session.record.rounds)) == (
        True,
        rush.cleared,
        len(old.rounds),
    )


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
    assert (figures.played, [boards for boards, _ in front.library.runs(RULES.id)]) == (0, [1, 2, 1, 0])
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
    assert [(row.id, row.erased > 0) for row in front.library.best_runs(RULES)] == [(1, True)]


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
    open_text(front.launcher, format_line(run_of(1, seed=20260301)))
    assert front.viewing is None
    front.agree()
    assert front.viewing.record.seed == 20260301
    finish(front, 1, 20260301)
    assert (front.library.best_runs(RULES), len(front.rows())) == ([], 1)


def test_watching_after_ones_own_run_costs_nothing(run):
    front = run()
    front.launcher.today = lambda: TODAY
    finish(front, 1, 20260301)
    open_text(front.launcher, format_line(run_of(2, seed=20260301)))
    front.launcher.watch(front.rows()[0].id)
    assert (front.question, front.viewing.record.cleared, len(front.library.best_runs(RULES))) == (None, 1, 1)
