"""Jobs that draw a game. Like the searches, they import what they need only in the worker."""

from collections.abc import Iterator

from game.midend.searches import Log, Stop


def png(stop: Stop, log: Log, theme: str, four_colour: bool) -> Iterator[bytes]:
    from game.export.pictures import png_bytes

    yield png_bytes(log.history(), theme, four_colour)


def gif(stop: Stop, log: Log, theme: str, four_colour: bool) -> Iterator[float | bytes]:
    """Progress from 0 to 1, then the picture."""
    from game.export.pictures import gif_stages

    yield from gif_stages(log.history(), theme, four_colour)
