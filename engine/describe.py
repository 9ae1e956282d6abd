"""Positions and moves for people and for other programs."""

from engine.cards import format_pile
from engine.moves import DRAW, HOME, Move
from engine.position import Position
from engine.rules import Rules


def position_json(rules: Rules, position: Position) -> dict[str, object]:
    return {
        "tableau": list(map(format_pile, position.tableau, position.hidden)),
        "stock": format_pile(position.stock, len(position.stock)),
        "waste": format_pile(position.waste),
        "home": position.cards_home,
        "legal": sorted(map(str, rules.legal_moves(position))),
        "status": rules.status(position),
    }


def move_words(rules: Rules, position: Position, move: Move) -> str:
    """What moves, and where to, in words that give no unseen card away."""
    if move == DRAW:
        return "Turn a card" if rules.has_waste else "Deal a row"
    cards = position.pile(move.source)[-move.size].name + (f" and {move.size - 1} more" if move.size > 1 else "")
    if move.target == HOME:
        return f"{cards} to its foundation"
    onto = position.tableau[move.target]
    return f"{cards} onto the {onto[-1].name}" if onto else f"{cards} to a space"
