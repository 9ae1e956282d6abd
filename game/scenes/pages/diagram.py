"""Small arrangements of cards, for the rules pages and the settings.

A diagram is a row of parts: a pile in the notation ('~' first fans it sideways), '_' for a glowing space, '_K' for
a King's space, or one of the signs '>', '=' and 'yes'.
"""

from collections.abc import Sequence

from pygame import FRect

from engine.cards import parse_card
from game.art.cards import ASPECT
from game.art.deck import Deck
from game.table.effects import draw_ring
from game.ui.pen import CENTRE, Pen

_GAP, _SIGN = 10, 26
_SIGNS = {">": "arrow", "=": "equals", "yes": "check"}


def draw_diagram(ui: Pen, deck: Deck, area: FRect, parts: Sequence[str], width: float = 58) -> None:
    deck.resize(ui.px(width))
    while deck.blurred:
        deck.sharpen()
    sideways = min([width * 0.5] + [(area.w - width - 50) / len(part.split()) for part in parts])
    fans = {part: sideways if part.startswith("~") else 0 for part in parts}
    widths = [_SIGN if part in _SIGNS else width + fans[part] * (len(part.split()) - 1) for part in parts]
    x = area.centerx - (sum(widths) + _GAP * (len(parts) - 1)) / 2
    tallest = max(_drops(part, width)[-1] for part in parts)
    card = FRect(0, area.centery - (width * ASPECT + tallest) / 2, width, width * ASPECT)
    for part, part_width in zip(parts, widths, strict=True):
        card.x, x = x, x + part_width + _GAP
        if part in _SIGNS:
            ui.icon(_SIGNS[part], (card.x + _SIGN / 2, card.centery), 24, ui.theme.accent)
        elif part.startswith("_"):
            ui.box(card, (0, 0, 0, 70), ui.theme.rule(90), 5)
            with ui.transcript.muted():
                ui.text(part[1:], card.center, width * 0.56, "serif", ui.theme.soft, CENTRE)
            if part == "_":
                draw_ring(ui.canvas, ui.pixels(card), ui.theme.accent)
        else:
            for n, (word, drop) in enumerate(zip(part.lstrip("~").split(), _drops(part, width), strict=True)):
                picture = deck.picture(None if word[1].islower() else parse_card(word), deck.width)
                ui.picture(picture, (card.centerx + n * fans[part], card.centery + drop))


def _drops(part: str, width: float) -> list[float]:
    """How far down each card of a pile lies."""
    drops = [0.0]
    for word in part.split()[:-1]:
        drops.append(drops[-1] + (0 if part.startswith("~") else width * (0.13 if word[1].islower() else 0.3)))
    return drops
