"""What all celebrations share. The picture follows from `age`, so one made after a resize can carry on from there."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2
from pygame.math import clamp, smoothstep

from engine import Card
from game.table.view import TableView
from game.ui.canvas import Canvas

HUNG = 3.75  # When the pattern has been seen, and the score panel may cover its middle.
STILL = HUNG + 3.5
PANEL = 740, 570  # In design units.
POSES = 12
LAUNCHING, FLIGHT = 1.9, 0.6  # Seconds from the first card to the last, and for each.

Placed = tuple[pygame.Surface, Vector2]  # A picture and its centre.


class Won(NamedTuple):
    """A card where the game left it."""

    card: Card
    home: int
    depth: int  # How many cards lie on it.
    at: Vector2
    width: int


class Perch(NamedTuple):
    """Where a card is to come to rest."""

    at: Vector2
    width: int
    angle: float


class Mark(NamedTuple):
    """Something painted into the cloth when its time comes, so that afterwards it costs nothing."""

    time: float
    paint: Callable[[pygame.Surface], object]


class Celebration:
    rests = STILL  # The age from which nothing moves.

    def __init__(self, table: TableView, backdrop: pygame.Surface) -> None:
        self.deck, self.backdrop = table.deck, backdrop
        self.age = 0.0
        self._cloth = backdrop.copy()
        self._size = Vector2(backdrop.get_size())
        self._unit = min(self._size.x / 1000, self._size.y / 720)  # Pixels to a design unit.
        self._marks: deque[Mark] = deque()
        self._posed: dict[Card, tuple[int, pygame.Surface]] = {}
        self._homes = len(table.position.homes)
        self._won: list[Won] = []  # The top card of each home first.
        for depth in range(13):
            for home, cards in enumerate(table.position.homes):
                card = sorted(cards)[-1 - depth]
                spot = table.spots[card]
                self._won.append(Won(card, home, depth, Vector2(spot.rect.center), spot.width))

    def finish(self) -> None:
        self.age = self.rests

    def update(self, dt: float) -> bool:
        if self.age >= self.rests:
            return False
        self.age = min(self.age + dt, self.rests)
        return True

    def draw(self, canvas: Canvas, covered: Rect) -> None:
        """Nothing is drawn that would lie wholly within `covered`."""
        while self._marks and self._marks[0].time <= self.age:
            self._marks.popleft().paint(self._cloth)
            canvas.forget()
        canvas.clear()
        canvas.image(self._cloth, 0, 0)
        for picture, at in self._pictures():
            if not covered.contains(picture.get_rect(center=at)):
                canvas.centred(picture, (at.x, at.y))

    def _pictures(self) -> Iterable[Placed]:
        """What lies over the cloth now, from the bottom up."""
        raise NotImplementedError

    def _schedule(self, marks: Iterable[Mark]) -> None:
        self._marks = deque(sorted(marks, key=lambda mark: mark.time))

    def _lying(self, waiting: list[Won]) -> list[Placed]:
        """The top card of each home, of those that have yet to leave."""
        tops = {won.home: won for won in reversed(waiting)}
        return [(self.deck.picture(won.card, won.width), won.at) for won in tops.values()]

    def _pose(self, card: Card, pose: int, width: float, angle: float = 0) -> pygame.Surface:
        """Turning a picture is dear, so a card keeps its size and angle until the number of its pose changes."""
        if card not in self._posed or self._posed[card][0] != pose:
            self._posed[card] = pose, self.deck.picture(card, width, angle, False)
        return self._posed[card][1]

    def _flying(self, won: Won, perch: Perch, t: float) -> Placed:
        """A card that has come the share `t` of its way. It spins in steps, and only its path is smooth."""
        eased, pose = smoothstep(0, 1, t), int(t * POSES)
        swing = (perch.at - won.at).rotate(90) * 0.22 * math.sin(math.pi * eased)
        turned = smoothstep(0, 1, (pose + 0.5) / POSES)
        width = won.width + (perch.width - won.width) * turned
        picture = self._pose(won.card, pose, width, shortest_turn(perch.angle) * turned)
        return picture, won.at.lerp(perch.at, eased) + swing

    def _launched(self, perches: list[Perch], first: float) -> tuple[list[Won], list[Placed], list[tuple[Won, Perch]]]:
        """Cards leave one after another from the age `first`: those that wait, those in the air, and those perched."""
        waiting, flying, landed = [], [], []
        for order, (won, perch) in enumerate(zip(self._won, perches, strict=True)):
            t = (self.age - first - LAUNCHING * order / len(self._won)) / FLIGHT
            if t <= 0:
                waiting.append(won)
            elif t < 1:
                flying.append(self._flying(won, perch, t))
            else:
                landed.append((won, perch))
        return waiting, flying, landed

    def _swell(self, since: float) -> float:
        """How far a wave moves the perched cards, `since` seconds after it began. It dies away."""
        return 0.04 * clamp(since / 0.4, 0, 1) * clamp((STILL - self.age) / 2.5, 0, 1)

    def _perched(self, won: Won, perch: Perch) -> pygame.Surface:
        return self._pose(won.card, POSES, perch.width, perch.angle)


def shortest_turn(angle: float) -> float:
    return (angle + 180) % 360 - 180
