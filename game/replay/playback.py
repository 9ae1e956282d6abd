"""Moving through a reel on a table: playing, stepping and seeking."""

import math
from typing import Protocol

from engine import History, Move, Position
from engine.play import Reel

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
_NEAR = 8  # Frames.
_BREATH = 0.3  # Between one move coming to rest and the next.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.03, 2.5  # At the player's own pace.


class Stage(Protocol):
    """Whatever shows the cards. `deal`, `play` and `advance` say how many seconds they take."""

    reveal: bool

    def deal(self, history: History, index: int = 0) -> float: ...

    def play(self, history: History, number: int, rewind: bool = False) -> float: ...

    def advance(self, reel: Reel, index: int, rewind: bool = False) -> float: ...

    def show(self, position: Position, glide: bool = True) -> None: ...

    def suggest(self, move: Move) -> None: ...


class Playback:
    def __init__(self, reel: Reel, table: Stage) -> None:
        self.reel, self.table = reel, table
        self.index = 0  # Of the frame on the table.
        self.playing = False
        self.speed = 1.0
        self.own_pace = False
        self._wait = 0.0

    @property
    def length(self) -> int:
        return self.reel.last

    @property
    def position(self) -> Position:
        return self.reel[self.index].step.position

    @property
    def due(self) -> float:
        """Seconds until the next frame."""
        return self._wait if self.playing else math.inf

    def restart(self, index: int = 0) -> None:
        self.index, self.playing = index, self.length > index
        frame = self.reel[index]
        self._wait = self.table.deal(frame.round.history, frame.entries) + _BREATH

    def load(self, reel: Reel, index: int) -> None:
        self.reel, self.index = reel, index
        self.playing &= index < self.length
        self.table.show(self.position)

    def toggle(self) -> None:
        if not self.playing and self.index == self.length:
            self.restart()
        else:
            self.playing, self._wait = not self.playing, 0.0

    def step(self, way: int) -> None:
        self.playing = False
        if way > 0 and self.index < self.length:
            self._advance()
        elif way < 0 and self.index > 0:
            self.table.advance(self.reel, self.index, rewind=True)
            self.index -= 1

    def seek(self, index: int) -> None:
        index = min(max(index, 0), self.length)
        self.playing = False
        if index != self.index:
            # From far away most cards would fly at once, which shows nothing.
            self.table.show(self.reel[index].step.position, glide=abs(index - self.index) <= _NEAR)
            self.index = index

    def change_speed(self, way: int) -> None:
        before = self.speed
        self.speed = SPEEDS[min(max(SPEEDS.index(before) + way, 0), len(SPEEDS) - 1)]
        self._wait *= before / self.speed

    def update(self, dt: float) -> bool:
        moved = False
        self._wait = max(self._wait - dt, -0.05) if self.playing else self._wait
        while self.playing and self._wait <= 0:
            moved = True
            self._wait += self._advance()
            self.playing = self.index < self.length
        return moved

    def _advance(self) -> float:
        """Show the next frame. Returns how long to wait for the one after."""
        self.index += 1
        duration = self.table.advance(self.reel, self.index)
        if self.own_pace and self.index < self.length:
            thought = (self.reel[self.index + 1].clock - self.reel[self.index].clock) / 1000
            return min(max(thought, _SHORTEST_PAUSE), _LONGEST_PAUSE) / self.speed
        return duration + _BREATH / self.speed
