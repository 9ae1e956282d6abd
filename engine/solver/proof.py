"""The search that leaves nothing out, and so can show that a game is lost."""

from collections import deque
from collections.abc import Hashable

from engine.moves import Move
from engine.search.model import Model, State, Trail, unwind
from engine.solver.budget import Budget

ROOM = 140_000_000  # Bytes. A proof that needs more is given up.
_SEEN, _WAITING, _PILE = 130, 500, 450  # About how many each of these takes.
_SLICE = 2000  # Positions between looks at the memory.


class Proof:
    """Breadth first within a stage, for short lines, but the latest stage first, for short queues."""

    def __init__(self, model: Model) -> None:
        self.line: list[Move] | None = None  # A win, if the proof runs into one.
        self.lost = False
        self._model = model
        self._queues: list[deque[tuple[State, Trail]]] = [deque() for _ in range(model.stages)]
        self._seen: list[set[Hashable]] = [set() for _ in range(model.stages)]
        if not model.hopeless(model.start):
            self._queues[0].append((model.start, None))

    @property
    def open(self) -> bool:
        """Whether there is no result yet, and room to go on."""
        held = _SEEN * sum(map(len, self._seen)) + _WAITING * sum(map(len, self._queues))
        held += _PILE * len(self._model.packed)
        return self.line is None and not self.lost and held < ROOM

    def advance(self, positions: int, budget: Budget) -> None:
        while positions > 0 and self.open:
            self._search(min(positions, _SLICE), budget)
            positions -= _SLICE

    def _search(self, positions: int, budget: Budget) -> None:
        model, queues = self._model, self._queues
        stage = len(queues) - 1
        for _ in range(positions):
            while not queues[stage]:
                stage -= 1
                if stage < 0:
                    self.lost = True
                    return
            budget.spend()
            state, trail = queues[stage].popleft()
            if model.won(state):
                self.line = unwind(trail)
                return
            for child, steps, _ in model.all_moves(state):
                reached, identity = child[0], model.identity(child)
                seen = self._seen[reached]
                if identity not in seen:
                    seen.add(identity)
                    # The test is dear, and it is a draw that most often makes it true.
                    if reached == state[0] or not model.hopeless(child):
                        queues[reached].append((child, (trail, steps)))
                        if reached > stage:
                            stage = reached
