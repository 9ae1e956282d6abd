"""One mistake, looked at in the viewer: the move that was made, and the better line a move at a time."""

from engine import History, Move
from engine.coach.report import Mistake
from game.replay.playback import Stage


class MistakeView:
    """A move that would show a card is only pointed out, since the player never saw that card."""

    def __init__(self, history: History, mistake: Mistake, stage: Stage) -> None:
        self.mistake, self.index, self._stage = mistake, mistake.at - 1, stage
        self.played = history.move_at(mistake.at)[1]
        self.step: int | None = None  # Which move of the better line is pointed out, once that has been asked for.
        self._line = history.upto(self.index)
        for move in mistake.better[:-1]:
            self._line.play(move)
        stage.show(history.steps[self.index].position)
        stage.suggest(self.played)

    @property
    def pointed_out(self) -> tuple[History, int, Move]:
        """A game, a number of its entries, and the move from there."""
        step = self.step or 0
        return self._line, self.index + step, self.played if self.step is None else self.mistake.better[step]

    def can_step(self, way: int) -> bool:
        if self.step is None:
            return way > 0
        return self.step + way < len(self.mistake.better)

    def go(self, way: int) -> None:
        """Before the better line's first move comes the move that was played."""
        if not self.can_step(way):
            return
        before = -1 if self.step is None else self.step
        self.step = before + way if before + way >= 0 else None
        if min(before, before + way) >= 0:
            self._stage.play(self._line, self.index + max(before, before + way), rewind=way < 0)
        self._stage.suggest(self.pointed_out[2])
