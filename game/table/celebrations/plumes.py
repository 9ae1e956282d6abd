"""Carnival feathers, painted straight into the cloth."""

import math

import pygame
from pygame import Vector2

from game.art.themes import BLACK, WHITE, Colour, mix

_BARBS = 26
_EYE_RIM, _EYE = (255, 226, 140), (34, 30, 96)


def paint_plume(cloth: pygame.Surface, root: Vector2, tip: Vector2, breadth: float, colour: Colour) -> None:
    """A feather that is broadest near its tip, darkens towards its root, and has an eye like a peacock's."""
    along = tip - root
    across = along.rotate(90).normalize() * breadth / 2
    shares = [math.sin(math.pi / 2 * n / _BARBS) for n in range(_BARBS + 1)]  # Closest where the outline turns most.
    # Each barb leaves the shaft nearer the root than it ends.
    shaft = [root + along * share * (0.8 + 0.12 * share) for share in shares]
    for side, shade in ((1, 0.0), (-1, 0.16)):
        edge = [root + along * share + across * side * math.sin(math.pi * share**2.6) ** 0.8 for share in shares]
        for n in range(_BARBS):
            tint = mix(colour, BLACK, shade + 0.62 * (1 - shares[n] ** 2.5))
            pygame.draw.polygon(cloth, tint, (shaft[n], edge[n], edge[n + 1], shaft[n + 1]))
            pygame.draw.aaline(cloth, mix(tint, WHITE, 0.25), shaft[n], edge[n])
        pygame.draw.aalines(cloth, mix(colour, BLACK, 0.45), False, edge)
    eye = root + along * 0.84
    pygame.draw.aaline(cloth, _EYE_RIM, root, eye, max(1, round(breadth / 45)))
    for size, tint in ((0.2, _EYE_RIM), (0.155, _EYE), (0.075, mix(colour, WHITE, 0.55))):
        _paint_drop(cloth, eye, along.normalize() * breadth * size, tint)


def paint_jewel(cloth: pygame.Surface, centre: Vector2, radius: float, colour: Colour) -> None:
    """The beaded boss that hides the roots of a ring of plumes."""
    pygame.draw.aacircle(cloth, _EYE_RIM, centre, radius)
    pygame.draw.aacircle(cloth, _EYE, centre, radius * 0.93)
    for bearing in range(0, 360, 20):
        pygame.draw.aacircle(cloth, _EYE_RIM, centre + Vector2(radius * 0.78, 0).rotate(bearing), radius * 0.075)
    for bearing in range(0, 360, 45):
        one, other = (centre + Vector2(radius * 0.6, 0).rotate(bearing + turn) for turn in (0, 45))
        facet = mix(colour, WHITE, 0.25 - 0.25 * math.sin(math.radians(bearing + 65)))
        pygame.draw.polygon(cloth, facet, (centre, one, other))
        pygame.draw.aalines(cloth, _EYE_RIM, False, (centre, one, other))


def _paint_drop(cloth: pygame.Surface, centre: Vector2, radius: Vector2, colour: Colour) -> None:
    """Round at the back, and pointed in the direction of `radius`."""
    outline = [centre + radius * 1.75, *(centre + radius.rotate(turn) for turn in range(54, 307, 14))]
    pygame.draw.polygon(cloth, colour, outline)
    pygame.draw.aalines(cloth, colour, True, outline)
