"""The heading that the pages of Records share."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.navigator import Navigator, Tab
from game.scenes.scene import Scene
from game.text import N_, _
from game.ui.kit import Button, Kit

_TABS: dict[Tab, str] = {
    "classic": N_("Classic"),
    "rush": N_("Rush"),
    "calendar": N_("Calendar"),
    "trophies": N_("Trophies"),
}


class RecordsPage(Scene):
    def __init__(self, tab: Tab, go: Navigator) -> None:
        self.tab, self.focus, self._go = tab, f"tab.{tab}", go

    def heading(self, ui: Kit, buttons: Sequence[Button] = (), width: float = 960) -> FRect:
        """Returns the room beneath."""
        room = self.page(ui, "", width, buttons)
        ui.transcript.name(f"{_('Records')}: {_(_TABS[self.tab])}")
        tabs = {tab: _(name) for tab, name in _TABS.items()}
        ui.choice(FRect(ui.w / 2 - 260, 8, 520, 38), "tab", _("Records"), tabs, self.tab, self._go.records, 17)
        return room
