"""The high-score table."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.scenes.badges import marks_of
from game.store import GameRow
from game.text import _
from game.text.dates import whole_date
from game.text.numbers import clock_text, number
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT

ROW = 30


def draw_scores(
    ui: Kit, area: FRect, rows: Sequence[GameRow], mine: int | None = None, watch: Callable[[int], object] | None = None
) -> None:
    """`mine` is the id of a game to highlight. With `watch`, a row opens its replay."""
    soft = ui.theme.soft
    ui.text(_("High scores"), (area.centerx, area.y + 12), 21, "serif", ui.theme.accent, CENTRE, area.w)
    if not rows:
        ui.paragraph(_("Win a game to start the table."), (area.centerx, area.y + 50), area.w, 16, soft, CENTRE)
    for rank, row in enumerate(rows, 1):
        line = FRect(area.x, area.y + 6 + rank * ROW, area.w, ROW - 2)
        score, marks, time = number(row.score), ", ".join(marks_of(row)), clock_text(row.clock)
        day = whole_date(date.fromtimestamp(row.played))
        if watch:
            label, facts = _("High score {rank}").format(rank=rank), ", ".join(filter(None, (score, marks, time, day)))
            ui.button(line, Button(f"score.{rank}", label, partial(watch, row.id), style="quiet", face="", value=facts))
        if row.id == mine:
            ui.box(line, (*ui.theme.accent, 50), ui.theme.accent, 7)
        y = line.centery
        ui.text(str(rank), (line.x + 24, y), 15, colour=soft, align=RIGHT)
        ui.text(score, (line.x + 98, y), 18, "bold", align=RIGHT)
        taken = ui.text(time, (line.right - 108, y), 15, align=RIGHT)
        if marks:
            ui.text(marks, (line.x + 106, y + 1), 13, colour=soft, limit=line.w - 218 - taken)
        ui.text(day, (line.right - 10, y), 15, colour=soft, align=RIGHT, limit=94)
