"""The search for a win: the cheapest few positions of each stage, from the full stock to the empty one."""

from heapq import heappop, heappush
from typing import NamedTuple

from engine.moves import Move
from engine.search.model import Model, State, Trail, unwind
from engine.solver.budget import Budget

_SAMPLE = 8  # One in so many positions of the last stage is kept to learn from.


class Sweep(NamedTuple):
    line: list[Move] | None
    cut: bool  # Whether positions were left out, so that a wider beam might do better.
    ends: list[State]


def sweep(model: Model, width: int, budget: Budget) -> Sweep:
    """Costs are compared only within a stage, because a draw always makes a position look worse.

    Par depends on the order in which this takes positions, ties included.
    """
    heaps: list[list[tuple[int, int, int, State, Trail]]] = [[] for _ in range(model.stages)]
    heaps[0].append((0, 0, 0, model.start, None))
    good_moves, cost_of, spend = model.good_moves, model.cost, budget.spend
    serial, cut = 0, False
    ends: list[State] = []
    for heap in heaps:
        last = heap is heaps[-1]
        for count in range(width * model.last_stage if last else width):
            if not heap:
                break
            spend()
            _, _, paid, state, trail = heappop(heap)
            if last:
                if model.won(state):
                    return Sweep(unwind(trail), cut, ends)
                if not count % _SAMPLE:
                    ends.append(state)
            for child, steps, price in good_moves(state):
                cost = cost_of(child)
                if cost is not None:
                    serial += 1
                    price += paid
                    heappush(heaps[child[0]], (cost + price, serial, price, child, (trail, steps)))
        cut = cut or bool(heap)
        heap.clear()
    return Sweep(None, cut, ends)
