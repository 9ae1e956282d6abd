"""The window's end of the worker process. No call here waits."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.system.folders import data_folder

if TYPE_CHECKING:
    from subprocess import Popen

WORKER_FLAG = "--worker"
_Result = TypeVar("_Result")


class Urgency(IntEnum):
    """A more urgent job interrupts a less urgent one, which starts again afterwards."""

    AWAITED = 0
    SOON = 1
    SHOWN = 2
    AHEAD = 3


class _Asked(NamedTuple):
    number: int
    answer: Callable[[Any], object]
    failed: Callable[[], object] | None


class Coach:
    """Runs one job for each topic. Asking on a topic again cancels what was asked before."""

    def __init__(self, complain: Callable[[str], object]) -> None:
        self._complain = complain
        self._asked: dict[str, _Asked] = {}
        self._count = 0
        self._link: _Link | None = None

    def ask(
        self,
        topic: str,
        job: Callable[..., Iterator[_Result]],
        *args: object,
        answer: Callable[[_Result], object],
        urgency: Urgency = Urgency.AWAITED,
        failed: Callable[[], object] | None = None,
    ) -> None:
        """`poll` will call `answer` with each thing that the job yields."""
        self.cancel(topic)
        self._count += 1
        self._asked[topic] = _Asked(self._count, answer, failed)
        self._link = self._link or _Link()
        self._link.outbox.put((self._count, (int(urgency), job, args)))

    def cancel(self, *topics: str) -> None:
        for topic in topics:
            if (asked := self._asked.pop(topic, None)) and self._link:
                self._link.outbox.put((asked.number, None))

    def working(self, topic: str | None = None) -> bool:
        return topic in self._asked if topic else bool(self._asked)

    @property
    def pid(self) -> int | None:
        return self._link.process.pid if self._link and self._link.process else None

    def poll(self) -> bool:
        """Hand out the answers that have come. True if there were any."""
        heard = False
        while self._link and not self._link.inbox.empty():
            heard = True
            number, kind, value = self._link.inbox.get()
            topics = [topic for topic, asked in self._asked.items() if number in (asked.number, None)]
            if number is None:
                self.close()  # The next question starts a new worker.
            ended = [self._asked.pop(topic) for topic in topics if kind != "answer"]
            if kind == "answer" and topics:
                self._asked[topics[0]].answer(value)
            elif kind == "failed" and ended:
                self._complain(value)
                for asked in ended:
                    if asked.failed:
                        asked.failed()
        return heard

    def close(self) -> None:
        if self._link:
            self._link.outbox.put(None)
            self._link = None


class _Link:
    """The process and its two pipes. Threads start it and do all the waiting.

    The pickles pass only between these two processes of one program; none comes from a file.
    """

    def __init__(self) -> None:
        self.outbox: SimpleQueue[object] = SimpleQueue()
        self.inbox: SimpleQueue[tuple[int | None, str, Any]] = SimpleQueue()
        self.process: Popen[bytes] | None = None
        threading.Thread(target=self._send, name="coach", daemon=True).start()

    def _send(self) -> None:
        import pickle
        import subprocess

        program = [] if getattr(sys, "frozen", False) else ["-m", "game"]
        try:
            self.process = process = subprocess.Popen(
                [sys.executable, *program, WORKER_FLAG],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=Path(__file__).parents[2] if program else None,
                # The worker runs in another folder, where a relative RECLUSE_HOME would mean another place.
                env=os.environ | {"RECLUSE_HOME": str(data_folder())},
                creationflags=_WINDOWS_FLAGS if sys.platform == "win32" else 0,
            )
        except OSError as error:
            self.inbox.put((None, "failed", f"the solver could not be started: {error.strerror}"))
            return
        assert process.stdin
        threading.Thread(target=self._receive, name="coach answers", daemon=True).start()
        # Closing its input ends the worker, and so does this process dying in any way.
        with suppress(OSError), process.stdin:
            while (message := self.outbox.get()) is not None:
                pickle.dump(message, process.stdin)
                process.stdin.flush()
        process.wait()

    def _receive(self) -> None:
        import pickle

        assert self.process and self.process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self.process.stdout as answers:
            while True:
                self.inbox.put(pickle.load(answers))
        self.inbox.put((None, "failed", "the solver stopped unexpectedly"))


_WINDOWS_FLAGS = 0x08000000 | 0x00004000  # No console window, and below normal priority.
