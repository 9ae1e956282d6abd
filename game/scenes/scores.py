"""The tables of high scores and of the best runs."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.replay.results import marks_of
from game.store import GameRow
from game.text import _
from game.text.dates import whole_date
from game.text.numbers import clock_text, number
from game.text.rush import boards_text
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT

ROW = 30
Watch = Callable[[int], object] | None  # Opens a row's replay.


def draw_scores(
    ui: Kit, area: FRect, rows: Sequence[GameRow], mine: int | None = None, watch: Watch = None, most: int = 10
) -> None:
    """`mine` is the id of a game to highlight. If it is not among the first `most`, it takes the last line."""
    _draw_title(ui, area, _("High scores"), "" if rows else _("Win a game to start the table."))
    ranked = list(enumerate(rows, 1))
    below = [(rank, row) for rank, row in ranked[most:] if row.id == mine]
    for place, (rank, row) in enumerate(ranked[: most - len(below)] + below, 1):
        score, marks, time = number(row.score), ", ".join(marks_of(row)), clock_text(row.clock)
        line = _draw_line(ui, _line(area, place), rank, row, (score, marks, time), row.id == mine, watch)
        ui.text(score, (line.x + 98, line.centery), 18, "bold", align=RIGHT)
        taken = ui.text(time, (line.right - 108, line.centery), 15, align=RIGHT)
        if marks:
            ui.text(marks, (line.x + 106, line.centery + 1), 13, colour=ui.theme.soft, limit=line.w - 218 - taken)


def draw_runs(ui: Kit, area: FRect, rows: Sequence[GameRow], place: int | None = None, watch: Watch = None) -> None:
    """`place` is the one to highlight. Places that nobody holds yet are shown empty."""
    _draw_title(ui, area, _("Top ten"), "")
    for rank, row in enumerate(rows, 1):
        boards, score = boards_text(row.boards), number(row.score)
        line = _draw_line(ui, _line(area, rank), rank, row, (row.initials, boards, score), rank == place, watch)
        ui.text(row.initials, (line.x + 38, line.centery), 18, "bold", ui.theme.accent, limit=52)
        ui.text(boards, (line.x + 96, line.centery), 17, "bold", limit=line.w - 276)
        ui.text(score, (line.right - 112, line.centery), 16, align=RIGHT)
    for rank in range(len(rows) + 1, 11):
        line = _line(area, rank)
        with ui.transcript.muted():
            ui.text(str(rank), (line.x + 24, line.centery), 15, colour=ui.theme.soft, align=RIGHT)
        ui.box(FRect(line.x + 38, line.centery, line.w - 48, 1), ui.theme.rule(26), radius=0)


def _draw_title(ui: Kit, area: FRect, title: str, note: str) -> None:
    ui.text(title, (area.centerx, area.y + 12), 21, "serif", ui.theme.accent, CENTRE, area.w)
    if note:
        ui.paragraph(note, (area.centerx, area.y + 50), area.w, 16, ui.theme.soft, CENTRE)


def _line(area: FRect, rank: int) -> FRect:
    return FRect(area.x, area.y + 6 + rank * ROW, area.w, ROW - 2)


def _draw_line(ui: Kit, line: FRect, rank: int, row: GameRow, facts: Sequence[str], lit: bool, watch: Watch) -> FRect:
    """All but what lies between the rank and the date."""
    day = whole_date(date.fromtimestamp(row.played))
    if watch and not row.erased:
        label, value = _("High score {number}").format(number=rank), ", ".join(filter(None, (*facts, day)))
        ui.button(line, Button(f"score.{rank}", label, partial(watch, row.id), style="quiet", face="", value=value))
    if lit:
        ui.box(line, (*ui.theme.accent, 50), ui.theme.accent, 7)
    ui.text(str(rank), (line.x + 24, line.centery), 15, colour=ui.theme.soft, align=RIGHT)
    ui.text(day, (line.right - 10, line.centery), 15, colour=ui.theme.soft, align=RIGHT, limit=94)
    return line
