"""The win: a web is spun across the window, and every card flies out to hang on it."""

import math
import random
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from engine import Card
from game.art.themes import mix
from game.table.effects import Burst
from game.table.timing import clamp, ease_in_out, ease_out
from game.table.view import TableView
from game.ui.canvas import Canvas

_SPUN, _FIRST_CARD, _LAUNCHING, _FLIGHT = 1.3, 0.25, 1.9, 0.6
HUNG = _FIRST_CARD + _LAUNCHING + _FLIGHT + 1.0  # When the pattern is whole, and has been seen.
_STILL = HUNG + 3.5
_POSES = 12
_SPOKES = 16
_KNOTS = 9 * 2 * _SPOKES  # Nine turns of the spiral.


class _Hanging(NamedTuple):
    order: int
    start: Vector2
    start_width: int
    end: Vector2
    width: int
    angle: float


class Celebration:
    def __init__(self, table: TableView, backdrop: pygame.Surface) -> None:
        self.deck, self.backdrop = table.deck, backdrop
        self._cloth, self._spun, screen = backdrop.copy(), 0.0, backdrop.get_rect()
        self.age = 0.0
        self._centre = Vector2(screen.center)
        self._reach = Vector2(screen.size) * 0.5
        self._bursts: list[Burst] = []
        self._rng = random.Random(0)
        self._posed: dict[int, tuple[int, pygame.Surface]] = {}
        homes = table.position.homes
        self._cards: list[tuple[Card, _Hanging]] = []
        # Each suit makes one arm of a spiral, the card on top flying first and furthest.
        for level in range(13):
            for arm, cards in enumerate(homes):
                card = cards[-1 - level] if table.rules.foundations else cards[level]
                spot, out = table.spots[card], 1 - level / 13
                bearing = 360 * (arm * 3 % len(homes)) / len(homes) + out * 520 / math.sqrt(len(homes) * 4)
                end = self._on_web(bearing, 0.1 + 0.84 * out**1.15)
                width = round(table.layout.width * (0.36 + 0.52 * out))
                hanging = _Hanging(len(self._cards), Vector2(spot.rect.center), spot.width, end, width, 60 - bearing)
                self._cards.append((card, hanging))

    def finish(self) -> None:
        self.age, self._bursts = _STILL, []

    def update(self, dt: float) -> bool:
        if self.age >= _STILL:
            return False
        if int(self.age / 0.28) != int((self.age + dt) / 0.28) and _SPUN < self.age < _STILL - Burst.life - 0.2:
            at = self._on_web(self._rng.uniform(0, 360), self._rng.uniform(0.5, 0.95))
            self._bursts.append(Burst(Rect(at, (1, 1)), self.deck.width, 20))
        self.age = min(self.age + dt, _STILL)
        for burst in self._bursts:
            burst.age += dt
        self._bursts = [burst for burst in self._bursts if burst.age < burst.life]
        return True

    def draw(self, canvas: Canvas, covered: Rect) -> None:
        """Nothing is drawn that would lie wholly within `covered`."""
        self._spin_web(canvas)
        waiting, hanging, flying = [], [], []
        # Once all have landed, a wave runs out through the pattern and dies away.
        since = self.age - (HUNG - 1.3)
        swell = 0.04 * clamp(since / 0.4) * clamp((_STILL - self.age) / 2.5)
        for card, way in self._cards:
            t = (self.age - _FIRST_CARD - _LAUNCHING * way.order / len(self._cards)) / _FLIGHT
            if t <= 0:
                waiting.append((card, way))
            elif t < 1:
                eased = ease_in_out(t)
                swing = (way.end - way.start).rotate(90) * 0.22 * math.sin(math.pi * eased)
                # Turning a picture is dear, so a card spins in steps, and only its path is smooth.
                pose = int(t * _POSES)
                if self._posed.get(way.order, (-1,))[0] != pose:
                    turned = ease_in_out((pose + 0.5) / _POSES)
                    width = way.start_width + (way.width - way.start_width) * turned
                    angle = ((way.angle + 180) % 360 - 180) * turned
                    self._posed[way.order] = pose, self.deck.picture(card, width, angle, False)
                flying.append((self._posed[way.order][1], way.start.lerp(way.end, eased) + swing))
            else:
                if self._posed.get(way.order, (-1,))[0] != _POSES:
                    self._posed[way.order] = _POSES, self.deck.picture(card, way.width, way.angle, False)
                out = way.end - self._centre
                wave = swell * math.sin(since * 4.5 - out.length() / self._reach.y * 4)
                hanging.append((self._posed[way.order][1], way.end + out * wave))
        tops = {tuple(way.start): (card, way) for card, way in reversed(waiting)}
        lying = [(self.deck.picture(card, way.start_width), way.start) for card, way in tops.values()]
        for picture, at in (*hanging, *lying, *flying):
            if not covered.contains(picture.get_rect(center=at)):
                canvas.centred(picture, (at.x, at.y))
        for burst in self._bursts:
            burst.draw(canvas, self.deck.theme)

    def _on_web(self, bearing: float, out: float) -> Vector2:
        return self._centre + Vector2(out, 0).rotate(bearing).elementwise() * self._reach

    def _spin_web(self, canvas: Canvas) -> None:
        """The web is drawn into the cloth as it grows, so that afterwards it costs nothing."""
        spun, theme = clamp(self.age / _SPUN), self.deck.theme
        silk = mix(theme.centre, theme.accent, 0.6)
        if spun > self._spun:
            for spoke in range(_SPOKES):
                reach = (1.45 * ease_out(clamp(at * 2.5 - spoke / _SPOKES)) for at in (self._spun, spun))
                start, end = (self._on_web(spoke * 360 / _SPOKES, out) for out in reach)
                if start != end:
                    pygame.draw.aaline(self._cloth, silk, start, end)
            for knot in range(*(round(_KNOTS * ease_in_out(at)) for at in (self._spun, spun))):
                pygame.draw.aaline(self._cloth, silk, self._knot(knot), self._knot(knot + 1))
            self._spun = spun
            canvas.forget()
        canvas.clear()
        canvas.image(self._cloth, 0, 0)

    def _knot(self, number: int) -> Vector2:
        sag = 0.975 if number % 2 else 1.01  # Between two spokes the thread hangs inwards.
        return self._on_web(number * 180 / _SPOKES, (0.04 + 1.36 * (number / _KNOTS) ** 1.25) * sag)
