"""What a player can do, and its notation."""

import re
from enum import Enum
from functools import lru_cache
from typing import Final, NamedTuple

from engine.errors import NotationError, quoted
from engine.phrases import Phrase

# Places that are not tableau piles. Those count from 0 in code and from 1 in the notation.
STOCK: Final = -1
WASTE: Final = -2
HOME: Final = -3


def place_name(place: int) -> str:
    """A place as it is written in code."""
    return {STOCK: "STOCK", WASTE: "WASTE", HOME: "HOME"}.get(place, str(place))


class Move(NamedTuple):
    source: int
    target: int
    size: int = 1

    def __str__(self) -> str:
        if self.source == STOCK:
            return "d"
        source = "w" if self.source == WASTE else self.source + 1
        target = "f" if self.target == HOME else self.target + 1
        return f"{source}-{target}" + (f"x{self.size}" if self.size != 1 else "")

    def __repr__(self) -> str:
        if self == DRAW:
            return "DRAW"
        places = f"{place_name(self.source)}, {place_name(self.target)}"
        return f"Move({places})" if self.size == 1 else f"Move({places}, size={self.size})"


class Rewind(Enum):
    UNDO = "u"
    REDO = "r"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return self.name


Action = Move | Rewind
DRAW: Final = Move(STOCK, WASTE)  # Turns a stock card or deals a row, as the game has it.
UNDO: Final = Rewind.UNDO
REDO: Final = Rewind.REDO

_WORDS: dict[str, Action] = {"d": DRAW, "u": UNDO, "r": REDO}
_MOVE = re.compile(r"(w|[1-9][0-9]?)-(f|[1-9][0-9]?)(?:x([1-9][0-9]{0,2}))?")


@lru_cache(maxsize=4096)
def parse_action(text: str) -> Action:
    word = text.lower()
    if word in _WORDS:
        return _WORDS[word]
    match = _MOVE.fullmatch(word)
    if not match:
        english = f"{quoted(text)} is not a move (moves look like d, 3-5, 3-5x2, w-5, 3-f, u, r)"
        raise NotationError(Phrase("not_a_move", english, text=quoted(text)))
    source, target, size = match.groups()
    return Move(
        WASTE if source == "w" else int(source) - 1,
        HOME if target == "f" else int(target) - 1,
        int(size or 1),
    )
