"""A replay's moves in words."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine import History, Move
from engine.describe import entry_words
from game.table.timing import clamp
from game.ui.kit import RIGHT, Kit
from game.ui.zones import Zone

_ROW = 42


class MoveList:
    def __init__(self) -> None:
        self._first = 0  # The number of the top row. Row 0 is the deal.
        self._followed = -1

    def scroll(self, steps: int) -> None:
        self._first += 3 * steps

    def draw(self, ui: Kit, area: FRect, history: History, index: int, seek: Callable[[int], object]) -> None:
        rows, total = int(area.h // _ROW), len(history.entries) + 1
        if index != self._followed:
            self._followed = index
            self._first = int(clamp(self._first, index - rows + 2, index - 1))
        self._first = int(clamp(self._first, 0, max(total - rows, 0)))
        for number in range(self._first, min(self._first + rows, total)):
            line = FRect(area.x, area.y + (number - self._first) * _ROW, area.w, _ROW - 1)
            over = ui.zone(f"move {number}", line, partial(Zone, action=partial(seek, number), focusable=False))
            if number == index or over:
                ui.box(line, (*ui.theme.accent, 56) if number == index else (*ui.theme.ink, 20), radius=7)
            words, result = entry_words(history, number) if number else ("The deal", "")
            made = not number or isinstance(history.entries[number - 1].action, Move)
            if number:
                ui.text(str(number), (line.x + 34, line.centery), 13, colour=ui.theme.soft, align=RIGHT)
            x, limit = line.x + 42, line.w - 44
            colour = ui.theme.ink if made else ui.theme.accent
            ui.text(words, (x, line.centery - 8 * bool(result)), 14.5, colour=colour, limit=limit)
            if result:
                ui.text(result, (x, line.centery + 9), 13, colour=ui.theme.soft, limit=limit)
