"""Deals that are proved winnable: by level, and one for each day.

A deal's level is the narrowest of its game's three pinned beams that wins it. Nothing here calls `solve`, counts
seconds or retries with tuned weights, so retuning the solver cannot change a level or a daily deal. It must not:
players compare the day's deal across machines and versions, and tests pin it.
"""

from collections.abc import Iterator
from datetime import date
from typing import Literal, get_args
from zlib import crc32

from engine.errors import GameError, quoted
from engine.history import History
from engine.position import Position
from engine.rules import Rules
from engine.solver.beam import sweep
from engine.solver.budget import Budget, Spent, Stop
from engine.solver.lines import checked
from engine.solver.model import noise
from engine.solver.models import MODELS

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
_HIGHEST = 999_999_999  # Short enough to read out.


def find_deal(rules: Rules, level: Level | None, seed: int, stop: Stop | None = None) -> int | None:
    """A winnable deal of that level, or the first that comes. A seed always gives the same. None only if stopped."""
    if level is not None and level not in LEVELS:
        raise GameError(f"unknown level {quoted(level)}: choose from {', '.join(LEVELS)}")
    widths = MODELS[rules.family].level_widths
    index = LEVELS.index(level or "medium")
    too_easy = widths[:index] if level else ()
    budget = Budget(stop=stop)
    try:
        for deal in _candidates(seed):
            position = History(rules, deal).position
            if _wins(rules, position, widths[index], budget) and not any(
                _wins(rules, position, width, budget) for width in too_easy
            ):
                break
    except Spent:
        return None
    return deal


def daily_deal(rules: Rules, day: date, stop: Stop | None = None) -> int | None:
    """The day's winnable deal, the same on every machine. None only if stopped."""
    return find_deal(rules, None, crc32(rules.id.encode()) << 32 | day.toordinal(), stop)


def _candidates(seed: int) -> Iterator[int]:
    return (number % _HIGHEST + 1 for number in noise(seed))


def _wins(rules: Rules, position: Position, width: int, budget: Budget) -> bool:
    model = MODELS[rules.family](rules, position)
    line = None if model.hopeless(model.start) else sweep(model, width, budget).line
    if line is not None:
        checked(rules, position, line)
    return line is not None
