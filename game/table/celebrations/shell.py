"""One firework. Its streaks stay on the cloth, as in a long exposure."""

import random
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.art import shapes
from game.art.themes import BLACK, WHITE, Colour, mix
from game.table.celebrations.base import Mark, Placed
from game.table.celebrations.colours import GOLD
from game.table.timing import ease_out

RISE, BLOOM = 0.6, 1.1
_STEPS = 14
_GLOW_STEPS = 4  # The glow comes up gradually, so that a burst is never a flash.
_RINGS = (30, 1.0), (20, 0.72), (12, 0.42)  # How many streaks, and how far they reach.


class _Streak(NamedTuple):
    throw: Vector2
    colour: Colour
    glint: int


class Shell:
    def __init__(self, fired: float, source: Vector2, at: Vector2, radius: float, colour: Colour) -> None:
        self.fired, self.bursts = fired, fired + RISE
        self.source, self.at, self.radius, self.colour = source, at, radius, colour
        rng = random.Random(round(fired * 100) + sum(colour))
        self._streaks = [
            _Streak(
                Vector2(radius * reach * rng.uniform(0.86, 1.04), 0).rotate(360 * (n + rng.random() / 2) / count),
                mix(colour, WHITE, 0.7 * (1 - reach)),
                round(radius * (0.07 + 0.045 * reach)),
            )
            for count, reach in _RINGS
            for n in range(count)
        ]

    def climbing(self, t: float) -> Vector2:
        """Where the rocket is after the share `t` of its climb."""
        bend = Vector2(self.source.x * 0.3 + self.at.x * 0.7, max(self.source.y, self.at.y + self.radius * 1.5))
        eased = t * (1.5 - 0.5 * t)
        return self.source.lerp(bend, eased).lerp(bend.lerp(self.at, eased), eased)

    def thrown(self, throw: Vector2, t: float) -> Vector2:
        """Where something flung from the burst is after the share `t` of the bloom."""
        return self.at + throw * (1 - (1 - t) ** 2) + Vector2(0, self.radius * 0.2 * t * t)

    def sparks(self, age: float) -> list[Placed]:
        """The rocket's tail, and then the burning ends of the streaks."""
        climbed, t = (age - self.fired) / RISE, (age - self.bursts) / BLOOM
        if 0 < climbed < 1:
            tail = [(round(self.radius * 0.04 * (4 - n // 4)), climbed - n * 0.03) for n in range(12)]
            return [(shapes.spark(size, GOLD), self.climbing(share)) for size, share in tail if share > 0]
        if 0 <= t < 1:
            return [(self._glint(streak), self.thrown(streak.throw, t)) for streak in self._streaks]
        return []

    def marks(self) -> Iterator[Mark]:
        for step in range(_GLOW_STEPS):
            yield Mark(self.bursts + 0.08 * step, partial(self._paint_glow, share=ease_out((step + 1) / _GLOW_STEPS)))
        for step in range(_STEPS):
            yield Mark(self.bursts + BLOOM * (step + 1) / _STEPS, partial(self._paint_streaks, step=step))
        yield Mark(self.bursts + BLOOM, self._paint_glints)

    def _glint(self, streak: _Streak) -> pygame.Surface:
        return shapes.spark(streak.glint, mix(self.colour, WHITE, 0.75))

    def _paint_glow(self, cloth: pygame.Surface, share: float) -> None:
        coarse = pygame.Surface((33, 33), depth=32)
        for ring in range(16, 0, -1):
            pygame.draw.circle(coarse, mix(BLACK, self.colour, 0.075 * (1 - ring / 16) ** 1.5), (16, 16), ring)
        glow = pygame.transform.smoothscale(coarse, Vector2(self.radius * 2.6 * share))
        cloth.blit(glow, glow.get_rect(center=self.at), special_flags=pygame.BLEND_RGB_ADD)

    def _paint_streaks(self, cloth: pygame.Surface, step: int) -> None:
        """Streaks grow from the colour of the sky behind them, thicker and brighter to their ends."""
        share = ease_out((step + 1) / _STEPS)
        halves = [self.radius / 170 * ease_out(n / _STEPS) ** 2 for n in (step, step + 1)]
        for streak in self._streaks:
            start, end = (self.thrown(streak.throw, n / _STEPS) for n in (step, step + 1))
            if cloth.get_rect().collidepoint(start):
                _paint_taper(cloth, cloth.get_at(start).lerp(streak.colour, share**1.6), start, end, *halves)

    def _paint_glints(self, cloth: pygame.Surface) -> None:
        for streak in self._streaks:
            glint = self._glint(streak)
            cloth.blit(glint, self.thrown(streak.throw, 1) - Vector2(glint.get_size()) / 2)


def _paint_taper(
    cloth: pygame.Surface, colour: pygame.Color, start: Vector2, end: Vector2, first: float, last: float
) -> None:
    """A line from one half-width to another. pygame's own wide lines leave notches where they meet."""
    across = Vector2(0, 1).rotate((end - start).as_polar()[1])
    outline = start + across * first, end + across * last, end - across * last, start - across * first
    if last >= 0.5:
        pygame.draw.polygon(cloth, colour, [round(corner) for corner in outline])
    pygame.draw.aalines(cloth, colour, True, outline)
