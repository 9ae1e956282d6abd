"""Positions and moves for people and for other programs."""

from engine.cards import SUIT_NAMES, format_pile, rank_name
from engine.events import Refilled, RunRemoved
from engine.history import History
from engine.moves import DRAW, HOME, REDO, UNDO, WASTE, Move
from engine.position import Position
from engine.rules import Rules


def position_json(rules: Rules, position: Position) -> dict[str, object]:
    return {
        "tableau": list(map(format_pile, position.tableau, position.hidden)),
        "stock": format_pile(position.stock, len(position.stock)),
        "waste": format_pile(position.waste),
        "home": position.home,
        "legal": sorted(map(str, rules.legal_moves(position))),
        "status": rules.status(position),
    }


def move_words(rules: Rules, position: Position, move: Move) -> str:
    """A legal move in words that give no unseen card away: '7 of spades +2 onto 8 of hearts'."""
    if move == DRAW:
        return "Turn a card" if rules.has_waste else "Deal a row"
    lead = position.pile(move.source)[-move.size]
    cards = lead.name + (f" +{move.size - 1}" if move.size > 1 else "")
    if move.target == HOME:
        return f"{cards} home"
    onto = position.tableau[move.target]
    if not onto:
        return f"{cards} to a space"
    return f"{cards} onto {f'its {rank_name(onto[-1].rank)}' if onto[-1].suit == lead.suit else onto[-1].name}"


def entry_words(history: History, number: int) -> tuple[str, str]:
    """An entry in words, and what came of it (often nothing)."""
    entry = history.entries[number - 1]
    words = move_words(history.rules, *history.move_at(number))
    if entry.action is UNDO:
        return "Undo", words
    if entry.action is REDO:
        return "Redo", words
    after = history.steps[number].position
    results = [after.waste[-1].name] if entry.action == DRAW and after.waste else []
    for event in entry.events:
        if isinstance(event, RunRemoved):
            results.append(f"finishes a {SUIT_NAMES[after.homes[event.home][0].suit]} run")
        elif isinstance(event, Refilled):
            results.append(f"{'waste' if event.source == WASTE else 'stock'} refills pile {event.pile + 1}")
    return words, ", ".join(results)
