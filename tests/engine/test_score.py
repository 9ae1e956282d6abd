from itertools import pairwise
from pathlib import Path

import pytest

from engine import GAMES, History
from engine.record import format_line, format_record, parse
from engine.score import finishing_bonus, headway
from tests.benchmarks import streak
from tests.games import history_at, history_of, winning_game


def gains(history):
    return [step.tally.gained for step in history.steps[1:]]


def test_brazilian_points_and_streak():
    history = (
        history_at("brazilian", ["6H 5H 4H 3H 2H AH", "2c 9S", "TH", "KS"]).rescored(1).play_text("1-f " * 6 + "2-3")
    )
    assert gains(history) == [20, 20, 40, 40, 40, 60, (20 + 25) * 3]


def test_a_move_that_scores_nothing_ends_the_streak():
    history = history_at("brazilian", ["4H 3H 2H AH"], stock="kc " * 10).rescored(1).play_text("1-f 1-f 1-f d")
    assert [step.tally.multiplier for step in history.steps[1:]] == [1, 1, 2, 1]


def test_in_scoring_2_the_stock_and_a_freed_king_leave_the_streak_and_a_quiet_move_cools_it():
    piles = ["8H 7H 6H 5H 4H 3H 2H AH", "TS 9D", "TC", "5C KS"]
    history = history_at("brazilian", piles, stock="kc " * 10).rescored(2).play_text("1-f " * 8 + "4-5 2-3 3-2 5-6 d")
    assert [step.tally.streak for step in history.steps[8:]] == [8, 8, 9, 5, 2, 2]
    assert gains(history)[5:8] == [20, 40, 40]
    assert history.upto(8).play_text("d").steps[-1].tally.streak == 8


@pytest.mark.parametrize("game", ["brown-recluse", "brazilian"])
def test_good_play_keeps_the_streak_and_random_play_does_not(game):
    good, careless = (
        [streak.played(GAMES[game], n, way) for n in (1, 2, 3)] for way in (streak.by_hints, streak.at_random(0))
    )
    assert streak.share(good, 2, least=2) > max(0.5, 1.5 * streak.share(careless, 2, least=2))
    assert streak.share(good, 2, least=5) < 0.25


@pytest.mark.parametrize("name", ["replay-2.recluse", "line-2.txt"])
def test_a_file_and_a_line_say_their_scoring(name):
    text = (Path(__file__).parents[1] / "samples" / name).read_text()
    history = parse(text).history
    assert (history.scoring, history.score, history.rescored(1).score) == (2, 12731, 11711)
    assert text in (format_record(history), format_line(history) + "\n")


def test_brown_recluse_points():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    piles = ["5D", "6C", "9C 7H", run, *["KD"] * 6]
    history = history_at("brown-recluse", piles, waste="4C AS 6H 2D").rescored(1).play_text("1-2 w-3")
    assert gains(history) == [15, 10 + 20]
    assert history.play_text("w-4").steps[-1].tally.gained == (10 + 500 + 15) * 2


def test_shuttling_between_twins_scores_once():
    history = history_at("brown-recluse", ["8S", "8S", "8H 7S"]).play_text("3-1 1-2 2-3 3-1")
    assert gains(history) == [20, 0, 0, 0]


def test_the_finishing_bonus():
    assert finishing_bonus(GAMES["brazilian"], 600_500, 180, 3) == {
        "Win": 2000,
        "Speed": 2400,
        "Few moves": 2200,
        "Few undos": 850,
    }
    assert sum(finishing_bonus(GAMES["brazilian-one-deck"], 10**8, 900, 99).values()) == 1000
    won = history_of(winning_game("brazilian"))
    assert won.score == won.steps[-1].tally.points + sum(won.bonus.values()) > won.score_at(len(won.entries) - 1)
    assert History(GAMES["brazilian"], 1).bonus == {}


def test_headway_rises_through_a_won_game():
    won = history_of(winning_game("brown-recluse"))
    marks = [headway(won.rules, step.position) for step in [*won.steps[::50], won.steps[-1]]]
    assert all(a < b for a, b in pairwise(marks))
    assert marks[-1] == 1
