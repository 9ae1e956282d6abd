"""Trying a mistake's position again. Any one move will do that the review would not fault."""

from functools import partial

from engine import History, Move, Phrase, parse_action
from engine.coach import report
from engine.play import Board, Record, Series, Turn
from game.modes.tries import State, Tries
from game.play import jobs
from game.play.services import Services
from game.store import GameRow, SavedMistake
from game.store.mistakes import MISTAKE
from game.text import N_, _

_TOPIC = "tried move"


class Mistake(Tries):
    """Its terms are the move that was `played`, and the `name` of a saved mistake whose turn it is."""

    id = MISTAKE
    name = N_("Your mistake")
    listed = False  # A replay would show cards of a game that may go on.

    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(record, services)
        self.played, self.leads_on = parse_action(record.terms["played"]), "name" in record.terms
        self._verdict: Turn | None = None

    @classmethod
    def next_due(cls, services: Services, family: str) -> bool:
        """False if none is."""
        if due := services.journal.mistakes_due(family).first:
            begin = partial(cls._begin, services, due, {"name": due.name})
            if due.deal:
                services.help.advise(due.rules, due.deal, _("Try this mistake again?"), begin)
            else:
                begin()
        return due is not None

    @classmethod
    def try_again(cls, services: Services, game: History, mistake: report.Mistake) -> None:
        """From a review. It has no bearing on when the mistake comes back."""
        cls._begin(services, SavedMistake(game.rules, *game.move_at(mistake.at), mistake.better), {})

    @classmethod
    def _begin(cls, services: Services, mistake: SavedMistake, terms: dict[str, str]) -> None:
        seed = int(mistake.name, 16) if terms else 2**32 + int(mistake.name, 16)
        record = Series(cls.id, mistake.rules, seed, terms | {"played": str(mistake.played)})
        cls.set(services, record, Board(0, solution=mistake.better[:40], goal=None, start=mistake.position))

    @property
    def state(self) -> State:
        return "judging" if super().state == "open" and self.record.history.entries else super().state

    def pointed(self) -> Move | None:
        """A move that would show a card, since that game may go on."""
        history = self.record.history
        shows = history.position.unseen < history.steps[0].position.unseen
        return history.move_at(len(history.entries))[1] if shows else None

    def changed(self) -> None:
        super().changed()
        self._verdict = None
        if self.state == "judging":
            question = self.record.rules.id, *self.record.history.move_at(1)
            self.services.jobs.ask(_TOPIC, jobs.fault, *question, answer=self._judged)

    def verdict(self) -> Turn | None:
        return self._verdict

    def close(self) -> list[Turn]:
        self.services.jobs.cancel(_TOPIC)
        return super().close()

    def follow(self, row: GameRow) -> bool:
        more = self.leads_on and self.next_due(self.services, row.rules.family)
        if self.leads_on and not more:
            self.services.announcer.say(_("No more of your mistakes are due"))
        return more

    def _judged(self, reason: Phrase | None) -> None:
        self.reason, self._verdict = reason, Turn.MISSED if reason else Turn.MET
