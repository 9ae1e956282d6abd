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


class RulesScene(Scene):
    focus = "Back"

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules = rules
        self.deck = Deck(app.deck.theme, app.deck.four_colour)

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, f"How to play {self.rules.name}", min(ui.w - 32, 1160))
        height = (room.h - 14) / 2
        places = [
            place
            for row in (0, 1)
            for place in split(FRect(room.x, room.y + row * (height + 14), room.w, height), 3, 14)
        ]
        for place, section in zip(places, game_text(self.rules.family)["sections"], strict=True):
            ui.panel(place)
            ui.text(section["title"], (place.centerx, place.y + 28), 21, "serif", ui.theme.accent, CENTRE)
            draw_figure(ui, self.deck, FRect(place.x, place.y + 50, place.w, place.h - 166), section["figure"], 64)
            ui.paragraph(section["text"], (place.centerx, place.bottom - 106), place.w - 32, 16.5, align=CENTRE)
