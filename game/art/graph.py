"""A graph of values from 0 to 1, such as the chance of winning, with the mistakes on it."""

from collections.abc import Iterable, Sequence

import pygame

from engine.coach.report import Mistake
from game.art import shapes
from game.art.themes import BAD, FROST, HEAT, Colour, Theme

# Each has a size of its own too, so that they can be told apart without colour.
SEVERITIES: dict[str, tuple[Colour, float]] = {
    "slip": (FROST, 3.5),
    "inaccuracy": (HEAT[0], 6),
    "mistake": (HEAT[1], 9),
    "blunder": (BAD, 12),
}
_EDGE = 5  # Room above a certain win, for its dot.
_MOST_POINTS, _MOST_DOTS = 500, 200


def curve(values: Sequence[float], size: tuple[int, int], theme: Theme, scale: float) -> pygame.Surface:
    (width, height), picture = size, pygame.Surface(size, pygame.SRCALPHA)
    last = max(len(values) - 1, 1)
    line = [_point(values, index, size, scale) for index in (*range(0, last, last // _MOST_POINTS + 1), last)]
    picture.fill((*theme.accent, 0))
    pygame.draw.polygon(picture, (*theme.accent, 56), [(0, height), *line, (width, height)])
    for x in range(0, width, round(8 * scale)):  # An even chance.
        picture.fill(theme.rule(70), (x, round((_EDGE * scale + height) / 2), round(3 * scale), 1))
    for shift in range(max(round(1.6 * scale), 1)):
        pygame.draw.aalines(picture, theme.accent, False, [(x, y - shift) for x, y in line])
    return picture


def with_dots(
    line: pygame.Surface, values: Sequence[float], mistakes: Iterable[Mistake], theme: Theme, scale: float
) -> pygame.Surface:
    picture = line.copy()
    for mistake in sorted(mistakes, key=lambda mistake: mistake.loss)[-_MOST_DOTS:]:
        colour, across = SEVERITIES[mistake.severity]
        dot = shapes.box((round(across * scale) + 2,) * 2, 99, colour, theme.panel)
        picture.blit(dot, dot.get_rect(center=_point(values, mistake.at - 1, line.size, scale)).clamp(line.get_rect()))
    return picture


def _point(values: Sequence[float], index: int, size: tuple[int, int], scale: float) -> tuple[float, float]:
    last, edge = len(values) - 1, _EDGE * scale
    return (size[0] - 1) * index / max(last, 1), edge + (size[1] - 1 - edge) * (1 - values[min(index, last)])
