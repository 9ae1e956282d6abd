"""The fair review of a game, as it comes in. It sees only what the player saw, so it starts unasked."""

from collections.abc import Callable

from engine import History
from engine.coach.report import Mistake, Report
from game.midend import searches
from game.midend.ports import Jobs, Urgency


class Coach:
    def __init__(self, history: History, jobs: Jobs, done: Callable[[History, Report], object]) -> None:
        self._done = done
        self.history, self._jobs, self._topic = history, jobs, f"coach {id(self)}"
        self.report: Report | None = None
        self.mistakes: dict[int, Mistake] = {}  # By the number of the entry.
        self.failed = False
        log = searches.Log.of(history)
        jobs.ask(self._topic, searches.fair_review, log, answer=self._hear, urgency=Urgency.SHOWN, failed=self._fail)

    def close(self) -> None:
        self._jobs.cancel(self._topic)

    def _hear(self, report: Report) -> None:
        if not self.report or report.graded >= self.report.graded:  # A job that was interrupted starts again.
            self.report, self.mistakes = report, {mistake.at: mistake for mistake in report.mistakes}
            if report.done and report.mistakes:
                self._done(self.history, report)

    def _fail(self) -> None:
        self.failed = True
