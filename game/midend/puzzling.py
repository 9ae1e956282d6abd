"""A puzzle being solved. Nothing in it moves by itself, but for its solution when that is asked for."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from engine import Action, IllegalMove, Move, Phrase, Position, Rules
from engine.coach.puzzle import GOALS, Goal, PuzzlePlay
from game.midend import searches
from game.midend.ports import Announcer, Jobs
from game.midend.progress import Kind
from game.text import _

_TOPIC = "puzzle move"


class Task(NamedTuple):
    kind: Kind
    name: str
    rules: Rules
    position: Position
    solution: tuple[Move, ...]
    goal: Goal | None = None  # With none, any one move will do that the review would not fault.
    rating: int = 0
    played: Move | None = None  # In the game that a mistake comes from.
    asked: tuple[int, int] | None = None  # The rating and seed that find it again.


class Puzzling:
    """Only the first try counts, and once a move has been made, giving it up in any way is a miss."""

    state: Literal["open", "judging", "solved", "missed", "shown"]
    reason: Phrase | None  # Why the review would fault the move.
    pointed: Move | None  # The last move, if it is not carried out: it would show a card of a game that may go on.

    def __init__(
        self, task: Task, record: Callable[[bool], int], rating: int, jobs: Jobs, announcer: Announcer
    ) -> None:
        self.task, self._record, self._jobs, self._announcer = task, record, jobs, announcer
        self.rating, self.change = rating, 0  # The player's.
        self.counted: bool | None = None  # Whether the first try solved it.
        self.tries = 0
        self.solved_in = 0  # Tries, if it was solved before the solution was shown.
        self._told = False
        self._set_up()

    @property
    def moves_left(self) -> int:
        return (len(self.task.solution) if self.task.goal else 1) - self.history.move_count

    @property
    def begun(self) -> bool:
        return bool(self.history.entries or self.pointed)

    def play(self, action: Action) -> None:
        """Raises IllegalMove, and then changes nothing."""
        if self.state != "open":
            raise IllegalMove(_("This try is over"))
        assert isinstance(action, Move)
        task, first = self.task, not self.begun
        self._make(action)
        self.tries += first
        if not task.goal:
            self.state = "judging"
            question = task.rules.id, task.position, action
            self._jobs.ask(_TOPIC, searches.fault, *question, answer=self._judged, failed=self._unjudged)
        elif GOALS[task.goal](task.position, self.history.position):
            self._end(solved=True)
        elif not self.moves_left:
            self._end(solved=False)

    def start_over(self) -> None:
        self.close()
        self._set_up()

    def show_solution(self) -> None:
        self._count(solved=False)
        self.start_over()
        self.state, self._told = "shown", True

    def show_next(self) -> bool:
        """Make the next move of the solution. The caller sets the pace. False if there was none."""
        left = self.task.solution[self.history.move_count :] if self.state == "shown" and not self.pointed else ()
        if left:
            self._make(left[0])
        return bool(left)

    def close(self) -> None:
        self._jobs.cancel(_TOPIC)
        if self.begun and self.state != "judging":
            self._count(solved=False)

    def _make(self, move: Move) -> None:
        position = self.history.position
        if not self.task.goal and self.task.rules.apply(position, move).unseen < position.unseen:
            self.pointed = move
        else:
            self.history.play(move)

    def _set_up(self) -> None:
        self.history = PuzzlePlay(self.task.rules, self.task.position, closed=self.task.goal is not None)
        self.state, self.reason, self.pointed = "open", None, None

    def _judged(self, reason: Phrase | None) -> None:
        self.reason = reason
        self._end(solved=reason is None)

    def _unjudged(self) -> None:
        self.state = "missed"
        self.counted = bool(self.counted)  # Nothing is recorded: the fault was not the player's.

    def _end(self, solved: bool) -> None:
        self.state = "solved" if solved else "missed"
        if solved and not (self.solved_in or self._told):
            self.solved_in = self.tries
        self._announcer.sound("cleared" if solved else "stuck")
        self._count(solved)

    def _count(self, solved: bool) -> None:
        if self.counted is None:
            self.counted, before = solved, self.rating
            self.rating = self._record(solved)
            self.change = self.rating - before
