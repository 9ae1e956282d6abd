"""A run as an append-only log. Its clock, its seconds and its score are all read from that."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, NamedTuple

from engine.assist import is_safe
from engine.deals import parse_deal
from engine.moves import REDO, UNDO, Action, Move, parse_action
from engine.rules import Rules, refusal
from engine.rush.board import Board, BoardPlay
from engine.score import SCORING, Tally, first_tally

# A run carries this. It covers the generator's boards and the seconds below, and once released none of them changes.
VERSION = 1
SECONDS = 180
UNDO_COST, SKIP_COST = 3, 10
# A run's clock: the usual one, one on which every second below counts four times, or none.
Timing = Literal["usual", "long", "none"]
TIMINGS: dict[Timing, int] = {"usual": 1, "long": 4, "none": 0}
LIVES = 3  # Skips and dead ends. The last ends a run that has no clock.
_NEVER = 10**15
HOT = 3  # The multiplier from which a streak pays.
_MOST_RUNS = 2  # That one move is paid for. Brazilian's finish completes all its suits at once.
# What is paid on the first board laid out, the second, and so on. After the last, nothing: so every run ends.
_PAYS = {
    "board": (4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    "run": (1, 1, 1, 1, 1, 1, 1, 1),
    "streak": (2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1),
}
_WAY = 100  # Moves in each word of the way to a board. The journal's rows must stay short.


class Turn(Enum):
    """What ends a board without a win."""

    SKIP = "s"
    DEAD_END = "x"
    END = "e"  # Of the whole run: its time is up, or it is given up.


class Pay(NamedTuple):
    cause: Literal["board", "run", "streak", "undo", "skip", "dead_end"]
    seconds: int  # Negative for a cost.


@dataclass
class Round:
    play: BoardPlay
    laid_out: int  # On the run's clock.
    deadlines: list[int]  # One for each of the play's steps.
    ending: Turn | Literal["cleared"] | None = None
    # The most so far, so that nothing is paid for twice.
    points: int = 0
    runs: int = 0
    automatic: set[int] = field(default_factory=set)  # The numbers of the entries that the player did not make.


class Run:
    """Times are milliseconds for which the clock has run. Every method that refuses changes nothing."""

    scoring = SCORING

    def __init__(self, rules: Rules, seed: int, version: int = VERSION, timing: Timing = "usual") -> None:
        self.rules, self.seed, self.version = rules, seed, version
        self.log: list[tuple[str, int]] = []  # Words of the notation, which `feed` takes, with their times.
        self.rounds: list[Round] = []
        self.over = False
        self.cleared = self.attempt = 0  # The next board is known by these two: its size, and which of that size.
        self.move_count = self.undos = self.skips = self.seconds_won = self.hot_moves = 0
        self.best_multiplier = 1
        self._way: list[Move] = []
        self._set_timing(timing)

    def __repr__(self) -> str:
        return f"<Run {self.rules.id} {self.seed}: {self.cleared} cleared, {'over' if self.over else 'playing'}>"

    @property
    def clock(self) -> int:
        return self.log[-1][1] if self.log else 0

    @property
    def timed(self) -> bool:
        return self.timing != "none"

    @property
    def out_of_lives(self) -> bool:
        return not self.timed and self.skips >= LIVES

    @property
    def needs_board(self) -> bool:
        return not self.over and (not self.rounds or self.rounds[-1].ending is not None)

    @property
    def tally(self) -> Tally:
        if not self.rounds:
            return first_tally(self.rules, SCORING)
        last = self.rounds[-1]
        tally = last.play.steps[-1].tally
        return tally._replace(streak=0) if last.ending in (Turn.SKIP, Turn.DEAD_END) else tally

    @property
    def score(self) -> int:
        return self.tally.points

    def lay_out(self, board: Board, at: int) -> None:
        self._check(at, on_board=False)
        if self.out_of_lives:
            raise refusal("no_lives", "The third skip or dead end has ended the run")
        play = BoardPlay(self.rules, board, self.tally.points, self.tally.streak)
        if play.status == "won" or self.rules.finishing_moves(play.position):
            raise refusal("board_decided", "A board must need a move")
        for start in range(0, len(board.moves), _WAY):
            self._note(":" + ".".join(map(str, board.moves[start : start + _WAY])), at)
        self._note(f"b{board.deal}", at)
        self.rounds.append(Round(play, self.clock, [self.deadline], points=self.score, runs=play.position.runs_home))

    def play(self, action: Action, at: int, automatic: bool = False) -> list[Pay]:
        """A move or an undo, and the seconds that it brings. An automatic move is undone with the one before it."""
        self._check(at, on_board=True)
        now = self.rounds[-1]
        play, before = now.play, now.play.move_count
        if action is REDO:
            raise refusal("no_redo", "There is no redo in Rush")
        if automatic and not (before and action in _safe_moves(play)):
            raise refusal("not_automatic", "Only a safe card goes home by itself, and only after a move")
        while action is UNDO and play.steps[-1].line in now.automatic:
            play.play(UNDO, max(at, self.clock))
        play.play(action, max(at, self.clock))
        self._note(f"a{action}" if automatic else str(action), at)
        self.move_count += play.move_count - before
        if automatic:
            now.automatic.add(len(play.entries))
        if action is UNDO:
            self.undos += 1
        pays = self._pay([Pay("undo", -UNDO_COST)] if action is UNDO else self._earned(now))
        now.deadlines += [self.deadline] * (len(play.steps) - len(now.deadlines))
        return pays

    def leave(self, turn: Turn, at: int) -> list[Pay]:
        """Leave the board for another of its size, or end the run."""
        if turn is Turn.END:
            self._check(min(at, self.deadline))
            self._note(turn.value, min(at, self.deadline))
            self.over = True
            return []
        self._check(at, on_board=True)
        self._note(turn.value, at)
        self.rounds[-1].ending = turn
        self.attempt, self.skips = self.attempt + 1, self.skips + 1
        return self._pay([Pay("skip" if turn is Turn.SKIP else "dead_end", -SKIP_COST)])

    def feed(self, word: str, at: int) -> None:
        """Take a word of a log. Raises GameError."""
        if word in _TIMING_WORDS and not self.log:
            self._set_timing(_TIMING_WORDS[word])
        elif word.startswith(":"):
            way = list(map(parse_action, word[1:].split(".")))
            if not all(isinstance(move, Move) for move in way):
                raise refusal("way_has_undo", "The way to a board has no undo or redo in it")
            self._way += [move for move in way if isinstance(move, Move)]
        elif word.startswith("b"):
            self.lay_out(Board(parse_deal(word[1:]), tuple(self._way)), at)
            self._way = []
        elif word.startswith("a"):
            self.play(parse_action(word[1:]), at, automatic=True)
        elif word in _TURNS:
            self.leave(Turn(word), at)
        else:
            self.play(parse_action(word), at)

    def _earned(self, now: Round) -> list[Pay]:
        play, causes = now.play, list[tuple[Literal["board", "run", "streak"], int]]()
        tally = play.steps[-1].tally
        self.best_multiplier = max(self.best_multiplier, tally.multiplier)
        if tally.points > now.points and tally.multiplier >= HOT:
            self.hot_moves += 1
            causes.append(("streak", 1 if self.hot_moves % self.rules.hot_moves == 0 else 0))
        play.finish()
        causes.append(("run", min(max(play.position.runs_home - now.runs, 0), _MOST_RUNS)))
        now.points, now.runs = max(now.points, tally.points), max(now.runs, play.position.runs_home)
        if play.position.cards_home == len(play.pack):
            now.ending, self.cleared, self.attempt = "cleared", self.cleared + 1, 0
            causes.append(("board", 1))
        return [Pay(cause, count * seconds_for(cause, len(self.rounds))) for cause, count in causes]

    def _set_timing(self, timing: Timing) -> None:
        """Any but the usual is the log's first word."""
        self.timing = timing
        self.deadline = 1000 * SECONDS * TIMINGS[timing] or _NEVER
        self.log += [(word, 0) for word, meaning in _TIMING_WORDS.items() if meaning == timing]

    def _pay(self, usual: list[Pay]) -> list[Pay]:
        """Returns what that comes to on this run's clock."""
        pays = [Pay(cause, seconds * TIMINGS[self.timing]) for cause, seconds in usual if seconds and self.timed]
        self.seconds_won += sum(pay.seconds for pay in pays if pay.seconds > 0)
        self.deadline = max(self.deadline + 1000 * sum(pay.seconds for pay in pays), self.clock)
        return pays

    def _note(self, word: str, at: int) -> None:
        self.log.append((word, max(at, self.clock)))

    def _check(self, at: int, on_board: bool | None = None) -> None:
        if self.over or at > self.deadline:
            raise refusal("time_up", "The time is up")
        if on_board is True and self.needs_board:
            raise refusal("no_board", "No board is laid out")
        if on_board is False and not self.needs_board:
            raise refusal("board_in_play", "A board is laid out already")


_TURNS = {turn.value for turn in Turn}
_TIMING_WORDS: dict[str, Timing] = {"l": "long", "n": "none"}


def _safe_moves(play: BoardPlay) -> list[Move]:
    return [move for move in play.rules.legal_moves(play.position) if is_safe(play.rules, play.position, move)]


def seconds_for(cause: str, number: int) -> int:
    """What that pays on the `number`th board laid out, skipped ones counted."""
    return _PAYS[cause][number - 1] if number <= len(_PAYS[cause]) else 0
