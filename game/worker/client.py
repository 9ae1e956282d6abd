"""The window's end of the worker process. No call here waits."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.play.ports import Handler, Urgency
from game.system.folders import data_folder
from game.text import _

if TYPE_CHECKING:
    from subprocess import Popen

WORKER_FLAG = "--worker"
_STARTF_FORCEOFFFEEDBACK = 0x80
_Result = TypeVar("_Result")


class _Asked(NamedTuple):
    number: int
    request: tuple[int, Callable[..., Iterator[object]], tuple[object, ...]]
    answer: Callable[[Any], object]
    failed: Handler | None
    retried: bool = False


class Worker:
    """The Jobs that play asks for. If the process dies, each job starts again, once, in a new one."""

    def __init__(self, complain: Callable[[str], object], wake: Handler = lambda: None) -> None:
        """`wake` is called, on another thread, whenever there is something to `poll` for."""
        self._complain, self._wake = complain, wake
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
        failed: Handler | None = None,
    ) -> None:
        """`poll` will call `answer` with each thing that the job yields."""
        self.cancel(topic)
        self._count += 1
        self._send(topic, _Asked(self._count, (int(urgency), job, args), answer, failed))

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
            topic = next((topic for topic, asked in self._asked.items() if asked.number == number), None)
            if number is None:
                self._replace_process(value)
            elif topic and kind == "answer":
                self._asked[topic].answer(value)
            elif topic and kind == "failed":
                self._fail([self._asked.pop(topic)], value)
            elif topic:
                del self._asked[topic]
        return heard

    def close(self) -> None:
        if self._link:
            self._link.outbox.put(None)
            self._link = None

    def _send(self, topic: str, asked: _Asked) -> None:
        self._asked[topic] = asked
        self._link = self._link or _Link(self._wake)
        self._link.outbox.put((asked.number, asked.request))

    def _replace_process(self, cause: str) -> None:
        self.close()
        lost, self._asked = self._asked, {}
        for topic, asked in lost.items():
            if not asked.retried:
                self._send(topic, asked._replace(retried=True))
        self._fail([asked for asked in lost.values() if asked.retried], cause)

    def _fail(self, jobs: list[_Asked], cause: str) -> None:
        if jobs:
            self._complain(cause)
        for asked in jobs:
            if asked.failed:
                asked.failed()


class _Link:
    """The process and its two pipes. Threads start it and do all the waiting.

    The pickles pass only between these two processes of one program; none comes from a file.
    """

    def __init__(self, wake: Handler) -> None:
        self._wake = wake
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
                **_unobtrusive(),
            )
        except OSError as error:
            cause = _("the solver could not be started: {cause}").format(cause=error.strerror)
            self._tell((None, "failed", cause))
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
                self._tell(pickle.load(answers))
        self._tell((None, "failed", _("the solver stopped unexpectedly")))

    def _tell(self, news: tuple[int | None, str, Any]) -> None:
        self.inbox.put(news)
        self._wake()


def _unobtrusive() -> dict[str, Any]:
    """How Windows should start it: with no console and no busy pointer, and giving way to the window."""
    if sys.platform != "win32":
        return {}
    import subprocess

    flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return {"creationflags": flags, "startupinfo": subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)}
