"""What a mode may use: the journal, the settings, the front end's ports, and the ways to start play."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from engine import History, Move, Rules
from engine.play import Record
from game.play.blocking_tasks import BlockingTasks
from game.play.help import Help
from game.play.ports import Announcer, Dialogs, Jobs
from game.play.preferences import Preferences
from game.play.prefetch import Prefetch
from game.store import Journal


class Origin(NamedTuple):
    """Where a record came from. The default is a deal chosen by its number, or shuffled at random."""

    level: str | None = None
    daily: date | None = None
    practice: bool = False
    ghost: History | None = None  # The game that it races.
    made_up: bool | None = None  # Whether a day's task is late. None leaves that to the date.


class Services(ABC):
    """The launcher is the one subclass. Modes know only this much of it."""

    def __init__(
        self, journal: Journal, preferences: Preferences, jobs: Jobs, announcer: Announcer, dialogs: Dialogs
    ) -> None:
        self.journal, self.preferences, self.jobs = journal, preferences, jobs
        self.announcer, self.dialogs = announcer, dialogs
        self.today: Callable[[], date] = date.today
        self.blocking = BlockingTasks(jobs, dialogs, announcer)
        self.help = Help(journal, dialogs, lambda: self.today())
        self.ahead = Prefetch(jobs, {})
        self.deals_ahead = Prefetch(jobs, preferences.settings.fair_deals)  # These last until the next launch.

    def chosen(self, family: str) -> Rules:
        """The game as the menu offers it, with or without its option."""
        return self.preferences.chosen_games()[family]

    @abstractmethod
    def play(self, record: Record, origin: Origin | None = None, advice: Move | None = None) -> object:
        """Start a new record, perhaps with a winning move pointed out. Gives its mode."""

    @abstractmethod
    def make_room(self, mode: str) -> None:
        """Put away whatever a record of that mode takes the place of."""

    @abstractmethod
    def resume(self, stored: int) -> None: ...
