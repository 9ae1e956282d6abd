"""The solver's review of a game: where it could still be won, and how."""

from typing import Literal

from engine import History
from game.play import jobs
from game.play.ports import Jobs, Urgency
from game.text import _
from game.text.numbers import number, percent

_NOTHING = jobs.Findings((), None, ())


class SolverReview:
    def __init__(self, worker: Jobs) -> None:
        self._jobs, self._topic = worker, f"review {id(self)}"
        self._started = self._failed = False
        self.found = _NOTHING

    @property
    def state(self) -> Literal["unasked", "working", "failed", "done"]:
        if not self._started:
            return "unasked"
        if self._failed:
            return "failed"
        return "working" if self._jobs.working(self._topic) else "done"

    def start(self, history: History) -> None:
        self._started, self._failed, self.found = True, False, _NOTHING
        log = jobs.Log.of(history)
        self._jobs.ask(self._topic, jobs.review, log, answer=self._hear, urgency=Urgency.SOON, failed=self._fail)

    def stop(self) -> None:
        self._jobs.cancel(self._topic)

    def summary(self, history: History) -> str:
        state, (verdicts, last) = self.state, self.found[:2]
        if state == "unasked":
            return _("See where this game could still be won. Looking marks the deal as helped.")
        if state == "failed":
            return _("The solver stopped before the review was finished.")
        if state == "working":
            done = (len(verdicts) - verdicts.count(None)) / len(history.steps)
            return _("Looking for wins… {share}").format(share=percent(done))
        if history.status == "won":
            return _("This game was won. Any red on the timeline is a wrong turn that was undone.")
        if last is None and verdicts[:1] == ("lost",):
            return _("This deal cannot be won.")
        if last is None:
            return _("No win was found anywhere, though there may be one.")
        moves = history.steps[last].depth
        if moves == history.move_count:
            return _("The last position can still be won.")
        there = _("A win was there after move {number}.") if moves else _("A win was there at the deal.")
        lost = verdicts[-1] == "lost"
        after = _("The game was lost by the end.") if lost else _("None was found later, but one may exist.")
        return f"{there.format(number=number(moves))} {after}"

    def _hear(self, found: jobs.Findings) -> None:
        self.found = found

    def _fail(self) -> None:
        self._failed, self.found = True, _NOTHING
