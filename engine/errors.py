"""What can go wrong. Every message is one line, fit to show to a player."""


class GameError(ValueError):
    """Input that the engine refuses."""


class NotationError(GameError):
    """Text that cannot be read as a game, deal number, card or move."""


class IllegalMove(GameError):
    """A readable move that the rules forbid."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone else's text, made short and free of control characters for use in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"
