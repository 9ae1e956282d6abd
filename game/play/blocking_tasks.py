"""Slow work that the player waits for, while the window goes on moving."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from typing import TypeVar

from engine import GameError
from game.play.ports import Announcer, Dialogs, Handler, Jobs
from game.text import _
from game.text.phrases import worded

_Result = TypeVar("_Result")


class _Left(BaseException):
    """Stops work that nobody waits for. Like Ctrl+C, it passes every handler of faults."""


class BlockingTasks:
    def __init__(self, jobs: Jobs, dialogs: Dialogs, announcer: Announcer) -> None:
        self._jobs, self._dialogs, self._announcer = jobs, dialogs, announcer
        self._numbers = count()

    def search(
        self,
        title: str,
        job: Callable[..., Iterator[_Result]],
        *args: object,
        then: Callable[[_Result], object],
        failed: Handler | None = None,
    ) -> None:
        topic, found = f"awaited {next(self._numbers)}", list[_Result]()

        def ended() -> None:
            if found:
                then(found[-1])
            elif failed:
                failed()

        self._jobs.ask(topic, job, *args, answer=found.append)
        self._dialogs.wait(title, lambda: not self._jobs.working(topic), ended, partial(self._jobs.cancel, topic))

    def until(self, title: str, topic: str, then: Handler) -> None:
        """For a job that has been asked for already, and goes on if the player leaves."""
        self._dialogs.wait(title, lambda: not self._jobs.working(topic), then, lambda: None)

    def open(self, read: Callable[[], _Result], then: Callable[[_Result], object], long: bool) -> None:
        """Read a game: at once or, if it is `long`, on a thread."""
        if long:
            self.run(_("Opening the game…"), lambda progress: read(), then)
        else:
            self._outcome(read, then)()

    def run(
        self, title: str, work: Callable[[Callable[[float], None]], _Result], then: Callable[[_Result], object]
    ) -> None:
        """On a thread. The work tells how much of it is done, and is stopped there if the player has left."""
        outcome: list[Handler] = []
        left, done = threading.Event(), [0.0]

        def progress(share: float) -> None:
            if left.is_set():
                raise _Left
            done[0] = share

        def ended() -> None:
            for handler in outcome:  # None, if a fault ended the thread. That has been reported.
                handler()

        def attempt() -> None:
            with suppress(_Left):
                outcome.append(self._outcome(partial(work, progress), then))

        thread = threading.Thread(target=attempt, name="awaited", daemon=True)
        # In this order, since a screen reads the journal as it is covered, and the work may be holding that.
        self._dialogs.wait(title, lambda: not thread.is_alive(), ended, left.set, lambda: done[0])
        thread.start()

    def _outcome(self, work: Callable[[], _Result], then: Callable[[_Result], object]) -> Handler:
        """What is to follow the work. A refusal is told to the player."""
        try:
            return partial(then, work())
        except GameError as error:
            return partial(self._announcer.say, worded(error), "refusal")
