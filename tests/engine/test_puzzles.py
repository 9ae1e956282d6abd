import random
from functools import cache

import pytest

from engine import DRAW, GAMES, IllegalMove, parse_action
from engine.coach.mining import find_puzzle, shortest
from engine.coach.puzzle import GOALS, PuzzlePlay
from tests.games import make_position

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
    unseen, layer = PuzzlePlay(rules, start).unseen, {start}
    for _ in range(length):
        layer = {
            rules.apply(at, move)
            for at in layer
            for move in rules.legal_moves(at)
            if move != DRAW
            and not unseen
            & {*at.pile(move.source)[-move.size :], *(at.tableau[move.target][-1:] if move.target >= 0 else ())}
        }
        if any(GOALS[goal](start, at) for at in layer):
            return True
    return False


@pytest.mark.parametrize(("game", "rating", "seed"), WANTED)
def test_a_puzzle_is_real_and_its_solution_is_the_shortest(game, rating, seed):
    rules, puzzle = GAMES[game], found(game, rating, seed)
    start = puzzle.position(rules)
    play = PuzzlePlay(rules, start).play_text(" ".join(map(str, puzzle.solution)))
    assert GOALS[puzzle.goal](start, play.position)
    assert solvable(rules, start, puzzle.goal, len(puzzle.solution))
    assert not solvable(rules, start, puzzle.goal, len(puzzle.solution) - 1)
    assert abs(puzzle.rating - rating) <= 150


def test_those_puzzles_have_every_goal():
    assert {found(*wanted).goal for wanted in WANTED} == set(GOALS)


@pytest.mark.parametrize(("game", "rating", "seed"), WANTED)
def test_shuffling_the_unseen_cards_changes_no_answer(game, rating, seed):
    rules, puzzle = GAMES[game], found(game, rating, seed)
    start = puzzle.position(rules)
    unseen = PuzzlePlay(rules, start).unseen
    others = iter(random.Random(1).sample(sorted(unseen), len(unseen)))
    stock, *piles = (
        tuple(next(others) if card in unseen else card for card in pile) for pile in (start.stock, *start.tableau)
    )
    answer = shortest(rules, start._replace(stock=stock, tableau=tuple(piles)), puzzle.goal)
    assert (answer.solution, answer.rating) == (puzzle.solution, puzzle.rating)


@pytest.mark.parametrize(("move", "code"), [("d", "no_stock"), ("1-3", "unseen"), ("4-1", "unseen")])
def test_the_stock_and_cards_that_were_unseen_are_out_of_play(move, code):
    rules = GAMES["brazilian"]
    play = PuzzlePlay(rules, make_position(rules.id, ["8c 6H", "7S", "9D", "7H"], stock="2c")).play_text("1-2")
    with pytest.raises(IllegalMove) as refused:
        play.play(parse_action(move))
    assert refused.value.args[0].code.startswith(code)


def test_a_seed_gives_one_puzzle_and_the_search_can_be_stopped():
    rules = GAMES["brazilian-one-deck"]
    assert find_puzzle(rules, 1300, 1) == found(rules.id, 1300, 1) != find_puzzle(rules, 1300, 2)
    assert find_puzzle(rules, 1300, 1, lambda: True) is None
