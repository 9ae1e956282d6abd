import random
from functools import cache

import pytest

from engine import DRAW, GAMES
from engine.coach.mining import find_puzzle, shortest
from engine.coach.puzzle import least_target, uses_unseen
from engine.play import GOALS

WANTED = [
    ("brown-recluse", 800, 0),
    ("brown-recluse", 1000, 0),
    ("brown-recluse", 1000, 1),
    ("brown-recluse-strict", 1100, 2),
]
WANTED += [("brazilian", 1000, 0), ("brazilian", 1000, 2), ("brazilian-one-deck", 1300, 1)]
found = cache(lambda game, rating, seed: find_puzzle(GAMES[game], rating, seed))


def solvable(rules, start, goal, length):
    """By trying everything that a puzzle allows, with none of the miner's short cuts."""
    layer = {start}
    for _ in range(length):
        layer = {
            rules.apply(at, move)
            for at in layer
            for move in rules.legal_moves(at)
            if move != DRAW and not uses_unseen(start, at, move)
        }
        if any(GOALS[goal](start, at, ()) >= least_target(goal, start) for at in layer):
            return True
    return False


@pytest.mark.parametrize(("game", "rating", "seed"), WANTED)
def test_a_puzzle_is_real_and_its_solution_is_the_shortest(game, rating, seed):
    rules, puzzle = GAMES[game], found(game, rating, seed)
    start = puzzle.position(rules)
    board = puzzle.board(rules)
    assert board.progress(board.history(rules).play_text(" ".join(map(str, puzzle.solution)))) == board.target
    assert solvable(rules, start, puzzle.goal, len(puzzle.solution))
    assert not solvable(rules, start, puzzle.goal, len(puzzle.solution) - 1)
    assert abs(puzzle.rating - rating) <= 150


def test_those_puzzles_have_every_goal():
    assert {found(*wanted).goal for wanted in WANTED} == {"run", "win", "waste", "turn", "space"}


@pytest.mark.parametrize(("game", "rating", "seed"), WANTED)
def test_shuffling_the_unseen_cards_changes_no_answer(game, rating, seed):
    rules, puzzle = GAMES[game], found(game, rating, seed)
    start = puzzle.position(rules)
    unseen = {
        *start.stock,
        *(card for pile, down in zip(start.tableau, start.hidden, strict=True) for card in pile[:down]),
    }
    others = iter(random.Random(1).sample(sorted(unseen), len(unseen)))
    stock, *piles = (
        tuple(next(others) if card in unseen else card for card in pile) for pile in (start.stock, *start.tableau)
    )
    answer = shortest(rules, start._replace(stock=stock, tableau=tuple(piles)), puzzle.goal)
    assert (answer.solution, answer.rating) == (puzzle.solution, puzzle.rating)


def test_a_seed_gives_one_puzzle_and_the_search_can_be_stopped():
    rules = GAMES["brazilian-one-deck"]
    assert find_puzzle(rules, 1300, 1) == found(rules.id, 1300, 1) != find_puzzle(rules, 1300, 2)
    assert find_puzzle(rules, 1300, 1, lambda: True) is None
