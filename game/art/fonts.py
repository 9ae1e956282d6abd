"""Type, and text as pictures."""

from importlib.util import find_spec
from pathlib import Path

import pygame

from engine.errors import printable
from game.art.cache import cached
from game.art.themes import Colour

FONTS = {
    "regular": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
}
_KEPT = {"\n": "\n", **dict.fromkeys("\u00a0\u2007\u202f", "\u00a0")}  # No line breaks at these spaces.


def font_folder(package: str) -> Path:
    """Found without importing the package, which would list all its files."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise FileNotFoundError(f"the font package {package} is not installed")
    return Path(next(iter(spec.submodule_search_locations))) / "files"


@cached(64)
def font(name: str, px: int) -> pygame.Font:
    pygame.font.init()
    package, file = FONTS[name]
    return pygame.Font(font_folder(package) / file, max(px, 4))


def has(letter: str) -> bool:
    """A font draws the same box for every letter that it lacks."""
    drawn, box = (pygame.image.tobytes(line(sign, "bold", 20, (0, 0, 0)), "RGBA") for sign in (letter, "\u4e00"))
    return drawn != box


def plain(text: str) -> str:
    """Text from outside may hold characters that SDL refuses or that reorder a line, and spaces that a font lacks."""
    if text.isprintable():
        return text
    return "".join(_KEPT.get(char) or printable(char) for char in text)


@cached(512, passing=True)
def width(text: str, name: str, px: int) -> int:
    return font(name, px).size(plain(text))[0]


@cached(256, passing=True)
def line(text: str, name: str, px: int, colour: Colour, limit: int = 0) -> pygame.Surface:
    """One line of text, cut with an ellipsis to `limit` pixels."""
    face, text = font(name, px), plain(text)
    if limit and face.size(text)[0] > limit:
        while text and face.size(text + "…")[0] > limit:
            text = text[:-1]
        text = text.rstrip() + "…"
    return face.render(text or " ", True, colour)


@cached(64, passing=True)
def block(text: str, name: str, px: int, colour: Colour, width: int, centred: bool = False) -> pygame.Surface:
    """Text wrapped to `width` pixels, and no wider than it needs."""
    face, text = font(name, px), plain(text)
    if "\n" not in text and face.size(text)[0] <= width:
        return face.render(text or " ", True, colour)
    face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    return face.render(text, True, colour, wraplength=width)
