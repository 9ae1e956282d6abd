"""The pointer, and whether the player is there at all."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.ui.canvas import Point


class Pointer(NamedTuple):
    kind: Literal["down", "move", "up", "right"]
    at: Point  # In the screen's own pixels.


@dataclass
class Presence:
    focused: bool = True
    visible: bool = True
    idle: float = 0  # Seconds since the last input.

    @property
    def attended(self) -> bool:
        return self.focused and self.visible
