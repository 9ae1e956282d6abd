"""Three initials, as on an arcade cabinet: typed, or picked with the mouse."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.store.settings import LETTERS
from game.text import _
from game.ui.controls import Control
from game.ui.kit import Kit
from game.ui.pen import CENTRE, split

_WIDTH, _KEY, _ACROSS = 52, 30, 12


class Initials:
    def __init__(self, text: str, sign: Callable[[str], object]) -> None:
        self.text, self._sign = text, sign
        self._place = 0  # Where the next letter goes.

    def type(self, key: str) -> bool:
        if key == "backspace":
            self._place = max(self._place - 1, 0)
        elif len(key) == 1 and key.upper() in LETTERS:
            place = self._place % 3
            self.text, self._place = self.text[:place] + key.upper() + self.text[place + 1 :], place + 1
            self._sign(self.text)
        else:
            return False
        return True

    def draw(self, ui: Kit, area: FRect) -> None:
        ui.transcript.status(f"{_('Your initials')}: {' '.join(self.text)}")
        keys = FRect(area.x, area.bottom - 3 * _KEY, area.w, _KEY)
        ui.text(
            _("Your initials"), (area.x + 6, (area.y + keys.y) / 2 - 3), 15, colour=ui.theme.soft, limit=area.w - 190
        )
        for place, letter in enumerate(self.text):
            cell = FRect(area.right - (3 - place) * (_WIDTH + 6), area.y, _WIDTH, keys.y - area.y - 8)
            label, current = _("Initial {number}").format(number=place + 1), place == self._place % 3
            choose = partial(setattr, self, "_place", place)
            ui.declare(cell, Control(f"initial.{place}", "field", label, letter, on=current, press=choose))
            ui.box(cell, (0, 0, 0, 110), ui.theme.accent if current else ui.theme.rule(60), weight=2 if current else 1)
            ui.text(letter, (cell.centerx, cell.centery - 1), 36, "bold", ui.theme.accent, CENTRE)
        for n, letter in enumerate(LETTERS):
            key = split(keys.move(0, n // _ACROSS * _KEY), _ACROSS, 0)[n % _ACROSS]
            # These are for the mouse: the keyboard has its own.
            control = Control(f"letter.{letter}", "button", letter, press=partial(self.type, letter), focusable=False)
            ui.box(key.inflate(-3, -3), (*ui.theme.ink, 60 if ui.declare(key, control) else 18), radius=5)
            ui.text(letter, key.center, 16, "bold", align=CENTRE)
