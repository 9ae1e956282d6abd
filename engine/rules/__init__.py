"""The games, by id."""

from engine.errors import NotationError, quoted
from engine.phrases import Phrase
from engine.rules.base import Rules, Status
from engine.rules.brazilian import Brazilian
from engine.rules.brown_recluse import BrownRecluse

__all__ = ["GAMES", "Rules", "Status", "rules_for"]

GAMES: dict[str, Rules] = {
    rules.id: rules for rules in (BrownRecluse(), BrownRecluse(strict=True), Brazilian(), Brazilian(one_deck=True))
}


def rules_for(game: str) -> Rules:
    try:
        return GAMES[game.strip().lower()]
    except KeyError:
        known = ", ".join(GAMES)
        english = f"unknown game {quoted(game)}: choose from {known}"
        raise NotationError(Phrase("unknown_game", english, text=quoted(game), known=known)) from None
