"""The strips above a game being played: its buttons and figures, the lamp, and a race."""

from bisect import bisect_right

from pygame import FRect

from engine import History
from engine.record.challenge import Challenge
from engine.score import way_come
from game.art.themes import UNSURE
from game.midend.advisor import Advisor
from game.midend.challenges import goal
from game.midend.results import marks_of
from game.midend.session import Session
from game.scenes.badges import VERDICT_COLOURS
from game.table.figures import BAR, FIGURES, Shown, draw_figures, draw_heading
from game.table.heat import Heat
from game.text import N_, NP_, _
from game.text.dates import day_and_month
from game.text.games import level_name
from game.text.numbers import clock_text, points_text
from game.ui.kit import Kit
from game.ui.pen import RIGHT

RACE = 40  # The height of its strip.
_LAMP, _HEADING = 130, 300  # Widths: the second is the least for which the buttons keep their words.
_VERDICTS = {
    "winnable": N_("Still winnable"),
    "lost": NP_("lamp: the position cannot be won", "Lost"),
    "unknown": N_("Not sure"),
    None: N_("Looking…"),
}


def draw_bar(
    ui: Kit,
    session: Session,
    advisor: Advisor,
    score: int,
    heat: Heat,
    par: int,
    shown: Shown,
    challenge: Challenge | None,
) -> None:
    history, lamp = session.history, _LAMP if advisor.lamp_lit else 0
    ui.bar(FRect(0, 0, ui.w, BAR))
    ui.button(FRect(8, 8, 42, 38), ui.command("pause", face="", style="quiet"))
    buttons = [ui.command(id, least=84) for id in ("rules", "new_deal", "hint", "undo", "redo")]
    buttons[1] = buttons[1]._replace(face=_("New"))
    if _HEADING + FIGURES + lamp + ui.row_width(buttons, 5, 16) + 20 >= ui.w:
        buttons = [button._replace(face="", least=44) for button in buttons]
    left = ui.packed(FRect(0, 8, ui.w - 9, 38), buttons, RIGHT, 5).x
    if lamp:
        _draw_lamp(ui, left - 6, advisor.verdict)
    middle = min(ui.w / 2, left - FIGURES / 2 - 10 - lamp)
    draw_heading(
        ui,
        history,
        58,
        middle - 222,
        [*_kind(session, par), *marks_of(session.row), *([goal(challenge)] if challenge else [])],
    )
    draw_figures(ui, middle, history, len(history.entries), (session.mode.reading(session.clock), score), heat, shown)


def draw_race(ui: Kit, history: History, ghost: History, clock: int, shown: Shown) -> None:
    """How far along the player is, and where the ghost stood at the same time on the clock."""
    ui.bar(FRect(0, BAR, ui.w, RACE))
    reached = bisect_right(ghost.entries, clock, key=lambda entry: entry.at) if history.entries else 0
    runners = (_("You"), history.steps[-1], ui.theme.accent), (_("Ghost"), ghost.steps[reached], UNSURE)
    for row, (name, step, colour) in enumerate(runners):
        y = BAR + 9 + 18 * row
        ui.text(name, (62, y), 14, "bold", colour, RIGHT, 58)
        share = way_come(history.rules, history.steps[0].position, step.position)
        ui.meter(FRect(74, y - 3, ui.w - 210, 7), share, colour)
        standing = points_text(step.tally.points) if shown.score else ""
        if row and reached == len(ghost.entries):
            words = _("Won in {time}") if ghost.status == "won" else _("Stopped at {time}")
            standing = words.format(time=clock_text(ghost.clock))
        if standing:
            ui.text(standing, (ui.w - 124, y), 14, colour=ui.theme.soft, limit=120)


def _kind(session: Session, par: int) -> list[str]:
    if session.origin.daily:
        daily = _("Daily, {date}").format(date=day_and_month(session.origin.daily))
        return [daily, _("Par {moves}").format(moves=par)] if par else [daily]
    return [level_name(session.origin.level)] if session.origin.level else []


def _draw_lamp(ui: Kit, right: float, verdict: str | None) -> None:
    ui.transcript.status(_(_VERDICTS[verdict]) if verdict else "")
    colour = VERDICT_COLOURS[verdict] if verdict else (0, 0, 0, 90)
    ui.box(FRect(right - 122, 11, 14, 14), colour, ui.theme.rule(120), 7)
    ui.text(_(_VERDICTS[verdict]), (right - 102, 18), 15, "bold", limit=104)
    ui.text(_("by the hidden cards"), (right - 122, 39), 13.5, colour=ui.theme.soft, limit=124)
