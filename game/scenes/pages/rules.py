"""A game's illustrated rules."""

from pygame import FRect

from engine import Rules
from game.art.deck import Deck
from game.scenes.look import Look
from game.scenes.pages.diagram import draw_diagram
from game.scenes.scene import Scene
from game.text import _
from game.text.games import TEXTS, game_name
from game.ui.kit import Kit
from game.ui.pen import CENTRE, split


class RulesScene(Scene):
    focus = "back"

    def __init__(self, rules: Rules, look: Look) -> None:
        self.rules = rules
        self._deck = Deck(look.deck.theme, look.deck.four_colour)

    def draw(self, ui: Kit) -> None:
        family = self.rules.family
        room = self.page(ui, _("How to play {game}").format(game=game_name(family)), min(ui.w - 32, 1160))
        scoring = _(
            "Progress scores points. Several scoring moves in a row make a streak, which multiplies them up to five "
            "times."
        )
        ui.text(scoring, (room.centerx, room.bottom - 4), 16, colour=ui.theme.soft, align=CENTRE, limit=room.w)
        height = (room.h - 38) / 2
        rows = (FRect(room.x, room.y + row * (height + 14), room.w, height) for row in (0, 1))
        places = [place for row in rows for place in split(row, 3, 14)]
        for place, section in zip(places, TEXTS[family].sections, strict=True):
            ui.panel(place)
            ui.text(_(section.title), (place.centerx, place.y + 28), 21, "serif", ui.theme.accent, CENTRE, place.w - 20)
            draw_diagram(ui, self._deck, FRect(place.x, place.y + 50, place.w, place.h - 156), section.diagram, 64)
            ui.paragraph(
                _(section.text), (place.centerx, place.bottom - 100), place.w - 32, 16.5, align=CENTRE, limit=96
            )
