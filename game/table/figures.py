"""The heading and the figures above a table."""

from collections.abc import Sequence

from pygame import FRect

from engine import History
from engine.score import STREAK_STEPS
from game.text import _
from game.text.games import game_name, option_name
from game.text.numbers import clock_text, number
from game.ui.pen import Pen

BAR = 54  # The height of the strip along the top.
FIGURES = 340  # Their width.
_EACH = 86


def draw_heading(ui: Pen, history: History, x: float, limit: float, marks: Sequence[str] = ()) -> None:
    family = history.rules.family
    ui.text(game_name(family), (x, 18), 19, "serif", ui.theme.accent, limit=limit)
    option = [option_name(family)] if history.rules.option else []
    parts = [_("#{deal}").format(deal=history.deal), *option, *marks]
    # The marks are what must stay in view. The deal and its option can be had from the library.
    while marks and len(parts) > 1 and ui.measure(" · ".join(parts), 11) > limit:
        del parts[0]
    ui.text(" · ".join(parts), (x, 39), 13.5, colour=ui.theme.soft, limit=limit)


def draw_figures(ui: Pen, x: float, history: History, index: int, live: tuple[int, int] | None = None) -> None:
    """The figures after `index` entries, centred on x. `live` is a running clock and a rolling score."""
    clock, score = live or (history.clock_at(index), history.score_at(index))
    tally, moves = history.steps[index].tally, history.steps[index].depth
    ui.figure(_("Time"), clock_text(clock), (x - 135, 25), 20, limit=_EACH)
    ui.figure(_("Score"), number(score), (x - 42, 25), 24, ui.theme.accent, _EACH)
    ui.figure(_("Moves"), number(moves), (x + 135, 25), 20, limit=_EACH)
    level = tally.multiplier
    ui.figure(_("Streak"), f"×{level}", (x + 48, 25), 20, ui.theme.accent if level > 1 else None, _EACH)
    steps = (0, *STREAK_STEPS)
    share = (tally.streak - steps[level - 1]) / (steps[level] - steps[level - 1]) if level < len(steps) else 1
    ui.meter(FRect(x + 24, 47, 48, 4), share, ui.theme.accent)
