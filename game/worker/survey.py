"""How many deals can be won: the solver run over a range of them, on every core."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from math import sqrt
from multiprocessing.connection import Connection, wait
from time import perf_counter
from typing import NamedTuple, cast

from engine import GameError, History, Rules
from engine.solver import Verdict, solve

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


class Survey(NamedTuple):
    won: int
    lost: int
    unknown: int
    median_seconds: float | None  # Of a win, to the millisecond.

    @property
    def total(self) -> int:
        """Deals searched so far."""
        return self.won + self.lost + self.unknown

    @property
    def winnable(self) -> tuple[float, float]:
        """Bounds on the share of all deals that can be won. Unknown deals count against one and for the other."""
        return wilson(self.won, self.total)[0], wilson(self.won + self.unknown, self.total)[1]


class Totals:
    """Adds up results, in memory that does not grow with their number."""

    def __init__(self) -> None:
        self._verdicts: Counter[Verdict] = Counter()
        self._milliseconds: Counter[int] = Counter()

    def add(self, verdict: Verdict, seconds: float) -> None:
        self._verdicts[verdict] += 1
        if verdict == "winnable":
            self._milliseconds[round(seconds * 1000)] += 1

    def survey(self) -> Survey:
        won = self._verdicts["winnable"]
        median = (self._nth((won - 1) // 2) + self._nth(won // 2)) / 2000 if won else None
        return Survey(won, self._verdicts["lost"], self._verdicts["unknown"], median)

    def _nth(self, index: int) -> int:
        for time in sorted(self._milliseconds):
            index -= self._milliseconds[time]
            if index < 0:
                break
        return time


def wilson(count: int, total: int) -> tuple[float, float]:
    """The 95% Wilson score interval for a share of `count` in `total`."""
    centre = count + _Z**2 / 2
    spread = _Z * sqrt((count * (total - count) / total if total else 0) + _Z**2 / 4)
    low, high = (centre - spread) / (total + _Z**2), (centre + spread) / (total + _Z**2)
    return (low if count else 0.0), (high if count < total else 1.0)


def survey(rules: Rules, deals: range, seconds: float, progress: Callable[[Survey], None] | None = None) -> Survey:
    """Give each deal `seconds`, and call `progress` after each. However this ends, no worker outlives it."""
    totals = Totals()
    with closing(_results(rules, iter(deals), seconds)) as results:
        for verdict, took in results:
            totals.add(verdict, took)
            if progress:
                progress(totals.survey())
    return totals.survey()


def _results(rules: Rules, deals: Iterator[int], seconds: float) -> Generator[tuple[Verdict, float], None, None]:
    """A worker is handed one deal at a time, so the range may be of any size."""
    context = multiprocessing.get_context("spawn")
    workers = []
    busy: list[Connection] = []
    try:
        for deal in islice(deals, _cores()):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_work, args=(theirs, rules, seconds), daemon=True)
            with _deaf():
                worker.start()
                workers.append(worker)
            theirs.close()
            ours.send(deal)
            busy.append(ours)
        while busy:
            for pipe in cast(list[Connection], wait(busy)):
                result = pipe.recv()
                if isinstance(result, GameError):
                    raise result
                if (following := next(deals, None)) is None:
                    busy.remove(pipe)
                else:
                    pipe.send(following)
                yield result
    except (EOFError, ConnectionError):
        raise GameError("the survey stopped because one of its worker processes was ended") from None
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows cannot wait on many more pipes at once.


@contextmanager
def _deaf() -> Iterator[None]:
    """Ctrl+C reaches the workers too. One started in here ignores it even while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(pipe: Connection, rules: Rules, seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # The survey is over.
        while True:
            deal = pipe.recv()
            try:
                position = History(rules, deal).position
            except GameError as error:
                pipe.send(error)
                continue
            began = perf_counter()
            # Nothing is sent during a search, so a pipe that stirs has been closed.
            verdict = solve(rules, position, seconds=seconds, stop=pipe.poll).verdict
            pipe.send((verdict, perf_counter() - began))
