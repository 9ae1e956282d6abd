"""A record being played, in any mode: its clock, the turn of its boards, and the moves made for the player."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import Literal

from engine import DRAW, UNDO, Action, History, IllegalMove, Move
from engine.assist import safe_move, taken_back
from engine.play import Turn
from engine.play.series import MAX_BOARDS
from game.play.mode import Mode
from game.store import GameRow, Recording
from game.store.rows import new_row
from game.text import _
from game.text.rush import seconds_left_text

URGENT = 15  # The last seconds.
_CALLED = 60, 30, 10  # Seconds left, at which a screen reader says so.
_SAVE_EVERY = 10  # Seconds of a clock that has no limit. One that has is saved each second, and moves at once.

Phase = Literal["waiting", "laying", "playing", "ended", "over"]  # For a board; and the last, for the whole record.
Change = Literal["board", "move", "jump", "end"]  # A jump is several moves at once.


class Session:
    """The journal first hears of a record when it has a board: until then nothing has been seen."""

    def __init__(self, mode: Mode, store: Callable[[], Recording]) -> None:
        self.mode, self.record, self._store = mode, mode.record, store
        self._settings, self._announcer = mode.services.preferences.settings, mode.services.announcer
        self._recording = store() if self.record.rounds else None
        self.watchers: list[Callable[[Change], object]] = []
        self.phase: Phase = "over" if self.record.over else "ended"
        self.hold = 0.0  # Seconds until the phase ends.
        self.given_up = False
        self.showing = False  # Whether the queue is a win or a solution that was asked for.
        self.moved_itself = False  # Whether the last move was made for the player.
        self._queue: deque[Action] = deque()
        self._tidying = False  # Whether safe cards may go home.
        self._seconds = max(self.row.clock, self.record.clock) / 1000
        self._moved = False
        if self.record.needs_board:
            self.hold = math.inf if self.record.rounds and mode.pause_after == math.inf else 0
        elif not self.over:
            self._sit_at_board()
        self._advance()
        if self.running and self._recording and self._recording.written and self._last_was_a_move():
            self._queue.extend(mode.finish(self.history))  # The program was killed while the game finished itself.

    @property
    def id(self) -> int | None:
        return self._recording.id if self._recording else None

    @property
    def row(self) -> GameRow:
        """The record as the journal has it, with its marks."""
        return self._recording.row if self._recording else new_row(self.record)

    @property
    def ghost(self) -> History | None:
        return self._recording.ghost if self._recording else None

    @property
    def history(self) -> History:
        return self.record.history

    @property
    def clock(self) -> int:
        return round(self._seconds * 1000)

    @property
    def time_left(self) -> int | None:
        return self.mode.time_left(self.clock)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def running(self) -> bool:
        """Whether moves can be made."""
        return self.phase == "playing"

    @property
    def ticking(self) -> bool:
        return self.running and not self.stuck and self.mode.clock_runs()

    @property
    def stuck(self) -> bool:
        return self.row.result == "lost"

    @property
    def can_undo(self) -> bool:
        return "undo" in self.mode.aids and self.running and self.history.can_undo

    @property
    def can_redo(self) -> bool:
        return "redo" in self.mode.aids and self.running and self.history.can_redo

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
        """Let time pass. True if the clock or the phase now reads differently."""
        phase, second = self.phase, self._second()
        self.hold -= dt
        if self.ticking:
            self._seconds += dt
            self._seconds += min(self.time_left or 0, 0) / 1000
            if self._second() != second:
                self._each_second()
        self._advance()
        return (phase, second) != (self.phase, self._second())

    def play(self, action: Action) -> None:
        """The player's own move, undo or redo. Raises IllegalMove, and then changes nothing."""
        if not self.running:
            raise IllegalMove(_("The game is over") if self.over else _("No board is laid out"))
        if not isinstance(action, Move) and ("undo" if action is UNDO else "redo") not in self.mode.aids:
            raise IllegalMove(_("Moves cannot be taken back here"))
        self.mode.check(action)
        # Send safe cards home first, so that a fast click on the stock cannot bury them.
        while action == DRAW and self.safe_card_due:
            self.play_automatic()
        self._make([action])
        self.take_over()

    def play_at_once(self, actions: Iterable[Action]) -> None:
        self.take_over()
        self._make(list(actions), "jump")

    def show(self, line: Iterable[Move]) -> None:
        self._queue, self.showing = deque(line), True

    def take_over(self) -> None:
        self._queue.clear()
        self.showing = False

    def next_automatic(self) -> Action | None:
        """The next move of a line being shown, of the finish of a decided game, or of a safe card."""
        if not self._queue and self._tidying:
            self._queue.extend(self.mode.finish(self.history))
        if self._queue:
            return self._queue[0]
        return self._safe_move(self.history) if self._tidying else None

    def play_automatic(self) -> bool:
        """Make that move. The caller sets the pace. False if there was none."""
        action = self.next_automatic() if self.running else None
        if action is None:
            self._tidying = self.showing = False
            return False
        if self._queue:
            self._queue.popleft()
        self._make([action], automatic=True)
        return True

    def skip_to_the_end(self) -> None:
        self._make(list(self._queue), "jump", automatic=True)
        self.take_over()

    def leave(self, turn: Turn) -> None:
        """End the board, or the whole record."""
        self._leave(turn)
        self._advance()

    def go_on(self) -> None:
        """To the next board, from one that has ended."""
        self.hold = 0
        self._advance()

    def give_up(self) -> None:
        self.given_up = True
        self.leave(Turn.END)

    def save(self, *, hinted: bool = False, shown: bool = False, dead_end: bool | None = None) -> None:
        """Time in which the player has only looked is stored only if there is a limit to it."""
        if self._recording:
            clock = self.clock if self._moved or self.time_left is not None else 0
            self._recording.save(clock=clock, hinted=hinted, shown=shown, dead_end=dead_end)

    def sign(self, initials: str) -> None:
        self.mode.services.preferences.change(initials=initials)
        if self._recording:
            self._recording.sign(initials)

    def close(self) -> None:
        """A game that would have won itself is won, however soon it is left."""
        self.watchers.clear()
        if (self._tidying or self._queue) and self.running:
            ahead = self.history.upto(len(self.history.entries))
            while not (finish := self.mode.finish(ahead)) and (move := self._safe_move(ahead)):
                ahead.play(move)
            if finish or ahead.status == "won":
                self.play_at_once([*(entry.action for entry in ahead.entries[len(self.history.entries) :]), *finish])
        self.take_over()
        self._tidying = False
        for turn in self.mode.close():
            self.record.leave(turn, self.clock)
        self.save()

    def _make(self, actions: list[Action], change: Change = "move", automatic: bool = False) -> None:
        if not (actions and self.running):
            return
        for action in actions:
            self.record.play(action, self.clock, automatic)
        self._moved, self.moved_itself = True, automatic
        # After an undo or redo the player is looking back, and nothing may move by itself.
        self._tidying = self._last_was_a_move()
        self.save(shown=automatic and self.showing)
        self._settle(change)
        self._advance()

    def _leave(self, turn: Turn) -> None:
        if self.running or (turn is Turn.END and not self.over):
            self.record.leave(turn, self.clock)
            self.save()
            self._settle("end")

    def _settle(self, change: Change) -> None:
        """Bring the phase in line with the record, and tell of the change."""
        self.mode.changed()
        if self.record.over or self.record.needs_board:
            self.phase, self.hold = "over" if self.record.over else "ended", self.mode.pause_after
            self._tidying = False
            self.take_over()
        for watcher in self.watchers:
            watcher(change)

    def _advance(self) -> None:
        """Take whatever steps are due without the player."""
        if not self.over and self.time_left is not None and self.time_left <= 0:
            self._announcer.sound("timeup")
            self._leave(Turn.END)
        while not self.over and (turn := self.mode.verdict()) and (self.running or turn is Turn.END):
            self._leave(turn)
        if self.phase == "ended" and self.hold <= 0:
            self.phase = "waiting"
        if self.phase == "waiting" and len(self.record.rounds) == MAX_BOARDS:
            self._leave(Turn.END)
        if self.phase == "waiting" and (board := self.mode.next_board()):
            self.record.lay_out(board, self.clock)
            self._recording = self._recording or self._store()
            self.save()
            self._sit_at_board()
        if self.phase == "laying" and self.hold <= 0:
            self.phase = "playing"

    def _sit_at_board(self) -> None:
        self.phase, self.hold = "laying", self.mode.pause_before
        self._settle("board")

    def _second(self) -> int:
        """As a clock shows it: a limit's is rounded up."""
        left = self.time_left
        return self.clock // 1000 if left is None else -(-left // 1000)

    def _each_second(self) -> None:
        second, limited = self._second(), self.time_left is not None
        if limited or second % _SAVE_EVERY == 0:
            self.save()
        if limited and second in _CALLED:
            self._announcer.tell(seconds_left_text(second))
        if limited and 0 < second <= URGENT:
            self._announcer.sound("urgent", 10 - second)

    def _last_was_a_move(self) -> bool:
        return bool(self.history.entries) and isinstance(self.history.entries[-1].action, Move)

    def _safe_move(self, history: History) -> Move | None:
        rules, position = history.rules, history.position
        if "automatic" in self.mode.aids and self._settings.auto_home and safe_move(rules, position):
            return safe_move(rules, position, taken_back(history))
        return None
