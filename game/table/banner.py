"""A few large words across the foot of the table, where they cover the fewest cards."""

import pygame
from pygame import Rect
from pygame.math import clamp

from game.art import fonts, shapes
from game.art.cache import cached
from game.art.shapes import CLEAR
from game.art.themes import Theme
from game.table.effects import Effect
from game.table.timing import ease_out
from game.ui.canvas import Canvas


class Banner(Effect):
    """`pips` is how many of how many to light beneath the words."""

    life = 1.5
    settled = 0.3  # The age at which it has come to rest.

    def __init__(self, text: str, area: Rect, calm: bool, pips: tuple[int, int] = (0, 0)) -> None:
        self.text, self.area, self.calm, self.pips = text, area, calm, pips

    def draw(self, canvas: Canvas, theme: Theme) -> None:
        size = max(12, self.area.h // 14)
        slide = 0 if self.calm else size * 0.6 * (1 - ease_out(clamp(self.age / self.settled, 0, 1)))
        at = self.area.centerx, self.area.bottom - size * 3.1 + slide
        canvas.centred(_ribbon(self.text, size, self.pips, theme), at, self.fade(0.15, 0.3))


@cached(4, passing=True)
def _ribbon(text: str, size: int, pips: tuple[int, int], theme: Theme) -> pygame.Surface:
    words, (lit, count) = fonts.line(text, "serif", size, theme.accent), pips
    pitch, height = round(size * 0.56), round(size * (2.1 if count else 1.6))
    width = max(words.get_width(), count * pitch) + 2 * size
    ribbon = shapes.box((width, height), size // 3, (*theme.panel, 235), theme.accent, max(1, size // 28)).copy()
    ribbon.blit(words, words.get_rect(center=(width / 2, size * 0.78)))
    for n in range(count):
        if n < lit:
            pip = shapes.spark(round(pitch * 0.95), theme.accent)
        else:
            pip = shapes.box((pitch // 4, pitch // 4), pitch, theme.rule(90), CLEAR)
        ribbon.blit(pip, pip.get_rect(center=(width / 2 + (n - (count - 1) / 2) * pitch, size * 1.64)))
    return ribbon
