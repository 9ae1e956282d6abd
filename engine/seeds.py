"""Numbers that look random, and the deals that a search tries in turn. Daily deals depend on all of it."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from zlib import crc32

from engine.rules import Rules

_HIGHEST = 999_999_999  # Short enough to read out.
_DAILY_REACH = 500  # Even with one deck, about one candidate in five is taken.


def noise(seed: int) -> Iterator[int]:
    """32-bit numbers that are the same in every version of Python."""
    while True:
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        yield seed >> 32


def candidates(seed: int) -> Iterator[int]:
    return (number % _HIGHEST + 1 for number in noise(seed))


def daily_seed(rules: Rules, day: date) -> int:
    return crc32(rules.id.encode()) << 32 | day.toordinal()


def may_be_daily(rules: Rules, day: date, deal: int) -> bool:
    """True of the day's deal, and of about one other deal in two million. Unlike finding it, this takes no search."""
    return deal in islice(candidates(daily_seed(rules, day)), _DAILY_REACH)
