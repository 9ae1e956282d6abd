"""A game being played: its log, its clock, and the moves that are made for the player."""

from collections import deque
from collections.abc import Iterable

from engine import Action, Move
from engine.assist import finishing_moves, safe_move, taken_back
from game.store import Recording

_SAVE_EVERY = 10.0  # Seconds of the clock. Moves are saved as they are made.


class Session:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.history = recording.history
        self.status = self.history.status
        self.seconds = max(recording.row.clock, self.history.clock) / 1000
        self.queue: deque[Action] = deque()  # Moves to be made unasked, in their own time.
        self._tidying = False
        self._saved_at = self.seconds

    @property
    def clock(self) -> int:
        return round(self.seconds * 1000)

    def tick(self, dt: float) -> bool:
        """Run the clock, which waits for the first move. True if it now reads differently."""
        if not self.history.entries or self.status != "playing":
            return False
        before, self.seconds = self.seconds, self.seconds + dt
        if self.seconds - self._saved_at > _SAVE_EVERY:
            self.save()
        return int(before) != int(self.seconds)

    def play(self, action: Action) -> None:
        """Raises IllegalMove, and then changes nothing."""
        self.history.play(action, self.clock)
        self.status = self.history.status
        # After an undo or redo the player is looking back, and nothing may move by itself.
        self._tidying = isinstance(action, Move)
        self.save()

    def perform(self, actions: Iterable[Action]) -> None:
        self.queue = deque(actions)

    def next_automatic(self, auto_home: bool) -> Action | None:
        """The next move of a line being shown, of the finish of a decided game, or of a safe card."""
        rules, position = self.history.rules, self.history.position
        if not self.queue and self._tidying and rules.foundations:
            self.perform(finishing_moves(rules, position))
            if not self.queue and auto_home and safe_move(rules, position):
                return safe_move(rules, position, taken_back(self.history))
        return self.queue.popleft() if self.queue else None

    def save(self) -> None:
        self._saved_at = self.seconds
        self.recording.save(clock=self.clock)
