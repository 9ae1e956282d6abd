"""Trying a mistake's position again. Any turn will do that the review would not fault."""

from functools import partial

from engine import Move, Phrase, parse_action
from engine.play import Board, Record, Series, Turn
from game.modes.tries import State, Tries
from game.play import jobs
from game.play.services import Services
from game.store import GameRow, SavedMistake
from game.store.mistakes import MISTAKE
from game.text import N_, _

_TOPIC = "tried move"


class Mistake(Tries):
    """Its terms are the move that was `played` and the mistake's `name`. One from someone else's game is not saved."""

    id = MISTAKE
    name = N_("Your mistake")
    listed = False  # A replay would show cards of a game that may go on.

    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(record, services)
        self.played = parse_action(record.terms["played"])
        self._verdict: Turn | None = None

    @classmethod
    def next_due(cls, services: Services, family: str) -> bool:
        """False if none is."""
        if due := services.journal.mistakes_due(family).first:
            begin = partial(cls.begin, services, due)
            if due.deal:
                services.help.advise(due.rules, due.deal, _("Try this mistake again?"), begin)
            else:
                begin()
        return due is not None

    @classmethod
    def begin(cls, services: Services, mistake: SavedMistake) -> None:
        record = Series(
            cls.id, mistake.rules, int(mistake.name, 16), {"name": mistake.name, "played": str(mistake.played)}
        )
        cls.set(services, record, Board(0, solution=mistake.better, goal=None, start=mistake.position))

    @property
    def state(self) -> State:
        return "judging" if super().state == "open" and self._turn_is_over() else super().state

    def pointed(self) -> Move | None:
        """A move that would show a card, since that game may go on."""
        history = self.record.history
        shows = history.position.unseen < history.steps[0].position.unseen
        return history.move_at(len(history.entries))[1] if shows else None

    def changed(self) -> None:
        super().changed()
        self._verdict, history = None, self.record.history
        if self.state == "judging":
            question = history.rules.id, history.steps[0].position, history.notation
            self.services.jobs.ask(_TOPIC, jobs.fault, *question, answer=self._judged)

    def verdict(self) -> Turn | None:
        return self._verdict

    def close(self) -> list[Turn]:
        self.services.jobs.cancel(_TOPIC)
        return super().close()

    def follow(self, row: GameRow) -> bool:
        more = self.next_due(self.services, row.rules.family)
        if not more:
            self.services.announcer.say(_("No more of your mistakes are due"))
        return more

    def _turn_is_over(self) -> bool:
        """It ends when it shows a card. With none left to show, a finished run or suit ends it."""
        history = self.record.history
        start, now = history.steps[0].position, history.position
        finished = not now.unseen and now.runs_home > start.runs_home
        return now.unseen < start.unseen or finished or history.status != "playing"

    def _judged(self, reason: Phrase | None) -> None:
        self.reason, self._verdict = reason, Turn.MISSED if reason else Turn.MET
