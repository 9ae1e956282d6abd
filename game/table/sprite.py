"""One card on screen, chasing the spot where the position says that it lies."""

import math

from pygame.math import clamp, smoothstep

from engine import Card
from game.art.cards import ASPECT
from game.table import timing
from game.table.layout import Spot
from game.table.timing import ease_out
from game.ui.canvas import Point

LIFTED = 1.06


class Sprite:
    """`x` and `y` are the card's centre."""

    def __init__(self, card: Card, spot: Spot) -> None:
        self.card = card
        self.held = False
        self.jump(spot)

    def jump(self, spot: Spot) -> None:
        self.spot = spot
        self.x, self.y, self.width = self._goal = _centre(spot)
        self.angle = 0.0
        self.turn = float(spot.face_up)  # 0 shows the back, 1 the face.
        self.shade = float(spot.shaded)
        self.flying = False  # Above the table, not merely shifting in its pile.
        self._origin = (*self._goal, 0.0)
        self._elapsed = self._duration = self._arc = self._shake = 0.0
        self._settle = False

    def send(self, spot: Spot, delay: float = 0, duration: float = 0, arc: float = 0) -> None:
        """Set off for a spot from wherever the card is now. An `arc`, in card widths, also makes it start gently."""
        travels = spot.place != self.spot.place
        self.spot, goal = spot, _centre(spot)
        # Early in a flight a change of aim does not show, so the flight goes on.
        on_course = goal == self._goal or (self.flying and self._elapsed < self._duration / 2)
        self._goal = goal
        if not self.held and (travels or not on_course):
            self._set_off(travels or self.flying, delay, duration, arc)

    def let_go(self, delay: float = 0) -> None:
        self.held = False
        self._set_off(True, delay)
        self._settle = True

    def shake(self) -> None:
        self._shake = timing.SHAKE

    def rescale(self, across: float, down: float) -> None:
        """Carry on a flight in a window of another size."""
        x, y, width, angle = self._origin
        self._origin = x * across, y * down, width * across, angle

    def follow(self, to: Point, dt: float, lag: float) -> None:
        """In the hand: rise, and keep up with a point, `lag` seconds behind it."""
        share = 1 - math.exp(-dt / lag) if lag and math.dist(to, (self.x, self.y)) > 1 else 1.0
        self.x, self.y = self.x + (to[0] - self.x) * share, self.y + (to[1] - self.y) * share
        self.width = _approach(self.width, self.spot.width * LIFTED, self.spot.width * (LIFTED - 1) * dt / timing.LIFT)

    def _set_off(self, flying: bool, delay: float, duration: float = 0, arc: float = 0) -> None:
        self._origin = self.x, self.y, self.width, self.angle
        far = math.dist(self._origin[:2], self._goal[:2]) / (7 * max(self.width, self.spot.width))
        flight = timing.MOVE_NEAR + (timing.MOVE_FAR - timing.MOVE_NEAR) * math.sqrt(clamp(far, 0, 1))
        self._elapsed, self._duration = -delay, duration or (flight if flying else timing.SHIFT)
        self.flying, self._arc, self._settle = flying, arc, False

    @property
    def waiting(self) -> bool:
        return self._elapsed < 0

    @property
    def still(self) -> bool:
        settled = self.turn == self.spot.face_up and self.shade == self.spot.shaded
        return settled and not (self._duration or self._shake or self.held)

    def update(self, dt: float) -> None:
        if self._duration and not self.held:
            self._travel(dt)
        if not self.waiting or self.held:
            flip = max(timing.FLIP, self._duration * 0.85 if self._arc else 0)
            self.turn = _approach(self.turn, self.spot.face_up, dt / flip)
        self.shade = _approach(self.shade, self.spot.shaded, dt / timing.SHIFT)
        if self._shake:
            self._shake = max(self._shake - dt, 0)
            if not (self._duration or self.held):
                self.x = self._goal[0] + math.sin(self._shake * 55) * self.width * 0.16 * self._shake

    def _travel(self, dt: float) -> None:
        self._elapsed += dt
        t = clamp(self._elapsed / self._duration, 0, 1)
        eased = smoothstep(0, 1, t) if self._arc else ease_out(t)
        x, y, width, angle = self._origin
        swell = math.sin(math.pi * eased)
        self.x = x + (self._goal[0] - x) * eased
        self.y = y + (self._goal[1] - y) * eased + swell * self._arc * width
        self.width = width + (self._goal[2] - width) * eased + swell * width * (0.1 if self._arc else 0)
        self.angle = angle * (1 - eased)
        after = (self._elapsed - self._duration) / timing.SETTLE
        if self._settle and 0 < after < 1:  # A dropped card presses into the cloth and springs back.
            self.width -= math.sin(math.pi * after) * self._goal[2] * 0.025
        elif t == 1:
            self.x, self.y, self.width = self._goal
            self.flying, self._duration, self._elapsed = False, 0.0, 0.0


def _centre(spot: Spot) -> tuple[float, float, float]:
    return spot.x + spot.width / 2, spot.y + round(spot.width * ASPECT) / 2, spot.width


def _approach(value: float, goal: float, step: float) -> float:
    return clamp(float(goal), value - step, value + step)
