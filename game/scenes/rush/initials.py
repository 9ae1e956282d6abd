"""Three initials, as on an arcade cabinet: typed, or turned with the mouse."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.store.settings import LETTERS
from game.text import _
from game.ui.controls import Control
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE

HEIGHT = 116
_WIDTH, _ARROW = 54, 28


class Initials:
    def __init__(self, text: str, sign: Callable[[str], object]) -> None:
        self.text, self._sign = text, sign
        self._place = 0  # Where the next letter goes.

    def type(self, key: str) -> bool:
        if key == "backspace":
            self._place = max(self._place - 1, 0)
        elif len(key) == 1 and key.upper() in LETTERS:
            self._set(self._place % 3, key.upper())
            self._place += 1
        else:
            return False
        return True

    def turn(self, way: int, place: int | None = None) -> None:
        place = self._place % 3 if place is None else place
        self._set(place, LETTERS[(LETTERS.index(self.text[place]) + way) % len(LETTERS)])

    def draw(self, ui: Kit, middle: float, top: float) -> None:
        for place, letter in enumerate(self.text):
            x, label = middle + (place - 1.5) * (_WIDTH + 8) + 4, _("Initial {number}").format(number=place + 1)
            cell, current = FRect(x, top + _ARROW + 2, _WIDTH, HEIGHT - 2 * _ARROW - 4), place == self._place % 3
            choose, turn = partial(self._set, place, letter), partial(self.turn, place=place)
            ui.declare(cell, Control(f"initial.{place}", "field", label, letter, press=choose, nudge=turn))
            ui.box(cell, (0, 0, 0, 110), ui.theme.accent if current else ui.theme.rule(60), weight=2 if current else 1)
            ui.text(letter, (cell.centerx, cell.centery - 1), 38, "bold", ui.theme.accent, CENTRE)
            for icon, y, way, name in (
                ("up", top, 1, _("Next letter")),
                ("down", cell.bottom + 2, -1, _("Previous letter")),
            ):
                arrow = Button(f"initial.{place}.{icon}", name, partial(turn, way), icon, "quiet", face="")
                ui.button(FRect(x, y, _WIDTH, _ARROW), arrow)

    def _set(self, place: int, letter: str) -> None:
        self.text, self._place = self.text[:place] + letter + self.text[place + 1 :], place
        self._sign(self.text)
