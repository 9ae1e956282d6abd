"""Deals, boards and puzzles, found before they are needed."""

import time
from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import Any, TypeVar

from game.play.ports import Jobs, Urgency

_RETRY = 3.0  # Seconds before a job that has failed is tried again.
_Found = TypeVar("_Found")


class Prefetch:
    def __init__(self, jobs: Jobs, found: dict[str, Any]) -> None:
        self._jobs, self.found = jobs, found
        self.version = 0  # Rises with each find, so that a screen knows to look again.
        self._asked: dict[str, float] = {}  # By name, with when it may be asked for again.

    def get(self, name: str, urgency: Urgency, job: Callable[..., Iterator[_Found]], *args: object) -> _Found | None:
        """What has been found under that name. Until there is something, the job is kept looking."""
        if name not in self.found and not self._jobs.working(name) and time.monotonic() >= self._asked.get(name, 0):
            self._asked[name] = 0
            answer, failed = partial(self._keep, name), partial(self._rest, name)
            self._jobs.ask(name, job, *args, answer=answer, urgency=urgency, failed=failed)
        return self.found.get(name)

    def forget(self, prefix: str, but: Container[str] = ()) -> None:
        """Drop the finds and stop the jobs whose names start so."""
        for name in [name for name in self._asked if name.startswith(prefix) and name not in but]:
            self._jobs.cancel(name)
            self.found.pop(name, None)
            del self._asked[name]

    def _keep(self, name: str, found: object) -> None:
        self.found[name] = found
        self.version += 1

    def _rest(self, name: str) -> None:
        self._asked[name] = time.monotonic() + _RETRY
