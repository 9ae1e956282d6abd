"""The system's clipboard."""

import pygame

from engine import GameError
from game.text import _


def read() -> str:
    """Empty if it holds no text."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise GameError(_("the clipboard cannot be used: {cause}").format(cause=error)) from None
