"""Moves that a game did not have, on the viewer's table: a variation, or a mistake's better line."""

from collections.abc import Sequence

from engine import History, Move
from engine.coach.report import Mistake
from game.replay.playback import Stage


class Sideline:
    def __init__(self, game: History, index: int, stage: Stage, moves: Sequence[Move] = ()) -> None:
        """It leaves the game after `index` entries."""
        self.index, self.history, self._stage = index, game.upto(index), stage
        for move in moves:
            self.history.play(move)
        self.moves = tuple(moves)
        stage.show(self.history.position)

    def play(self, move: Move) -> None:
        self.history.play(move)
        self.moves += (move,)
        self._stage.play(self.history, len(self.history.entries))

    def take_back(self) -> None:
        self._stage.play(self.history, len(self.history.entries), rewind=True)
        self.history, self.moves = self.history.upto(len(self.history.entries) - 1), self.moves[:-1]


class MistakeView(Sideline):
    """The move that was made, and then the better line. A last move that would show a card is only pointed out."""

    def __init__(self, game: History, mistake: Mistake, stage: Stage) -> None:
        super().__init__(game, mistake.at - 1, stage)
        self.mistake, self.played = mistake, game.move_at(mistake.at)[1]
        self.in_line = False

    @property
    def pointed_out(self) -> Move | None:
        return next(iter(self.mistake.better[len(self.moves) :]), None) if self.in_line else self.played

    def can_step(self, way: int) -> bool:
        if way < 0 or not self.in_line:
            return self.in_line == (way < 0)
        move, position = self.pointed_out, self.history.position
        return move is not None and self.history.rules.apply(position, move).unseen == position.unseen

    def go(self, way: int) -> None:
        if not self.can_step(way):
            return
        if way > 0 and self.in_line:
            self.play(self.mistake.better[len(self.moves)])
        elif way < 0 and self.moves:
            self.take_back()
        else:
            self.in_line = way > 0
