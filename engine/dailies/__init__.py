"""The daily deals, each of which the hints won when it was chosen. build/make_deals.py writes the lists.

They are data, so that a stronger hint cannot change a day's deal: players compare it across machines and releases.
"""

from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.rules import Rules

FIRST_DAY = date(2026, 12, 1)


class Daily(NamedTuple):
    deal: int
    par: int


def daily(rules: Rules, day: date) -> Daily:
    """Beyond either end of a game's list, it goes round again."""
    days = listed(rules.id)
    return days[(day - FIRST_DAY).days % len(days)]


def day_of_deal(rules: Rules, deal: int, today: date) -> date | None:
    """The day that has this deal, in the round of the list that `today` is in."""
    days = listed(rules.id)
    first = today - timedelta((today - FIRST_DAY).days % len(days))
    return next((first + timedelta(n) for n, found in enumerate(days) if found.deal == deal), None)


def list_path(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.txt")


@cache
def listed(game: str) -> list[Daily]:
    rows = map(str.split, list_path(game).read_text("ascii").splitlines())
    return [Daily(int(deal), int(par)) for _day, deal, par in rows]
