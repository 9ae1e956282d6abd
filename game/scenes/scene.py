"""What every screen has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from engine import History, Position, Rules
from game.ui.input import Pointer
from game.ui.kit import CENTRE, Kit

if TYPE_CHECKING:
    from game.app import App
    from game.table.view import TableView

BAR = 54  # The height of the strip along the top.


class Scene:
    overlay = False  # Whether the scene beneath shows through.
    foot = 26.0  # How far above the window's foot a message stands.
    focus: str | None = None  # The control that has the keyboard's focus, kept while another scene is on top.

    def __init__(self, app: App) -> None:
        self.app = app

    def shown(self) -> None:
        """It has come to the top."""

    def interrupt(self) -> None:
        """The player's attention has gone elsewhere: to another scene, or another window."""

    def closed(self) -> None:
        """It has left the stack for good."""

    def update(self, dt: float) -> bool:
        """True while anything moves."""
        return False

    def draw(self, ui: Kit) -> None:
        raise NotImplementedError

    def key(self, key: str) -> bool:
        """True if the scene used the key. Else it goes to the controls."""
        return False

    def point(self, pointer: Pointer) -> None:
        """Pointer events that no control took."""

    def scroll(self, steps: int) -> None:
        pass

    def back(self) -> None:
        self.app.scenes.pop()

    def game(self) -> History | None:
        """The game that Ctrl+C copies."""
        return None

    @property
    def on_top(self) -> bool:
        return self.app.scenes.top is self

    def new_table(self, rules: Rules, position: Position, area: FRect) -> TableView:
        from game.table.view import TableView  # Not at start-up: the menu's first picture has no table.

        table = TableView(rules, position, self.app.deck, self.app.ui.pixels(area), self.app.audio.play)
        self.fit_table(table, area)
        return table

    def fit_table(self, table: TableView, area: FRect, pace: float = 1, foot: float = 0) -> None:
        """Bring a table in line with the window and the settings."""
        settings = self.app.settings
        table.speed, table.calm = settings.speed * pace, settings.reduced_motion
        table.fit(self.app.ui.pixels(area), self.app.deck, settings.left_handed, round(foot * self.app.ui.scale))

    def page(self, ui: Kit, title: str, width: float = 960) -> FRect:
        """Draw a heading with a way back. Returns the room beneath."""
        ui.bar(FRect(0, 0, ui.w, BAR))
        ui.button(FRect(10, 8, 92, 38), "Back", self.back, "back", "quiet")
        ui.text(title, (ui.w / 2, BAR / 2), 26, "serif", ui.theme.accent, CENTRE)
        height = min(ui.h - BAR - 40, 720)
        return FRect((ui.w - width) / 2, BAR + (ui.h - BAR - height) / 2, width, height)
