"""A headdress of plumes opens, the cards fan out in the corners, and confetti comes down."""

import math
import random
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.art import svg
from game.art.cache import cached
from game.art.cards import ASPECT
from game.art.themes import WHITE, Colour, hex_colour
from game.table.celebrations.base import FLIGHT, LAUNCHING, PANEL, STILL, Celebration, Mark, Perch, Placed, Won
from game.table.celebrations.colours import FESTIVE, GOLD, GREEN, ORANGE, PINK, TURQUOISE
from game.table.celebrations.plumes import paint_jewel, paint_plume
from game.table.view import TableView

_FIRST_CARD = 0.3
_CORNERS = ((1, 1), -135), ((1, 0), 135), ((0, 1), -45), ((0, 0), 45)  # Each with the bearing that leads inwards.
_FAN = 58  # Degrees between a fan's first card and its last.
_WIDEST_FAN = 256  # Any wider, and the plumes of two corners would meet.
# From the outside in: the reach in design units, how many plumes, and their colours in turn.
_RINGS = (352, 28, (TURQUOISE, GREEN)), (268, 22, (GOLD, ORANGE)), (176, 16, (PINK,))
_RING_TIME = 0.6
_SCRAPS, _FALL, _TUMBLES = 130, 2.6, 12


class _Scrap(NamedTuple):
    lands: float
    at: Vector2
    colour: Colour
    phase: float


class Carnival(Celebration):
    def __init__(self, table: TableView, backdrop: pygame.Surface) -> None:
        super().__init__(table, backdrop)
        # The fans reach as far as the corners of the panel.
        room = (self._size - Vector2(PANEL) * self._unit) / 2
        self._radius = min(room.length() * 0.97, _WIDEST_FAN * self._unit)
        self._perches = [self._perch(won) for won in self._won]
        self._schedule([*self._corner_plumes(), *self._headdress()])
        rng = random.Random(0)
        self._scraps = [
            _Scrap(
                rng.uniform(_FALL + 0.3, STILL - 0.3),
                self._size.elementwise() * Vector2(rng.random(), rng.random()),
                rng.choice((*FESTIVE, WHITE)),
                rng.uniform(0, math.tau),
            )
            for _ in range(_SCRAPS)
        ]

    def _pictures(self) -> list[Placed]:
        waiting, flying, landed = self._launched(self._perches, _FIRST_CARD)
        fans: tuple[list[Placed], list[Placed]] = [], []  # The outer fans, and the inner ones that lie on them.
        # The fans dance once they are whole, less and less.
        since = self.age - _FIRST_CARD - LAUNCHING - FLIGHT / 2
        swell = self._swell(since)
        for won, perch in landed:
            out = perch.at - self._corner(won.home)[0]
            wave = swell * math.sin(since * 7 - won.depth * 0.5)
            fans[won.home // 4].append((self._perched(won, perch), perch.at + out * wave))
        lying, falling = self._confetti()
        return [*lying, *fans[0], *fans[1], *self._lying(waiting), *flying, *falling]

    def _corner(self, home: int) -> tuple[Vector2, float]:
        place, bearing = _CORNERS[home % 4]
        return self._size.elementwise() * Vector2(place), bearing

    def _perch(self, won: Won) -> Perch:
        corner, inwards = self._corner(won.home)
        width = round(min(self._radius * 0.3, self.deck.width))
        bearing = inwards + _FAN * (won.depth / 12 - 0.5)
        out = self._radius - width * ASPECT * (0.55 + 0.6 * (won.home // 4))
        return Perch(corner + Vector2(out, 0).rotate(bearing), width, -90 - bearing)

    def _corner_plumes(self) -> Iterator[Mark]:
        for home in range(4):
            corner, inwards = self._corner(home)
            for n, step in enumerate((-4, 4, -3, 3, -2, 2, -1, 1, 0)):
                tip = corner + Vector2(self._radius * 1.42, 0).rotate(inwards + step * 10)
                colour = ORANGE if step % 2 else PINK
                plume = partial(paint_plume, root=corner, tip=tip, breadth=self._radius * 0.25, colour=colour)
                yield Mark(0.02 + 0.04 * n, plume)

    def _headdress(self) -> Iterator[Mark]:
        """Each ring opens from the bottom, both ways at once, like a peacock's tail."""
        centre = self._size / 2
        for ring, (reach, count, colours) in enumerate(_RINGS):
            for n in range(count):
                tip = centre + Vector2(0, reach * self._unit).rotate(360 * n / count)
                breadth, colour = reach * self._unit * 5.9 / count, colours[n % len(colours)]
                time = 0.35 + _RING_TIME * (ring + 2 * min(n, count - n) / count)
                yield Mark(time, partial(paint_plume, root=centre, tip=tip, breadth=breadth, colour=colour))
        jewel = partial(paint_jewel, centre=centre, radius=46 * self._unit, colour=TURQUOISE)
        yield Mark(0.4 + _RING_TIME * len(_RINGS), jewel)

    def _confetti(self) -> tuple[list[Placed], list[Placed]]:
        """The scraps that have settled, and those still in the air."""
        lying: list[Placed] = []
        falling: list[Placed] = []
        size = round(17 * self._unit)
        for scrap in self._scraps:
            left = max(scrap.lands - self.age, 0) / _FALL
            if left < 1:
                sway = 40 * self._unit * math.sin(scrap.phase + left * 9) * min(left * 3, 1)
                at = scrap.at + Vector2(sway, -(scrap.at.y + size) * left)
                tumble = int(scrap.phase * 2 + left * 40) % _TUMBLES
                (falling if left else lying).append((_scrap(size, scrap.colour, tumble), at))
        return lying, falling


@cached((len(FESTIVE) + 1) * _TUMBLES)
def _scrap(size: int, colour: Colour, tumble: int) -> pygame.Surface:
    """A slip of paper, at one moment of turning over."""
    height = 3 + 5 * abs(math.cos(math.tau * tumble / _TUMBLES))
    return svg.rasterise(
        f'<svg viewBox="0 0 16 16"><rect x="2" y="{8 - height / 2}" width="12" height="{height}" rx="1" '
        f'fill="{hex_colour(colour)}" transform="rotate({180 * tumble / _TUMBLES + 20} 8 8)"/></svg>',
        (size, size),
    )
