"""Turn the vector art into surfaces."""

import io
import re

import pygame

from game.resources import ASSETS

_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}\b")
_ROOT = re.compile(r"<svg\b[^>]*>")
_OWN_SIZE = re.compile(r'\s(?:width|height)="[^"]*"')


def render(path_under_assets: str, size: tuple[int, int], recolour: dict[str, str] | None = None) -> pygame.Surface:
    """A drawing fitted and centred in exactly `size`. `recolour` maps its "#RRGGBB" colours to others."""
    return rasterise(read(path_under_assets, recolour), size)


def read(path_under_assets: str, recolour: dict[str, str] | None = None) -> str:
    markup = (ASSETS / path_under_assets).read_text(encoding="utf-8")
    if recolour:
        # One pass, so that a new colour is never mistaken for an old one.
        swaps = {old.upper(): new for old, new in recolour.items()}
        markup = _COLOUR.sub(lambda found: swaps.get(found[0].upper(), found[0]), markup)
    return markup


def rasterise(markup: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG text whose root has a viewBox."""
    width, height = size
    if width < 1 or height < 1:
        return pygame.Surface((max(width, 0), max(height, 0)), pygame.SRCALPHA)
    # load_sized_svg can come out a pixel too large; a size written into the root is exact.
    opening = f'<svg width="{width}" height="{height}" preserveAspectRatio="xMidYMid meet"'
    sized = _ROOT.sub(lambda root: _OWN_SIZE.sub("", root[0]).replace("<svg", opening), markup, count=1)
    drawn = pygame.image.load(io.BytesIO(sized.encode()), "art.svg")
    # The loader's channel order is not pygame's own, and blitting between the two is many times slower.
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.get_buffer().write(pygame.image.tobytes(drawn, "BGRA"))
    return surface
