"""From how a position looks to the fair player, to the chance of winning it. docs/review.md gives the calibration."""

from bisect import bisect_right
from math import exp

from engine.coach.curves import CURVES
from engine.position import Position
from engine.rules import Rules
from engine.search.view import masked
from engine.solver.fair.player import judge_of
from engine.solver.fair.search import plan

GLANCE = 60  # Layouts looked at for a point of the graph.
STALLED = -1  # The stage with no stock, and no way on in sight.
SCALE = 1000  # Of a cost, in the curves.

Reading = tuple[int, int]  # A stage, which is the number of cards in the stock; and the cost of the best plan's end.


def glance(rules: Rules, view: Position) -> Reading | float:
    """The chance itself, if the game is decided."""
    if not any(view.tableau) or rules.finishing_moves(view):
        return 1.0
    if rules.status(view) == "lost":
        return 0.0
    judge = judge_of(rules, view, GLANCE)
    found = plan(judge)
    return (STALLED, judge.cost(judge.start)) if found.cost is None else (len(view.stock), found.cost)


def chance(rules: Rules, position: Position) -> float:
    seen = glance(rules, masked(position))
    return seen if isinstance(seen, float) else curve(rules, *seen)


def shares(stages: list[int], stage: int) -> list[tuple[int, float]]:
    """The fitted stages that a stage lies between, and how much each counts."""
    below = bisect_right(stages, stage) - 1
    if stages[below] == stage:
        return [(stage, 1.0)]
    low, high = stages[below : below + 2]
    return [(low, (high - stage) / (high - low)), (high, (stage - low) / (high - low))]


def curve(rules: Rules, stage: int, cost: int) -> float:
    fitted = CURVES[rules.id]
    lines = ((*fitted[knot], share) for knot, share in shares(sorted(fitted), stage))
    odds = sum(share * (level + slope * cost / SCALE) for level, slope, share in lines)
    # Rounded at both ends, so that the last digit of a machine's exp cannot show.
    return round(1 / (1 + exp(-max(round(odds * 256) / 256, -20))), 4)
