"""Deals that are proved winnable: by level, and one for each day.

A deal's level is the narrowest of its game's three pinned beams that wins it. Nothing here calls `solve`, counts
seconds or retries with tuned weights, so retuning the solver cannot change a level or a daily deal. It must not:
players compare the day's deal across machines and versions, and tests pin it.
"""

from datetime import date
from typing import Literal, get_args

from engine.errors import GameError, quoted
from engine.history import History
from engine.moves import Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules
from engine.seeds import candidates, daily_seed
from engine.solver.beam import sweep
from engine.solver.budget import Budget, Spent, Stop
from engine.solver.lines import checked
from engine.solver.models import MODELS

__all__ = ["LEVELS", "Level", "daily_deal", "find_deal", "par"]

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def find_deal(rules: Rules, level: Level | None, seed: int, stop: Stop | None = None) -> int | None:
    """A winnable deal of that level, or the first that comes. A seed always gives the same. None only if stopped."""
    if level is not None:
        check_level(level)
    widths = MODELS[rules.family].level_widths
    index = LEVELS.index(level or "medium")
    too_easy = widths[:index] if level else ()
    budget = Budget(stop=stop)
    try:
        for deal in candidates(seed):
            position = History(rules, deal).position
            if _wins(rules, position, widths[index], budget) and not any(
                _wins(rules, position, width, budget) for width in too_easy
            ):
                break
    except Spent:
        return None
    return deal


def check_level(level: str) -> None:
    if level not in LEVELS:
        known = ", ".join(LEVELS)
        english = f"unknown level {quoted(level)}: choose from {known}"
        raise GameError(Phrase("unknown_level", english, text=quoted(level), known=known))


def daily_deal(rules: Rules, day: date, stop: Stop | None = None) -> int | None:
    """The day's winnable deal, the same on every machine. None only if stopped."""
    return find_deal(rules, None, daily_seed(rules, day), stop)


def par(rules: Rules, deal: int, stop: Stop | None = None) -> int | None:
    """The moves of the daily search's win and a tenth more, to the next five. None if it has none, or if stopped."""
    try:
        line = pinned_line(rules, History(rules, deal).position, Budget(stop=stop))
    except Spent:
        return None
    return None if line is None else -(-len(line) * 11 // 50) * 5


def pinned_line(rules: Rules, position: Position, budget: Budget, width: int | None = None) -> list[Move] | None:
    """What a pinned beam wins with: the medium one, unless another width is given."""
    make = MODELS[rules.family]
    model = make(rules, position)
    line = None if model.hopeless(model.start) else sweep(model, width or make.level_widths[1], budget).line
    if line is not None:
        checked(rules, position, line)
    return line


def _wins(rules: Rules, position: Position, width: int, budget: Budget) -> bool:
    return pinned_line(rules, position, budget, width) is not None
