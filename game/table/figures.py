"""The heading and the figures above a table."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from engine import History
from engine.rush import Reel, Run, day_of
from engine.score import Tally
from game.art.themes import FROST, mix
from game.table.heat import Heat, heat_colour
from game.text import _
from game.text.games import game_name, option_name
from game.text.numbers import clock_text, number
from game.text.rush import reel_clock, timing_marks
from game.ui.pen import CENTRE, Pen

BAR = 54  # The height of the strip along the top.
FIGURES = 340  # Their width.
_EACH, _PITCH = 86, 90


class Shown(NamedTuple):
    score: bool = True  # With its streak.
    clock: bool = True


_EVERYTHING = Shown()


def draw_heading(ui: Pen, history: History, x: float, limit: float, marks: Sequence[str] = ()) -> None:
    if isinstance(history, Reel):
        draw_run_heading(ui, history.run, x, limit, marks)
        return
    family = history.rules.family
    ui.text(game_name(family), (x, 18), 19, "serif", ui.theme.accent, limit=limit)
    option = [option_name(family)] if history.rules.option else []
    parts = [_("#{deal}").format(deal=history.deal), *option, *marks]
    ui.text(
        " · ".join(_fitting(ui, parts, limit) if marks else parts), (x, 39), 13.5, colour=ui.theme.soft, limit=limit
    )


def draw_run_heading(ui: Pen, run: Run, x: float, limit: float, marks: Sequence[str] = ()) -> None:
    ui.text(_("Daily Rush") if day_of(run.seed) else _("Rush"), (x, 18), 19, "serif", ui.theme.accent, limit=limit)
    family = run.rules.family
    parts = [game_name(family), *([option_name(family)] if run.rules.option else []), *timing_marks(run.timing), *marks]
    ui.text(" · ".join(_fitting(ui, parts, limit)), (x, 39), 13.5, colour=ui.theme.soft, limit=limit)


def draw_figures(
    ui: Pen,
    x: float,
    history: History,
    index: int,
    live: tuple[int, int] | None = None,
    heat: Heat | None = None,
    shown: Shown = _EVERYTHING,
) -> None:
    """The figures after `index` entries, centred on x. `live` is a running clock and a rolling score."""
    clock, score = live or (history.clock_at(index), history.score_at(index))
    tally = history.steps[index].tally
    if isinstance(history, Reel):
        first, last = reel_clock(history, index), (_("Board"), history.boards[index])
    else:
        first, last = (_("Time"), clock_text(clock)), (_("Moves"), history.steps[index].depth)
    x -= _PITCH * (shown.clock + 2 * shown.score) / 2
    if shown.clock:
        ui.figure(*first, (x, 25), 20, limit=_EACH)
        x += _PITCH
    if shown.score:
        ui.figure(_("Score"), number(score), (x + 3, 25), 24, ui.theme.accent, _EACH)
        draw_streak(ui, x + _PITCH + 5, tally, heat)
        x += 2 * _PITCH
    ui.figure(last[0], number(last[1]), (x, 25), 20, limit=_EACH)


def draw_streak(ui: Pen, x: float, tally: Tally, heat: Heat | None) -> None:
    """A flame that grows with the multiplier, over the way to the next."""
    level, shown = tally.multiplier, heat.shown if heat else tally.heat
    colour = FROST if heat and heat.cooling else heat_colour(level) if level > 1 else None
    ui.icon("flame", (x - 15, 19 - level / 2), 14 + 3 * level, colour or mix(ui.theme.ink, ui.theme.panel, 0.6))
    with ui.spoken_as(streak_words(tally), FRect(x - 28, 4, 56, 44)):
        ui.text(f"×{level}", (x - 1, 19), 20, "bold", colour)
        ui.text(_("Streak"), (x, 38), 13, colour=ui.theme.soft, align=CENTRE, limit=_EACH)
    share = 1 if shown > len(tally.steps) + 0.99 else shown % 1
    ui.meter(FRect(x - 28, 47, 56, 4), share, colour or ui.theme.accent)


def streak_words(tally: Tally) -> str:
    return _("Streak ×{multiplier}").format(multiplier=tally.multiplier)


def _fitting(ui: Pen, parts: list[str], limit: float) -> list[str]:
    """The last parts are what must stay in view. The others can be had from the library."""
    while len(parts) > 1 and ui.measure(" · ".join(parts), 11) > limit:
        parts = parts[1:]
    return parts
