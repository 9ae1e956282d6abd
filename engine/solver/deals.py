"""Deals that are proved winnable: by difficulty, and one for each day."""

from collections.abc import Iterator
from datetime import date
from typing import Literal
from zlib import crc32

from engine.history import History
from engine.rules import Rules
from engine.solver.budget import Stop
from engine.solver.model import noise
from engine.solver.search import solve

Level = Literal["easy", "medium", "hard"]


def find_deal(rules: Rules, level: Level | None, seed: int, stop: Stop | None = None) -> int | None:
    """A winnable deal of that level, or of any. The same seed gives the same deal. None only if stopped."""
    for deal in _candidates(seed):
        if stop and stop():
            break
        solution = solve(rules, History(rules, deal).position, positions=8000, stop=stop)
        found = "easy" if solution.searched < 900 else "medium" if solution.searched < 2000 else "hard"
        if solution.verdict == "winnable" and level in (None, found):
            return deal
    return None


def daily_deal(rules: Rules, day: date, stop: Stop | None = None) -> int | None:
    """The day's winnable deal, the same on every machine. None only if stopped."""
    return find_deal(rules, None, crc32(rules.id.encode()) << 32 | day.toordinal(), stop)


def _candidates(seed: int) -> Iterator[int]:
    return (number % 999_999_999 + 1 for number in noise(seed))
