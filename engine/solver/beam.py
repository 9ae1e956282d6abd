"""The search for a win: the cheapest few positions of each stage, from the full stock to the empty one."""

from heapq import heappop, heappush
from typing import NamedTuple

from engine.moves import Move
from engine.solver.budget import Budget
from engine.solver.model import Model, State, Trail, unwind


class Sweep(NamedTuple):
    line: list[Move] | None
    cut: bool  # Whether positions were left out, so that a wider beam might do better.


def sweep(model: Model, width: int, budget: Budget) -> Sweep:
    """Costs are compared only within a stage, because a draw always makes a position look worse."""
    heaps: list[list[tuple[int, int, int, State, Trail]]] = [[] for _ in range(model.stages)]
    heaps[0].append((0, 0, 0, model.start, None))
    good_moves, cost_of, spend = model.good_moves, model.cost, budget.spend
    serial, cut = 0, False
    for heap in heaps:
        for _ in range(width * model.last_stage if heap is heaps[-1] else width):
            if not heap:
                break
            spend()
            _, _, depth, state, trail = heappop(heap)
            if model.won(state):
                return Sweep(unwind(trail), cut)
            depth += model.move_cost
            for child, steps in good_moves(state):
                cost = cost_of(child)
                if cost is not None:
                    serial -= 1
                    heappush(heaps[child[0]], (cost + depth, serial, depth, child, (trail, steps)))
        cut = cut or bool(heap)
        heap.clear()
    return Sweep(None, cut)
