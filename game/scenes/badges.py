"""How a game's marks, its win and the solver's verdicts are shown, on whichever screen."""

from pygame import FRect

from game.art.themes import BAD, GOOD, UNSURE
from game.text import _
from game.ui.canvas import Point
from game.ui.pen import CENTRE, Pen

VERDICT_COLOURS = {"winnable": GOOD, "lost": BAD, "unknown": UNSURE}


def draw_laurel(ui: Pen, centre: Point) -> None:
    ui.artwork("laurel", FRect(centre[0] - 140, centre[1] - 70, 280, 140))
    ui.text(_("Won"), (centre[0], centre[1] - 10), 50, "serif", ui.theme.accent, CENTRE, 170)
