"""Medals and trophies, as the screens ask for them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.midend import searches
from game.midend.medals import Metal, daily_streak, medals
from game.midend.ports import Jobs, Urgency
from game.midend.trophies import Trophy, trophies
from game.store import GameRow, Journal


class Standing(NamedTuple):
    """In one game's daily deals."""

    medals: dict[date, Metal]
    today: Metal | None
    streak: int


class Honours:
    def __init__(self, journal: Journal, jobs: Jobs, today: Callable[[], date]) -> None:
        self._journal, self._jobs, self._today = journal, jobs, today
        self.daily_deals: dict[tuple[str, date], int] = {}  # Those that have been found, by game and day.
        self.version = 0  # Rises when a par comes in, which may change a medal.

    def standing(self, family: str) -> Standing:
        won, today = medals(self._journal.deeds(only_daily=True), family), self._today()
        return Standing(won, won.get(today), daily_streak(won, today))

    def trophies(self) -> list[Trophy]:
        return trophies(self._journal.deeds())

    def after(self, row: GameRow) -> tuple[list[Trophy], list[Trophy]]:
        """Every trophy, and those that there would not be without a game or run that has just ended."""
        deeds = self._journal.deeds()
        others = [deed for deed in deeds if (deed.played, deed.game, deed.deal) != (row.played, row.game, row.deal)]
        every = trophies(deeds)
        return every, [now for now, before in zip(every, trophies(others), strict=True) if now.earned > before.earned]

    def par(self, game: str, deal: int) -> int | None:
        """None while it is being worked out, and 0 if the deal has none."""
        par = self._journal.par(game, deal)
        if par is None:
            self._ask(game, deal, Urgency.SHOWN)
        return par

    def par_of_day(self, game: str, day: date) -> int | None:
        def found(deal: int) -> None:
            self.daily_deals[game, day] = deal
            self.version += 1

        if deal := self.daily_deals.get((game, day)):
            return self.par(game, deal)
        if not self._jobs.working(topic := f"daily {game} {day}"):
            self._jobs.ask(topic, searches.daily_deal, game, day, answer=found, urgency=Urgency.SHOWN)
        return None

    def find_pars(self) -> None:
        """For the daily deals that were won without one."""
        for game, deal in self._journal.without_par():
            self._ask(game, deal, Urgency.AHEAD)

    def _ask(self, game: str, deal: int, urgency: Urgency) -> None:
        if not self._jobs.working(topic := f"par {game} {deal}"):
            self._jobs.ask(topic, searches.par, game, deal, answer=partial(self._hear, game, deal), urgency=urgency)

    def _hear(self, game: str, deal: int, moves: int | None) -> None:
        self._journal.note_par(game, deal, moves)
        self.version += 1
