"""How each game has gone: records, a chart over time, and the high scores."""

from __future__ import annotations

import math
from datetime import date, timedelta
from typing import TYPE_CHECKING

from pygame import FRect

from engine import GAMES
from game.art.themes import Colour, mix
from game.scenes.scene import Scene
from game.scenes.scores import draw_scores
from game.store import Statistics
from game.ui.kit import CENTRE, RIGHT, Kit, split
from game.ui.words import clock_text

if TYPE_CHECKING:
    from game.app import App

_BARS = 21


def periods(statistics: Statistics, today: date) -> tuple[int, list[tuple[date, int, int]]]:
    """The days to a bar, and each bar's first day, games played and games won. Together they span every game."""
    days = [day for day, *_ in statistics.days]
    last = max([today, *days])
    span = math.ceil(((last - min([last, *days])).days + 1) / _BARS)
    bars = [(last - timedelta(span * (_BARS - n) - 1), 0, 0) for n in range(_BARS)]
    for day, played, won in statistics.days:
        n = _BARS - 1 - (last - day).days // span
        bars[n] = bars[n][0], bars[n][1] + played, bars[n][2] + won
    return span, bars


class StatisticsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._choose(app.go.chosen_games()[0].id)

    def _choose(self, game: str) -> None:
        self.chosen = game
        self.figures = self.app.journal.statistics(game)
        self.scores = self.app.journal.high_scores(game)

    def draw(self, ui: Kit) -> None:
        room, figures = self.page(ui, "Statistics"), self.figures
        titles = {rules.id: rules.title for rules in GAMES.values()}
        ui.choice(FRect(room.topleft, (room.w, 40)), "Game", titles, self.chosen, self._choose)
        records = {
            "Played": f"{figures.played:,}",
            "Won": f"{figures.won:,}",
            "Win rate": f"{figures.won / figures.played:.0%}" if figures.played else "–",
            "Streak": f"{figures.streak:,}",
            "Best streak": f"{figures.best_streak:,}",
            "Best time": "–" if figures.best_time is None else clock_text(figures.best_time),
            "Fewest moves": "–" if figures.best_moves is None else f"{figures.best_moves:,}",
            "Best score": "–" if figures.best_score is None else f"{figures.best_score:,}",
        }
        strip = FRect(room.x, room.y + 54, room.w, 104)
        ui.panel(strip)
        for place, (caption, value) in zip(split(strip.inflate(-20, 0), len(records)), records.items(), strict=True):
            ui.figure(caption, value, place.center, 32, ui.theme.accent)
        chart = FRect(room.x, strip.bottom + 14, 560, room.bottom - strip.bottom - 14)
        table = FRect(chart.right + 14, chart.y, room.w - chart.w - 14, chart.h)
        ui.panel(chart)
        ui.panel(table)
        self._draw_chart(ui, chart.inflate(-44, -36))
        draw_scores(ui, table.inflate(-28, -36), self.scores, watch=self.app.go.watch)

    def _draw_chart(self, ui: Kit, area: FRect) -> None:
        theme, (span, bars) = ui.theme, periods(self.figures, date.today())
        ui.text(
            "Games by day" if span == 1 else f"Games by {span} days", (area.x, area.y + 12), 21, "serif", theme.accent
        )
        unwon: Colour = mix(theme.panel, theme.ink, 0.35)
        for x, word, colour in ((area.right - 150, "won", theme.accent), (area.right - 76, "not won", unwon)):
            ui.box(FRect(x, area.y + 7, 12, 12), colour, radius=3)
            ui.text(word, (x + 18, area.y + 12), 14, colour=theme.soft)
        plot = FRect(area.x + 34, area.y + 48, area.w - 34, area.h - 74)
        step = math.ceil(max(1, *(played for _, played, _ in bars)) / 4)
        for line in range(5):
            y = plot.bottom - plot.h * line / 4
            ui.box(FRect(plot.x, y, plot.w, 1), theme.rule(30), radius=0)
            ui.text(f"{line * step:,}", (plot.x - 8, y), 13, colour=theme.soft, align=RIGHT)
        for n, (place, (day, played, won)) in enumerate(zip(split(plot, _BARS, 6), bars, strict=True)):
            for count, colour in ((played, unwon), (won, theme.accent)):
                if height := plot.h * count / (4 * step):
                    ui.box(FRect(place.x, plot.bottom - height, place.w, height), colour, radius=3)
            if n % 5 == 0:
                label = f"{day.day} {day:%b}" if span < 10 else f"{day:%b %Y}"
                ui.text(label, (place.centerx, plot.bottom + 16), 13, colour=theme.soft, align=CENTRE)
