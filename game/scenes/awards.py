"""Medals and trophies, as the screens at the end of a game show them."""

from collections.abc import Sequence

from pygame import FRect

from game.play.ports import Handler
from game.progress.medals import Metal
from game.progress.trophies import PRIZES, Trophy
from game.scenes.navigator import Navigator
from game.text import _, ngettext
from game.text.trophies import prize_name, trophy_name, trophy_task
from game.ui.canvas import Point
from game.ui.kit import Button, Kit

HEIGHT = 60


def draw_metal(ui: Kit, kind: str, metal: Metal, centre: Point, size: float) -> None:
    """`kind` is 'medal' or 'badge'."""
    ui.artwork(f"{kind}-{metal.name.lower()}", FRect(centre[0] - size / 2, centre[1] - size / 2, size, size))


def streak_text(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days).format(count=days)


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
    ui.icon("trophy", draw_plaque(ui, area, "trophies", title, note, go.trophies, lit=True), 34, ui.theme.accent)


def draw_nearest(ui: Kit, area: FRect, trophies: Sequence[Trophy], go: Navigator) -> None:
    """The trophy that is closest to being earned."""
    left = [trophy for trophy in trophies if not trophy.earned]
    if nearest := max(left, key=lambda trophy: trophy.progress / trophy.goal, default=None):
        title = _("{name}: {done} of {goal}")
        title = title.format(name=trophy_name(nearest.id), done=nearest.progress, goal=nearest.goal)
        note = trophy_task(nearest.id)
    else:
        title, note = _("Trophies"), _("You have earned them all")
    ui.icon("trophy", draw_plaque(ui, area, "trophies", title, note, go.trophies, lit=False), 30, ui.theme.soft)
