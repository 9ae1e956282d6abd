"""Looking back over a game: where could it still be won?"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.history import History
from engine.moves import Move
from engine.solver.budget import Budget, Stop
from engine.solver.search import Verdict, solve


class Review(NamedTuple):
    verdicts: tuple[Verdict | None, ...]  # One for each of `History.steps`; None until it has been looked at.
    last_win: int | None  # The last step of the standing line from which a win was found.
    line: tuple[Move, ...]  # That win.


def review(history: History, *, seconds: float = 10, stop: Stop | None = None) -> Iterator[Review]:
    budget = Budget(seconds, stop=stop)
    path = [0, *history.standing()]
    known: dict[int, Verdict] = {}
    low, high, probe = -1, len(path), len(path) - 1
    line: tuple[Move, ...] = ()
    while high - low > 1 and not budget.over():
        found = solve(history.rules, history.steps[path[probe]].position, seconds=seconds / 10, stop=budget.over)
        if found.verdict == "winnable":
            low, line = probe, found.moves
            known.update(dict.fromkeys(path[: probe + 1], "winnable"))
        else:
            high = probe
            known.update(dict.fromkeys(path[probe:] if found.verdict == "lost" else [path[probe]], found.verdict))
        probe = (low + high) // 2
        yield Review(tuple(known.get(step.line) for step in history.steps), path[low] if low >= 0 else None, line)
    yield Review(
        tuple(known.get(step.line, "unknown") for step in history.steps), path[low] if low >= 0 else None, line
    )


def last_winnable(history: History, *, seconds: float = 5, stop: Stop | None = None) -> int | None:
    *_, final = review(history, seconds=seconds, stop=stop)
    return None if final.last_win is None else history.move_count - history.steps[final.last_win].depth
