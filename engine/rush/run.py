"""A run: a series of boards against a clock that good play adds to."""

from bisect import bisect_right
from typing import Literal, NamedTuple, Self

from engine.assist import is_safe
from engine.moves import REDO, UNDO, Action, Move
from engine.play import Board, Round, Series, Turn
from engine.rules import Rules, refusal

RUSH = "rush"
# A run carries this. It covers the generator's boards and the seconds below, and once released none of them changes.
VERSION = 1
SECONDS = 180
UNDO_COST, SKIP_COST = 3, 10
# A run's clock: the usual one, one on which every second below counts four times, or none.
Timing = Literal["usual", "long", "none"]
TIMINGS: dict[Timing, int] = {"usual": 1, "long": 4, "none": 0}
LIVES = 3  # Skips and dead ends. The last ends a run that has no clock.
FINISH_POINTS = 10  # For each card of a board's automatic finish.
HOT = 3  # The multiplier from which a streak pays.
_MOST_RUNS = 2  # That one move is paid for. Brazilian's finish completes all its suits at once.
# What is paid on the first board laid out, the second, and so on. After the last, nothing: so every run ends.
_PAYS = {
    "board": (4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    "run": (1, 1, 1, 1, 1, 1, 1, 1),
    "streak": (2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1),
}
_TIMING_WORDS: dict[str, Timing] = {"l": "long", "n": "none"}  # Format 1 names the clock in its first word.
Cause = Literal["board", "run", "streak", "undo", "skip", "dead_end"]


class Pay(NamedTuple):
    cause: Cause
    seconds: int  # Negative for a cost.


class Run(Series):
    """Times are milliseconds for which the clock has run."""

    def __init__(self, rules: Rules, seed: int, version: int = VERSION, timing: Timing = "usual") -> None:
        super().__init__(RUSH, rules, seed)
        self.version = version
        self.pays: list[Pay] = []
        self._hot_moves = self._most_points = self._most_runs = 0  # The last two, so that nothing is paid twice.
        self._set_timing(timing)

    @property
    def timed(self) -> bool:
        return self.timing != "none"

    @property
    def deadline(self) -> int:
        return self._deadlines[-1][1]

    @property
    def seconds_won(self) -> int:
        return sum(pay.seconds for pay in self.pays if pay.seconds > 0)

    @property
    def out_of_lives(self) -> bool:
        return not self.timed and self.misses >= LIVES

    def time_left(self, at: int) -> int | None:
        since = bisect_right(self._deadlines, at, key=lambda change: change[0]) - 1
        return self._deadlines[since][1] - at if self.timed else None

    def lay_out(self, board: Board, at: int) -> None:
        if self.out_of_lives:
            raise refusal("no_lives", "The third skip or dead end has ended the run")
        super().lay_out(Board(board.deal, board.moves), at)
        self._most_points, self._most_runs = self.score, self.history.position.runs_home

    def play(self, action: Action, at: int, automatic: bool = False) -> None:
        self._check(at, on_board=True)
        position = self.history.position
        if action is REDO:
            raise refusal("no_redo", "There is no redo in Rush")
        safe = isinstance(action, Move) and action in self.rules.legal_moves(position)
        if automatic and not (safe and self.history.move_count and is_safe(self.rules, position, action)):  # type: ignore[arg-type]
            raise refusal("not_automatic", "Only a safe card goes home by itself, and only after a move")
        super().play(action, at, automatic)

    def leave(self, turn: Turn, at: int) -> None:
        super().leave(turn, min(at, self.deadline) if turn is Turn.END and self.timed else at)
        if turn is not Turn.END:
            self._pay("skip" if turn is Turn.SKIP else "dead_end", -SKIP_COST)

    def feed(self, word: str, at: int) -> None:
        if word in _TIMING_WORDS and not self.log:
            self._set_timing(_TIMING_WORDS[word])
            self._note(word, 0)
        else:
            super().feed(word, at)

    def _unplayed(self) -> Self:
        return type(self)(self.rules, self.seed, self.version, self.timing)

    def _moved(self, now: Round, action: Action) -> None:
        if action is UNDO:
            self._pay("undo", -UNDO_COST)
            return
        history, tally, number = now.history, self.tally, len(self.rounds)
        if tally.points > self._most_points and tally.multiplier >= HOT:
            self._hot_moves += 1
            if self._hot_moves % self.rules.hot_moves == 0:
                self._pay("streak", seconds_for("streak", number))
        # Going home is all that is left. That is not play, so it has a flat rate and leaves the streak alone.
        for swept, move in enumerate(self.rules.finishing_moves(history.position), 1):
            now.finished_from = now.finished_from or len(history.entries)
            history.play(move)
            history.retally(tally.points + FINISH_POINTS * swept, tally.streak)
        runs = history.position.runs_home
        self._pay("run", min(max(runs - self._most_runs, 0), _MOST_RUNS) * seconds_for("run", number))
        self._most_points, self._most_runs = max(self._most_points, tally.points), max(self._most_runs, runs)
        super()._moved(now, action)
        if now.ending:
            self._pay("board", seconds_for("board", number))

    def _set_timing(self, timing: Timing) -> None:
        self.timing, self.terms = timing, {"clock": timing, "generator": str(self.version)}
        self._deadlines = [(0, 1000 * SECONDS * TIMINGS[timing])]  # When each was set, and what it was.

    def _pay(self, cause: Cause, seconds: int) -> None:
        """`seconds` are those of the usual clock."""
        if seconds := seconds * TIMINGS[self.timing]:
            self.pays.append(Pay(cause, seconds))
            self._deadlines.append((self.clock, max(self.deadline + 1000 * seconds, self.clock)))


def seconds_for(cause: str, number: int) -> int:
    """What that pays on the `number`th board laid out, skipped ones counted."""
    return _PAYS[cause][number - 1] if number <= len(_PAYS[cause]) else 0
