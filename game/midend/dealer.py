"""New deals that can be won without peeking, found ahead of time so that nobody waits for one."""

import json
import random
from collections.abc import Iterable
from functools import partial
from itertools import product

from engine import Rules
from game.midend import searches
from game.midend.ports import Jobs, Urgency
from game.midend.preferences import Preferences
from game.resources import ASSETS
from game.store import Cards, Journal
from game.store.settings import DEALS

_AHEAD = 1, 2, 3


def any_deal() -> int:
    return random.SystemRandom().randrange(1, 10**9)


class Dealer:
    """Keeps deals ready for each game and level, since one takes seconds to find. They last in the settings."""

    def __init__(self, jobs: Jobs, preferences: Preferences, journal: Journal) -> None:
        self._jobs, self._settings, self._journal = jobs, preferences.settings, journal

    def take(self, rules: Rules, level: str) -> int | None:
        """None if none has been found yet, and the player has had all of the reserve."""
        if level == "any":
            return any_deal()
        for number in _AHEAD:
            if deal := self._settings.fair_deals.pop(_key(rules, level, number), None):
                return deal
        reserve: list[int] = json.loads((ASSETS / "reserve.json").read_text("utf-8"))[f"{rules.id} {level}"]
        fresh = [deal for deal in reserve if not self._journal.has_had(Cards.of_deal(rules, deal))]
        return random.SystemRandom().choice(fresh) if fresh else None

    def stock_up(self, games: Iterable[Rules]) -> None:
        """Several of the chosen level, for one who passes over a deal or two; and one of each other."""
        chosen, ready = self._settings.deals, self._settings.fair_deals
        if chosen == "any":
            return
        wanted = [(chosen, number) for number in _AHEAD] + [
            (level, 1) for level in DEALS if level not in ("any", chosen)
        ]
        for (level, number), rules in product(wanted, games):
            key = _key(rules, level, number)
            if key not in ready and not self._jobs.working(key):
                keep = partial(ready.__setitem__, key)
                self._jobs.ask(key, searches.fair_deal, rules.id, level, any_deal(), answer=keep, urgency=Urgency.AHEAD)


def _key(rules: Rules, level: str, number: int) -> str:
    return f"{rules.id} {level} {number}"
