"""The streak as heat: a glow that climbs the table, throws sparks while it grows, and turns to frost as it falls."""

import math
import random
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.math import clamp

from game.art import shapes
from game.art.cache import cached
from game.art.themes import FROST, HEAT, Colour, mix
from game.table.timing import ease_out
from game.ui.canvas import Canvas

_TALLEST = 0.36  # Of the table's height.
_TILE = 320  # Pixels: the glow is laid in strips, to save memory.
_FROST, _SPARK = 0.9, 0.9  # Seconds.


class _Spark(NamedTuple):
    born: float
    x: float  # These three are shares of the table.
    rise: float
    drift: float


def heat_colour(heat: float) -> Colour:
    """From a multiplier of 2 on."""
    return HEAT[int(clamp(heat - 2, 0, len(HEAT) - 1))]


class Heat:
    """It moves only for a moment after each change, so that a still table costs nothing."""

    def __init__(self, heat: float) -> None:
        self.shown = self._heat = heat
        self._now, self._frozen_until = 0.0, 0.0
        self._sparks: list[_Spark] = []
        self._chance = random.Random(0)

    @property
    def cooling(self) -> bool:
        return self._now < self._frozen_until

    def update(self, dt: float, heat: float, calm: bool) -> bool:
        """Follow a tally's `heat`. True if there is something new to draw."""
        busy = self.shown != heat or self.cooling or bool(self._sparks)
        self._now += dt
        if int(heat) < int(self._heat) and not calm:
            self._frozen_until = self._now + _FROST
        elif heat > self._heat >= 1 and heat >= 2 and not (calm or self.cooling):
            self._throw(14 if int(heat) > int(self._heat) else int(heat))
        self._heat = heat
        self._sparks = [spark for spark in self._sparks if self._now - spark.born < _SPARK]
        near = calm or abs(heat - self.shown) < 0.02
        self.shown = heat if near else self.shown + (heat - self.shown) * min(1, dt * (4 if self.cooling else 12))
        return busy

    def draw(self, canvas: Canvas, area: Rect) -> None:
        colour, tallest = FROST if self.cooling else heat_colour(self._heat), round(area.h * _TALLEST)
        # In steps, as each one repaints the whole width of the table.
        height = round(tallest * round(clamp((self.shown - 1.5) / 3.5, 0, 1) ** 0.6 * 16) / 16)
        if height and (self._heat >= 2 or self.cooling):
            for x in range(area.x, area.right, _TILE):
                glow = _glow((min(_TILE, area.right - x), tallest), colour)
                canvas.image(glow, x, area.bottom - height, height=height)
        for born, share, rise, drift in self._sparks:
            age = (self._now - born) / _SPARK
            at = area.x + area.w * (share + drift * math.sin(age * 3)), area.bottom - area.h * rise * ease_out(age)
            canvas.centred(shapes.spark(area.h // 28, colour), at, clamp((1 - age) * 2, 0, 1))

    def _throw(self, count: int) -> None:
        draw = self._chance.uniform
        self._sparks += [_Spark(self._now, draw(0.03, 0.97), draw(0.12, 0.45), draw(-0.02, 0.02)) for _ in range(count)]
        del self._sparks[:-24]


@cached(4)
def _glow(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for y in range(size[1]):
        depth = y / size[1]
        # White heat is a bright core in a red glow: all white, it would look like fog.
        tint = mix(HEAT[2], HEAT[0], depth**5) if colour == HEAT[-1] else colour
        column.set_at((0, y), (*tint, round(220 * depth**2.1)))
    return pygame.transform.scale(column, size)
