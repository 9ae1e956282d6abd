"""The search that leaves nothing out, and so can show that a game is lost."""

from collections import deque
from collections.abc import Hashable

from engine.moves import Move
from engine.solver.budget import Budget
from engine.solver.model import Model, State, Trail, unwind

ROOM = 400_000  # Positions held at once. A proof that needs more is given up.


class Proof:
    """Breadth first and stage by stage, so that a finished stage can be forgotten. It can be run in slices."""

    def __init__(self, model: Model) -> None:
        self.line: list[Move] | None = None
        self.abandoned = False
        self._model = model
        self._stages: deque[tuple[deque[tuple[State, Trail]], set[Hashable]]] = deque(
            (deque(), set()) for _ in range(model.stages)
        )
        self._stages[0][0].append((model.start, None))

    @property
    def lost(self) -> bool:
        return not self._stages and not self.abandoned

    def advance(self, positions: int, budget: Budget) -> None:
        model, stages = self._model, self._stages
        while stages and positions:
            queue = stages[0][0]
            if not queue:
                stages.popleft()
                continue
            budget.spend()
            positions -= 1
            state, trail = queue.popleft()
            if model.won(state):
                self.line = unwind(trail)
                return
            for child, steps in model.all_moves(state):
                waiting, seen = stages[child[0] - state[0]]
                identity = model.identity(child)
                if identity not in seen:
                    seen.add(identity)
                    waiting.append((child, (trail, steps)))
        if sum(len(seen) for _, seen in stages) > ROOM:
            self.abandoned = True
            stages.clear()
