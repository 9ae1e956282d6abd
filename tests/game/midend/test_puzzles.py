"""Puzzles and their progress, with no window."""

from datetime import date

import pytest

from engine import DRAW, GAMES
from engine.record import format_line
from game.midend.progress import Attempt, ratings
from tests.games import hasty_game

RULES = GAMES["brazilian-one-deck"]
DAY = 86_400


def sit(run):
    front = run()
    front.games.puzzles.on_puzzle = lambda puzzling: setattr(front, "puzzling", puzzling)
    return front


def solve(front):
    for move in front.puzzling.task.solution:
        if front.puzzling.state == "open":
            front.puzzling.play(move)
    front.settle()


def first_rated(front):
    front.games.puzzles.rated(RULES)
    front.settle()
    return front.puzzling


def test_a_solve_raises_the_rating_the_next_is_ready_and_progress_is_in_the_journal(run):
    front = sit(run)
    first = first_rated(front)
    solve(front)
    assert (first.state, first.rating - 1000, first.change > 20) == ("solved", first.change, True)
    front.games.puzzles.rated(RULES)
    assert (front.puzzling is not first, front.waits) == (True, [])
    front = run()
    front.journal.rebuild()
    assert front.games.puzzles.progress("brazilian")[:2] == ([1000, first.rating], 1)
    assert (front.games.puzzles.progress("brown-recluse").ratings, front.rows()) == ([1000], [])


@pytest.mark.parametrize("way", ["start_over", "show_solution", "close"])
def test_giving_up_a_try_in_any_way_is_a_miss_and_only_the_first_counts(run, way):
    front = sit(run)
    puzzling = first_rated(front)
    puzzling.start_over()
    assert puzzling.counted is None
    puzzling.play(puzzling.task.solution[0])
    getattr(puzzling, way)()
    puzzling.start_over()
    solve(front)
    assert (puzzling.state, puzzling.change < 0) == ("solved", True)
    assert front.games.puzzles.progress("brazilian")[:2] == ([1000, puzzling.rating], 0)


def test_a_rated_puzzle_that_is_left_untried_comes_again(run):
    front = sit(run)
    first = first_rated(front)
    first.close()
    assert first_rated(front).task == first.task


def test_the_rating_settles_where_half_are_solved():
    attempts = []
    for _ in range(200):
        rating = ratings(attempts)[-1]
        attempts.append(Attempt(0, RULES.id, "rated", "1", rating, rating < 1500))
    assert abs(ratings(attempts)[-1] - 1500) <= 32


def test_the_daily_puzzle_is_the_days_whatever_the_option_and_is_not_rated(run):
    front, tasks = sit(run), []
    front.games.today = lambda: date(2026, 3, 1)
    for rules in RULES, GAMES["brazilian"]:
        front.games.puzzles.daily(rules)
        front.settle()
        tasks.append(front.puzzling.task)
        solve(front)
    assert (tasks[0], tasks[0].rules.id) == (tasks[1], "brazilian")
    assert front.games.puzzles.progress("brazilian")[:3] == ([1000], 0, True)
    front.games.today = lambda: date(2026, 3, 2)
    assert front.games.puzzles.progress("brazilian").daily is None


def test_only_ones_own_mistakes_are_kept_and_they_come_back_at_growing_intervals(run):
    front, now = sit(run), [1e9]
    puzzles = front.games.puzzles
    puzzles.now = lambda: now[0]
    front.games.watch_text(format_line(hasty_game()))
    assert front.viewing.coach
    front.settle()
    assert not puzzles.mistake("brazilian")
    game = hasty_game().upto(5)
    front.journal.begin(game)
    for _ in range(2):
        front.games.coach(game)
        front.settle()
    assert (puzzles.progress("brazilian").due, puzzles.mistake("brazilian")) == (1, True)
    front.puzzling.play(DRAW)
    front.settle()
    assert (front.puzzling.state, "buried" in front.puzzling.reason) == ("missed", True)
    start = front.puzzling.task.position
    assert (front.puzzling.history.position, front.puzzling.pointed) == (start, DRAW)
    front.puzzling.show_solution()
    while front.puzzling.show_next():
        assert front.puzzling.history.position.unseen == start.unseen
    assert front.puzzling.pointed == front.puzzling.task.solution[-1]
    gaps = []
    while due := puzzles.progress("brazilian").next_due:
        assert not puzzles.mistake("brazilian")
        gaps.append(due - now[0])
        now[0] = due
        puzzles.mistake("brazilian")
        solve(front)
    assert gaps == [600, DAY, 3 * DAY, 7 * DAY, 21 * DAY]
    assert puzzles.progress("brazilian")[:4] == ([1000], 0, None, 0)
