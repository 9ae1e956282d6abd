"""A record's boards end to end, as numbered frames to step through."""

from bisect import bisect_right
from itertools import accumulate
from typing import Literal, NamedTuple

from engine.history import Step
from engine.play.record import Record, Round, Turn

Outcome = Literal["met", "missed", "skipped", "dead_end", "time_up", "left"]
_OUTCOMES: dict[Turn | None, Outcome] = {
    Turn.MET: "met",
    Turn.MISSED: "missed",
    Turn.SKIP: "skipped",
    Turn.DEAD_END: "dead_end",
    Turn.END: "left",
}


def outcome_of(record: Record, round: Round) -> Outcome | None:
    return "time_up" if round.ending is Turn.END and record.time_left(round.ended) == 0 else _OUTCOMES.get(round.ending)


class Frame(NamedTuple):
    kind: Literal["start", "entry", "finish"]  # A board as it is laid out; a move, undo or redo; or the last sweep.
    round: Round
    entries: int  # How many of the board's entries have been played.
    board: int  # Its number, from 1.
    moves: int  # Those that stand, on this board and the ones before it.
    outcome: Outcome | None = None  # On the last frame of a series' board.

    @property
    def step(self) -> Step:
        return self.round.history.steps[self.entries]

    @property
    def score(self) -> int:
        return self.round.history.score_at(self.entries)

    @property
    def clock(self) -> int:
        return self.round.history.clock_at(self.entries) if self.entries else self.round.began


class Reel:
    """`reel[0]` is the first board before any move, and `reel[reel.last]` the end."""

    def __init__(self, record: Record) -> None:
        self.record, self._rounds = record, list(record.rounds)
        lengths = (
            len(round.history.steps) if round.finished_from is None else round.finished_from + 2
            for round in self._rounds
        )
        self._starts = [0, *accumulate(lengths)]
        self._moves = [0, *accumulate(round.history.steps[round.played].depth for round in self._rounds)]
        self.last = self._starts[-1] - 1

    def __len__(self) -> int:
        return self.last + 1

    def __getitem__(self, index: int) -> Frame:
        if not 0 <= index <= self.last:
            raise IndexError(index)
        board = bisect_right(self._starts, index) - 1
        round, count = self._rounds[board], index - self._starts[board]
        outcome = outcome_of(self.record, round) if index + 1 == self._starts[board + 1] else None
        if count > round.played:
            return Frame("finish", round, len(round.history.entries), board + 1, self._moves[board + 1], outcome)
        moves = self._moves[board] + round.history.steps[count].depth
        return Frame("entry" if count else "start", round, count, board + 1, moves, outcome)

    def time_left(self, index: int) -> int | None:
        return self.record.time_left(self.record.clock if index == self.last else self[index].clock)
