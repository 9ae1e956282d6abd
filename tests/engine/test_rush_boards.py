import random
from functools import cache
from itertools import islice, pairwise

import pytest

from engine import DRAW, GAMES, History, Position
from engine.cards import parse_pack
from engine.clicks import best_move
from engine.events import Refilled
from engine.rush.generator import boards, find_board
from engine.rush.search import can_be_met, gain

SEED = 2026
GOALS = {"brown-recluse": {"refill", "run", "waste", "win"}, "brazilian": {"turn", "home", "space", "win"}}
RECLUSE = GAMES["brown-recluse"]
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))


@cache
def usual(rules):
    """The games with an option share their code, so half a run is enough for them."""
    return list(islice(boards(rules, SEED), 5 if rules.option else 10))


def solved(rules, board, position=None):
    history = History(rules, 1, start=position or board.position(rules))
    for move in board.solution:
        assert board.progress(history) < board.target
        history.play(move)
    assert board.progress(history) >= board.target
    return history


def reshuffled(position, dice):
    """With other cards wherever the player cannot see, deep in the waste too."""
    piles = list(zip(position.tableau, position.hidden, strict=True))
    unseen = [*position.stock, *position.waste[:-3], *(card for cards, hidden in piles for card in cards[:hidden])]
    other = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))
    stock, waste, *tableau = (
        tuple(other.get(card, card) for card in cards) for cards in (position.stock, position.waste, *position.tableau)
    )
    return position._replace(tableau=tuple(tableau), stock=stock, waste=waste)


def brute_force(rules, goal, position, need, left):
    if need <= 0 or not left:
        return need <= 0
    outcomes = (gain(rules, goal, position, move) for move in rules.legal_moves(position))
    return any(brute_force(rules, goal, after, need - gained, left - 1) for after, gained in outcomes)


def table(*piles, waste="", stock=""):
    tableau = tuple(map(parse_pack, piles))
    return Position(tableau, (0,) * len(piles), parse_pack(stock), parse_pack(waste), ((),) * 8)


# The deal, the moves to the board, the goal, its target, the allowance and the solution.
PINNED = {
    "brown-recluse": [
        "981806944 25 refill 2 3 4-5x7 4-10",
        "69529031 216 run 1 3 6-10 10-9x10",
        "581123020 46 waste 3 5 9-10x2 9-1x2 w-2 7-1",
        "959678619 103 run 1 5 3-10x2 7-10 8-5x4 10-5x4",
        "162026580 236 win 1 5 1-10 3-1x4 4-10x3 8-6x5",
        "173351609 83 refill 3 5 7-4 5-4x2 5-6 7-6x2",
        "380599948 39 waste 3 5 2-5x2 2-5x2 4-5 4-5",
        "911127029 206 run 1 5 8-1x2 3-8x4 8-10x7 10-3x15",
        "57491808 99 refill 3 6 4-2x4 6-3x2 4-3 6-4 10-3x2",
        "761618243 237 win 1 6 2-9 1-2x4 6-9x3 9-10x6 5-9x6",
    ],
    "brown-recluse-strict": [
        "970658374 65 refill 2 3 1-5 4-5",
        "762004449 192 run 1 3 2-3x9 3-7x11",
        "514554928 62 waste 3 5 w-6 10-9x2 10-2 3-2",
        "679489769 50 refill 2 5 9-4x3 9-3x2 6-3x2 9-5x2",
        "145201750 236 win 1 5 8-1x10 9-1x10 9-1x3 10-3x4",
    ],
    "brazilian": [
        "411752626 17 turn 2 3 4-6x4 8-5",
        "495359095 42 home 2 3 1-f 2-f",
        "97487964 68 space 1 4 3-f 2-3x2 2-5x3",
        "892375621 48 turn 2 5 4-7x2 7-4x3 5-7 9-1x10",
        "176312952 176 win 1 6 5-10 5-f 7-f 10-f 8-f 10-f",
        "162863769 51 space 1 4 1-4 5-1 3-5x3",
        "179734618 68 turn 2 5 6-9 6-9x3 7-2 7-2x2",
        "916921945 105 home 2 4 2-5x3 2-f 1-f",
        "250897190 41 space 2 6 1-8 1-7x3 1-4 8-3x2 8-f",
        "293562967 163 win 1 6 6-f 8-7 8-f 7-f 7-f 10-f",
    ],
    "brazilian-one-deck": [
        "487530762 21 turn 2 3 5-3 6-3x2",
        "290782513 14 space 1 3 2-5x2 2-6x2",
        "105346556 26 home 2 4 2-7 2-f 4-f",
        "544291277 27 turn 2 5 2-5 2-f 4-f 7-3",
        "427304088 84 win 1 5 3-2 3-f 2-f 2-f 4-f",
    ],
}


