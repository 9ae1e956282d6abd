"""How long a search may go on. This is the only place in the engine that reads a clock."""

from collections.abc import Callable
from time import monotonic

Stop = Callable[[], bool]
POLL = 64  # Positions between looks at the clock: about a millisecond.


class Spent(Exception):
    """The budget ran out."""


class Budget:
    def __init__(self, seconds: float | None = None, positions: int | None = None, stop: Stop | None = None) -> None:
        self.searched = 0
        self._deadline = None if seconds is None else monotonic() + seconds
        self._positions = positions
        self._stop = stop

    def over(self) -> bool:
        """Whether the time is up or the caller has said stop."""
        late = self._deadline is not None and monotonic() >= self._deadline
        return late or (self._stop is not None and self._stop())

    def spend(self) -> None:
        """Count a position that is about to be searched, or raise Spent."""
        searched = self.searched
        if searched == self._positions or (not searched % POLL and self.over()):
            raise Spent
        self.searched = searched + 1
