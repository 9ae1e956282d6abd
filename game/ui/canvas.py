"""A list of things to show. Painting it redraws only what differs from the list before."""

from itertools import pairwise, zip_longest
from typing import NamedTuple

import pygame

from game.art.themes import Colour

Point = tuple[float, float]


class Shade(NamedTuple):
    """Darkens what lies beneath."""

    light: int

    def paint(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        screen.fill((self.light,) * 3, area, pygame.BLEND_RGB_MULT)


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    colour: Colour
    weight: int

    def paint(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        for start, end in pairwise(self.points):
            pygame.draw.aaline(screen, self.colour, start, end, self.weight)


# What, where (x, y, width, height) and how opaque. Pictures are compared by identity, so none is ever changed.
Item = tuple[pygame.Surface | Shade | Stroke, tuple[int, int, int, int], int]
_MOST_CHANGES, _MOST_AREAS = 160, 24  # Beyond these, sorting out what changed costs more than it saves.


def image_item(image: pygame.Surface, x: float, y: float, alpha: float = 1, height: int = 0) -> Item:
    """`height` shows only the top of the picture."""
    w, h = image.get_size()
    return image, (round(x), round(y), w, min(height, h) if height else h), round(255 * alpha)


class Canvas:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._painted: list[Item] | None = None
        self._known: set[Item] = set()

    def clear(self) -> None:
        self.items = []

    def forget(self) -> None:
        """The screen no longer holds what was painted."""
        self._painted = None

    def image(self, image: pygame.Surface, x: float, y: float, alpha: float = 1, height: int = 0) -> None:
        if alpha > 0:
            self.items.append(image_item(image, x, y, min(alpha, 1), height))

    def centred(self, image: pygame.Surface, centre: Point, alpha: float = 1) -> None:
        self.image(image, centre[0] - image.get_width() / 2, centre[1] - image.get_height() / 2, alpha)

    def shade(self, area: pygame.Rect, darkness: float) -> None:
        self.items.append((Shade(round(255 * (1 - darkness))), (area.x, area.y, area.w, area.h), 255))

    def stroke(self, points: list[Point], colour: Colour, weight: int) -> None:
        xs, ys = zip(*points, strict=True)
        pad = weight + 2
        left, top = int(min(xs)) - pad, int(min(ys)) - pad
        area = left, top, int(max(xs)) + pad - left, int(max(ys)) + pad - top
        self.items.append((Stroke(tuple(points), colour, weight), area, 255))

    def paint(self, screen: pygame.Surface) -> list[pygame.Rect]:
        """Bring the screen up to date, and tell which areas that took."""
        known = set(self.items)
        areas = self._changes(known, screen.get_rect())
        places = [item[1] for item in self.items]
        for area in areas:
            screen.set_clip(area)
            for index in area.collidelistall(places):
                thing, (x, y, w, h), alpha = self.items[index]
                if not isinstance(thing, pygame.Surface):
                    thing.paint(screen, area.clip(x, y, w, h))
                elif alpha == 255:
                    screen.blit(thing, (x, y), (0, 0, w, h))
                else:
                    usual = thing.get_alpha()
                    thing.set_alpha(alpha)
                    screen.blit(thing, (x, y), (0, 0, w, h))
                    thing.set_alpha(usual if thing.get_masks()[3] else None)
        screen.set_clip(None)
        self._painted, self._known = self.items, known
        return areas

    def _changes(self, known: set[Item], whole: pygame.Rect) -> list[pygame.Rect]:
        if self._painted is None:
            return [whole]
        changed = known ^ self._known
        if len(changed) > _MOST_CHANGES:
            return [whole]
        before = [item for item in self._painted if item not in changed]
        after = [item for item in self.items if item not in changed]
        if before != after:  # The same things, stacked in another order.
            changed.update(item for a, b in zip_longest(before, after) if a != b for item in (a, b) if item)
        areas: list[pygame.Rect] = []
        for item in changed:
            area = whole.clip(item[1])
            while (index := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(index))
            if area:
                areas.append(area)
        return [areas[0].unionall(areas)] if len(areas) > _MOST_AREAS else areas