@every_game
@pytest.mark.thorough
def test_a_seed_gives_the_same_boards_for_ever(rules):
    told = [
        f"{b.deal} {len(b.moves)} {b.goal} {b.target} {b.allowance} {' '.join(map(str, b.solution))}"
        for b in usual(rules)
    ]
    assert told == PINNED[rules.id]


@every_game
def test_a_board_can_be_found_alone_and_from_any_seed(rules):
    assert find_board(rules, SEED, 1) == usual(rules)[1]
    assert len({find_board(rules, seed, 0).deal for seed in (0, 2**64, 10**20 - 1)}) == 3


@pytest.mark.parametrize("patience", [0, 3])
def test_the_search_can_be_stopped(patience):
    answers = iter([False] * patience)
    assert find_board(RECLUSE, SEED, 30, lambda: next(answers, True)) is None


def check_board(rules, board):
    start, dice = board.position(rules), random.Random(1)
    history = solved(rules, board)
    assert 2 <= len(board.solution) <= min(board.allowance, 8)
    assert max(len(cards) for step in history.steps for cards in step.position.tableau) < 24
    assert DRAW not in board.solution
    for _ in range(5):
        solved(rules, board, reshuffled(start, dice))
    if board.goal == "win":
        assert (board.target, history.status) == (1, "won")
        return
    assert start.stock
    if board.goal == "waste":
        assert board.target == len(start.waste) == 3
    if rules.family == "brown-recluse":
        assert any(isinstance(event, Refilled) for entry in history.entries for event in entry.events)


def check_run(rules, run):
    for number, board in enumerate(run):
        check_board(rules, board)
        assert (board.goal == "win") == (number % 5 == 4)
    assert {board.goal for board in run[:5]} == GOALS[rules.family]
    assert all(one.goal != other.goal and one.deal != other.deal for one, other in pairwise(run))


@every_game
def test_boards_are_short_varied_and_need_no_luck(rules):
    check_run(rules, usual(rules))


@pytest.mark.thorough
@every_game
def test_so_are_the_hardest(rules):
    check_run(rules, [find_board(rules, 10**20 - 1, number) for number in range(95, 100)])


@every_game
def test_the_first_board_is_met_by_clicks(rules):
    board = usual(rules)[0]
    assert (board.target, len(board.solution)) == (2, 2)
    for step, move in zip(solved(rules, board).steps, board.solution, strict=False):
        assert best_move(rules, step.position, move.source, move.size) == move


@pytest.mark.parametrize("game", GOALS)
def test_boards_get_longer(game):
    lengths = [len(board.solution) for board in usual(GAMES[game]) if board.goal != "win"]
    assert max(lengths[:2]) <= 3 <= min(lengths[2:])
    assert sum(lengths[:4]) < sum(lengths[4:])


@every_game
def test_a_solution_is_never_called_hopeless(rules):
    for board in usual(rules):
        history = solved(rules, board)
        for made, step in enumerate(history.steps):
            need, left = board.target - board.progress(history, made), len(board.solution) - made
            assert can_be_met(rules, board.goal, step.position, need, left, 500) is not False


@every_game
def test_hopeless_agrees_with_brute_force(rules):
    """From all along each solution, and from a random move off it, which may show new cards."""
    dice, verdicts = random.Random(2), []
    for board in usual(rules):
        for step in solved(rules, board).steps[:-1]:
            astray = rules.apply(step.position, dice.choice(list(rules.legal_moves(step.position))))
            for position in step.position, astray:
                target = 1 if board.goal in ("win", "run") else dice.randint(1, 3)
                left = dice.randint(1, 3)
                if rules.status(position) != "won":
                    truth = brute_force(rules, board.goal, position, target, left)
                    assert can_be_met(rules, board.goal, position, target, left, 10**6) is truth
                    verdicts.append(truth)
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("goal", ["refill", "waste"])
def test_the_move_that_finishes_a_run_may_gain_twice(goal):
    position = table("KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS", *["9H"] * 8, waste="4D 4C")
    assert can_be_met(RECLUSE, goal, position, 2, 1)


@pytest.mark.parametrize(("stock", "hope"), [("3D 8C", True), ("8C 3D", False)])
def test_the_true_stock_counts(stock, hope):
    assert can_be_met(RECLUSE, "refill", table("8S", *["9H"] * 9, stock=stock), 2, 2) is hope
