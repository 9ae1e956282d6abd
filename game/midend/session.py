"""A game being played: its log, its clock, and the moves that are made for the player."""

from collections import deque
from collections.abc import Callable, Iterable

from engine import DRAW, Action, History, IllegalMove, Move
from engine.assist import safe_move, taken_back
from game.midend.mode import Mode
from game.midend.origin import Origin
from game.midend.preferences import Preferences
from game.store import GameRow, Recording
from game.text import _

_SAVE_EVERY = 10.0  # Seconds of the clock. Moves are saved as they are made.


class Session:
    def __init__(self, recording: Recording[History], mode: Mode, preferences: Preferences) -> None:
        self._recording, self._settings = recording, preferences.settings
        self.history, self.mode, row = recording.history, mode, recording.row
        self.origin = Origin(row.level, row.daily, row.practice and not recording.ghost, recording.ghost)
        self.status = self.history.status
        self.watchers: list[Callable[[bool], object]] = []  # Told of each change, and whether it was a single move.
        self.showing = False  # Whether the queue is a win that the solver found.
        self._queue: deque[Action] = deque()
        self._seconds = self._saved_at = max(row.clock, self.history.clock) / 1000
        self._moved = False  # Until then the player is only looking, and that is not stored.
        self._tidying = False
        self.moved_itself = False  # Whether the last move was made for the player.
        if recording.written and self.history.entries and isinstance(self.history.entries[-1].action, Move):
            self._queue.extend(self._finish(self.history))  # The program was killed while the game finished itself.

    @property
    def id(self) -> int | None:
        return self._recording.id

    @property
    def row(self) -> GameRow:
        """The game as the journal has it, with its marks."""
        return self._recording.row

    @property
    def clock(self) -> int:
        return round(self._seconds * 1000)

    @property
    def over(self) -> bool:
        return self.mode.is_over(self.status, self.clock)

    @property
    def ticking(self) -> bool:
        return not self.over and self.mode.clock_runs(self.history, self.status)

    @property
    def stuck(self) -> bool:
        return self.row.result == "lost"

    @property
    def under_way(self) -> bool:
        return bool(self.history.entries) and not (self.stuck or self.over)

    @property
    def can_undo(self) -> bool:
        return "undo" in self.mode.aids and self.history.can_undo and not self.over

    @property
    def can_redo(self) -> bool:
        return "undo" in self.mode.aids and self.history.can_redo and not self.over

    @property
    def playing_itself(self) -> bool:
        """Whether it is on its way to a win, shown or certain."""
        return bool(self._queue)

    @property
    def move_due(self) -> bool:
        """Whether `play_automatic` may have something to do."""
        return bool(self._queue) or self._tidying or self.showing

    @property
    def safe_card_due(self) -> bool:
        return self._tidying and not self._queue and self._safe_move(self.history) is not None

    def tick(self, dt: float) -> bool:
        """Run the clock. True if it now reads differently."""
        if not self.ticking:
            return False
        before, self._seconds = self._seconds, self._seconds + dt
        if self._seconds - self._saved_at > _SAVE_EVERY:
            self.save()
        return int(before) != int(self._seconds)

    def play(self, action: Action) -> None:
        """The player's own move, undo or redo. Raises IllegalMove, and then changes nothing."""
        if self.over:
            raise IllegalMove(_("The game is over"))
        if not isinstance(action, Move) and "undo" not in self.mode.aids:
            raise IllegalMove(_("Moves cannot be taken back here"))
        while action == DRAW and self.safe_card_due:  # Or a quick hand would bury what a slow one sends home.
            self.play_automatic()
        self._make([action])
        self.take_over()

    def play_at_once(self, actions: Iterable[Action]) -> None:
        self.take_over()
        self._make(list(actions), single=False)

    def show(self, line: Iterable[Move]) -> None:
        self._queue, self.showing = deque(line), True

    def take_over(self) -> None:
        self._queue.clear()
        self.showing = False

    def next_automatic(self) -> Action | None:
        """The next move of a line being shown, of the finish of a decided game, or of a safe card."""
        if not self._queue and self._tidying:
            self._queue.extend(self._finish(self.history))
        if self._queue:
            return self._queue[0]
        return self._safe_move(self.history) if self._tidying else None

    def play_automatic(self) -> bool:
        """Make that move. The caller sets the pace. False if there was none."""
        action = None if self.over else self.next_automatic()
        if action is None:
            self._tidying = self.showing = False
            return False
        if self._queue:
            self._queue.popleft()
        self._make([action], shown=self.showing, automatic=True)
        return True

    def skip_to_the_end(self) -> None:
        actions, shown = list(self._queue), self.showing
        self.take_over()
        self._make(actions, single=False, shown=shown)

    def note_hint(self) -> None:
        self._recording.save(hinted=True)

    def note_dead_end(self, dead_end: bool) -> None:
        self._recording.save(dead_end=dead_end)

    def save(self, shown: bool = False) -> None:
        self._saved_at = self._seconds
        self._recording.save(clock=self.clock if self._moved else 0, shown=shown)

    def close(self) -> None:
        """A game that would have won itself is won, however soon it is left."""
        self.watchers.clear()
        if (self._tidying or self._queue) and not self.over:
            ahead = self.history.upto(len(self.history.entries))
            while not (finish := self._finish(ahead)) and (move := self._safe_move(ahead)):
                ahead.play(move)
            if finish or ahead.status == "won":
                self.play_at_once([*(entry.action for entry in ahead.entries[len(self.history.entries) :]), *finish])
        self.take_over()
        self._tidying = False
        self.save()

    def _make(self, actions: list[Action], single: bool = True, shown: bool = False, automatic: bool = False) -> None:
        if not actions:
            return
        for action in actions:
            self.history.play(action, self.clock)
        self.status, self._moved, self.moved_itself = self.history.status, True, automatic
        # After an undo or redo the player is looking back, and nothing may move by itself.
        self._tidying = isinstance(actions[-1], Move)
        self.save(shown)
        for watcher in self.watchers:
            watcher(single)

    def _finish(self, history: History) -> list[Move]:
        rules, position = history.rules, history.position
        return rules.finishing_moves(position, rearranging=True) if "automatic" in self.mode.aids else []

    def _safe_move(self, history: History) -> Move | None:
        rules, position = history.rules, history.position
        if "automatic" in self.mode.aids and self._settings.auto_home and safe_move(rules, position):
            return safe_move(rules, position, taken_back(history))
        return None
