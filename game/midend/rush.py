"""A Rush run being played: its clock, the turn of its boards, and the moves that are made for the player."""

from collections.abc import Callable
from typing import Literal, Protocol

from engine import DRAW, Action, History, IllegalMove, Move
from engine.assist import safe_move
from engine.rush import Pay, Run, Turn
from engine.rush.run import LIVES
from game.midend import searches
from game.midend.boards import Boards, Key
from game.midend.ports import Announcer, Jobs, Urgency
from game.midend.preferences import Preferences
from game.store import GameRow, Recording
from game.text import _
from game.text.rush import lives_text, pay_text, seconds_left_text

# Seconds for which the clock stands. A count is as quick as it can be without flashing more than three times a second.
COUNT, COUNTS = 0.35, 3
LAY_OUT, CLEARING = 0.4, 0.55
URGENT = 15  # The last seconds.
_CALLED = 60, 30, 10  # Seconds left, at which a screen reader says so.
_AUTOMATIC_GAP = 0.12
_RETRY = 3.0  # Seconds between tries for a board, in case the worker has failed.

Phase = Literal["waiting", "laying", "playing", "clearing", "over"]


class RushStage(Protocol):
    """Whatever shows a run."""

    def laid_out(self, play: History) -> None: ...

    def moved(self, play: History, first: int) -> None:
        """The entries from number `first` on are new."""

    def paid(self, pays: list[Pay]) -> None: ...


