import gc
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine import GAMES, History, IllegalMove, Move
from engine.solver import Solution, budget, search, solve
from engine.solver.beam import Sweep
from engine.solver.lines import replay
from tests.games import history_of, random_game, winning_game

BRAZILIAN = GAMES["brazilian"]
STUBBORN = History(BRAZILIAN, 1).position  # No verdict in 100,000 positions.


@pytest.mark.parametrize(
    ("game", "deals"),
    [
        ("brown-recluse", range(1, 7)),
        ("brown-recluse-strict", range(1, 7)),
        ("brazilian", (2, 3, 5, 6, 7, 8)),
        ("brazilian-one-deck", (2, 19, 22)),
    ],
)
def test_a_line_wins_the_real_game(game, deals):
    for deal in deals:
        history = History(GAMES[game], deal)
        solution = solve(history.rules, history.position, positions=20_000)
        assert solution.verdict == "winnable"
        assert history.play_text(" ".join(map(str, solution.moves))).status == "won"
        assert len({step.position for step in history.steps}) == len(history.steps)


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_on_from_the_middle_of_a_game(game):
    worked = winning_game(game)
    length = len(worked["moves"].split())
    for played in (length // 2, length * 3 // 4, length - 1, length):
        history = history_of(worked, played)
        solution = solve(history.rules, history.position, positions=50_000)
        assert solution.verdict == "winnable"
        assert history.play_text(" ".join(map(str, solution.moves))).status == "won"
    assert solution.moves == ()


@pytest.mark.parametrize("game", GAMES)
def test_packed_moves_are_the_legal_ones(game):
    """Whatever a model offers, the rules allow, and both then mean the same position."""
    rules = GAMES[game]
    history = random_game(game, 3, 300, rewinds=0)
    for count in range(0, 300, 15):
        model = rules.model(history.steps[count].position)
        for child, steps, _ in model.all_moves(model.start) + model.good_moves(model.start):
            after = replay(rules, history.steps[count].position, [Move(*step) for step in steps])[-1]
            real = rules.model(after).start
            assert [(pile.size, pile.cost) for pile in child[1]] == [(pile.size, pile.cost) for pile in real[1]]
            assert child[2] == real[2]


@pytest.mark.parametrize("positions", [0, 1, 777])
def test_it_keeps_to_its_positions(positions):
    assert solve(BRAZILIAN, STUBBORN, positions=positions) == Solution("unknown", (), positions)


def test_it_stops_when_told():
    polls = itertools.count()
    assert solve(BRAZILIAN, STUBBORN, stop=lambda: next(polls) == 5) == Solution("unknown", (), 5 * budget.POLL)


@pytest.mark.parametrize("seconds", [0, 0.5, 2])
def test_it_keeps_to_its_time(monkeypatch, seconds):
    ticks = itertools.count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) / 100)
    assert solve(BRAZILIAN, STUBBORN, seconds=seconds).verdict == "unknown"
    assert seconds * 0.8 <= next(ticks) / 100 <= max(seconds, 0.03)


def test_a_line_that_does_not_win_is_never_handed_out(monkeypatch):
    monkeypatch.setattr(search, "sweep", lambda *_: Sweep([], False, []))
    with pytest.raises(IllegalMove):
        solve(BRAZILIAN, STUBBORN)


@pytest.mark.parametrize("game", GAMES)
def test_the_collector_is_not_needed_and_is_put_back(game):
    position = random_game(game, 4, 20).position
    gc.collect()
    with search.collector_paused():
        solve(GAMES[game], position, positions=3000)
        assert not gc.isenabled()
        assert gc.collect() == 0
    solve(GAMES[game], position, positions=1)
    assert gc.isenabled()


def test_the_result_does_not_depend_on_the_process():
    script = (
        "from engine import *; from engine.solver import solve\n"
        "for rules in GAMES.values(): print(solve(rules, History(rules, 22).position, positions=8000))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=Path(__file__).parents[3], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
