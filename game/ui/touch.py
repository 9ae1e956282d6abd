"""One finger on the table: a tap, a drag, or a long press, which does what the right button does."""

import math
from collections.abc import Callable

from game.ui.input import SLIP, Pointer

LONG_PRESS = 0.5  # Seconds.


class Touch:
    """A press is held back until it is known which it is, so that a long one picks nothing up and plays nothing."""

    def __init__(self, tell: Callable[[Pointer], object]) -> None:
        self._tell = tell
        self._press: Pointer | None = None
        self._held = 0.0

    @property
    def waiting(self) -> bool:
        return self._press is not None

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down" and pointer.by_finger:
            self._press, self._held = pointer, 0.0
            return
        if press := self._press:
            if pointer.kind == "move" and math.dist(pointer.at, press.at) <= SLIP:
                return
            self._press = None
            self._tell(press)
        self._tell(pointer)

    def update(self, dt: float) -> bool:
        self._held += dt
        if not self._press or self._held < LONG_PRESS:
            return False
        press, self._press = self._press, None
        self._tell(press._replace(kind="right"))
        return True

    def cancel(self) -> None:
        self._press = None
