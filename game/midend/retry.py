"""Trying a mistake's position again: the answer is held back, and the next move is judged as the review would."""

from collections.abc import Callable

from engine import UNDO, Move, Phrase
from engine.coach.report import Mistake
from game.midend import searches
from game.midend.ports import Announcer, Handler, Jobs
from game.midend.session import Session
from game.text import _
from game.text.faults import fault_words
from game.text.moves import move_words

TOPIC = "retry"


class Retry:
    def __init__(self, session: Session, mistake: Mistake, jobs: Jobs, announcer: Announcer) -> None:
        self._history, self._mistake, self._jobs, self._announcer = session.history, mistake, jobs, announcer
        self._position, self._depth, self._session = session.history.position, session.history.move_count, session
        self.done = False  # Whether a sound move has been found.
        self.just_done = False  # And the player has not moved since.
        self.review: Handler | None = None  # The way back to it, for whoever came from there to set.
        session.watchers.append(self._moved)

    @property
    def open(self) -> bool:
        """Whether the game stands at that position."""
        return self._history.position == self._position

    @property
    def astray(self) -> bool:
        """Whether it has gone on from there, and no sound move has been found."""
        return not self.done and self._history.move_count > self._depth

    def go_back(self) -> None:
        self._session.play_at_once([UNDO] * (self._history.move_count - self._depth))

    def show_answer(self, suggest: Callable[[Move], object]) -> None:
        move = self._mistake.better[0]
        words = move_words(self._history.rules, self._position, move)
        self._announcer.say(_("The better line begins: {move}").format(move=words), "hint")
        suggest(move)

    def _moved(self, single: bool) -> None:
        history = self._history
        self.just_done &= self._session.moved_itself
        if not isinstance(move := history.entries[-1].action, Move):
            self._jobs.cancel(TOPIC)
        elif history.steps[-2].position == self._position:
            question = history.rules.id, self._position, move
            self._jobs.ask(TOPIC, searches.fault, *question, answer=lambda reason: self._judged(move, reason))

    def _judged(self, move: Move, reason: Phrase | None) -> None:
        self.done = self.just_done = reason is None
        if reason:
            words = fault_words(reason)
        elif move == self._mistake.better[0]:
            words = _("Yes, that is the coach's move")
        else:
            words = _("The coach finds no fault with that")
        self._announcer.say(words, "tip")
        self._announcer.sound("stuck" if reason else "hint")
