"""A position for other programs."""

from engine.cards import format_pile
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
