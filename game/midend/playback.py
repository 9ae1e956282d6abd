"""Moving through a game's log on a table: playing, stepping and seeking."""

import math
from typing import Protocol

from engine import History, Move, Position

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
_NEAR = 8  # Entries.
_BREATH = 0.3  # Between one move coming to rest and the next.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.03, 2.5  # At the player's own pace.


class Stage(Protocol):
    """Whatever shows the cards. `deal` and `play` say how many seconds they take."""

    reveal: bool

    def deal(self, history: History, index: int = 0) -> float: ...

    def play(self, history: History, number: int, rewind: bool = False) -> float: ...

    def show(self, position: Position, glide: bool = True) -> None: ...

    def suggest(self, move: Move) -> None: ...


class Playback:
    def __init__(self, history: History, table: Stage) -> None:
        self.history, self.table = history, table
        self.index = 0  # Entries shown so far.
        self.playing = False
        self.speed = 1.0
        self.own_pace = False
        self._wait = 0.0

    @property
    def length(self) -> int:
        return len(self.history.entries)

    @property
    def due(self) -> float:
        """Seconds until the next entry."""
        return self._wait if self.playing else math.inf

    def restart(self, index: int = 0) -> None:
        self.index, self.playing = index, self.length > index
        self._wait = self.table.deal(self.history, index) + _BREATH

    def load(self, history: History, index: int) -> None:
        self.history, self.index = history, index
        self.playing &= index < self.length
        self.table.show(history.steps[index].position)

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
            self.table.play(self.history, self.index, rewind=True)
            self.index -= 1

    def seek(self, index: int) -> None:
        index = min(max(index, 0), self.length)
        self.playing = False
        if index != self.index:
            # From far away most cards would fly at once, which shows nothing.
            self.table.show(self.history.steps[index].position, glide=abs(index - self.index) <= _NEAR)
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
        """Show the next entry. Returns how long to wait for the one after."""
        self.index += 1
        duration = self.table.play(self.history, self.index)
        if self.own_pace and self.index < self.length:
            thought = (self.history.entries[self.index].at - self.history.clock_at(self.index)) / 1000
            return min(max(thought, _SHORTEST_PAUSE), _LONGEST_PAUSE) / self.speed
        return duration + _BREATH / self.speed
