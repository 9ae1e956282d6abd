"""The settings screen. Each change takes effect at once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.art.deck import Deck
from game.art.themes import THEMES
from game.scenes.figure import draw_figure
from game.scenes.scene import Scene
from game.ui.kit import Kit, split
from game.ui.words import DEALS, SPEEDS

if TYPE_CHECKING:
    from collections.abc import Mapping

    from game.app import App


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.deck = Deck(app.deck.theme, app.deck.four_colour)

    def draw(self, ui: Kit) -> None:
        room, app = self.page(ui, "Settings"), self.app
        if (self.deck.theme, self.deck.four_colour) != (app.deck.theme, app.deck.four_colour):
            self.deck = Deck(app.deck.theme, app.deck.four_colour)
        left, right = split(FRect(room.x, room.centery - 290, room.w, 580), 2, 16)
        self._start(ui, left, "Look")
        draw_figure(ui, self.deck, self._row(140), ["2c", "KS", "QH", "JC", "AD"], 74)
        self._choice(ui, "Table", "theme", {theme.id: theme.name for theme in THEMES.values()})
        self._switch(ui, "Four-colour deck", "four_colour", "Hearts and diamonds stay warm, spades and clubs dark")
        self._choice(ui, "Animation", "speed", SPEEDS)
        self._switch(ui, "Reduced motion", "reduced_motion", "Cards change places without flying")
        self._switch(ui, "Full screen", "full_screen", "F11 does the same")
        self._switch(ui, "Left-handed", "left_handed", "The stock and foundations stand on the other side")
        self._start(ui, right, "Play and sound")
        self._choice(ui, "New deals", "deals", DEALS)
        note = (
            "Easy, medium and hard deals are proved winnable. “Any deal” is a plain shuffle, which may be impossible."
        )
        ui.paragraph(note, self._row(54).move(8, 0).topleft, right.w - 56, 14, ui.theme.soft)
        self._switch(ui, "Safe cards go home", "auto_home", "In Brazilian, when no other card could need them")
        self._switch(ui, "Click, then click", "two_clicks", "Pick cards with one click and place them with another")
        self._switch(ui, "Winnable lamp", "lamp", "Shows whether a win is still there. Marks games as helped")
        self._switch(ui, "Mute", "muted", "M does the same")
        row = self._row(50)
        ui.text("Volume", (row.x + 8, row.centery), font="bold")
        ui.slider(FRect(row.x + 116, row.y + 10, row.w - 134, 30), "Volume", app.settings.volume, self._set_volume)
        again = partial(app.change, tips_seen=[]) if app.settings.tips_seen else None
        ui.button(self._row(66).inflate(-16, -24), "Show the first-time tips again", again, "hint", size=16)

    def _start(self, ui: Kit, panel: FRect, title: str) -> None:
        ui.panel(panel)
        ui.text(title, (panel.x + 26, panel.y + 34), 23, "serif", ui.theme.accent)
        self._next = FRect(panel.x + 18, panel.y + 60, panel.w - 36, 0)

    def _row(self, height: float) -> FRect:
        self._next = FRect(self._next.bottomleft, (self._next.w, height))
        return self._next

    def _switch(self, ui: Kit, label: str, name: str, note: str) -> None:
        on = getattr(self.app.settings, name)
        ui.switch(self._row(60).inflate(0, -6), label, on, partial(self._set, name, not on), note)

    def _choice(self, ui: Kit, label: str, name: str, options: Mapping[Any, str]) -> None:
        row = self._row(56)
        ui.text(label, (row.x + 8, row.centery), font="bold")
        place = FRect(row.x + 104, row.y + 9, row.w - 112, 38)
        ui.choice(place, label, options, getattr(self.app.settings, name), partial(self._set, name), 15)

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})

    def _set_volume(self, volume: float) -> None:
        self.app.change(volume=round(volume, 2))
        self.app.audio.play("drop")
