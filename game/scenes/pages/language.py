"""Choosing the language. Each is written in its own words, so that it can be found from any other."""

from functools import partial

from pygame import FRect

from game.play.preferences import Preferences
from game.scenes.dialogs import Overlay
from game.text import _
from game.text.languages import NAMES
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split

_PITCH = 50


class LanguageScene(Overlay):
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.focus = f"language.{self._chosen}"

    @property
    def _chosen(self) -> str:
        code = self._preferences.settings.language
        return code if code in NAMES else ""

    def draw(self, ui: Kit) -> None:
        rows = 1 + (len(NAMES) + 1) // 2
        room = self.frame(ui, _("Language"), 540, _PITCH * rows + 104)
        line = FRect(room.topleft, (room.w, _PITCH - 8))
        places = [line, *(place for row in range(1, rows) for place in split(line.move(0, row * _PITCH), 2, 8))]
        for place, (code, name) in zip(places, ({"": _("As the system")} | NAMES).items(), strict=False):
            choose = partial(self._preferences.change, language=code)
            ui.button(place, Button(f"language.{code}", name, choose, on=code == self._chosen, role="option"))
        note = _("Every language but English is model-translated. No native speaker has checked it.")
        ui.paragraph(note, (room.centerx, room.y + _PITCH * rows + 4), room.w, 15, ui.theme.soft, CENTRE, 48)
        close = Button("close", _("Close"), self.back, style="primary", least=160)
        ui.packed(FRect(room.x, room.bottom - 42, room.w, 42), [close], CENTRE, size=17)
