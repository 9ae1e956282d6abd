"""The coach's part in a game being played: hints, the lamp, dead ends and winning lines."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine import UNDO, Action, Move, Position
from game.midend import questions as jobs
from game.midend.session import Session
from game.scenes.dialogs import Waiting
from game.table.view import TableView
from game.ui.words import counted
from game.worker.client import Urgency

if TYPE_CHECKING:
    from game.app import App

_TOPICS = ("hint", "dead end", "lamp", "search")
_LAMP_SECONDS, _SEARCH_SECONDS = 2.0, 8.0


class Advisor:
    """`perform` is given moves to make for the player, and whether they are to be watched."""

    def __init__(
        self, app: App, session: Session, table: TableView, perform: Callable[[list[Action], bool], object]
    ) -> None:
        self.app, self.session, self.table, self.perform = app, session, table, perform
        self.game = session.history.rules.id
        self.dead_end = False
        self._lines: dict[Position, tuple[str, tuple[Move, ...]]] = {}  # A verdict, and the way to win.

    @property
    def position(self) -> Position:
        return self.session.history.position

    @property
    def verdict(self) -> str | None:
        """None while the search goes on."""
        known = self._lines.get(self.position) if self._lines else None
        return {"won": "winnable", "lost": "lost"}.get(self.session.status, known and known[0])

    def position_changed(self) -> None:
        self.stop()
        history, coach = self.session.history, self.app.coach
        moved = bool(history.entries) and isinstance(history.entries[-1].action, Move)
        # No move leads out of a dead end, so shuttling on does not make the notice blink.
        self.dead_end &= moved
        if moved:
            verdict, line = self._lines.get(history.steps[-2].position, ("", ()))
            if verdict == "lost" or line[:1] == (history.entries[-1].action,):
                self._lines[self.position] = verdict, line[1:]
        if self.session.status != "playing":
            return
        if not self.position.stock and not self.dead_end:
            coach.ask("dead end", jobs.dead_end, self.game, self.position, answer=self._stuck, urgency=Urgency.SOON)
        self.light_lamp()

    def light_lamp(self) -> None:
        if not self.app.settings.lamp or self.session.status != "playing":
            return
        if self.session.history.entries:
            self.app.journal.mark(self.session.history.rules, self.session.history.deal)
        if self.verdict is None and not self.app.coach.working("lamp"):
            question = self.game, self.position, _LAMP_SECONDS
            self.app.coach.ask("lamp", jobs.solve, *question, answer=self._note, urgency=Urgency.SHOWN)

    def stop(self) -> None:
        self.app.coach.cancel(*_TOPICS)

    def hint(self) -> None:
        def show(advice: tuple[Move | None, str]) -> None:
            move, reason = advice
            self.app.toast.say(reason, "hint")
            self.app.audio.play("hint" if move else "stuck")
            if move:
                self.table.suggest(move)

        self.app.coach.ask("hint", jobs.hint, self.game, self.position, answer=show)

    def show_win(self) -> None:
        def show(solution: tuple[str, tuple[Move, ...]]) -> None:
            self._note(solution)
            verdict, line = solution
            if verdict != "unknown":
                self.app.journal.mark(self.session.history.rules, self.session.history.deal)
            if line:
                self.perform(list(line), True)
            elif verdict == "lost":
                self.app.toast.say("Even seeing the hidden cards, this position cannot be won")
            else:
                self.app.toast.say("No win was found in time, though there may be one")

        if self.verdict in ("winnable", "lost") and self.position in self._lines:
            show(self._lines[self.position])
        else:
            self.app.coach.ask("search", jobs.solve, self.game, self.position, _SEARCH_SECONDS, answer=show)
            self.app.scenes.push(Waiting(self.app, "Looking for a win…", "search"))

    def go_back(self) -> None:
        def back(undos: int | None) -> None:
            if undos is None:
                self.app.toast.say("No win was found from any earlier position, though there may be one")
                return
            self.app.journal.mark(self.session.history.rules, self.session.history.deal)
            where = f"{counted(undos, 'move')} back, the game can" if undos else "This position can"
            self.app.toast.say(f"{where} still be won, going by the hidden cards")
            self.perform([UNDO] * undos, False)

        self.app.coach.ask("search", jobs.last_winnable, jobs.Log.of(self.session.history), answer=back)
        self.app.scenes.push(Waiting(self.app, "Looking back…", "search"))

    def _note(self, solution: tuple[str, tuple[Move, ...]]) -> None:
        self._lines[self.position] = solution

    def _stuck(self, dead: bool) -> None:
        self.dead_end = dead
        if dead:
            self.app.audio.play("stuck")
