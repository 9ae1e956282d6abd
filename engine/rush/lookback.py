"""What a finished run has to teach: its rank, the boards to try again, and where the time went."""

from bisect import bisect_right
from collections.abc import Collection

from engine.play import Goal, Round, Turn
from engine.rush.run import Run

RANKS = 0, 3, 6, 9, 12, 16, 20, 25  # The boards in one run that each takes.
_SLOW = 1.5  # Times the run's own pace.


def rank_of(boards: int) -> int:
    return bisect_right(RANKS, boards) - 1


def seconds_on(round: Round) -> float:
    return (round.ended - round.began) / 1000


def slow_boards(run: Run) -> list[int]:
    """By number, from 1. Later boards are longer, so each is measured by the moves of its solution."""
    paces = {
        number: seconds_on(round) / len(round.board.solution)
        for number, round in enumerate(run.rounds, 1)
        if round.ending is Turn.MET and round.board.solution
    }
    return [number for number, pace in paces.items() if pace > _SLOW * _mean(paces.values())]


def to_retry(run: Run) -> list[int]:
    """Those that were slow, missed or skipped."""
    unmet = (number for number, round in enumerate(run.rounds, 1) if round.ending not in (Turn.MET, Turn.END))
    return sorted((*unmet, *slow_boards(run)))


def hasty_misses(run: Run) -> list[Round]:
    """Misses whose first move came sooner than that of a board that was met does on average."""
    looks = [_look(round) for round in run.rounds if round.ending is Turn.MET]
    missed = [round for round in run.rounds if round.ending is Turn.MISSED and round.history.entries]
    return [round for round in missed if not looks or _look(round) < _mean(looks)]


def dearest_goal(run: Run) -> tuple[Goal, float] | None:
    """The goal that took longest, and its seconds a board. None unless there are two to compare."""
    times: dict[Goal, list[float]] = {}
    for round in run.rounds:
        if round.board.goal and round.ending in (Turn.MET, Turn.MISSED):
            times.setdefault(round.board.goal, []).append(seconds_on(round))
    return (
        max(((goal, _mean(each)) for goal, each in times.items()), key=lambda pair: pair[1]) if len(times) > 1 else None
    )


def _mean(values: Collection[float]) -> float:
    return sum(values) / len(values)


def _look(round: Round) -> int:
    return round.history.entries[0].at - round.began
