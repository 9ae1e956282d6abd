"""Smooth rounded boxes, glows, sparks and icons."""

import pygame

from game.art import svg
from game.art.cache import cached
from game.art.themes import Colour, hex_colour

Size = tuple[int, int]
CLEAR = (0, 0, 0, 0)


def _paint(kind: str, colour: Colour) -> str:
    return f'{kind}="{hex_colour(colour)}" {kind}-opacity="{(*colour, 255)[3] / 255:.3f}"'


def _drawing(size: Size, body: str) -> pygame.Surface:
    return svg.rasterise(f'<svg viewBox="0 0 {size[0]} {size[1]}">{body}</svg>', size)


def _stretch(tile: pygame.Surface, size: Size) -> pygame.Surface:
    """Grow a small picture by repeating its middle row and column, which is far cheaper than drawing it large."""
    (width, height), result = tile.get_size(), pygame.Surface(size, pygame.SRCALPHA)

    def thirds(small: int, large: int) -> list[tuple[int, int, int, int]]:
        half, extra = small // 2, large - small
        return [
            (0, half, 0, half),
            (half, 1, half, extra + 1),
            (half + 1, small - half - 1, half + extra + 1, small - half - 1),
        ]

    for x, w, to_x, to_w in thirds(width, size[0]):
        for y, h, to_y, to_h in thirds(height, size[1]):
            if w and h:
                part = result.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h), part)
    return result


@cached(96, passing=True)
def box(size: Size, radius: int, fill: Colour, edge: Colour = CLEAR, weight: int = 1) -> pygame.Surface:
    size = max(size[0], 1), max(size[1], 1)
    w, h = (min(side, 2 * (radius + weight) + 3) for side in size)
    body = f'<rect width="{w}" height="{h}" rx="{min(radius, w / 2, h / 2)}" {_paint("fill", fill)}/>'
    if edge != CLEAR:
        body += (
            f'<rect x="{weight / 2}" y="{weight / 2}" width="{w - weight}" height="{h - weight}" '
            f'rx="{max(min(radius, w / 2, h / 2) - weight / 2, 0)}" fill="none" '
            f'stroke-width="{weight}" {_paint("stroke", edge)}/>'
        )
    return _stretch(_drawing((w, h), body), size)


@cached(16)
def halo(size: Size, radius: int, reach: int, colour: Colour) -> pygame.Surface:
    """A soft glow or shadow for a box of `size`. It is larger by `reach` on every side."""
    inner = [min(side, 2 * max(radius, reach) + 3) for side in size]
    tile = pygame.Surface((inner[0] + 2 * reach, inner[1] + 2 * reach), pygame.SRCALPHA)
    tile.fill((*colour[:3], 0))
    pygame.draw.rect(tile, colour, (reach, reach, *inner), border_radius=radius)
    for _ in range(2):
        tile = pygame.transform.box_blur(tile, max(reach // 2, 1))
    return _stretch(tile, (size[0] + 2 * reach, size[1] + 2 * reach))


@cached(8)
def ring(size: Size, radius: int, reach: int, colour: Colour) -> pygame.Surface:
    """A glowing outline that leaves what it surrounds untinted. It is larger by `reach` on every side."""
    image = halo(size, radius, reach, colour).copy()
    pygame.draw.rect(image, (*colour[:3], 0), (reach, reach, *size), border_radius=radius)
    weight = max(2, reach // 4)
    outline = box((size[0] + 2 * weight - 2, size[1] + 2 * weight - 2), radius + weight - 1, CLEAR, colour, weight)
    image.blit(outline, (reach - weight + 1, reach - weight + 1))
    return image


@cached(1)
def gloom(size: Size, colour: Colour) -> pygame.Surface:
    """Clear at the top, and nearly solid from half-way down."""
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for y in range(size[1]):
        column.set_at((0, y), (*colour, round(228 * pygame.math.smoothstep(0, 0.55, y / size[1]))))
    return pygame.transform.scale(column, size)


@cached(48)
def spark(size: int, colour: Colour) -> pygame.Surface:
    """A four-pointed glint."""
    size = max(size, 3)
    c = size / 2
    path = f"M{c} 0Q{c} {c} {size} {c}Q{c} {c} {c} {size}Q{c} {c} 0 {c}Q{c} {c} {c} 0Z"
    return _drawing((size, size), f'<path d="{path}" {_paint("fill", colour)}/>')


@cached(64)
def icon(name: str, px: int, colour: Colour) -> pygame.Surface:
    return svg.render(f"icons/{name}.svg", (px, px), {"#ffffff": hex_colour(colour)})


@cached(12)
def artwork(name: str, size: Size) -> pygame.Surface:
    return svg.render(f"identity/{name}.svg", size)
