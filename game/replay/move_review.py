"""The fair review of a game, as it comes in. It sees only what the player saw, so it starts unasked."""

from engine import History
from engine.coach.report import Mistake, Report
from engine.play import Game
from game.play import jobs
from game.play.ports import Urgency
from game.play.services import Services
from game.store import SavedMistake


class MoveReview:
    """The worst mistakes that it finds in a game of the player's own are saved, to come back as puzzles."""

    def __init__(self, game: History, services: Services) -> None:
        self.history, self._services, self._topic = game.upto(len(game.entries)), services, f"coach {id(self)}"
        self.report: Report | None = None
        self.mistakes: dict[int, Mistake] = {}  # By the number of the entry.
        self.failed = False
        job = jobs.fair_review, jobs.Log.of(game)
        services.jobs.ask(self._topic, *job, answer=self._hear, urgency=Urgency.SHOWN, failed=self._fail)

    def close(self) -> None:
        self._services.jobs.cancel(self._topic)

    def _hear(self, report: Report) -> None:
        if not self.report or report.graded >= self.report.graded:  # A job that was interrupted starts again.
            self.report, self.mistakes = report, {mistake.at: mistake for mistake in report.mistakes}
            if report.done and report.mistakes and self._services.help.is_own(Game(self.history)):
                for mistake in report.moments():
                    saved = SavedMistake(
                        self.history.rules, *self.history.move_at(mistake.at), mistake.better, self.history.deal
                    )
                    self._services.journal.save_mistake(saved)

    def _fail(self) -> None:
        self.failed = True
