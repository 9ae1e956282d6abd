"""A seed's boards. Nothing here reads a clock or asks the hints, so they are the same everywhere. A test pins them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import accumulate, count
from typing import TypeVar, cast

from engine.cards import Card
from engine.events import Refilled
from engine.moves import Move
from engine.play.board import Board, Goal
from engine.position import Position
from engine.rules import WASTE_SEEN, Rules
from engine.rush.careless import clicks, resists
from engine.rush.ladder import LADDER, Rung
from engine.rush.search import Search
from engine.rush.tables import tables
from engine.seeds import candidates, noise
from engine.solver.budget import Budget, Spent, Stop

__all__ = ["boards", "find_board"]

_ROUND = 5  # Boards, of which the last is a `win`.
_PLAIN = 2  # The first boards can be met by clicks alone, careless ones too.
_PER_TABLE, _PER_DEAL = 400, 4000  # Positions to search before looking elsewhere.
_PATIENCE = 20_000  # And before settling for a move less. It is about a second.
_EASIEST = 3  # Moves, below which it never settles.
_GROWTH = 3  # Cards by which a solution may top the tallest pile allowed.

_Item = TypeVar("_Item")


def boards(rules: Rules, seed: int) -> Iterator[Board]:
    """A run's boards, without end."""
    return filter(None, (find_board(rules, seed, number) for number in count()))


def find_board(rules: Rules, seed: int, number: int, stop: Stop | None = None) -> Board | None:
    """The board with `number` before it. None only if stopped."""
    goal, rung = _plan(rules, seed, number)
    dice, beam, searched = noise(_mixed(rules, seed, "dice", number)), Budget(stop=stop), 0
    # Odd and even deals take turns, so neighbours never share one.
    deals = (deal for deal in candidates(_mixed(rules, seed, "deals", number)) if deal % 2 == number % 2)
    with suppress(Spent):
        while not beam.over():
            deal, limit = next(deals), searched + _PER_DEAL
            eased = max(rung.fewest - (searched + beam.searched) // _PATIENCE, min(rung.fewest, _EASIEST))
            for moves, position in _shuffled(tables(rules, deal, goal, dice, beam), dice):
                if searched > limit or beam.over():
                    break
                budget = Budget(positions=_PER_TABLE)
                target, solution = _question(rules, position, goal, rung._replace(fewest=eased), budget)
                searched += budget.searched
                board = Board(deal, moves, solution, goal, target, len(solution) + rung.spare)
                if solution and _is_good(rules, position, board, rung, number < _PLAIN, dice):
                    return board
    return None


def _plan(rules: Rules, seed: int, number: int) -> tuple[Goal, Rung]:
    """Each round has all of the game's goals, then its first or second again, and a win."""
    rounds, place = divmod(number, _ROUND)
    if place == _ROUND - 1:
        return "win", Rung(*rules.rush_wins[min(rounds, len(rules.rush_wins) - 1)])
    dice, goals = noise(_mixed(rules, seed, "goals", rounds)), [cast(Goal, goal) for goal, _ in rules.rush_goals]
    goals = _shuffled(goals, dice) if rounds else goals[:1] + _shuffled(goals[1:], dice)
    goals.append(goals[next(dice) % 2])
    rung = LADDER[min(number - rounds, len(LADDER) - 1)]
    # A table on which a run is nearly finished is seldom low.
    return goals[place], rung._replace(tallest=LADDER[-1].tallest) if goals[place] == "run" else rung


def _question(rules: Rules, position: Position, goal: Goal, rung: Rung, budget: Budget) -> tuple[int, tuple[Move, ...]]:
    """The lowest target that takes enough moves, and its solution. No moves if there is none."""
    barred, highest = _unseen(position), dict(rules.rush_goals).get(goal, 1)
    crowded = _height(position) > rung.tallest or sum(map(len, position.tableau)) - sum(position.hidden) > rung.fullest
    # For a win, one card out of sight is no secret: it is the one that is missing.
    if crowded or (goal == "win" and len(barred) > 1):
        return 0, ()
    # About half of the moves should gain, or there is too little to steer by.
    lowest = len(position.waste) if goal == "waste" else max(rung.lowest, min((rung.fewest + 1) // 2, highest - 1))
    search = Search(rules, goal, position, rung.most, budget, frozenset() if goal == "win" else barred)
    with suppress(Spent):
        for target in range(lowest, highest + 1):
            solution = search.shortest(target)
            if not solution or len(solution) >= rung.fewest:
                return target, solution or ()
    return 0, ()


def _is_good(rules: Rules, start: Position, board: Board, rung: Rung, plain: bool, dice: Iterator[int]) -> bool:
    assert board.goal and board.allowance
    positions = list(accumulate(board.solution, rules.apply, initial=start))
    way = list(zip(positions, board.solution, strict=False))
    refills = any(isinstance(event, Refilled) for step in way for event in rules.decide(*step))
    wants_refill = "refill" in dict(rules.rush_goals) and board.goal != "win"
    if max(map(_height, positions)) > rung.tallest + _GROWTH or (wants_refill and not refills):
        return False
    if plain:
        return all(move in clicks(rules, position) for position, move in way)
    # Where cards go home one by one, each is a gain to a greedy eye, though only the last counts as the win.
    if board.goal == "win" and rules.foundations:
        return resists(rules, start, "home", sum(map(len, start.tableau)), board.allowance, dice)
    return resists(rules, start, board.goal, board.target, board.allowance, dice)


def _height(position: Position) -> int:
    """A face-down card takes about half the room."""
    return max(len(cards) - hidden // 2 for cards, hidden in zip(position.tableau, position.hidden, strict=True))


def _unseen(position: Position) -> frozenset[Card]:
    down = (card for cards, hidden in zip(position.tableau, position.hidden, strict=True) for card in cards[:hidden])
    return frozenset((*down, *position.stock, *position.waste[:-WASTE_SEEN]))


def _mixed(rules: Rules, seed: int, purpose: str, number: int) -> int:
    return int.from_bytes(sha256(f"{rules.id} {seed} {purpose} {number}".encode()).digest()[:8])


def _shuffled(items: Iterable[_Item], dice: Iterator[int]) -> list[_Item]:
    return sorted(items, key=lambda _: next(dice))
