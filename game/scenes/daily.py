"""The calendar of daily deals."""

from __future__ import annotations

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import Rules
from game.scenes.scene import Scene
from game.store import daily_streak
from game.ui.kit import CENTRE, Kit, Style, split

if TYPE_CHECKING:
    from game.app import App

_EARLIEST = date(2000, 1, 1)


class DailyScene(Scene):
    focus = "today"

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules = rules
        self.today = date.today()
        self.month = self.today.replace(day=1)
        self.wins = app.journal.daily_wins(rules.family)

    def scroll(self, steps: int) -> None:
        month = (self.month + timedelta(32 if steps > 0 else -1)).replace(day=1)
        if _EARLIEST <= month <= self.today:
            self.month = month

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, f"Daily {self.rules.name}")
        side = FRect(room.x, room.centery - 270, 320, 540)
        ui.panel(side)
        ui.artwork(self.rules.family, FRect(side.centerx - 75, side.y + 28, 150, 150))
        text = "One deal a day, proved winnable and the same for everyone. A day that you missed can be made up."
        ui.paragraph(text, (side.centerx, side.y + 196), 264, 17, ui.theme.soft, CENTRE)
        ui.figure(
            "Day streak", str(daily_streak(self.wins, self.today)), (side.x + 95, side.y + 360), 46, ui.theme.accent
        )
        ui.figure("Days won", str(len(self.wins)), (side.right - 95, side.y + 360), 46)
        label = "Play today's again" if self.today in self.wins else "Play today's deal"
        today = partial(self.app.go.daily, self.rules, self.today)
        ui.button(FRect(side.x + 24, side.bottom - 80, 272, 54), label, today, "play", "primary", "today", size=19)
        sheet = FRect(side.right + 16, side.y, room.w - side.w - 16, side.h)
        ui.panel(sheet)
        self._draw_month(ui, sheet.inflate(-48, -40))

    def _draw_month(self, ui: Kit, area: FRect) -> None:
        ui.text(f"{self.month:%B %Y}", (area.centerx, area.y + 20), 26, "serif", align=CENTRE)
        later = partial(self.scroll, 1) if self.month < self.today.replace(day=1) else None
        ui.button(FRect(area.x, area.y, 48, 40), "", partial(self.scroll, -1), "back", tip="Earlier")
        ui.button(FRect(area.right - 48, area.y, 48, 40), "", later, "forward", tip="Later")
        monday = self.month - timedelta(self.month.weekday())
        for column, place in enumerate(split(FRect(area.x, area.y + 88, area.w, 62), 7, 8)):
            name = f"{monday + timedelta(column):%a}"
            ui.text(name, (place.centerx, area.y + 68), 15, colour=ui.theme.soft, align=CENTRE)
            for week in range(6):
                day, cell = monday + timedelta(7 * week + column), place.move(0, week * 70)
                if day.month != self.month.month:
                    continue
                style: Style = "primary" if day in self.wins else "chosen" if day == self.today else "plain"
                play = partial(self.app.go.daily, self.rules, day) if day <= self.today else None
                ui.button(cell, str(day.day), play, style=style, name=day.isoformat(), size=20)
                if day in self.wins:
                    ui.icon("check", (cell.right - 13, cell.y + 13), 14, ui.theme.panel)
