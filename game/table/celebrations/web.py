"""A web is spun across the window, and every card flies out to hang on it."""

import math
import random

import pygame
from pygame import Rect, Vector2
from pygame.math import clamp, smoothstep

from game.art.themes import mix
from game.table.celebrations.base import HUNG, STILL, Celebration, Perch, Placed
from game.table.effects import Burst
from game.table.timing import ease_out
from game.table.view import TableView
from game.ui.canvas import Canvas

_SPUN, _FIRST_CARD = 1.3, 0.25
_SPOKES = 16
_KNOTS = 9 * 2 * _SPOKES  # Nine turns of the spiral.


class Web(Celebration):
    def __init__(self, table: TableView, backdrop: pygame.Surface) -> None:
        super().__init__(table, backdrop)
        self._spun = 0.0
        self._centre = Vector2(backdrop.get_rect().center)
        self._reach = self._size * 0.5
        self._bursts: list[Burst] = []
        self._rng = random.Random(0)
        self._perches: list[Perch] = []
        # Each suit makes one arm of a spiral, the card on top flying first and furthest.
        for won in self._won:
            out = 1 - won.depth / 13
            bearing = 360 * (won.home * 3 % self._homes) / self._homes + out * 520 / math.sqrt(self._homes * 4)
            width = round(table.layout.width * (0.36 + 0.52 * out))
            self._perches.append(Perch(self._on_web(bearing, 0.1 + 0.84 * out**1.15), width, 60 - bearing))

    def finish(self) -> None:
        super().finish()
        self._bursts = []

    def update(self, dt: float) -> bool:
        if int(self.age / 0.28) != int((self.age + dt) / 0.28) and _SPUN < self.age < STILL - Burst.life - 0.2:
            at = self._on_web(self._rng.uniform(0, 360), self._rng.uniform(0.5, 0.95))
            self._bursts.append(Burst(Rect(at, (1, 1)), self.deck.width, 20))
        for burst in self._bursts:
            burst.age += dt
        self._bursts = [burst for burst in self._bursts if burst.age < burst.life]
        return super().update(dt)

    def draw(self, canvas: Canvas, covered: Rect) -> None:
        self._spin_web(canvas)
        super().draw(canvas, covered)
        for burst in self._bursts:
            burst.draw(canvas, self.deck.theme)

    def _pictures(self) -> list[Placed]:
        waiting, flying, landed = self._launched(self._perches, _FIRST_CARD)
        # Once all have landed, a wave runs out through the pattern and dies away.
        since = self.age - (HUNG - 1.3)
        swell, hanging = self._swell(since), []
        for won, perch in landed:
            out = perch.at - self._centre
            wave = swell * math.sin(since * 4.5 - out.length() / self._reach.y * 4)
            hanging.append((self._perched(won, perch), perch.at + out * wave))
        return [*hanging, *self._lying(waiting), *flying]

    def _on_web(self, bearing: float, out: float) -> Vector2:
        return self._centre + Vector2(out, 0).rotate(bearing).elementwise() * self._reach

    def _spin_web(self, canvas: Canvas) -> None:
        """The web is drawn into the cloth as it grows, so that afterwards it costs nothing."""
        spun, theme = clamp(self.age / _SPUN, 0, 1), self.deck.theme
        silk = mix(theme.centre, theme.accent, 0.6)
        if spun > self._spun:
            for spoke in range(_SPOKES):
                reach = (1.45 * ease_out(clamp(at * 2.5 - spoke / _SPOKES, 0, 1)) for at in (self._spun, spun))
                start, end = (self._on_web(spoke * 360 / _SPOKES, out) for out in reach)
                if start != end:
                    pygame.draw.aaline(self._cloth, silk, start, end)
            for knot in range(*(round(_KNOTS * smoothstep(0, 1, at)) for at in (self._spun, spun))):
                pygame.draw.aaline(self._cloth, silk, self._knot(knot), self._knot(knot + 1))
            self._spun = spun
            canvas.forget()

    def _knot(self, number: int) -> Vector2:
        sag = 0.975 if number % 2 else 1.01  # Between two spokes the thread hangs inwards.
        return self._on_web(number * 180 / _SPOKES, (0.04 + 1.36 * (number / _KNOTS) ** 1.25) * sag)
