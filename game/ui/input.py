"""The pointer, and whether the player is there at all."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.ui.canvas import Point

Gesture = Literal["down", "move", "up", "right"]
SLIP = 22  # Pixels by which a click may slip, and still be one.


class Pointer(NamedTuple):
    kind: Gesture
    at: Point  # In the screen's own pixels.
    by_finger: bool = False


@dataclass
class Presence:
    focused: bool = True
    visible: bool = True
    idle: float = 0  # Seconds since the last input.

    @property
    def attended(self) -> bool:
        return self.focused and self.visible
