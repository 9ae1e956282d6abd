"""The foot of the viewer: the timeline with its key, and the buttons that move along it."""

from pygame import FRect

from game.replay.viewing import Viewing
from game.scenes.badges import VERDICT_COLOURS
from game.scenes.graph import standing
from game.scenes.replay import signs
from game.scenes.replay.timeline import Timeline
from game.text import N_, _
from game.text.faults import whose_chance
from game.text.numbers import decimal, percent
from game.ui.kit import Kit
from game.ui.pen import CENTRE, LEFT, RIGHT

_HEIGHT, _GRAPH = 116, 48
_BUTTONS = "to_start", "previous_mark", "step_back", "play_pause", "step_on", "next_mark", "to_end"
_NAMES = {
    "deal": N_("stock"),
    "refill": N_("refill"),
    "undo": N_("undo"),
    "run": N_("finished run"),
    "board": N_("new board"),
    "winnable": N_("winnable"),
    "lost": N_("lost"),
    "unknown": N_("unknown"),
}


def height(graph: bool) -> int:
    return _HEIGHT + _GRAPH if graph else _HEIGHT


def draw_transport(
    ui: Kit, viewing: Viewing, timeline: Timeline, chance: float | None, revealed: bool, panel: bool
) -> None:
    playback, top = viewing.playback, ui.h - height(graph=bool(viewing.record.game))
    ui.bar(FRect(0, top, ui.w, ui.h - top + 1))
    with ui.transcript.muted():
        key = _draw_key(ui, viewing, set(timeline.marks.values()), top + 13)
    place = _("Variation") if viewing.side and not viewing.moment else timeline.place(playback.index)
    taken = ui.text(place, (ui.w - 18, top + 13), 14, "bold", ui.theme.soft, RIGHT, 200)
    if viewing.coach and viewing.coach.report and not viewing.coach.done:
        ui.text(standing(viewing.coach), (ui.w - 36 - taken, top + 13), 13, colour=ui.theme.soft, align=RIGHT)
    elif chance is not None:
        x = ui.w - 36 - taken
        x -= ui.text(percent(chance), (x, top + 13), 14, "bold", ui.theme.accent, RIGHT) + 8
        ui.text(whose_chance(), (x, top + 13), 13, colour=ui.theme.soft, align=RIGHT, limit=x - key)
    line = FRect(18, top + 23, ui.w - 36, ui.h - top - 82)
    timeline.draw(ui, line, playback.index, viewing.solver.found.verdicts, viewing.seek)
    y = ui.h - 49
    for n, id in enumerate(_BUTTONS):
        button = ui.command(id, face="", style="quiet")
        if id == "play_pause":
            button = button._replace(style="primary", icon="pause" if playback.playing else button.icon)
        ui.button(FRect(ui.w / 2 - 159 + n * 46, y, 42, 40), button)
    ui.button(FRect(16, y + 3, 36, 34), ui.command("slower", face="−"))
    ui.text(f"{decimal(playback.speed)}×", (80, y + 20), 17, "bold", align=CENTRE)
    ui.button(FRect(108, y + 3, 36, 34), ui.command("faster", face="+"))
    own_pace = ui.command("own_pace", on=playback.own_pace, least=96)
    ui.packed(FRect(154, y + 3, ui.w / 2 - 323, 34), [own_pace], LEFT, size=15)
    ui.button(FRect(ui.w - 58, y + 3, 42, 34), ui.command("panel", face="", on=panel))
    if not viewing.record.game:
        return
    views = {"played": _("As played"), "clean": _("Clean")}
    width = min(max(sum(ui.measure(label, 15, "bold") + 24 for label in views.values()), 176), ui.w / 2 - 287)
    area, view = FRect(ui.w - 118 - width, y + 3, width, 34), "clean" if viewing.clean else "played"
    ui.choice(area, "view", _("Moves"), views, view, lambda view: viewing.set_clean(view == "clean"), 15)
    ui.button(FRect(ui.w - 108, y + 3, 42, 34), ui.command("hidden", face="", on=revealed))


def _draw_key(ui: Kit, viewing: Viewing, marked: set[str], y: float) -> float:
    """Of the marks that this timeline has. Returns where it ends."""
    key = [(kind, signs.mark(kind, ui.px(13), ui.px(2), ui.theme)) for kind in signs.MARKS if kind in marked]
    if viewing.solver.state != "unasked":
        key += [(kind, signs.sample_band(kind, (ui.px(18), ui.px(8)), ui.theme)) for kind in VERDICT_COLOURS]
    x = 18.0
    for kind, sign in key:
        width = sign.width / ui.scale
        ui.picture(sign, (x + width / 2, y))
        x += width + 16 + ui.text(_(_NAMES[kind]), (x + width + 5, y), 13, colour=ui.theme.soft, limit=110)
    return x
