"""The cloth: a pool of light, a little grain, and a web spun from one corner."""

import math
import random

import pygame

from game.art.cache import cached
from game.art.shapes import Size, box
from game.art.themes import WHITE, Theme, mix

_GRID = 16
_GRAIN = 128


def backdrop(size: Size, theme: Theme, flat: bool = False) -> pygame.Surface:
    """`flat` keeps to one colour under the web, for pictures with few colours."""
    cloth = pygame.Surface(size, depth=32)
    if theme.contrast:
        return cloth
    if flat:
        cloth.fill(mix(theme.centre, theme.edge, 0.4))
    else:
        _light(cloth, theme)
    _web(cloth, theme)
    return cloth


@cached(6, passing=True)
def swatch(size: Size, theme: Theme) -> pygame.Surface:
    """A sample of the cloth, with round corners."""
    sample = box(size, size[1] // 12, WHITE).copy()
    sample.blit(backdrop(size, theme), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return sample


def _light(cloth: pygame.Surface, theme: Theme) -> None:
    coarse = pygame.Surface((_GRID, _GRID), depth=32)
    for x in range(_GRID):
        for y in range(_GRID):
            far = min(math.hypot(x / (_GRID - 1) - 0.5, (y / (_GRID - 1) - 0.38) * 0.95) / 0.82, 1)
            coarse.set_at((x, y), mix(theme.centre, theme.edge, pygame.math.smoothstep(0, 1, far)))
    pygame.transform.smoothscale(coarse, cloth.get_size(), cloth)
    # Grain reads as cloth, and hides the bands of so slow a gradient.
    noise = random.Random(0).randbytes(_GRAIN * _GRAIN)
    specks = pygame.image.frombytes(noise, (_GRAIN, _GRAIN), "P")
    specks.set_palette([(value % 5,) * 3 for value in range(256)])
    grain = pygame.Surface((_GRAIN, _GRAIN), depth=32)
    grain.blit(specks, (0, 0))
    for x in range(0, cloth.get_width(), _GRAIN):
        for y in range(0, cloth.get_height(), _GRAIN):
            cloth.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)


def _web(cloth: pygame.Surface, theme: Theme) -> None:
    width, height = cloth.get_size()
    hub = pygame.Vector2(width * 0.86, height * 0.9)
    spokes = [pygame.Vector2(1, 0).rotate(n * 22.5 + 7 + 4 * math.sin(n * 2.4)) for n in range(16)]
    whole, (red, green, blue) = cloth.get_rect(), theme.ink
    reach = height * 0.95

    def thread(start: pygame.Vector2, end: pygame.Vector2) -> None:
        """Threads fade with distance, so each is tinted from the cloth beneath it."""
        middle = (start + end) / 2
        strength = 0.17 * (1 - middle.distance_to(hub) / reach)
        if strength > 0.01 and whole.collidepoint(middle):
            r, g, b, _ = cloth.get_at(middle)
            tint = r + (red - r) * strength, g + (green - g) * strength, b + (blue - b) * strength
            pygame.draw.aaline(cloth, tuple(map(int, tint)), start, end)

    for spoke, following in zip(spokes, spokes[1:] + spokes[:1], strict=True):
        for step in range(12):
            thread(hub + spoke * reach * step / 12, hub + spoke * reach * (step + 1) / 12)
        for turn in range(1, 13):
            radius = reach * (turn / 13) ** 1.45
            start, end = hub + spoke * radius, hub + following * radius
            pull = hub + (spoke + following) * radius * 0.445
            points = [start.lerp(pull, t / 4).lerp(pull.lerp(end, t / 4), t / 4) for t in range(5)]
            for n in range(4):
                thread(points[n], points[n + 1])
