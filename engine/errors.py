"""What can go wrong. Every message is one line, fit to show to a player."""

from typing import Any

from engine.phrases import Phrase

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"  # They only say where a line or a ligature may break.


class GameError(ValueError):
    """Input that the engine refuses. `str(error)` is English; `code` and `data` say the same to a program."""

    @property
    def phrase(self) -> Phrase:
        message = self.args[0] if self.args else None
        return message if isinstance(message, Phrase) else Phrase("other", str(self), text=str(self))

    @property
    def code(self) -> str:
        return self.phrase.code

    @property
    def data(self) -> dict[str, Any]:
        return self.phrase.data


class NotationError(GameError):
    """Text that cannot be read as a game, deal number, card or move."""


class IllegalMove(GameError):
    """A readable move that the rules forbid."""


def located(error: GameError, place: Phrase, move: str = "") -> GameError:
    """The same error, saying where in a text it is."""
    if isinstance(error, IllegalMove):
        english = f"{place} ({move}) is illegal: {error}"
        return IllegalMove(Phrase("illegal_at", english, place=place, move=move, cause=error.phrase))
    return type(error)(Phrase("error_at", f"{place}: {error}", place=place, cause=error.phrase))


def printable(text: str) -> str:
    """Any kind of space becomes a plain one, and what could move the cursor or reorder a line becomes '?'."""
    return text if text.isprintable() else "".join(map(_printable, text))


def quoted(text: str, limit: int = 24) -> str:
    """Someone else's text, made short and free of control characters for use in a message."""
    shown = printable(text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"


def _printable(char: str) -> str:
    if char.isprintable():
        return char
    if char in _INVISIBLE:
        return ""
    return " " if char.isspace() and len(f"{char}.".splitlines()) == 1 and char >= " " else "?"
