"""A run's boards end to end, so that whatever shows a game can show a run."""

from engine.history import Entry, History, Step
from engine.moves import DRAW
from engine.rush.run import Run


class Reel(History):
    """For watching only: nothing can be played on it.

    An entry with no events is a leap: it lays out the next board, or is the whole of a board's automatic finish.
    """

    midway = True

    def __init__(self, run: Run) -> None:
        super().__init__(run.rules, run.rounds[0].play.deal, scoring=run.scoring)
        self.run, self.steps = run, []
        self.boards: list[int] = []  # For each step: the board's number,
        self.deadlines: list[int] = []  # and when the time would be up.
        board = 1
        for round in run.rounds:
            play, start, depth = round.play, len(self.steps), self.move_count if self.steps else 0
            played = len(play.entries) if play.finished_from is None else play.finished_from
            if self.steps:
                self.entries.append(Entry(DRAW, round.laid_out, ()))
            self.entries += play.entries[:played]
            self.steps += [
                Step(position, tally, start + line, depth + moves)
                for position, tally, line, moves in play.steps[: played + 1]
            ]
            if play.finished_from is not None:
                self.entries.append(Entry(DRAW, play.clock, ()))
                self.steps.append(play.steps[-1]._replace(line=len(self.steps), depth=self.move_count))
            self.deadlines += round.deadlines[: len(self.steps) - start]
            self.boards += [board] * (len(self.steps) - start)
            board += 1 if round.ending == "cleared" else 0

    def __repr__(self) -> str:
        return f"Reel({self.run!r})"

    @property
    def bonus(self) -> dict[str, int]:
        return {}

    def time_left(self, count: int) -> int:
        if count == len(self.entries):
            return self.run.deadline - self.run.clock
        return self.deadlines[count] - self.clock_at(count)
