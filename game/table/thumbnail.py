"""A position in miniature: at this size a card is a chip with its suit's colour."""

import pygame

from engine import Position, Rules
from game.art import cards
from game.art.cache import cached
from game.art.shapes import Size, box
from game.art.themes import Theme, mix
from game.table.layout import Layout

_FINER = 3  # Drawn this much larger and reduced, for smooth edges.


@cached(24, passing=True)
def thumbnail(rules: Rules, position: Position, size: Size, theme: Theme) -> pygame.Surface:
    large = pygame.Surface((size[0] * _FINER, size[1] * _FINER), depth=32)
    large.fill(mix(theme.centre, theme.edge, 0.15))
    layout = Layout(rules, large.get_rect().inflate(-3 * _FINER, -3 * _FINER))
    for slot in layout.slots.values():
        large.fill(mix(theme.centre, theme.ink, 0.12), slot)
    for card, spot in layout.spots(position).items():
        rect = spot.rect
        large.fill(theme.edge, rect.inflate(2, 4))
        large.fill(theme.ink if spot.face_up else mix(theme.accent, theme.edge, 0.45), rect)
        if spot.face_up:
            ink = cards.suit_colour(card.suit, False)
            large.fill(ink, (rect.x + rect.w // 8, rect.y + rect.w // 14, rect.w // 3, rect.w // 6))
            pygame.draw.circle(large, ink, (rect.centerx, rect.y + rect.h * 0.58), rect.w * 0.22)
    picture = box(size, size[1] // 10, (255, 255, 255)).copy()
    picture.blit(pygame.transform.smoothscale(large, size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return picture
