"""Numbers as players read them, and each game's words."""

import json
from functools import cache
from typing import Any

from game.resources import ASSETS

SPEEDS = {0.6: "Slow", 1.0: "Normal", 1.6: "Fast", 2.6: "Fastest"}
DEALS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "any": "Any deal"}


@cache
def game_text(family: str) -> Any:
    """A game's summary, the note on its option, and the sections of its rules page."""
    return json.loads((ASSETS / "rules" / f"{family}.json").read_bytes())


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def sentence(text: str) -> str:
    """With a capital first letter. Unlike `capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]
