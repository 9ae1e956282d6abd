"""Where a game came from."""

from datetime import date
from typing import NamedTuple

from engine import History


class Origin(NamedTuple):
    """The default is a deal chosen by its number, or shuffled at random. Restart keeps all of it."""

    level: str | None = None
    daily: date | None = None
    begun_midway: bool = False
    ghost: History | None = None  # The game that it races.

    @property
    def practice(self) -> bool:
        return self.begun_midway or self.ghost is not None
