"""A game's illustrated rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from engine import Rules
from game.art.deck import Deck
from game.scenes.figure import draw_figure
from game.scenes.scene import Scene
from game.ui.kit import CENTRE, Kit, split
from game.ui.words import game_text

if TYPE_CHECKING:
    from game.app import App

_SCORING = (
    "Progress scores points. Several scoring moves in a row make a streak, which multiplies them up to five times."
)


class RulesScene(Scene):
    focus = "Back"

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules = rules
        self.deck = Deck(app.deck.theme, app.deck.four_colour)

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, f"How to play {self.rules.name}", min(ui.w - 32, 1160))
        ui.text(_SCORING, (room.centerx, room.bottom - 4), 16, colour=ui.theme.soft, align=CENTRE)
        height = (room.h - 38) / 2
        places = [
            place
            for row in (0, 1)
            for place in split(FRect(room.x, room.y + row * (height + 14), room.w, height), 3, 14)
        ]
        for place, section in zip(places, game_text(self.rules.family)["sections"], strict=True):
            ui.panel(place)
            ui.text(section["title"], (place.centerx, place.y + 28), 21, "serif", ui.theme.accent, CENTRE)
            draw_figure(ui, self.deck, FRect(place.x, place.y + 50, place.w, place.h - 156), section["figure"], 64)
            ui.paragraph(section["text"], (place.centerx, place.bottom - 100), place.w - 32, 16.5, align=CENTRE)
