"""Planning with the known cards: a best-first search that never leads its follower in a circle.

A circle could hold only moves that can be taken back, and those leave the judge as it is. Costs are whole numbers
and ties are broken by the layout itself, so the order of the search does not depend on where it began. Begun again
one move along its plan, it therefore gets to the plan's end through no layout that it had not met the first time:
within the budget, and by a shorter way. So the best score falls with every move, and no position can come back.
Cutting the search short by the clock, or trimming its plan afterwards, would break this.
"""

from collections.abc import Container
from heapq import heappop, heappush
from typing import NamedTuple

from engine.moves import Move
from engine.search.judge import Judge, Layout, Memo, PlainMove
from engine.solver.budget import Spent, Stop

_Trail = tuple[PlainMove, "_Trail"] | None  # The last move, and those before it.


class Plan(NamedTuple):
    moves: list[Move]
    complete: bool  # No layout was left to look at.
    cost: int | None  # Of the layout that it ends in. None if there is no stock, and it found no gain.


def plan(
    judge: Judge,
    *,
    start: Layout | None = None,
    without: Container[PlainMove] = (),
    every_split: bool = False,
    stop: Stop | None = None,
) -> Plan:
    """The moves to the best layout in reach. Raises Spent if stopped.

    While there is a stock, a plan must beat the layout as it stands. After that it must gain something, at any price.
    `start` is a layout that has been reached from the judge's own. The plan begins with no move in `without`.
    """
    start, pace = start or judge.start, judge.pace
    # With every split, each layout has about three times the moves.
    budget, patience = (pace.patience // 3,) * 2 if every_split else (pace.budget, pace.patience)
    # A layout is looked at again when a shorter way to it turns up, which the budget does not count.
    costs = Memo(judge.cost)
    children: Memo[Layout, list[tuple[Layout, PlainMove]]]
    children = Memo(lambda layout: list(judge.children(layout, every_split)))
    children[start] = [(child, step) for child, step in children[start] if step not in without]
    best: tuple[int, _Trail, int] | None = None
    if judge.has_stock or judge.gains(start):
        best = costs[start], None, costs[start]
    distances = {start: 0}
    queue: list[tuple[int, Layout, int, _Trail]] = [(0, start, 0, None)]
    while queue and len(distances) < (budget if best else patience):
        if stop and stop():
            raise Spent
        _, layout, distance, trail = heappop(queue)
        if distance > distances[layout]:
            continue
        distance += pace.step if judge.opens_up(layout) else pace.first_step
        for child, step in children[layout]:
            if distances.get(child, distance + 1) > distance:
                distances[child] = distance
                cost = costs[child]
                heappush(queue, (cost + pace.breadth * distance, child, distance, (step, trail)))
                if (not best or cost + distance < best[0]) and (judge.has_stock or judge.gains(child)):
                    best = cost + distance, (step, trail), cost
    moves = []
    trail = best[1] if best else None
    while trail:
        step, trail = trail
        moves.append(Move(*step))
    return Plan(moves[::-1], not queue, best[2] if best else None)
