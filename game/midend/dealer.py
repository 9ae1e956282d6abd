"""New deals, proved winnable ahead of time so that nobody waits for one."""

import random
from collections.abc import Callable

from engine import Rules
from game.midend import questions as jobs
from game.store.settings import DEALS, SettingsFile
from game.worker.client import Coach, Urgency


def any_deal() -> int:
    return random.SystemRandom().randrange(1, 10**9)


class Dealer:
    """Keeps one deal ready for each game and level. They last between runs, in the settings."""

    def __init__(self, coach: Coach, file: SettingsFile) -> None:
        self.coach, self.file = coach, file
        self._ready = file.settings.next_deals

    def take(self, rules: Rules, level: str) -> int | None:
        """None if the deal is not found yet."""
        return any_deal() if level == "any" else self._ready.pop(f"{rules.id} {level}", None)

    def stock_up(self, games: list[Rules]) -> None:
        chosen = self.file.settings.deals
        if chosen == "any":
            return
        for level in sorted(set(DEALS) - {"any"}, key=lambda level: (level != chosen, level)):
            for rules in games:
                key = f"{rules.id} {level}"
                if key not in self._ready and not self.coach.working(key):
                    self.find(rules, level, Urgency.AHEAD)

    def find(self, rules: Rules, level: str, urgency: Urgency, failed: Callable[[], object] | None = None) -> None:
        key = f"{rules.id} {level}"

        def found(deal: int) -> None:
            self._ready[key] = deal

        self.coach.ask(key, jobs.find_deal, rules.id, level, any_deal(), answer=found, urgency=urgency, failed=failed)
