"""The parts of the screen that can be worked, and which has the pointer or the keyboard's focus."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui.canvas import Point
from game.ui.input import Pointer

Action = Callable[[], object]
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Zone(NamedTuple):
    area: pygame.Rect
    action: Action | None = None
    slide: Callable[[float], object] | None = None  # Told the pointer's place along the zone, from 0 to 1.
    nudge: Callable[[int], object] | None = None  # Told -1 or 1 for the left and right keys.
    focusable: bool = True


class Zones:
    """Drawing declares the zones, by name; input is matched with the last declared."""

    def __init__(self) -> None:
        self.all: dict[str, Zone] = {}
        self.pointer: Point = (-1, -1)
        self.pressed: str | None = None
        self.focus: str | None = None
        self.by_keys = False  # The focus shows only for someone who is using it.

    def hovered(self, name: str) -> bool:
        return not self.by_keys and self.pressed in (None, name) and self.all[name].area.collidepoint(self.pointer)

    def focused(self, name: str) -> bool:
        return self.by_keys and self.focus == name

    def under(self, at: Point) -> str | None:
        return next((name for name, zone in reversed(self.all.items()) if zone.area.collidepoint(at)), None)

    def point(self, pointer: Pointer) -> bool:
        """True if a control took the event."""
        self.pointer = pointer.at
        if pointer.kind == "down":
            self.pressed, self.by_keys = self.under(pointer.at), False
        name = self.pressed
        if name is None:
            return False
        if pointer.kind == "up":
            self.pressed = None
        zone = self.all.get(name)
        if zone and zone.slide:
            zone.slide(min(max((pointer.at[0] - zone.area.x) / zone.area.w, 0), 1))
        elif zone and zone.action and pointer.kind == "up" and zone.area.collidepoint(pointer.at):
            zone.action()
        return True

    def key(self, key: str) -> bool:
        """True if the key moved the focus or worked a control."""
        names = [name for name, zone in self.all.items() if zone.focusable]
        if not names or key not in (*_DIRECTIONS, "tab", "shift+tab", "return", "space"):
            return False
        shown, self.by_keys = self.by_keys, True
        if self.focus is None or self.focus not in names:
            self.focus = names[-1 if key == "shift+tab" else 0]
            return True
        zone = self.all[self.focus]
        if key in ("return", "space"):
            if zone.action:
                zone.action()
        elif not shown:
            pass  # The first key only shows where the focus is.
        elif key.endswith("tab"):
            self.focus = names[(names.index(self.focus) + (1 if key == "tab" else -1)) % len(names)]
        elif zone.nudge and key in ("left", "right"):
            zone.nudge(_DIRECTIONS[key][0])
        else:
            self.focus = self._beside(zone.area, _DIRECTIONS[key], names) or self.focus
        return True

    def _beside(self, here: pygame.Rect, direction: tuple[int, int], names: list[str]) -> str | None:
        dx, dy = direction
        found = []
        for name in names:
            there = self.all[name].area
            gap_x = max(there.left - here.right, here.left - there.right)
            gap_y = max(there.top - here.bottom, here.top - there.bottom)
            ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if ahead > -3 and (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy > 0:
                off_line = abs(there.centery - here.centery) if dx else abs(there.centerx - here.centerx)
                found.append((ahead + 3 * max(aside + 10, 0) + off_line / 50, name))
        return min(found)[1] if found else None
