"""A seed's boards. Nothing here reads a clock or asks the hints, so they are the same everywhere. A test pins them."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import accumulate, count
from typing import TypeVar

from engine.cards import Card
from engine.events import Refilled
from engine.moves import Move
from engine.play.board import Board, Goal
from engine.position import Position
from engine.rules import Rules
from engine.rush.careless import clicks, resists
from engine.rush.recipes import RECIPES, WASTE_SEEN, Rung
from engine.rush.search import Search
from engine.rush.tables import tables
from engine.seeds import candidates, noise
from engine.solver.budget import Budget, Spent, Stop

__all__ = ["boards", "find_board"]

_ROUND = 5  # Boards, of which the last is a `win`.
_PLAIN = 2  # The first boards can be met by clicks alone, careless ones too.
_PER_TABLE, _PER_DEAL = 400, 4000  # Positions to search before looking elsewhere.

_Item = TypeVar("_Item")


def boards(rules: Rules, seed: int) -> Iterator[Board]:
    """A run's boards, without end."""
    return filter(None, (find_board(rules, seed, number) for number in count()))


def find_board(rules: Rules, seed: int, number: int, stop: Stop | None = None) -> Board | None:
    """The board with `number` before it. None only if stopped."""
    goal, rung = _plan(rules, seed, number)
    dice, watch = noise(_mixed(rules, seed, "dice", number)), Budget(stop=stop)
    # Odd and even deals take turns, so neighbours never share one.
    deals = (deal for deal in candidates(_mixed(rules, seed, "deals", number)) if deal % 2 == number % 2)
    try:
        while not watch.over():
            deal, searched = next(deals), 0
            for moves, position in _shuffled(tables(rules, deal, goal, watch), dice):
                if searched > _PER_DEAL or watch.over():
                    break
                budget = Budget(positions=_PER_TABLE)
                target, solution = _question(rules, position, goal, rung, budget)
                searched += budget.searched
                board = Board(deal, moves, solution, goal, target, len(solution) + rung.spare)
                if solution and _is_good(rules, position, board, number, dice):
                    return board
    except Spent:
        pass
    return None


def _plan(rules: Rules, seed: int, number: int) -> tuple[Goal, Rung]:
    """Each round has all of the game's goals, then its first or second again, and a win."""
    recipe, (rounds, place) = RECIPES[rules.family], divmod(number, _ROUND)
    if place == _ROUND - 1:
        return "win", recipe.wins[min(rounds, len(recipe.wins) - 1)]
    dice, goals = noise(_mixed(rules, seed, "goals", rounds)), list(recipe.goals)
    goals = _shuffled(goals, dice) if rounds else goals[:1] + _shuffled(goals[1:], dice)
    goals.append(goals[next(dice) % 2])
    return goals[place], recipe.ladder[min(number - rounds, len(recipe.ladder) - 1)]


def _question(rules: Rules, position: Position, goal: Goal, rung: Rung, budget: Budget) -> tuple[int, tuple[Move, ...]]:
    """The lowest fair target that takes enough moves, and its shortest solution. No moves if there is none."""
    barred, highest = _unseen(position), RECIPES[rules.family].goals.get(goal, 1)
    # About half of the moves should gain, or there is too little to steer by.
    targets = range(max(1, min((rung.fewest + 1) // 2, highest - 1)), highest + 1)
    if goal == "waste":
        targets = range(WASTE_SEEN, WASTE_SEEN + 1)
    if goal == "win":
        if len(barred) > 1:  # One card out of sight is no secret: it is the one that is missing.
            return 0, ()
        barred = frozenset()
    search = Search(rules, goal, position, rung.most, budget, barred)
    try:
        for target in targets:
            solution = search.shortest(target)
            if solution is None:
                break
            if len(solution) >= rung.fewest:
                return target, solution
    except Spent:
        pass
    return 0, ()


def _is_good(rules: Rules, start: Position, board: Board, number: int, dice: Iterator[int]) -> bool:
    assert board.goal and board.allowance
    way = list(zip(accumulate(board.solution, rules.apply, initial=start), board.solution, strict=False))
    refills = any(isinstance(event, Refilled) for step in way for event in rules.decide(*step))
    if RECIPES[rules.family].refills and board.goal != "win" and not refills:
        return False
    if number < _PLAIN:
        return all(move in clicks(rules, position) for position, move in way)
    # Where cards go home one by one, each is a gain to a greedy eye, though only the last counts as the win.
    if board.goal == "win" and not RECIPES[rules.family].in_runs:
        return resists(rules, start, "home", sum(map(len, start.tableau)), board.allowance, dice)
    return resists(rules, start, board.goal, board.target, board.allowance, dice)


def _unseen(position: Position) -> frozenset[Card]:
    down = (card for cards, hidden in zip(position.tableau, position.hidden, strict=True) for card in cards[:hidden])
    return frozenset((*down, *position.stock, *position.waste[:-WASTE_SEEN]))


def _mixed(rules: Rules, seed: int, purpose: str, number: int) -> int:
    return int.from_bytes(sha256(f"{rules.id} {seed} {purpose} {number}".encode()).digest()[:8])


def _shuffled(items: Iterable[_Item], dice: Iterator[int]) -> list[_Item]:
    return sorted(items, key=lambda _: next(dice))
