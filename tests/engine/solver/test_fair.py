"""The fair player's own picture of the games agrees with the rules, and its search keeps its promise."""

from functools import reduce

import pytest

from engine import DRAW, GAMES, Move
from engine.events import evolve
from engine.search.judge import Pace
from engine.search.view import count_unseen, encode, masked
from engine.solver.fair.search import plan
from tests.games import history_of, random_game, winning_game


def after(rules, position, move):
    return reduce(evolve, rules.decide(position, move), position)


def positions(game, stride):
    histories = history_of(winning_game(game)), random_game(game, 3, 200, rewinds=0)
    return [step.position for history in histories for step in history.steps[::stride]]


def progress(position):
    return position.cards_home, sum(position.hidden), len(position.waste), len(position.stock)


@pytest.mark.parametrize("game", GAMES)
def test_the_model_moves_as_the_rules_do(game):
    rules = GAMES[game]
    for position in positions(game, 2):
        view = masked(position)
        judge = rules.judge(view)
        children = {Move(*step): child for child, step in judge.children(judge.start, True)}
        for move, child in children.items():
            there = after(rules, view, move)
            assert child == rules.judge(there).start
            assert judge.gains(child) == (progress(there) != progress(view))
        # It leaves out only some moves to a space, as one space is like another.
        assert all(m == DRAW or m in children or not view.tableau[m.target] for m in rules.legal_moves(view))


@pytest.mark.parametrize("game", GAMES)
def test_the_unseen_cards_are_counted_from_the_seen_ones(game):
    for position in positions(game, 10):
        down = (cards[:hidden] for cards, hidden in zip(position.tableau, position.hidden, strict=True))
        unseen = encode(sum(down, position.stock))
        assert count_unseen(masked(position), GAMES[game].decks) == [unseen.count(card) for card in range(64)]


@pytest.mark.parametrize("budget", [5, 30, 150])
@pytest.mark.parametrize("game", GAMES)
def test_each_reversible_move_of_a_plan_leads_to_a_better_score(game, budget):
    """This is why hints cannot circle. Small budgets are the hard case: each search is cut off somewhere else."""
    rules, checked = GAMES[game], 0

    def search(view):
        judge = rules.judge(view)
        judge.pace = Pace(budget, 2 * budget, *judge.pace[2:])
        moves, score = plan(judge).moves, 0
        layout = judge.start
        for move in moves:
            score += judge.pace.step if judge.opens_up(layout) else judge.pace.first_step
            layout = next(child for child, step in judge.children(layout, False) if step == move)
        return moves, score + judge.cost(layout)

    for position in positions(game, 4):
        view = masked(position)
        moves, score = search(view)
        if moves and progress(there := after(rules, view, moves[0])) == progress(view):
            later_moves, later_score = search(there)
            assert later_score < score
            assert later_moves or view.stock
            checked += 1
    assert checked
