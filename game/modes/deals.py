"""New deals that can be won without peeking. One takes seconds to find, so some are kept ready."""

import json
import random
from collections.abc import Iterable
from itertools import product

from engine import Rules
from game.play import jobs
from game.play.ports import Urgency
from game.play.services import Services
from game.resources import ASSETS
from game.store import Cards
from game.store.settings import DEALS

_AHEAD = 1, 2, 3


def take(services: Services, rules: Rules, level: str) -> int | None:
    """None if none has been found yet, and the player has had all of the reserve."""
    if level == "any":
        return jobs.any_number()
    for number in _AHEAD:
        if deal := services.deals_ahead.found.pop(f"{rules.id} {level} {number}", None):
            return int(deal)
    reserve: list[int] = json.loads((ASSETS / "reserve.json").read_text("utf-8"))[f"{rules.id} {level}"]
    fresh = [deal for deal in reserve if not services.journal.has_had(Cards.of_deal(rules, deal))]
    return random.SystemRandom().choice(fresh) if fresh else None


def stock_up(services: Services, games: Iterable[Rules]) -> None:
    """Several of the chosen level, for one who passes over a deal or two; and one of each other."""
    chosen = services.preferences.settings.deals
    wanted = [(chosen, number) for number in _AHEAD] + [(level, 1) for level in DEALS if level not in ("any", chosen)]
    for (level, number), rules in product(wanted if chosen != "any" else (), games):
        search = jobs.fair_deal, rules.id, level, jobs.any_number()
        services.deals_ahead.get(f"{rules.id} {level} {number}", Urgency.AHEAD, *search)
