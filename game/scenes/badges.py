"""How a game's marks, its win and the solver's verdicts are shown, on whichever screen."""

from pygame import FRect

from game.art.themes import BAD, GOOD, UNSURE
from game.text import _
from game.ui.canvas import Point
from game.ui.pen import CENTRE, Pen

VERDICT_COLOURS = {"winnable": GOOD, "lost": BAD, "unknown": UNSURE}


def draw_laurel(ui: Pen, centre: Point) -> None:
    ui.artwork("laurel", FRect(centre[0] - 140, centre[1] - 70, 280, 140))
    size = min(max(50 * 146 / ui.measure(_("Won"), 50, "serif"), 36), 50)  # A long word must clear the leaves.
    ui.text(_("Won"), (centre[0], centre[1] - 10), size, "serif", ui.theme.accent, CENTRE, 152)
