"""Positions and moves for people and for other programs."""

from engine.cards import format_pile
from engine.events import Refilled, RunRemoved
from engine.history import History
from engine.moves import DRAW, HOME, REDO, UNDO, Move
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


def _move_parts(rules: Rules, position: Position, move: Move) -> tuple[str, str]:
    """What moves, and where to, in words that give no unseen card away."""
    if move == DRAW:
        return "Turn a card" if rules.has_waste else "Deal a row", ""
    cards = position.pile(move.source)[-move.size].name + (f" and {move.size - 1} more" if move.size > 1 else "")
    if move.target == HOME:
        return cards, "to its foundation"
    onto = position.tableau[move.target]
    return cards, f"onto the {onto[-1].name}" if onto else "to a space"


def move_words(rules: Rules, position: Position, move: Move) -> str:
    return " ".join(_move_parts(rules, position, move)).strip()


def entry_words(history: History, number: int) -> tuple[str, str]:
    """An entry as a heading and its details."""
    entry, made = history.entries[number - 1], history.move_at(number)
    if entry.action in (UNDO, REDO):
        return "Undo" if entry.action is UNDO else "Redo", move_words(history.rules, *made)
    words, where = _move_parts(history.rules, *made)
    after = history.steps[number].position
    results = [where or (after.waste[-1].name if after.waste else f"{len(entry.events)} cards")]
    for event in entry.events:
        if isinstance(event, RunRemoved):
            results.append("run done")
        elif isinstance(event, Refilled):
            results.append("refill")
    return words, ", ".join(results)
