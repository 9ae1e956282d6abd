"""The cards bounce across the window in eight streams, and their trails make a rainbow."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

import pygame
from pygame import Vector2
from pygame.math import clamp, smoothstep

from game.art.cards import ASPECT
from game.art.themes import Colour
from game.table.celebrations.base import HUNG, Celebration, Mark, Placed, Won
from game.table.view import TableView

# One for each stream, from the highest down.
_TINTS: tuple[Colour, ...] = (
    (255, 92, 112),
    (255, 150, 72),
    (255, 214, 84),
    (140, 224, 104),
    (64, 212, 200),
    (84, 160, 255),
    (156, 124, 255),
    (240, 120, 232),
)
_FIRST_CARD, _STREAM_GAP, _CARD_GAP = 0.05, 0.05, 0.035
_JOINING, _CROSSING, _BRAKING = 0.5, 2.0, 0.3
_SIZES = 4  # Steps in which a card shrinks as it joins its stream.
_SPACING = 0.34  # Card widths between the cards of a trail: enough to show an index.


class Cascade(Celebration):
    rests = HUNG

    def __init__(self, table: TableView, backdrop: pygame.Surface) -> None:
        super().__init__(table, backdrop)
        self._width = round(46 * self._unit)
        self._echoes: dict[int, pygame.Surface] = {}
        self._trails = [list(self._trail(stream)) for stream in range(len(_TINTS))]
        self._schedule(mark for stream in range(len(_TINTS)) for mark in self._stamps(stream))

    def _pictures(self) -> list[Placed]:
        waiting, loose = [], []
        for order, won in enumerate(self._won):
            if self.age <= self._leaves(order):
                waiting.append(won)
            else:
                loose.append(self._bouncing(order, won))
        return [*self._lying(waiting), *reversed(loose)]

    def _leaves(self, order: int) -> float:
        follows, stream = divmod(order, len(_TINTS))
        return _FIRST_CARD + _STREAM_GAP * stream + _CARD_GAP * follows

    def _bouncing(self, order: int, won: Won) -> Placed:
        """A card follows the leader of its stream, and draws up one place behind the card before it."""
        follows, stream = divmod(order, len(_TINTS))
        t, stop = self.age - self._leaves(order) - _JOINING, self._trails[stream][-1 - follows]
        braked = clamp((t - stop) / _BRAKING + 0.5, 0, 1)
        joined = smoothstep(0, 1, 1 + t / _JOINING)
        at = self._place(stream, stop - _BRAKING / 2 * (1 - braked) ** 2 if braked else t * joined)
        pose = int(joined * _SIZES)
        width = won.width + (self._width - won.width) * pose / _SIZES
        return self._pose(won.card, pose, width), won.at.lerp(at, joined)

    def _place(self, stream: int, t: float) -> Vector2:
        """From the top of an arch at one side to the same at the other, by two bounces. Streams take turns of side."""
        side, edge = self._width * 0.75, self._width * ASPECT * 0.62
        across = t / _CROSSING if stream % 2 else 1 - t / _CROSSING
        fallen = ((4 * across + 1) % 2 - 1) ** 2
        height = (self._size.y - 2 * edge) * (1 - stream / (len(_TINTS) + 0.4))
        return Vector2(side + (self._size.x - 2 * side) * across, self._size.y - edge - height * (1 - fallen))

    def _trail(self, stream: int) -> Iterator[float]:
        """The moments at which a stream's leader is evenly spaced along its way."""
        t = 0.0
        while t < _CROSSING:
            yield t
            speed = self._place(stream, t).distance_to(self._place(stream, t + 0.001)) / 0.001
            t += _SPACING * self._width / speed

    def _stamps(self, stream: int) -> Iterator[Mark]:
        orders = cycle(range(stream, len(self._won), len(_TINTS)))
        for t, order in zip(self._trails[stream], orders, strict=False):
            stamp = partial(self._stamp, order=order, at=self._place(stream, t))
            yield Mark(self._leaves(stream) + _JOINING + t, stamp)

    def _stamp(self, cloth: pygame.Surface, order: int, at: Vector2) -> None:
        if order not in self._echoes:
            self._echoes[order] = self.deck.picture(self._won[order].card, self._width, keep=False).copy()
            self._echoes[order].fill(_TINTS[order % len(_TINTS)], special_flags=pygame.BLEND_RGB_MULT)
        echo = self._echoes[order]
        cloth.blit(echo, round(at - Vector2(echo.size) / 2))
