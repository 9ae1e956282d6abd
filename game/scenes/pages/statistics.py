"""How each game has gone: records, a chart over time, and the high scores."""

import math
from datetime import date, timedelta

from pygame import FRect

from engine import GAMES, Rules
from game.art.themes import Colour, mix
from game.midend.games import Games
from game.midend.library import Library
from game.scenes.scene import Scene
from game.scenes.scores import draw_scores
from game.store import Statistics
from game.text import _, ngettext
from game.text.dates import day_and_month, month_and_year
from game.text.games import game_title
from game.text.numbers import clock_text, number, percent
from game.ui.kit import Kit
from game.ui.pen import CENTRE, RIGHT, split

_BARS = 21


def periods(statistics: Statistics, today: date) -> tuple[int, list[tuple[date, int, int]]]:
    """The days to a bar, and each bar's first day, games played and games won. Together they span every game."""
    days = [day for day, played, won in statistics.days]
    last = max([today, *days])
    span = math.ceil(((last - min([last, *days])).days + 1) / _BARS)
    bars = [(last - timedelta(span * (_BARS - n) - 1), 0, 0) for n in range(_BARS)]
    for day, played, won in statistics.days:
        n = _BARS - 1 - (last - day).days // span
        bars[n] = bars[n][0], bars[n][1] + played, bars[n][2] + won
    return span, bars


class StatisticsScene(Scene):
    def __init__(self, rules: Rules, games: Games, library: Library) -> None:
        self._games, self._library = games, library
        self._choose(rules.id)

    def _choose(self, game: str) -> None:
        self.chosen, self._version = game, self._library.version
        self.figures = self._library.statistics(game)
        self.scores = self._library.high_scores(game)

    def draw(self, ui: Kit) -> None:
        if self._version != self._library.version:
            self._choose(self.chosen)
        room, figures = self.page(ui, _("Statistics")), self.figures
        titles = {rules.id: game_title(rules) for rules in GAMES.values()}
        ui.choice(FRect(room.topleft, (room.w, 40)), "game", titles, self.chosen, self._choose)
        records = (
            (_("Played"), number(figures.played)),
            (_("Won"), number(figures.won)),
            (_("Win rate"), percent(figures.won / figures.played) if figures.played else "–"),
            (_("Streak"), number(figures.streak)),
            (_("Best streak"), number(figures.best_streak)),
            (_("Best time"), "–" if figures.best_time is None else clock_text(figures.best_time)),
            (_("Fewest moves"), "–" if figures.best_moves is None else number(figures.best_moves)),
            (_("Best score"), "–" if figures.best_score is None else number(figures.best_score)),
        )
        strip = FRect(room.x, room.y + 54, room.w, 104)
        ui.panel(strip)
        for place, (caption, value) in zip(split(strip.inflate(-20, 0), len(records)), records, strict=True):
            ui.figure(caption, value, place.center, 32, ui.theme.accent, place.w + 4)
        chart = FRect(room.x, strip.bottom + 14, 560, room.bottom - strip.bottom - 14)
        table = FRect(chart.right + 14, chart.y, room.w - chart.w - 14, chart.h)
        ui.panel(chart)
        ui.panel(table)
        self._draw_chart(ui, chart.inflate(-44, -36))
        draw_scores(ui, table.inflate(-28, -36), self.scores, watch=self._games.watch)

    def _draw_chart(self, ui: Kit, area: FRect) -> None:
        theme, (span, bars) = ui.theme, periods(self.figures, self._games.today())
        unwon: Colour = mix(theme.panel, theme.ink, 0.35)
        x = area.right + 10
        for word, colour in (_("not won"), unwon), (_("won"), theme.accent):
            x -= ui.text(word, (x - 20, area.y + 12), 14, colour=theme.soft, align=RIGHT, limit=110) + 38
            ui.box(FRect(x, area.y + 7, 12, 12), colour, radius=3)
        title = _("Games by day") if span == 1 else ngettext("Games by {count} day", "Games by {count} days", span)
        ui.text(title.format(count=span), (area.x, area.y + 12), 21, "serif", theme.accent, limit=x - area.x - 10)
        plot = FRect(area.x + 34, area.y + 48, area.w - 34, area.h - 74)
        step = math.ceil(max(1, *(played for day, played, won in bars)) / 4)
        for line in range(5):
            y = plot.bottom - plot.h * line / 4
            ui.box(FRect(plot.x, y, plot.w, 1), theme.rule(30), radius=0)
            ui.text(number(line * step), (plot.x - 8, y), 13, colour=theme.soft, align=RIGHT)
        for n, (place, (day, played, won)) in enumerate(zip(split(plot, _BARS, 6), bars, strict=True)):
            for count, colour in ((played, unwon), (won, theme.accent)):
                if height := plot.h * count / (4 * step):
                    ui.box(FRect(place.x, plot.bottom - height, place.w, height), colour, radius=3)
            if n % 5 == 0:
                label = day_and_month(day) if span < 10 else month_and_year(day, short=True)
                ui.text(label, (place.centerx, plot.bottom + 16), 13, colour=theme.soft, align=CENTRE)
