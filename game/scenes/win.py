"""The win: a celebration, then the score counted up."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import History
from game.scenes.hud import draw_laurel
from game.scenes.scene import Scene
from game.scenes.scores import draw_scores
from game.store import Recording
from game.table.celebration import HUNG, Celebration
from game.table.timing import clamp, ease_out
from game.table.view import TableView
from game.ui.input import Pointer
from game.ui.kit import CENTRE, RIGHT, Kit, split
from game.ui.words import clock_text, counted

if TYPE_CHECKING:
    from game.app import App

_LINE = 0.45  # Seconds to count up one line of the score.
_SHOWN_SCORES = 6


class WinScene(Scene):
    focus = "Next deal"

    def __init__(self, app: App, recording: Recording, table: TableView, rival: History | None) -> None:
        super().__init__(app)
        self.recording, self.history, self.table, self.rival = recording, recording.history, table, rival
        self.lines = {"Points in play": self.history.steps[-1].tally.points, **self.history.bonus}
        self.celebration = Celebration(table, app.backdrop)
        self.scores = app.journal.high_scores(self.history.rules.id, _SHOWN_SCORES)
        self._age = 0.0
        self._end = HUNG + 0.3 + _LINE * len(self.lines)
        app.audio.play("win")
        if app.settings.reduced_motion:
            self._skip()

    def game(self) -> History:
        return self.history

    def key(self, key: str) -> bool:
        if self._age < HUNG and key in ("space", "return", "escape"):
            self._skip()
        elif key == "n":
            self.app.go.new_deal(self.history.rules)
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down":
            self._skip()

    def update(self, dt: float) -> bool:
        before, self._age = self._age, min(self._age + dt, self._end)
        if self._age > HUNG + 0.3 and int(before / 0.07) != int(self._age / 0.07):
            self.app.audio.play("tick", int((self._age - HUNG) / _LINE))
        return self.celebration.update(dt) or before < self._end

    def draw(self, ui: Kit) -> None:
        if (self.celebration.backdrop, self.celebration.deck) != (self.app.backdrop, self.app.deck):
            self.fit_table(self.table, FRect(0, 0, ui.w, ui.h))
            age, self.celebration = self.celebration.age, Celebration(self.table, self.app.backdrop)
            self.celebration.age = age
        panel = ui.middle(740, 500).move(0, 24 * (1 - ease_out(clamp((self._age - HUNG) / 0.3))))
        self.celebration.draw(ui.canvas, ui.pixels(panel.inflate(-12, -12) if self._age >= HUNG else FRect()))
        if self._age < HUNG:
            return
        ui.panel(panel, 255)
        draw_laurel(ui, (panel.centerx, panel.y + 80))
        history = self.history
        facts = [history.rules.title, clock_text(history.clock), counted(history.move_count, "move"), self._remark()]
        ui.text("  ·  ".join(filter(None, facts)), (panel.centerx, panel.y + 164), 18, "bold", align=CENTRE)
        left, right = split(FRect(panel.x + 34, panel.y + 196, panel.w - 68, 220), 2, 36)
        self._draw_count(ui, left)
        draw_scores(ui, right, self.scores, self.recording.id)
        go = self.app.go
        menu, share, watch, deal = split(FRect(panel.x + 34, panel.bottom - 70, panel.w - 68, 46), 4)
        ui.button(menu, "Menu", go.menu, "menu")
        ui.button(share, "Share", partial(go.share, history, len(history.entries)), "share")
        ui.button(watch, "Watch replay", partial(go.replay, history, self.recording.id), "replay")
        ui.button(deal, "Next deal", partial(go.new_deal, history.rules), "cards", "primary")

    def _draw_count(self, ui: Kit, area: FRect) -> None:
        total = 0
        for n, (name, points) in enumerate(self.lines.items()):
            share = 1 if self._age == self._end else clamp((self._age - HUNG - 0.3) / _LINE - n)
            total += round(points * share)
            y = area.y + 14 + n * 31
            ui.text(name, (area.x, y), 18, colour=ui.theme.ink if share else ui.theme.soft)
            if share:
                ui.text(f"{'+' * bool(n)}{round(points * share):,}", (area.right, y), 18, "bold", align=RIGHT)
        ui.box(FRect(area.x, area.bottom - 58, area.w, 1), (*ui.theme.accent, 140), radius=0)
        ui.text("Score", (area.x, area.bottom - 28), 24, "serif", ui.theme.accent)
        ui.text(f"{total:,}", (area.right, area.bottom - 28), 38, "bold", ui.theme.accent, RIGHT)

    def _remark(self) -> str:
        if self.recording.row.practice:
            return "Practice, so not ranked"
        if self.rival:
            lead = self.rival.clock - self.history.clock
            if self.rival.status != "won":
                return "You went further than the ghost"
            return f"{clock_text(abs(lead))} {'ahead of' if lead >= 0 else 'behind'} the ghost"
        if self.recording.row.helped:
            return "Helped"
        return "Your best score" if self.scores and self.scores[0].id == self.recording.id else ""

    def _skip(self) -> None:
        self._age = self._end
        self.celebration.finish()
