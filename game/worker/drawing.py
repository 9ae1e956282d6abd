"""Jobs that draw a game. Like the searches, they import what they need only in the worker."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from engine import GameError
from engine.record import parse
from game.play.jobs import Stop
from game.text.languages import speak

if TYPE_CHECKING:
    from game.export.pictures import Appearance
    from game.replay.results import ResultDetails


class Order(NamedTuple):
    line: str
    frame: int | None  # For a picture, unless it is the last.
    look: Appearance
    details: ResultDetails
    language: str = "en"


def png(stop: Stop, order: Order) -> Iterator[bytes]:
    """At the end of a game that is over, the result card."""
    from game.export.pictures import png_bytes
    from game.export.result_card import card_bytes
    from game.export.subject import subject_of

    speak(order.language)
    record = parse(order.line).record
    subject = subject_of(record, order.details) if order.frame is None else None
    over = subject and subject.result.over
    yield card_bytes(subject, order.look) if subject and over else png_bytes(record, order.look, order.frame)


def gif(stop: Stop, order: Order) -> Iterator[float | bytes]:
    """Of the whole game. Progress from 0 to 1, then the picture."""
    from game.export.pictures import gif_stages

    speak(order.language)
    yield from gif_stages(parse(order.line).record, order.look)


def page(stop: Stop, order: Order) -> Iterator[bytes | str]:
    """The page, or why there can be none."""
    from game.export.web.page import page_bytes

    speak(order.language)
    try:
        yield page_bytes(parse(order.line).record, order.details, order.look)
    except GameError as error:
        yield str(error)
