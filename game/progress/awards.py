"""Medals and trophies, as the screens ask for them."""

from datetime import date
from typing import NamedTuple

from engine.rush import RUSH
from game.play import jobs
from game.play.ports import Urgency
from game.play.services import Services
from game.progress.medals import Metal, daily_streak, medals
from game.progress.trophies import Trophy, trophies
from game.store import GameRow


class Standing(NamedTuple):
    """In one game's daily deals."""

    medals: dict[date, Metal]
    today: Metal | None
    streak: int


class Awards:
    def __init__(self, services: Services) -> None:
        self._services, self._journal = services, services.journal
        self._pars = 0

    @property
    def version(self) -> int:
        """Rises when a par comes in, which may change a medal."""
        return self._pars + self._services.ahead.version

    def standing(self, family: str) -> Standing:
        won, today = medals(self._journal.summaries(only_daily=True), family), self._services.today()
        return Standing(won, won.get(today), daily_streak(won, today))

    def trophies(self) -> list[Trophy]:
        return trophies(self._journal.summaries(), self._journal.summaries(RUSH))

    def after(self, row: GameRow) -> tuple[list[Trophy], list[Trophy]]:
        """Every trophy, and those that there would not be without a game or run that has just ended."""
        both, this = (self._journal.summaries(), self._journal.summaries(RUSH)), (row.played, row.game, row.number)
        others = ([other for other in each if (other.played, other.game, other.number) != this] for each in both)
        every = trophies(*both)
        return every, [now for now, before in zip(every, trophies(*others), strict=True) if now.earned > before.earned]

    def par(self, game: str, deal: int) -> int | None:
        """None while it is being worked out, and 0 if the deal has none."""
        par = self._journal.par(game, deal)
        if par is None:
            self._ask(game, deal, Urgency.SHOWN)
        return par

    def par_of_day(self, game: str, day: date) -> int | None:
        deal = self._services.ahead.get(jobs.daily_name(game, day), Urgency.SHOWN, jobs.daily_deal, game, day)
        return self.par(game, deal) if deal else None

    def find_pars(self) -> None:
        """For the daily deals that were won without one."""
        for game, deal in self._journal.without_par():
            self._ask(game, deal, Urgency.AHEAD)

    def _ask(self, game: str, deal: int, urgency: Urgency) -> None:
        def hear(moves: int | None) -> None:
            self._journal.note_par(game, deal, moves)
            self._pars += 1

        if not self._services.jobs.working(topic := f"par {game} {deal}"):
            self._services.jobs.ask(topic, jobs.par, game, deal, answer=hear, urgency=urgency)
