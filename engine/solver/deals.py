"""The daily deal, and par.

Nothing here calls `solve`, counts seconds or retries with tuned weights, so retuning the solver cannot change a par.
It must not: medals depend on it, and tests pin it.
"""

from datetime import date
from typing import Literal, get_args

from engine.dailies import daily
from engine.history import History
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules
from engine.solver.beam import sweep
from engine.solver.budget import Budget, Spent, Stop
from engine.solver.lines import checked

__all__ = ["LEVELS", "Level", "daily_deal", "par"]

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def daily_deal(rules: Rules, day: date, stop: Stop | None = None) -> int | None:
    """The day's deal, which the hints win. It is the same on every machine. None only if stopped."""
    return None if stop and stop() else daily(rules, day).deal


def par(rules: Rules, deal: int, stop: Stop | None = None) -> int | None:
    """The moves of the pinned search's win and a tenth more, to the next five. None if it has none, or if stopped."""
    try:
        line = pinned_line(rules, History(rules, deal).position, Budget(stop=stop))
    except Spent:
        return None
    return None if line is None else -(-len(line) * 11 // 50) * 5


def pinned_line(rules: Rules, position: Position, budget: Budget) -> list[Move] | None:
    """What the pinned beam wins with."""
    model = rules.model(position)
    line = None if model.hopeless(model.start) else sweep(model, model.pinned_width, budget).line
    if line is not None:
        checked(rules, position, line)
    return line
