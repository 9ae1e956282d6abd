"""The system's clipboard."""

import pygame

from engine import GameError
from engine.record import MAX_SIZE
from game.system import selection
from game.text import _


def read() -> str:
    """Empty if it holds no text. Raises GameError if there is some that cannot be had."""
    if pygame.display.get_driver() == "x11" and (data := _from_x11()) is not None:
        return data.decode(errors="replace")
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise GameError(_("the clipboard cannot be used: {cause}").format(cause=error)) from None


def _from_x11() -> bytes | None:
    try:
        data = selection.read(MAX_SIZE, pygame.event.pump)
    except TimeoutError:
        raise GameError(_("the program that holds the clipboard did not hand its text over")) from None
    if data and len(data) > MAX_SIZE:
        message = _("the text on the clipboard is too large: the limit is {megabytes} MB")
        raise GameError(message.format(megabytes=MAX_SIZE // 10**6))
    return data
