"""Card pictures with their shadows, drawn when first needed."""

from functools import lru_cache

import pygame

from engine import Card
from engine.cards import SUITS
from game.art import cards
from game.art.shapes import halo
from game.art.themes import Theme

Face = tuple[int, str] | None  # None is the back.
_FACES = [(rank, suit) for rank in range(13, 0, -1) for suit in SUITS]
_MARGIN = 0.07


@lru_cache(256)
def card_size(width: float) -> tuple[int, int]:
    return round(width), round(round(width) * cards.ASPECT)


def corner(width: float) -> int:
    return round(width * cards.CORNER)


@lru_cache(256)
def margin(width: float) -> int:
    """The room that a card's picture leaves round it for the shadow."""
    return max(2, round(round(width) * _MARGIN))


@lru_cache(256)
def picture_size(width: float) -> tuple[int, int]:
    w, h = card_size(width)
    return w + 2 * margin(width), h + 2 * margin(width)


class Deck:
    """After a change of size the old pictures stand in, rescaled, until `sharpen` has redrawn them."""

    def __init__(
        self, theme: Theme, four_colour: bool, width: int = 100, back: str = "table", large: bool = False
    ) -> None:
        self.theme = theme
        self.four_colour = four_colour
        self.width = width
        self.back = back
        self.large = large  # Large print.
        self.version = 0  # Rises whenever a picture is replaced.
        self.blurred: list[Face] = []
        self._drawn: dict[Face, pygame.Surface] = {}
        self._varied = lru_cache(72)(_vary)

    def like(self) -> "Deck":
        """Another with the same look, to be drawn at another size."""
        return Deck(self.theme, self.four_colour, back=self.back, large=self.large)

    @property
    def look(self) -> tuple[Theme, bool, str, bool]:
        return self.theme, self.four_colour, self.back, self.large

    @property
    def complete(self) -> bool:
        """Whether there is nothing left to draw ahead."""
        return len(self._drawn) > len(_FACES)

    def resize(self, width: int) -> None:
        if width != self.width:
            self.width = width
            self.blurred = [face for face, image in self._drawn.items() if image.get_size() != picture_size(width)]
            self.tidy()

    def tidy(self) -> None:
        """Let go of the rescaled and turned pictures."""
        self._varied.cache_clear()

    def picture(self, card: Card | None, width: float, angle: float = 0, keep: bool = True) -> pygame.Surface:
        """`keep` is false for the passing sizes and angles of a flight."""
        face = card and (card.rank, card.suit)
        image = self._drawn.get(face) or self._draw(face)
        size = picture_size(width)
        if not angle and image.get_size() == size:
            return image
        return (self._varied if keep else _vary)(image, size, angle)

    def sharpen(self) -> None:
        """Redraw one stand-in."""
        self._draw(self.blurred.pop())
        self.version += 1
        if not self.blurred:
            self.tidy()

    def draw_ahead(self, count: int = 1) -> None:
        """Draw cards before they are needed, so that no flip waits for one."""
        for _ in range(min(count, len(_FACES) + 1 - len(self._drawn))):
            self._draw(next((face for face in _FACES if face not in self._drawn), None))

    def _draw(self, face: Face) -> pygame.Surface:
        if face:
            draw = cards.large_face if self.large else cards.face
            art = draw(*face, self.width, four_colour=self.four_colour, contrast=self.theme.contrast)
        else:
            art = cards.back(self.width, self.theme.id, self.back)
        room = margin(self.width)
        drop = room // 3
        image = pygame.Surface(picture_size(self.width), pygame.SRCALPHA)
        # The shadow falls a little downwards, and just shows above, to part each card from the one beneath.
        image.blit(halo(art.get_size(), corner(self.width), room - drop, (0, 0, 0, 150)), (drop, 2 * drop))
        image.blit(art, (room, room))
        self._drawn[face] = image
        return image


def _vary(image: pygame.Surface, size: tuple[int, int], angle: float) -> pygame.Surface:
    if size[0] < image.get_width() * 0.9 or not angle:
        image = pygame.transform.smoothscale(image, size)
    return pygame.transform.rotozoom(image, angle, size[0] / image.get_width()) if angle else image
