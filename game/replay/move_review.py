"""The fair review of a game, as it comes in. It sees only what the player saw, so it starts unasked."""

from engine import History
from engine.coach.report import Mistake, Report
from engine.play import Game
from game.modes.mistake import Mistake as MistakeMode
from game.play import jobs
from game.play.ports import Handler, Urgency
from game.play.services import Services
from game.progress import accuracy
from game.store import SavedMistake


class MoveReview:
    """Of a game of the player's own, the accuracy is kept, and the worst mistakes come back as puzzles."""

    def __init__(
        self, game: History, services: Services, urgency: Urgency = Urgency.SHOWN, then: Handler = lambda: None
    ) -> None:
        self.history, self._services, self.topic = game.upto(len(game.entries)), services, f"coach {id(self)}"
        self.report: Report | None = None
        self.mistakes: dict[int, Mistake] = {}  # By the number of the entry.
        self.failed, self._own, self._then = False, False, then
        job = jobs.fair_review, jobs.Log.of(game)
        services.jobs.ask(self.topic, *job, answer=self._hear, urgency=urgency, failed=self._fail)

    @property
    def done(self) -> bool:
        return bool(self.report and self.report.done)

    def close(self) -> None:
        self._services.jobs.cancel(self.topic)

    def try_again(self, mistake: Mistake) -> None:
        """It joins the player's mistakes, if it was not among the worst."""
        MistakeMode.begin(self._services, self._save(mistake))

    def _hear(self, report: Report) -> None:
        if self.report and report.graded < self.report.graded:  # A job that was interrupted starts again.
            return
        self.report, self.mistakes = report, {mistake.at: mistake for mistake in report.mistakes}
        if report.done:
            self._own = self._services.help.is_own(Game(self.history))
            accuracy.keep(self._services.journal, self.history, report)
            for mistake in report.moments():
                self._save(mistake)
            self._then()

    def _save(self, mistake: Mistake) -> SavedMistake:
        game = self.history
        saved = SavedMistake(game.rules, *game.move_at(mistake.at), mistake.better, game.deal, mistake.loss)
        if self._own:
            self._services.journal.save_mistake(saved)
        return saved

    def _fail(self) -> None:
        self.failed = True
