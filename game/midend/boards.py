"""Rush boards, found before they are needed."""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from engine.rush import Board
from game.midend import searches
from game.midend.ports import Jobs, Urgency


class Key(NamedTuple):
    game: str
    seed: int
    level: int = 0
    attempt: int = 0

    @property
    def topic(self) -> str:
        return f"board {self.game} {self.seed} {self.level} {self.attempt}"

    def onwards(self) -> list["Key"]:
        """This board and those that may follow it, the soonest needed first."""
        steps = (1, 0), (0, self.attempt + 1), (2, 0), (0, self.attempt + 2), (1, 1), (3, 0)
        return [self, *(self._replace(level=self.level + up, attempt=attempt) for up, attempt in steps)]


class Boards:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._found: dict[Key, Board] = {}
        self._asked: list[Key] = []

    def get(self, key: Key) -> Board | None:
        return self._found.get(key)

    def keep(self, keys: Iterable[Key]) -> None:
        """Find these, in order, and forget all others."""
        keys = list(keys)
        self._found = {key: board for key, board in self._found.items() if key in keys}
        missing = [key for key in keys if key not in self._found]
        # The worker takes jobs in the order asked. Asking again starts one afresh, so only those out of order are.
        asked = [key for key in self._asked if key in missing and self._jobs.working(key.topic)]
        kept = [key for key, _ in takewhile(lambda pair: pair[0] == pair[1], zip(missing, asked, strict=False))]
        self._jobs.cancel(*(key.topic for key in self._asked if key not in kept))
        self._asked = missing
        for key in missing[len(kept) :]:
            keep = partial(self._hear, key)
            self._jobs.ask(key.topic, searches.board, *key, answer=keep, urgency=Urgency.SOON)

    def _hear(self, key: Key, board: Board) -> None:
        self._found[key] = board
