"""The timeline's marks and the solver's bands. Each has a shape of its own, so none is told by colour alone."""

import pygame

from game.art import shapes
from game.art.cache import cached
from game.art.themes import BAD, FROST, GOOD, Theme, mix
from game.scenes.badges import VERDICT_COLOURS

MARKS = "deal", "refill", "undo", "run", "board"  # In the order that they are painted.


@cached(16)
def mark(kind: str, height: int, thick: int, theme: Theme) -> pygame.Surface:
    """A short tick, a tall one, a wedge, a spark or a flag. `height` is that of the tallest."""
    if kind == "run":
        return shapes.spark(height + 4, theme.accent)
    width = thick if kind in ("deal", "refill") else max(round(height * 0.55) | 1, 3)
    picture = pygame.Surface(
        (width, round(height * {"deal": 0.4, "refill": 0.75, "undo": 0.6}.get(kind, 1))), pygame.SRCALPHA
    )
    if kind == "undo":
        pygame.draw.polygon(picture, BAD, [(0, 0), (width - 1, 0), (width // 2, picture.height - 1)])
    elif kind == "board":
        picture.fill(GOOD, (0, 0, thick, height))
        picture.fill(GOOD, (0, 0, width, height * 0.45))
    else:
        picture.fill(theme.soft if kind == "deal" else FROST)
    return picture


def band(verdict: str, size: tuple[int, int], theme: Theme) -> pygame.Surface:
    """Solid for a win, striped for a loss, and a thin line for not known."""
    (width, height), colour = size, VERDICT_COLOURS[verdict]
    picture = pygame.Surface(size)
    picture.fill(
        colour if verdict == "winnable" else theme.panel if verdict == "lost" else mix(theme.panel, theme.ink, 0.25)
    )
    if verdict == "lost":
        for x in range(-height, width, max(height, 4)):
            pygame.draw.line(picture, colour, (x, height), (x + height, 0), max(height // 2, 2))
    elif verdict == "unknown":
        picture.fill(colour, (0, height // 3, width, max(height // 3, 1)))
    return picture


sample_band = cached(4)(band)
