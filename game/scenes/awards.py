"""Medals and trophies, as the screens at the end of a game show them."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.art.themes import HEAT
from game.play.ports import Handler
from game.progress.days import Day, Streak
from game.progress.medals import Metal
from game.progress.trophies import PRIZES, Trophy
from game.scenes.navigator import Navigator
from game.text import _, ngettext
from game.text.dates import day_and_month
from game.text.days import done_text, streak_text
from game.text.trophies import medal_name, prize_name, trophy_name, trophy_task
from game.ui.canvas import Point
from game.ui.kit import Button, Kit
from game.ui.pen import RIGHT

HEIGHT = 60
TASK_ICONS = {"classic": "cards", "rush": "bolt", "puzzle": "puzzle"}


def draw_metal(ui: Kit, kind: str, metal: Metal, centre: Point, size: float) -> None:
    """`kind` is 'medal' or 'badge'."""
    ui.artwork(f"{kind}-{metal.name.lower()}", FRect(centre[0] - size / 2, centre[1] - size / 2, size, size))


def draw_streak(ui: Kit, right: Point, streak: Streak, today: date, limit: float) -> None:
    """Its flame is lit once today is in it."""
    words, lit = streak_text(streak.days) if streak.days else _("No streak yet"), streak.has(today)
    width = ui.text(words, right, 19, "bold", None if streak.days else ui.theme.soft, RIGHT, limit - 30)
    ui.icon("flame", (right[0] - width - 17, right[1] - 1), 24, HEAT[1] if lit else ui.theme.soft)


def draw_day(ui: Kit, area: FRect, day: Day, streak: Streak, medal: Metal | None, today: date, go: Navigator) -> None:
    """The way to a day's page, with the medal that has just been earned there if one has."""
    name = _("Today") if day.day == today else day_and_month(day.day)
    notes = [*([name] if medal else []), done_text(day.tasks_done)]
    notes += [streak_text(streak.days)] if streak.days else []
    title, press = medal_name(medal) if medal else name, partial(go.today, day.day, day.rules.family)
    at = draw_plaque(ui, area, "today", title, " · ".join(notes), press, lit=medal is not None)
    if medal:
        draw_metal(ui, "medal", medal, at, 46)
    else:
        ui.icon("sun", at, 30, ui.theme.soft)


def draw_plaque(ui: Kit, area: FRect, id: str, title: str, note: str, press: Handler, lit: bool) -> Point:
    """Two lines that lead to a page. Returns the place for a picture."""
    ui.button(area, Button(id, title, press, face="", value=note, on=lit, role="button"))
    x, room = area.x + 62, area.w - 72
    ui.text(title, (x, area.centery - 11), 18, "bold", ui.theme.accent if lit else None, limit=room)
    ui.text(note, (x, area.centery + 12), 14.5, colour=ui.theme.soft, limit=room)
    return area.x + 32, area.centery


def draw_earned(ui: Kit, area: FRect, trophies: Sequence[Trophy], go: Navigator) -> None:
    prizes = [prize_name(*PRIZES[trophy.id]) for trophy in trophies if trophy.id in PRIZES]
    if len(trophies) == 1:
        title, note = _("New trophy: {name}").format(name=trophy_name(trophies[0].id)), trophy_task(trophies[0].id)
    else:
        title = ngettext("{count} new trophy", "{count} new trophies", len(trophies)).format(count=len(trophies))
        names = [trophy_name(trophy.id) for trophy in trophies]
        note = ", ".join(names if len(names) <= 3 else [*names[:3], "…"])
    if len(prizes) == 1:
        note = _("Unlocked: {prize}").format(prize=prizes[0])
    elif prizes:
        note = ngettext("{count} look unlocked", "{count} looks unlocked", len(prizes)).format(count=len(prizes))
    ui.transcript.status(title, note)
    ui.icon(
        "trophy",
        draw_plaque(ui, area, "trophies", title, note, partial(go.records, "trophies"), lit=True),
        34,
        ui.theme.accent,
    )


def draw_nearest(ui: Kit, area: FRect, trophies: Sequence[Trophy], go: Navigator) -> None:
    """The trophy that is closest to being earned."""
    left = [trophy for trophy in trophies if not trophy.earned]
    if nearest := max(left, key=lambda trophy: trophy.progress / trophy.goal, default=None):
        title = _("{name}: {done} of {goal}")
        title = title.format(name=trophy_name(nearest.id), done=nearest.progress, goal=nearest.goal)
        note = trophy_task(nearest.id)
    else:
        title, note = _("Trophies"), _("You have earned them all")
    ui.icon(
        "trophy",
        draw_plaque(ui, area, "trophies", title, note, partial(go.records, "trophies"), lit=False),
        30,
        ui.theme.soft,
    )
