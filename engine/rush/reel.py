"""A run's boards end to end, so that whatever shows a game can show a run."""

from engine.history import Entry, History, Step
from engine.moves import DRAW
from engine.rush.run import Run


class Reel(History):
    """An entry with no events lays out the next board. It is for watching only: nothing can be played on it."""

    midway = True

    def __init__(self, run: Run) -> None:
        super().__init__(run.rules, run.rounds[0].play.deal, scoring=run.scoring)
        self.run, self.steps = run, []
        self.boards: list[int] = []  # For each step: the board's number,
        self.deadlines: list[int] = []  # and when the time would be up.
        number = 1
        for round in run.rounds:
            start, depth = len(self.steps), self.move_count if self.steps else 0
            if self.steps:
                self.entries.append(Entry(DRAW, round.laid_out, ()))
            self.entries += round.play.entries
            # The finish is not the player's, and counts no moves.
            most = round.play.steps[-1 if round.play.finished_from is None else round.play.finished_from].depth
            for index, (position, tally, line, moves) in enumerate(round.play.steps):
                finishing = round.play.finished_from is not None and index > round.play.finished_from
                self.steps.append(Step(position, tally, start + line, depth + (most if finishing else moves)))
            self.boards += [number] * len(round.play.steps)
            self.deadlines += round.deadlines
            number += 1 if round.ending == "cleared" else 0

    def __repr__(self) -> str:
        return f"Reel({self.run!r})"

    @property
    def bonus(self) -> dict[str, int]:
        return {}

    def time_left(self, count: int) -> int:
        if count == len(self.entries):
            return self.run.deadline - self.run.clock
        return self.deadlines[count] - self.clock_at(count)
