"""How a game's marks, its win and the solver's verdicts are shown, on whichever screen."""

from pygame import FRect

from game.art.themes import BAD, GOOD, UNSURE
from game.store import GameRow
from game.text import _
from game.text.numbers import hints_text
from game.ui.canvas import Point
from game.ui.pen import CENTRE, Pen

VERDICT_COLOURS = {"winnable": GOOD, "lost": BAD, "unknown": UNSURE}


def marks_of(row: GameRow) -> list[str]:
    """What a game's rank depends on. Beside help, hints no longer matter."""
    if row.is_run:
        return [_("Practice")] if row.practice or row.helped else []
    marks = [_("Practice")] if row.practice else []
    if row.helped:
        return [*marks, _("Helped")]
    return [*marks, hints_text(row.hints)] if row.hints else marks


def draw_laurel(ui: Pen, centre: Point) -> None:
    ui.artwork("laurel", FRect(centre[0] - 140, centre[1] - 70, 280, 140))
    ui.text(_("Won"), (centre[0], centre[1] - 10), 50, "serif", ui.theme.accent, CENTRE, 170)
