"""A game being watched: which view of it, its fair review, and the two ways of looking at its hidden cards."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property

from engine import History, Move
from engine.coach.report import Mistake
from engine.rush import Reel
from game.midend.coach import Coach
from game.midend.help import Help
from game.midend.moment import Moment
from game.midend.playback import Playback, Stage
from game.midend.ports import Jobs
from game.midend.reviewer import Reviewer
from game.text import _


class Viewing:
    def __init__(
        self, history: History, stage: Stage, help: Help, jobs: Jobs, coach: Callable[[History], Coach]
    ) -> None:
        self.original, self._stage, self._help = history, stage, help
        self.playback = Playback(history, stage)
        self.reviewer, self._new_coach = Reviewer(jobs), coach
        self._coaches: dict[History, Coach] = {}
        self._moment: Moment | None = None

    @property
    def clean(self) -> bool:
        return self.playback.history is not self.original

    @cached_property
    def _cleaned(self) -> History:
        return self.original.clean()

    @property
    def so_far(self) -> History:
        """A separate game, up to the position on view."""
        return self.playback.history.upto(self.playback.index)

    @property
    def of_a_run(self) -> bool:
        """Then there is no one deal to review, race or play on."""
        return isinstance(self.original, Reel)

    @property
    def at_a_win(self) -> bool:
        return self.playback.history.steps[self.playback.index].position.cards_home == len(self.original.pack)

    @property
    def winning_move(self) -> Move | None:
        """The review's, if the position on view is the last from which it found a win."""
        found = self.reviewer.found
        return found.line[0] if found.line and found.last_win == self.playback.index else None

    @property
    def coach(self) -> Coach | None:
        """Of the view that is shown. A run has none."""
        history = self.playback.history
        if history not in self._coaches and not self.of_a_run:
            self._coaches[history] = self._new_coach(history)
        return self._coaches.get(history)

    @property
    def moment(self) -> Moment | None:
        """The mistake that is being looked at. Any way of moving on through the game leaves it."""
        if self._moment and (self.playback.playing or self.playback.index != self._moment.index):
            self._moment = None
        return self._moment

    def close(self) -> None:
        self.reviewer.stop()
        for coach in self._coaches.values():
            coach.close()

    def look_at(self, mistake: Mistake) -> None:
        self.playback.seek(mistake.at - 1)
        self._moment = Moment(self.playback.history, mistake, self._stage)

    def next_mistake(self) -> Mistake | None:
        """After the last comes the first."""
        mistakes = list(self.coach.mistakes.values()) if self.coach else []
        passed = self.playback.index + 1 if self.moment else self.playback.index
        return next((mistake for mistake in mistakes if mistake.at > passed), mistakes[0] if mistakes else None)

    def leave_moment(self) -> None:
        if self.moment:
            self._moment = None
            self._stage.show(self.playback.history.steps[self.playback.index].position)

    def toggle_hidden(self) -> None:
        def reveal(on: bool) -> None:
            self._moment = None
            self._stage.reveal = on
            self._stage.show(self.playback.history.steps[self.playback.index].position)

        if self._stage.reveal:
            reveal(False)
        else:
            self._help.take(self.original, _("Show the hidden cards?"), lambda: reveal(True))

    def review(self) -> None:
        self._help.take(self.original, _("Ask the solver?"), lambda: self.reviewer.start(self.playback.history))

    def to_last_win(self) -> None:
        self.leave_moment()
        if self.reviewer.state in ("unasked", "failed"):
            self.review()
        elif self.reviewer.found.last_win is not None:
            self.playback.seek(self.reviewer.found.last_win)
            if move := self.winning_move:
                self._stage.suggest(move)

    def set_clean(self, clean: bool) -> None:
        if clean == self.clean:
            return
        self._moment = None
        playback, standing = self.playback, [0, *self.original.standing()]
        # Keep to the same point of the game, or the last that both views have.
        if clean:
            index = bisect_right(standing, self.original.steps[playback.index].line) - 1
        else:
            index = standing[playback.index]
        playback.load(self._cleaned if clean else self.original, index)
        if self.reviewer.state != "unasked":
            self.reviewer.start(playback.history)
