"""Planning with the known cards: a best-first search that never leads its follower in a circle.

A circle could hold only moves that can be taken back, and those leave the model as it is. Costs are whole numbers
and ties are broken by the layout itself, so the search's order does not depend on where it began. Started again one
move along its plan, it therefore reaches the plan's end having seen no layout that it had not seen the first time:
within the budget, and by a shorter way. The best score so falls with every move, and no position can come back.
Cutting the search short by time, or trimming its plan afterwards, would break this.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple, TypeVar

from engine.moves import Move

Layout = tuple[bytes, ...]  # The piles, and last whatever else the game must keep track of.
Step = tuple[int, int, int]  # A move's source, target and size.
_Trail = tuple[Step, "_Trail"] | None

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """A function's results, worked out when first looked up."""

    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._function(key)
        return value


class Model(ABC):
    """A game as the search sees it. Its costs may depend only on what no reversible move changes."""

    start: Layout
    budget: int  # Layouts to look at.
    last_budget: int  # The same, while there is no plan and no stock to fall back on.
    breadth: int  # What a move adds to a layout's place in the queue.
    effort: int  # What a move adds to a plan's score. At least 1.
    delay: int  # What both add for a move that is made before anything is gained.

    @abstractmethod
    def cost(self, layout: Layout) -> int:
        """How bad the layout looks."""

    @abstractmethod
    def children(self, layout: Layout) -> Iterator[tuple[int, Layout, Step]]:
        """The cost of each layout that is a move away, the layout, and the move."""

    @abstractmethod
    def gains(self, layout: Layout) -> bool:
        """Whether, since the start, a card has gone home, turned up or left the waste."""


class Plan(NamedTuple):
    moves: list[Move]
    complete: bool  # No layout was left to look at.


def plan(model: Model, *, must_gain: bool, stop: Callable[[], bool] | None = None) -> Plan | None:
    """The moves to the best layout in reach, or None if stopped. With `must_gain`, mere tidying does not count."""
    start, gains = model.start, model.gains
    best: tuple[int, _Trail] | None = None if must_gain else (model.cost(start), None)
    distances = {start: 0}
    queue: list[tuple[int, Layout, int, _Trail]] = [(0, start, 0, None)]
    while queue and len(distances) < (model.budget if best else model.last_budget):
        if stop and stop():
            return None
        _, layout, distance, trail = heappop(queue)
        if distance > distances[layout]:
            continue
        distance += 1
        queued, spent = model.breadth * distance, model.effort * distance
        for cost, child, step in model.children(layout):
            if distances.get(child, distance + 1) > distance:
                distances[child] = distance
                heappush(queue, (cost + queued, child, distance, (step, trail)))
                if (not best or cost + spent < best[0]) and (not must_gain or gains(child)):
                    best = cost + spent, (step, trail)
    moves = []
    trail = best[1] if best else None
    while trail:
        step, trail = trail
        moves.append(Move(*step))
    return Plan(moves[::-1], not queue)
