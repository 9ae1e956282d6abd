"""A record being watched. A whole game also has a clean view, a review, and two ways to look at its hidden cards."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from engine import History, Move, Position
from engine.coach.report import Mistake
from engine.play import Game, Record, Reel
from game.play.services import Services
from game.replay.move_review import MoveReview
from game.replay.playback import Playback, Stage
from game.replay.sideline import MistakeView, Sideline
from game.replay.solver_review import SolverReview
from game.text import _

Layer = Literal["coach", "analysis", "solver"]


class Viewing:
    def __init__(self, record: Record, stage: Stage, services: Services) -> None:
        self.record, self._stage, self._services = record, stage, services
        self._original = Reel(record)
        self.playback = Playback(self._original, stage)
        self.solver = SolverReview(services.jobs)
        self._reviews: dict[Reel, MoveReview] = {}
        self._side: Sideline | None = None
        self.layer: Layer = "coach"  # Of the review.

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
        reel, index = self.frame
        return reel.record.history.upto(index)

    @property
    def position(self) -> Position:
        return self.side.history.position if self.side else self.playback.position

    @property
    def frame(self) -> tuple[Reel, int]:
        """What is on the table, as a reel and a place in it."""
        if side := self.side:
            return Reel(Game(side.history)), len(side.history.entries)
        return self.playback.reel, self.playback.index

    @property
    def chance(self) -> float | None:
        """The graph's, at the frame on view."""
        report = self.coach.report if self.coach else None
        return report.chance[self.playback.index] if report else None

    @property
    def at_a_win(self) -> bool:
        return self.position.cards_home == len(self.history.pack)

    @property
    def winning_move(self) -> Move | None:
        """The review's, if the position on view is the last from which it found a win."""
        found = self.solver.found
        return found.line[0] if found.line and found.last_win == self.playback.index else None

    @property
    def coach(self) -> MoveReview | None:
        """Of the view that is shown. A series has none."""
        reel = self.playback.reel if self.record.game and self.record.game.undos else self._original
        if reel not in self._reviews and reel.record.game:
            self._reviews[reel] = MoveReview(reel.record.game, self._services)
        return self._reviews.get(reel)

    @property
    def side(self) -> Sideline | None:
        """Any way of moving on through the game leaves it."""
        if self._side and (self.playback.playing or self.playback.index != self._side.index):
            self._side = None
        return self._side

    @property
    def moment(self) -> MistakeView | None:
        """The mistake that is being looked at."""
        return self.side if isinstance(self.side, MistakeView) else None

    def close(self) -> None:
        self.solver.stop()
        for coach in self._reviews.values():
            coach.close()

    def look_at(self, mistake: Mistake) -> None:
        def look() -> None:
            self.playback.seek(mistake.at - 1)
            self._side, self.layer = MistakeView(self.history, mistake, self._stage), "coach"

        self._services.help.advise(self.history.rules, self.history.deal, _("See the better move?"), look)

    def next_mistake(self) -> Mistake | None:
        """After the last comes the first."""
        mistakes = list(self.coach.mistakes.values()) if self.coach else []
        passed = self.playback.index + 1 if self.moment else self.playback.index
        return next((mistake for mistake in mistakes if mistake.at > passed), mistakes[0] if mistakes else None)

    def branch(self, index: int, moves: Sequence[Move] = ()) -> Sideline:
        self.playback.seek(index)
        self._side = Sideline(self.history, index, self._stage, moves)
        return self._side

    def leave_side(self, show: bool = True) -> None:
        if self.side and show:
            self._stage.show(self.playback.position)
        self._side = None

    def seek(self, index: int) -> None:
        self.leave_side()
        self.playback.seek(index)

    def toggle_playing(self) -> None:
        self.leave_side()
        self.playback.toggle()

    def choose_layer(self, layer: Layer) -> None:
        self.leave_side()
        self.layer = layer

    def toggle_hidden(self) -> None:
        def reveal(on: bool) -> None:
            self._stage.reveal = on
            self._stage.show(self.position)

        if self._stage.reveal:
            reveal(False)
        else:
            self._services.help.take(self.record.history, _("Show the hidden cards?"), lambda: reveal(True))

    def review(self) -> None:
        self._services.help.take(self.record.history, _("Ask the solver?"), lambda: self.solver.start(self.history))

    def to_last_win(self) -> None:
        self.choose_layer("solver")
        if self.solver.state in ("unasked", "failed"):
            self.review()
        elif self.solver.found.last_win is not None:
            self.playback.seek(self.solver.found.last_win)
            if move := self.winning_move:
                self._stage.suggest(move)

    def set_clean(self, clean: bool) -> None:
        if clean == self.clean:
            return
        self._side = None
        playback, standing = self.playback, [0, *self.record.history.standing()]
        # Keep to the same point of the game, or the last that both views have.
        if clean:
            index = bisect_right(standing, self.record.history.steps[playback.index].line) - 1
        else:
            index = standing[playback.index]
        playback.load(self._cleaned if clean else self._original, index)
        if self.solver.state != "unasked" and self.record.history.undos:
            self.solver.start(self.history)
