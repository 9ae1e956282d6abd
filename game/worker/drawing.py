"""Jobs that draw a game. Like the searches, they import what they need only in the worker."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.record import parse_to_watch
from game.midend.searches import Stop

if TYPE_CHECKING:
    from game.export.pictures import Appearance


def png(stop: Stop, line: str, entries: int, look: Appearance) -> Iterator[bytes]:
    from game.export.pictures import png_bytes

    yield png_bytes(parse_to_watch(line).history, look, entries)


def gif(stop: Stop, line: str, entries: int, look: Appearance) -> Iterator[float | bytes]:
    """Of the whole game. Progress from 0 to 1, then the picture."""
    from game.export.pictures import gif_stages

    yield from gif_stages(parse_to_watch(line).history, look)
