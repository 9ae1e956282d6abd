"""What the pages of Records share."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine import GAMES
from game.scenes.navigator import Navigator, Tab
from game.scenes.scene import Scene
from game.text import N_, _
from game.text.games import game_title
from game.ui.kit import Button, Kit
from game.ui.pen import split

_FIGURES = 72  # The height of a row of them.
_TABS: dict[Tab, str] = {
    "classic": N_("Classic"),
    "rush": N_("Rush"),
    "coach": N_("Coach"),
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
        ui.choice(FRect(ui.w / 2 - 300, 8, 600, 38), "tab", _("Records"), tabs, self.tab, self._go.records, 17)
        return room


class GamePage(RecordsPage):
    """A page about one game id at a time."""

    def __init__(self, tab: Tab, game: str, go: Navigator) -> None:
        super().__init__(tab, go)
        self.chosen = game

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.refresh()

    def draw_figures(self, ui: Kit, room: FRect, rows: Sequence[Sequence[tuple[str, str]]]) -> tuple[FRect, FRect]:
        """Under the choice of game. Returns the room beneath for a chart, and a panel beside that."""
        titles = {rules.id: game_title(rules) for rules in GAMES.values()}
        ui.choice(
            FRect(room.topleft, (room.w, 40)), "game", _("Game"), titles, self.chosen, partial(self.change, "chosen")
        )
        strip = FRect(room.x, room.y + 52, room.w, _FIGURES * len(rows) + 12)
        ui.panel(strip)
        for n, row in enumerate(rows):
            line = FRect(strip.x + 10, strip.y + 6 + n * _FIGURES, strip.w - 20, _FIGURES)
            for place, (caption, value) in zip(split(line, len(row)), row, strict=True):
                ui.figure(caption, value, place.center, 30, ui.theme.accent, place.w + 4)
        chart = FRect(room.x, strip.bottom + 12, 540, room.bottom - strip.bottom - 12)
        beside = FRect(chart.right + 12, chart.y, room.w - chart.w - 12, chart.h)
        ui.panel(beside)
        return chart, beside
