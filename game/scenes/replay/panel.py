"""The viewer's panel: a box with one layer of the review, and a list of the moves or of the variations."""

from pygame import FRect

from engine import Move
from game.play.ports import Handler
from game.replay.analysis import Analysis
from game.replay.viewing import Layer, Viewing
from game.scenes.replay import review
from game.scenes.replay.analysis import draw_analysis, draw_variations
from game.scenes.replay.coaching import draw_coaching
from game.scenes.replay.move_list import Scroller, draw_moves
from game.store.rows import new_row
from game.text import _
from game.ui.kit import Kit

WIDTH, HEIGHT = 272, 352  # Beside the table, and beneath it.
_SHORT = 262  # The box's height where it has little to say.


class Panel:
    def __init__(self, viewing: Viewing, analysis: Analysis, retry: Handler) -> None:
        self._viewing, self._analysis, self._retry, self._row = viewing, analysis, retry, new_row(viewing.record)
        self._moves, self._variations = Scroller(), Scroller()

    def scroll(self, steps: int) -> None:
        (self._variations if self._viewing.layer == "analysis" else self._moves).scroll(steps)

    def draw(self, ui: Kit, area: FRect, beneath: bool) -> Move | None:
        """Returns the move that it speaks of."""
        viewing, moment = self._viewing, self._viewing.moment
        height = HEIGHT if beneath or moment or viewing.layer == "analysis" else _SHORT
        ui.canvas.shade(ui.pixels(area), 0.3)
        box = FRect(area.x + 14, area.y + 10, (area.w / 2 if beneath else WIDTH) - 28, height - 22)
        best = self._draw_box(ui, box)
        if beneath:
            line, listed = FRect(area.centerx, box.y, 1, box.h), FRect(area.centerx + 8, area.y + 4, box.w, area.h - 8)
        else:
            line = FRect(box.x, area.y + height, box.w, 1)
            listed = FRect(area.x + 5, line.y + 7, WIDTH - 10, area.h - height - 9)
        ui.box(line, ui.theme.rule(40), radius=0)
        with ui.transcript.group(_("Variations") if viewing.layer == "analysis" else _("Moves")):
            if viewing.layer == "analysis":
                draw_variations(ui, listed, viewing, self._analysis, self._variations)
            else:
                draw_moves(ui, listed, viewing, self._moves)
        return moment.pointed_out if moment else best

    def _draw_box(self, ui: Kit, box: FRect) -> Move | None:
        viewing, below = self._viewing, FRect(box.x, box.y + 38, box.w, box.h - 38)
        if not viewing.coach:
            review.draw_summary(ui, box, self._row)
            return None
        layers: dict[Layer, str] = {"coach": _("Coach"), "analysis": _("Analysis"), "solver": _("Solver")}
        ui.choice(FRect(box.topleft, (box.w, 30)), "layer", _("Review"), layers, viewing.layer, self._choose, 15)
        if viewing.layer == "analysis":
            return draw_analysis(ui, below, viewing, self._analysis)
        if viewing.layer == "coach":
            draw_coaching(ui, below, viewing, viewing.coach)
        else:
            review.draw_review(ui, below, viewing, self._retry)
        return None

    def _choose(self, layer: Layer) -> None:
        if layer == "analysis":
            self._analysis.open()
        else:
            self._viewing.choose_layer(layer)
