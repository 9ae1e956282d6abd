"""A replay's moves in words."""

from functools import partial

from pygame import FRect
from pygame.math import clamp

from engine import UNDO, Move
from engine.coach.report import Mistake
from engine.play import Frame
from game.art.graph import SEVERITIES
from game.play.ports import Handler
from game.replay.viewing import Viewing
from game.text.faults import loss_text, luck_text, severity_name
from game.text.goals import outcome_text
from game.text.moves import frame_words
from game.ui.controls import Control
from game.ui.kit import Kit
from game.ui.pen import RIGHT

_ROW = 42
_LUCKY = 0.05  # Luck of this much, either way, is told in place of what the move did.


class Scroller:
    """Which rows of a list are in view. It follows the current one."""

    def __init__(self) -> None:
        self._first = 0
        self._followed: int | None = None

    def scroll(self, steps: int) -> None:
        self._first += 3 * steps

    def rows(self, area: FRect, height: float, total: int, current: int | None) -> list[tuple[int, FRect]]:
        count = int(area.h // height)
        if current is not None and current != self._followed:
            self._first = int(clamp(self._first, current - count + 2, current - 1))
        self._followed, self._first = current, int(clamp(self._first, 0, max(total - count, 0)))
        shown = range(self._first, min(self._first + count, total))
        return [(row, FRect(area.x, area.y + n * height, area.w, height - 1)) for n, row in enumerate(shown)]


def draw_moves(ui: Kit, area: FRect, viewing: Viewing, scroller: Scroller) -> None:
    playback, mistakes = viewing.playback, viewing.coach.mistakes if viewing.coach else {}
    report = viewing.coach.report if viewing.coach else None
    index = viewing.moment.mistake.at if viewing.moment else playback.index
    for entry, line in scroller.rows(area, _ROW, playback.length + 1, index):
        mistake = mistakes.get(entry)
        seek = partial(viewing.look_at, mistake) if mistake else partial(viewing.seek, entry)
        luck = report.luck_at(entry) if report and report.done and entry else 0
        _draw_entry(ui, line, playback.reel[entry], entry, entry == index, mistake, luck, seek)


def _draw_entry(
    ui: Kit, line: FRect, frame: Frame, entry: int, current: bool, mistake: Mistake | None, luck: float, seek: Handler
) -> None:
    words, result = frame_words(frame)
    if frame.outcome and frame.entries:  # There is no room for both.
        result = outcome_text(frame.outcome)
    if mistake:
        result = f"{severity_name(mistake.severity)} {loss_text(mistake)}".rstrip()
    if abs(luck) >= _LUCKY:
        result = f"{result} · {luck_text(luck)}" if mistake else luck_text(luck)
    over = ui.declare(line, Control(f"entry.{entry}", "item", words, result, on=current, press=seek, focusable=False))
    if current or over:
        ui.box(line, (*ui.theme.accent, 56) if current else (*ui.theme.ink, 20), radius=7)
    action = frame.round.history.entries[frame.entries - 1].action if frame.kind == "entry" else None
    if action not in (None, UNDO):  # Numbered as the bar counts, by the moves that stand.
        moves = str(frame.moves)
        ui.text(moves, (line.x + 34, line.centery), 13, colour=ui.theme.soft, align=RIGHT, limit=34)
    x, limit = line.x + 42, line.w - 44
    colour = ui.theme.ink if action is None or isinstance(action, Move) else ui.theme.accent
    ui.text(words, (x, line.centery - 8 if result else line.centery), 14.5, colour=colour, limit=limit)
    if result:
        ui.text(
            result,
            (x, line.centery + 9),
            13,
            colour=SEVERITIES[mistake.severity][0] if mistake else ui.theme.soft,
            limit=limit,
        )
