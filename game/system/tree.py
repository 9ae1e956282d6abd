"""What a screen reader is shown: a tree of named things."""

from collections.abc import Callable, Iterator
from typing import NamedTuple


class Actions(NamedTuple):
    press: Callable[[], object] | None = None
    focus: Callable[[], object] | None = None
    nudge: Callable[[int], object] | None = None
    slide: Callable[[float], object] | None = None  # From 0 to 1.
    write: Callable[[str], object] | None = None


class Node(NamedTuple):
    id: str
    role: str  # A control's, or one of the others in `reader.ROLES`.
    name: str
    area: tuple[int, int, int, int] = (0, 0, 0, 0)  # In the window's pixels.
    description: str = ""
    text: str = ""  # In a field.
    share: float | None = None  # Along a slider, from 0 to 1.
    enabled: bool = True
    on: bool | None = None
    actions: Actions = Actions()
    children: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()
