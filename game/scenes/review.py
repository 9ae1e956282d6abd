"""The review of a game in the replay viewer: where it could still be won, and how."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import History
from engine.describe import move_words
from game.art.themes import GOOD
from game.midend import questions as jobs
from game.ui.kit import RIGHT, Kit
from game.worker.client import Urgency

if TYPE_CHECKING:
    from game.scenes.replay import ReplayScene

HEIGHT = 196


class Review:
    def __init__(self, viewer: ReplayScene) -> None:
        self.viewer, self.coach = viewer, viewer.app.coach
        self.found = jobs.Findings((), None, ())
        self.started = False
        self._topic = f"review {id(self)}"

    @property
    def history(self) -> History:
        return self.viewer.playback.history

    def start(self) -> None:
        self.started, self.found = True, jobs.Findings((), None, ())
        self.viewer.peek()
        self.coach.ask(self._topic, jobs.review, jobs.Log.of(self.history), answer=self._hear, urgency=Urgency.SHOWN)

    def stop(self) -> None:
        self.coach.cancel(self._topic)

    def jump(self) -> None:
        if not self.started:
            self.start()
        elif self.found.last_win is not None:
            self.viewer.playback.seek(self.found.last_win)
            if self.found.line:
                self.viewer.table.suggest(self.found.line[0])

    def draw(self, ui: Kit, area: FRect) -> None:
        soft, last = ui.theme.soft, self.found.last_win
        ui.text("Review", (area.x, area.y + 12), 20, "serif", ui.theme.accent)
        ui.text("uses the hidden cards", (area.right, area.y + 14), 13, colour=soft, align=RIGHT)
        button, top = FRect(area.x, area.bottom - 38, area.w, 38), (area.x, area.y + 32)
        if not self.started:
            text = "See where this game could still be won. It is unfinished, so looking marks it as helped."
            ui.paragraph(text, top, area.w, 15, soft)
            ui.button(button, "Review this game", self.start, "eye", name="review", size=15)
        elif last is not None and self.found.line and self.viewer.playback.index == last:
            self._draw_comparison(ui, area, last)
            ui.button(
                button,
                "Retry from here",
                partial(self.viewer.play_on, self.found.line[0]),
                "play",
                "primary",
                "review",
                size=15,
            )
        else:
            ui.paragraph(self._summary(), top, area.w, 15)
            if last is not None and self.found.line:
                ui.button(button, "Last point where a win was found", self.jump, name="review", size=14.5)

    def _summary(self) -> str:
        last, verdicts = self.found.last_win, self.found.verdicts
        if self.coach.working(self._topic):
            done = sum(verdict is not None for verdict in verdicts)
            return f"Looking for wins… {100 * done // len(self.history.steps)}%"
        if self.history.status == "won":
            return "This game was won. Any red on the timeline is a wrong turn that was undone."
        if last is None:
            proved = verdicts[:1] == ("lost",)
            return "This deal cannot be won." if proved else "No win was found anywhere, though there may be one."
        if self.history.played_from(last) is None:
            return "The last position can still be won."
        after = (
            "The game was lost by the end." if verdicts[-1] == "lost" else "None was found later, but one may exist."
        )
        return f"A win was there {f'after move {last}' if last else 'at the deal'}. {after}"

    def _draw_comparison(self, ui: Kit, area: FRect, step: int) -> None:
        rules, position, y = self.history.rules, self.history.steps[step].position, area.y + 38
        for label, move, colour in (
            ("Played next", self.history.played_from(step), None),
            ("The winning move", self.found.line[0], GOOD),
        ):
            if move:
                ui.text(label, (area.x, y), 13, "bold", colour or ui.theme.soft)
                y += 24 + ui.paragraph(move_words(rules, position, move), (area.x, y + 9), area.w, 15, colour)

    def _hear(self, found: jobs.Findings) -> None:
        self.found = found
