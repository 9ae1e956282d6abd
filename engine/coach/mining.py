"""Finding puzzles in real games, and estimating how hard they are. docs/review.md gives the method."""

from collections import defaultdict
from collections.abc import Iterator
from math import fsum
from typing import NamedTuple, cast
from zlib import crc32

from engine.coach.bounds import bound_for
from engine.coach.puzzle import Puzzle, in_range, least_target
from engine.history import History
from engine.moves import Move
from engine.play.board import GOALS, Goal
from engine.position import Position
from engine.rules import Rules
from engine.search.judge import Layout, Memo, PlainMove
from engine.search.view import masked
from engine.seeds import candidates
from engine.solver.budget import Spent, Stop
from engine.solver.fair.player import judge_of, play_out
from engine.solver.lines import replay

__all__ = ["Puzzle", "find_puzzle", "shortest"]

_SIGHT = 80  # Of the player whose games are mined.
_LONGEST = 8
_BUDGET = 2500  # Layouts for one position.
_BACK = 8  # How many positions are tried before each point at which the game met the goal.
_NEAR = 60  # It takes the first that is this near the rating, or the nearest from the game's `puzzle_deals`.


class Answer(NamedTuple):
    solution: tuple[Move, ...]
    odds: float  # That moves at random are one of the shortest solutions.

    @property
    def rating(self) -> int:
        """More for each move, and for each halving of the odds. No logarithm is used, so every machine agrees."""
        halvings = int(1 / self.odds).bit_length() - 1
        return in_range(420 + 150 * len(self.solution) + 40 * halvings)


def find_puzzle(rules: Rules, rating: int, seed: int, stop: Stop | None = None) -> Puzzle | None:
    """One as near that rating as a few seconds can find. A seed always gives the same. None only if stopped."""
    rating = in_range(rating)
    start = crc32(f"{rules.id} {rating} {seed}".encode())
    goals, deals = cast(tuple[Goal, ...], rules.puzzle_goals), rules.puzzle_deals
    best: Puzzle | None = None
    try:
        for tried, deal in enumerate(candidates(start)):
            if best and tried >= deals:
                break
            # It keeps to one goal for half of the time, or the commonest would come every time.
            for puzzle in _mine(rules, deal, goals[(start + 2 * tried // deals) % len(goals)], rating, stop):
                if abs(puzzle.rating - rating) <= _NEAR:
                    return puzzle
                best = puzzle if not best or abs(puzzle.rating - rating) < abs(best.rating - rating) else best
    except Spent:
        return None
    return best


def shortest(rules: Rules, position: Position, goal: Goal, stop: Stop | None = None) -> Answer | None:
    """Breadth first over the cards in sight, for ever more moves. None if there is no solution within the budget."""
    judge = judge_of(rules, masked(position))
    bounds = Memo(bound_for(goal, judge.start))
    moves = Memo[Layout, list[tuple[Layout, PlainMove]]](lambda layout: list(judge.children(layout, every_split=True)))
    for length in range(bounds[judge.start], _LONGEST + 1):
        layer: dict[Layout, float] = {judge.start: 1}
        ways: dict[Layout, tuple[PlainMove, ...]] = {judge.start: ()}
        for left in reversed(range(length)):
            if stop and stop():
                raise Spent
            later: defaultdict[Layout, float] = defaultdict(float)
            for layout, odds in layer.items():
                for child, move in moves[layout]:
                    if (child in later or child not in ways) and bounds[child] <= left:
                        later[child] += odds / len(moves[layout])
                        ways.setdefault(child, (*ways[layout], move))
                if len(bounds) > _BUDGET:
                    return None
            layer = later
        if layer:
            return Answer(tuple(Move(*move) for move in ways[next(iter(layer))]), fsum(layer.values()))
    return None


def _mine(rules: Rules, deal: int, goal: Goal, rating: int, stop: Stop | None) -> Iterator[Puzzle]:
    def met(start: Position, now: Position) -> bool:
        """A position that has a space already is no puzzle about making one."""
        return not all(now.tableau) if goal == "space" else GOALS[goal](start, now, ()) >= least_target(goal, start)

    dealt = History(rules, deal).position
    moves = play_out(rules, dealt, _SIGHT, stop).moves
    positions, tried = replay(rules, dealt, moves), set[int]()
    length = max((rating - 500) // 350, 2)  # No shorter solution would be hard enough.
    for end in range(1, len(positions)):
        if not met(positions[end - 1], positions[end]) or met(positions[end - 1], positions[end - 1]):
            continue
        for at in range(end - length, max(end - length - _BACK, -1), -1):
            here = positions[at]
            if at in tried or met(here, here):
                continue
            tried.add(at)
            if not (answer := shortest(rules, here, goal, stop)):
                break
            if len(answer.solution) > 1:
                yield Puzzle(deal, tuple(moves[:at]), goal, answer.solution, answer.rating)
            if answer.rating > rating:
                break
