"""The games, by id. All that is particular to one is in its folder."""

from engine.errors import NotationError, quoted
from engine.games.brazilian.rules import Brazilian
from engine.games.brown_recluse.rules import BrownRecluse
from engine.phrases import Phrase
from engine.rules import Rules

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
