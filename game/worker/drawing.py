"""Jobs that draw a game. Like the searches, they import what they need only in the worker."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from engine import GameError
from engine.record import parse_to_watch
from game.midend.searches import Stop
from game.text.languages import speak

if TYPE_CHECKING:
    from game.export.pictures import Appearance
    from game.midend.results import Credit


class Order(NamedTuple):
    line: str
    entries: int  # For a picture: of the position after so many.
    look: Appearance
    credit: Credit
    language: str = "en"


def png(stop: Stop, order: Order) -> Iterator[bytes]:
    """At the end of a game that is over, the result card."""
    from game.export.pictures import png_bytes
    from game.export.result_card import card_bytes
    from game.export.subject import subject_of

    speak(order.language)
    history = parse_to_watch(order.line).history
    subject = subject_of(history, order.credit) if order.entries == len(history.entries) else None
    over = subject and subject.result.over
    yield card_bytes(subject, order.look) if subject and over else png_bytes(history, order.look, order.entries)


def gif(stop: Stop, order: Order) -> Iterator[float | bytes]:
    """Of the whole game. Progress from 0 to 1, then the picture."""
    from game.export.pictures import gif_stages

    speak(order.language)
    yield from gif_stages(parse_to_watch(order.line).history, order.look)


def page(stop: Stop, order: Order) -> Iterator[bytes | str]:
    """The page, or why there can be none."""
    from game.export.web.page import page_bytes

    speak(order.language)
    try:
        yield page_bytes(parse_to_watch(order.line).history, order.credit, order.look)
    except GameError as error:
        yield str(error)
