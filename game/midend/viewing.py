"""A game being watched: which view of it, and the two ways of looking at its hidden cards."""

from bisect import bisect_right
from functools import cached_property

from engine import History, Move
from engine.rush import Reel
from game.midend.help import Help
from game.midend.playback import Playback, Stage
from game.midend.ports import Jobs
from game.midend.reviewer import Reviewer
from game.text import _


class Viewing:
    def __init__(self, history: History, stage: Stage, help: Help, jobs: Jobs) -> None:
        self.original, self._stage, self._help = history, stage, help
        self.playback = Playback(history, stage)
        self.reviewer = Reviewer(jobs)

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

    def close(self) -> None:
        self.reviewer.stop()

    def toggle_hidden(self) -> None:
        def reveal(on: bool) -> None:
            self._stage.reveal = on
            self._stage.show(self.playback.history.steps[self.playback.index].position)

        if self._stage.reveal:
            reveal(False)
        else:
            self._help.take(self.original, _("Show the hidden cards?"), lambda: reveal(True))

    def review(self) -> None:
        self._help.take(self.original, _("Review this game?"), lambda: self.reviewer.start(self.playback.history))

    def to_last_win(self) -> None:
        if self.reviewer.state in ("unasked", "failed"):
            self.review()
        elif self.reviewer.found.last_win is not None:
            self.playback.seek(self.reviewer.found.last_win)
            if move := self.winning_move:
                self._stage.suggest(move)

    def set_clean(self, clean: bool) -> None:
        if clean == self.clean:
            return
        playback, standing = self.playback, [0, *self.original.standing()]
        # Keep to the same point of the game, or the last that both views have.
        if clean:
            index = bisect_right(standing, self.original.steps[playback.index].line) - 1
        else:
            index = standing[playback.index]
        playback.load(self._cleaned if clean else self.original, index)
        if self.reviewer.state != "unasked":
            self.reviewer.start(playback.history)
