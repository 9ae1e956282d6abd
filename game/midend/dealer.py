"""New deals, proved winnable ahead of time so that nobody waits for one."""

import random
from collections.abc import Iterable
from functools import partial

from engine import Rules
from game.midend import searches
from game.midend.ports import Jobs, Urgency
from game.midend.preferences import Preferences
from game.store.settings import DEALS


def any_deal() -> int:
    return random.SystemRandom().randrange(1, 10**9)


class Dealer:
    """Keeps one deal ready for each game and level. They last between runs, in the settings."""

    def __init__(self, jobs: Jobs, preferences: Preferences) -> None:
        self._jobs, self._settings = jobs, preferences.settings

    def take(self, rules: Rules, level: str) -> int | None:
        """None if the deal is not found yet."""
        return any_deal() if level == "any" else self._settings.next_deals.pop(_key(rules, level), None)

    def stock_up(self, games: Iterable[Rules]) -> None:
        chosen, ready = self._settings.deals, self._settings.next_deals
        if chosen == "any":
            return
        for level in sorted(set(DEALS) - {"any"}, key=lambda level: (level != chosen, level)):
            for rules in games:
                key = _key(rules, level)
                if key not in ready and not self._jobs.working(key):
                    keep = partial(ready.__setitem__, key)
                    self._jobs.ask(
                        key, searches.find_deal, rules.id, level, any_deal(), answer=keep, urgency=Urgency.AHEAD
                    )


def _key(rules: Rules, level: str) -> str:
    return f"{rules.id} {level}"
