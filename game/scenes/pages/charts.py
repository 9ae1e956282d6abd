"""The charts of the statistics page."""

import math
from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.art.themes import Colour, mix
from game.progress.statistics import BARS, Statistics
from game.store.rows import FAIR
from game.store.settings import DEALS
from game.text import _, ngettext
from game.text.dates import day_and_month, month_and_year
from game.text.games import level_name
from game.text.numbers import number, percent
from game.ui.kit import Kit
from game.ui.pen import CENTRE, RIGHT, split


def draw_days(ui: Kit, area: FRect, bars: Sequence[tuple[date, int, int]]) -> None:
    theme, span = ui.theme, (bars[1][0] - bars[0][0]).days
    x = area.right + 10
    for word, colour in (_("not won"), _unwon(ui)), (_("won"), theme.accent):
        with ui.transcript.muted():
            x -= ui.text(word, (x - 20, area.y + 12), 14, colour=theme.soft, align=RIGHT, limit=110) + 38
        ui.box(FRect(x, area.y + 7, 12, 12), colour, radius=3)
    title = _("Games by day") if span == 1 else ngettext("Games by {count} day", "Games by {count} days", span)
    ui.text(title.format(count=span), (area.x, area.y + 12), 21, "serif", theme.accent, limit=x - area.x - 10)
    told = (f"{day_and_month(day)}: {_won_of(won, played)}" for day, played, won in bars if played)
    with ui.spoken_as("; ".join(told), area):
        places = _draw_bars(ui, area, [(played, won) for day, played, won in bars])
        for place, (day, *_counts) in list(zip(places, bars, strict=True))[::5]:
            label = day_and_month(day) if span < 10 else month_and_year(day, short=True)
            ui.text(label, (place.centerx, place.bottom + 16), 13, colour=theme.soft, align=CENTRE)


def draw_boards(ui: Kit, area: FRect, boards: Sequence[int]) -> None:
    ui.text(_("Boards in the latest runs"), (area.x, area.y + 12), 21, "serif", ui.theme.accent, limit=area.w)
    latest = boards[-BARS:]
    with ui.spoken_as(", ".join(map(number, latest)), area):
        places = _draw_bars(ui, area, [(count, count) for count in latest])
        for place, count in zip(places, latest, strict=False):
            ui.text(number(count), (place.centerx, place.bottom + 16), 13, colour=ui.theme.soft, align=CENTRE)


def draw_accuracy(ui: Kit, area: FRect, bars: Sequence[tuple[date, int]]) -> None:
    """Each bar is a game, or the mean of several, with the day of the last."""
    ui.text(_("Accuracy over time"), (area.x, area.y + 12), 21, "serif", ui.theme.accent, limit=area.w)
    with ui.spoken_as("; ".join(f"{day_and_month(day)}: {percent(value / 100)}" for day, value in bars), area):
        places = _draw_bars(ui, area, [(value, value) for day, value in bars], 100)
        for place, (day, _value) in list(zip(places, bars, strict=False))[::5]:
            ui.text(day_and_month(day), (place.centerx, place.bottom + 16), 13, colour=ui.theme.soft, align=CENTRE)


def draw_levels(ui: Kit, area: FRect, statistics: Statistics) -> None:
    """Daily deals, and those chosen by number, have no level. Those of the solver's old levels are counted apart."""
    levels = statistics.levels
    columns = [(level_name(level), *levels.get(FAIR + level, (0, 0))) for level in DEALS if level != "any"]
    if old := [counts for level, counts in levels.items() if level and not level.startswith(FAIR)]:
        columns.append((_("Old levels"), sum(played for played, won in old), sum(won for played, won in old)))
    columns.append((_("Other deals"), *levels.get(None, (0, 0))))
    for place, (name, played, won) in zip(split(area, len(columns), 14), columns, strict=True):
        ui.text(name, (place.x, place.y + 10), 16, "bold", limit=place.w)
        ui.meter(FRect(place.x, place.y + 26, place.w, 7), won / played if played else 0, ui.theme.accent)
        ui.text(_won_of(won, played), (place.x, place.y + 48), 14, colour=ui.theme.soft, limit=place.w)


def _won_of(won: int, played: int) -> str:
    return _("Won: {won} of {played}").format(won=number(won), played=number(played))


def _draw_bars(ui: Kit, area: FRect, bars: Sequence[tuple[int, int]], top: int = 1) -> list[FRect]:
    """Each has a height, and the part of that which is lit."""
    plot = FRect(area.x + 34, area.y + 44, area.w - 34, area.h - 68)
    step, places = math.ceil(max([top, *(whole for whole, lit in bars)]) / 4), split(plot, BARS, 6)
    for line in range(5):
        y = plot.bottom - plot.h * line / 4
        ui.box(FRect(plot.x, y, plot.w, 1), ui.theme.rule(30), radius=0)
        ui.text(number(line * step), (plot.x - 8, y), 13, colour=ui.theme.soft, align=RIGHT)
    for place, counts in zip(places, bars, strict=False):
        for count, colour in zip(counts, (_unwon(ui), ui.theme.accent), strict=True):
            if height := plot.h * count / (4 * step):
                ui.box(FRect(place.x, plot.bottom - height, place.w, height), colour, radius=3)
    return places


def _unwon(ui: Kit) -> Colour:
    return mix(ui.theme.panel, ui.theme.ink, 0.35)
