"""The high-score table."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.store import GameRow
from game.ui.kit import CENTRE, RIGHT, Kit
from game.ui.words import clock_text

ROW = 30


def draw_scores(
    ui: Kit, area: FRect, rows: Sequence[GameRow], mine: int | None = None, watch: Callable[[int], object] | None = None
) -> None:
    """`mine` is the id of a game to highlight. With `watch`, a row opens its replay."""
    soft = ui.theme.soft
    ui.text("High scores", (area.centerx, area.y + 12), 21, "serif", ui.theme.accent, CENTRE)
    if not rows:
        ui.text("Win a game to start the table.", (area.centerx, area.y + 60), 16, colour=soft, align=CENTRE)
    for rank, row in enumerate(rows, 1):
        line = FRect(area.x, area.y + 6 + rank * ROW, area.w, ROW - 2)
        if watch:
            ui.button(line, "", partial(watch, row.id), style="quiet", name=f"score {rank}")
        if row.id == mine:
            ui.box(line, (*ui.theme.accent, 50), ui.theme.accent, 7)
        y = line.centery
        ui.text(str(rank), (line.x + 24, y), 15, colour=soft, align=RIGHT)
        ui.text(f"{row.score:,}", (line.x + 98, y), 18, "bold", align=RIGHT)
        if row.helped:
            ui.text("helped", (line.x + 106, y + 1), 13, colour=soft)
        ui.text(clock_text(row.clock), (line.right - 108, y), 15, align=RIGHT)
        day = time.strftime("%d %b %Y", time.localtime(row.played)).lstrip("0")
        ui.text(day, (line.right - 10, y), 15, colour=soft, align=RIGHT)
