"""A record being watched. A whole game also has a clean view, a review, and two ways to look at its hidden cards."""

from bisect import bisect_right
from functools import cached_property

from engine import History, Move
from engine.coach.report import Mistake
from engine.play import Game, Record, Reel
from game.play.services import Services
from game.replay.mistake_view import MistakeView
from game.replay.move_review import MoveReview
from game.replay.playback import Playback, Stage
from game.replay.solver_review import SolverReview
from game.text import _


class Viewing:
    def __init__(self, record: Record, stage: Stage, services: Services) -> None:
        self.record, self._stage, self._services = record, stage, services
        self._original = Reel(record)
        self.playback = Playback(self._original, stage)
        self.solver = SolverReview(services.jobs)
        self._reviews: dict[Reel, MoveReview] = {}
        self._moment: MistakeView | None = None

    @property
    def history(self) -> History:
        """The game, in the view that is shown."""
        return self.playback.reel.record.history

    @property
    def clean(self) -> bool:
        return self.playback.reel is not self._original

    @cached_property
    def _cleaned(self) -> Reel:
        return Reel(Game(self.record.history.clean(), self.record.mode))

    @property
    def so_far(self) -> History:
        """A separate game, up to the position on view."""
        return self.history.upto(self.playback.index)

    @property
    def at_a_win(self) -> bool:
        return self.playback.position.cards_home == len(self.history.pack)

    @property
    def winning_move(self) -> Move | None:
        """The review's, if the position on view is the last from which it found a win."""
        found = self.solver.found
        return found.line[0] if found.line and found.last_win == self.playback.index else None

    @property
    def coach(self) -> MoveReview | None:
        """Of the view that is shown. A series has none."""
        reel = self.playback.reel
        if reel not in self._reviews and reel.record.game:
            self._reviews[reel] = MoveReview(reel.record.game, self._services)
        return self._reviews.get(reel)

    @property
    def moment(self) -> MistakeView | None:
        """The mistake that is being looked at. Any way of moving on through the game leaves it."""
        if self._moment and (self.playback.playing or self.playback.index != self._moment.index):
            self._moment = None
        return self._moment

    def close(self) -> None:
        self.solver.stop()
        for coach in self._reviews.values():
            coach.close()

    def look_at(self, mistake: Mistake) -> None:
        def look() -> None:
            self.playback.seek(mistake.at - 1)
            self._moment = MistakeView(self.history, mistake, self._stage)

        self._services.help.advise(self.history.rules, self.history.deal, _("See the better move?"), look)

    def next_mistake(self) -> Mistake | None:
        """After the last comes the first."""
        mistakes = list(self.coach.mistakes.values()) if self.coach else []
        passed = self.playback.index + 1 if self.moment else self.playback.index
        return next((mistake for mistake in mistakes if mistake.at > passed), mistakes[0] if mistakes else None)

    def leave_moment(self) -> None:
        if self.moment:
            self._moment = None
            self._stage.show(self.playback.position)

    def toggle_hidden(self) -> None:
        def reveal(on: bool) -> None:
            self._moment = None
            self._stage.reveal = on
            self._stage.show(self.playback.position)

        if self._stage.reveal:
            reveal(False)
        else:
            self._services.help.take(self.record.history, _("Show the hidden cards?"), lambda: reveal(True))

    def review(self) -> None:
        self._services.help.take(self.record.history, _("Ask the solver?"), lambda: self.solver.start(self.history))

    def to_last_win(self) -> None:
        self.leave_moment()
        if self.solver.state in ("unasked", "failed"):
            self.review()
        elif self.solver.found.last_win is not None:
            self.playback.seek(self.solver.found.last_win)
            if move := self.winning_move:
                self._stage.suggest(move)

    def set_clean(self, clean: bool) -> None:
        if clean == self.clean:
            return
        self._moment = None
        playback, standing = self.playback, [0, *self.record.history.standing()]
        # Keep to the same point of the game, or the last that both views have.
        if clean:
            index = bisect_right(standing, self.record.history.steps[playback.index].line) - 1
        else:
            index = standing[playback.index]
        playback.load(self._cleaned if clean else self._original, index)
        if self.solver.state != "unasked":
            self.solver.start(self.history)
