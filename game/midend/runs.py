"""Which Rush run comes next, and whether it counts."""

import random
from collections.abc import Iterable
from datetime import date
from functools import partial

from engine import Rules
from engine.rush import Run, Timing, seed_of
from game.midend.boards import Boards, Key
from game.midend.ports import Announcer, Jobs
from game.midend.preferences import Preferences
from game.midend.rush import RushSession
from game.store import Cards, GameRow, Journal, Recording


def any_seed() -> int:
    """Nine digits, so never a day's."""
    return random.SystemRandom().randrange(10**8, 10**9)


class Runs:
    """A part of Games."""

    def __init__(self, journal: Journal, preferences: Preferences, jobs: Jobs, announcer: Announcer) -> None:
        self._journal = journal
        self._boards = Boards(jobs)
        self._session = partial(
            RushSession, boards=self._boards, preferences=preferences, jobs=jobs, announcer=announcer
        )
        self._seeds: dict[Rules, int] = {}  # Of each game's next run.

    def prepare(self, games: Iterable[Rules], day: date | None = None) -> None:
        """Find the first board of each game's next run, or of that day's."""
        seeds = {rules: seed_of(day) if day else self._next_seed(rules) for rules in games}
        self._boards.keep([Key(rules.id, seed) for rules, seed in seeds.items()])

    def unfinished(self, rules: Rules, seed: int) -> GameRow | None:
        rows = self._journal.with_cards(Cards.of_seed(rules, seed))
        return min((row for row in rows if row.status != "won"), key=lambda row: row.practice, default=None)

    def begin(self, rules: Rules, seed: int | None, timing: Timing) -> RushSession:
        if seed is None:
            seed = self._next_seed(rules)
            del self._seeds[rules]
        run, cards = Run(rules, seed, timing=timing), Cards.of_seed(rules, seed)
        # Only the first run of a seed counts, and not if the player has watched someone else's.
        practice = self._journal.has_had(cards)
        return self._session(run, partial(self._journal.begin, run, practice=practice))

    def resume(self, recording: Recording[Run]) -> RushSession:
        return self._session(recording.history, lambda: recording)

    def _next_seed(self, rules: Rules) -> int:
        return self._seeds.setdefault(rules, any_seed())