class RushSession:
    """The journal first hears of a run when its first board is laid out: until then nothing has been seen."""

    stage: RushStage  # For the front end to set, before the first tick.

    def __init__(
        self,
        run: Run,
        record: Callable[[], Recording[Run]],
        boards: Boards,
        preferences: Preferences,
        jobs: Jobs,
        announcer: Announcer,
    ) -> None:
        self.run, self._record, self._boards = run, record, boards
        self._preferences, self._jobs, self._announcer = preferences, jobs, announcer
        self._recording = record() if run.rounds else None
        self.phase: Phase = "waiting"
        self.countdown = COUNT * COUNTS
        self.given_up = False
        self._seconds = max(self._recording.row.clock if self._recording else 0, run.clock) / 1000
        self._hold = 0.0  # Until the phase ends; or in play, until a safe card may go home.
        self._tidying = self._dead_end = False
        self._look_ahead()

    @property
    def id(self) -> int | None:
        return self._recording.id if self._recording else None

    @property
    def row(self) -> GameRow | None:
        return self._recording.row if self._recording else None

    @property
    def clock(self) -> int:
        return min(round(self._seconds * 1000), self.run.deadline)

    @property
    def time_left(self) -> int:
        return self.run.deadline - self.clock

    @property
    def count(self) -> int:
        """3, 2, 1, and then 0."""
        return -int(-round(self.countdown / COUNT, 6) // 1)

    @property
    def running(self) -> bool:
        """Whether the clock runs, and moves can be made."""
        return self.phase == "playing"

    @property
    def can_undo(self) -> bool:
        return self.running and self.run.rounds[-1].play.can_undo

    @property
    def intensity(self) -> int:
        """From 0 to 3, for the music: it rises as the clock falls and as the streak grows."""
        left, multiplier = self.time_left / 1000, self.run.tally.multiplier
        return 3 if left <= URGENT else min(sum((left <= 120, left <= 60, multiplier >= 2, multiplier >= 4)), 3)

    def tick(self, dt: float, hand_busy: bool = False) -> None:
        """No card moves by itself while the player's hand is busy with one."""
        self._count_down(dt)
        self._hold -= dt
        if self.phase == "playing":
            self._run_clock(dt)
        if self.phase == "clearing" and self._hold <= 0:
            self.phase, self._hold = "waiting", _RETRY
        if self.phase == "waiting":
            self._next_board()
        elif self.phase == "laying" and self._hold <= 0 and not self.countdown:
            self.phase = "playing"
            self._look_for_dead_end()
        elif self.phase == "playing" and not hand_busy:
            self._move_by_itself()

    def play(self, action: Action) -> None:
        """The player's own move or undo. Raises IllegalMove, and then changes nothing."""
        if not self.running:
            raise IllegalMove(_("The time is up") if self.run.over else _("No board is laid out"))
        # Or a quick hand would bury what a slow one sends home.
        while action == DRAW and self.running and (move := self._safe_move()):
            self._make(move, automatic=True)
        if self.running:
            self._make(action)

    def skip(self) -> None:
        if self.running:
            self._leave(Turn.SKIP)

    def give_up(self) -> None:
        if not self.run.over:
            self.given_up = True
            self._end()

    def sign(self, initials: str) -> None:
        self._preferences.change(initials=initials)
        if self._recording:
            self._recording.sign(initials)

    def save(self) -> None:
        if self._recording:
            self._recording.save(clock=self.clock)

    def close(self) -> None:
        self._jobs.cancel("rush dead end")
        self.save()

    def _count_down(self, dt: float) -> None:
        if self.countdown:
            before = self.count if self.countdown < COUNT * COUNTS else None
            self.countdown = max(self.countdown - max(dt, 1e-4), 0)
            if self.count != before:
                self._announcer.sound("count" if self.count else "go")

    def _run_clock(self, dt: float) -> None:
        before = self.time_left
        self._seconds += dt
        if self.time_left <= 0:
            self._announcer.sound("timeup")
            self._end()
        elif (before - 1) // 1000 != (self.time_left - 1) // 1000:
            self.save()
            if (seconds := (self.time_left + 999) // 1000) in _CALLED:
                self._announcer.tell(seconds_left_text(seconds))
            if self.time_left <= 1000 * URGENT:
                self._announcer.sound("urgent", 10 - seconds)

    def _next_board(self) -> None:
        run = self.run
        if run.out_of_lives:  # The program was killed before it could write the end.
            self._end()
            return
        if run.needs_board:
            board = self._boards.get(self._key())
            if not board:
                if self._hold <= 0:
                    self._hold = _RETRY
                    self._look_ahead()
                return
            run.lay_out(board, self.clock)
            self._recording = self._recording or self._record()
            self.save()
        self.phase, self._hold = "laying", LAY_OUT
        self.stage.laid_out(run.rounds[-1].play)

    def _move_by_itself(self) -> None:
        if self._hold > 0:
            return
        if move := self._safe_move():
            self._make(move, automatic=True)
        elif self._dead_end:
            self._leave(Turn.DEAD_END)
        else:
            self._tidying = False

    def _safe_move(self) -> Move | None:
        due = self._tidying and self._preferences.settings.auto_home
        return safe_move(self.run.rules, self.run.rounds[-1].play.position) if due else None

    def _make(self, action: Action, automatic: bool = False) -> None:
        play = self.run.rounds[-1].play
        first = len(play.entries) + 1
        pays = self.run.play(action, self.clock, automatic)
        self._tidying, self._hold = isinstance(action, Move), _AUTOMATIC_GAP
        self.save()
        self.stage.moved(play, first)
        self._settle(pays)
        if self.run.needs_board:
            self._announcer.sound("cleared")
            if not any(pay.cause == "board" for pay in pays):
                self._announcer.tell(_("Board cleared"))
            self._clear()
        else:
            self._look_for_dead_end()

    def _leave(self, turn: Turn) -> None:
        self._settle(self.run.leave(turn, self.clock))
        self.save()
        if not self.run.timed:
            self._announcer.sound("penalty")
            self._announcer.say(lives_text(turn, LIVES - self.run.skips))
        if self.time_left <= 0 or self.run.out_of_lives:
            self._announcer.sound("timeup")
            self._end()
        else:
            # A dead end stays in view for a moment, so that the player sees why it goes.
            self._clear(CLEARING if turn is Turn.DEAD_END else 0)

    def _settle(self, pays: list[Pay]) -> None:
        if pays:
            self._announcer.sound("gain" if pays[0].seconds > 0 else "penalty")
            self._announcer.tell(", ".join(map(pay_text, pays)))
            self.stage.paid(pays)

    def _clear(self, hold: float = CLEARING) -> None:
        self.phase, self._hold, self._tidying, self._dead_end = "clearing", hold, False, False
        self._jobs.cancel("rush dead end")
        self._look_ahead()

    def _end(self) -> None:
        self.run.leave(Turn.END, self.clock)
        self.phase = "over"
        self.close()
        if self._recording:
            self._recording.sign(self._preferences.settings.initials)

    def _look_for_dead_end(self) -> None:
        def hear(dead_end: bool) -> None:
            self._dead_end = dead_end

        play = self.run.rounds[-1].play
        self._dead_end = play.status == "lost"
        self._jobs.cancel("rush dead end")
        if not (self._dead_end or play.position.stock):
            # Behind the boards: a more urgent job at every move would start their search afresh each time.
            question = self.run.rules.id, play.position
            self._jobs.ask("rush dead end", searches.dead_end, *question, answer=hear, urgency=Urgency.SHOWN)

    def _key(self) -> Key:
        return Key(self.run.rules.id, self.run.seed, self.run.cleared, self.run.attempt)

    def _look_ahead(self) -> None:
        keys = self._key().onwards()
        self._boards.keep(keys if self.run.needs_board else keys[1:])
