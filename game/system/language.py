"""The language that the player's system asks for."""

import os
import sys

from game.system import sdl
from game.text.languages import nearest


def system_language() -> str:
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(name):
            return nearest(value.split(":"))
    return nearest(sdl.preferred_languages() if sys.platform in ("win32", "darwin") else ())
