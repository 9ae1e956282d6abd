"""Conveniences for a window. Each proposes ordinary moves; none plays them."""

from collections.abc import Container

from engine.cards import Card
from engine.history import History
from engine.moves import HOME, UNDO, Move
from engine.position import Position
from engine.rules import Rules


def is_safe(rules: Rules, position: Position, move: Move) -> bool:
    return move.target == HOME and rules.is_safe_card(position, position.pile(move.source)[-1])


def safe_move(rules: Rules, position: Position, held: Container[Card] = ()) -> Move | None:
    """A move home that cannot cost the game, of a card that is not `held`."""
    for source, cards in enumerate(position.tableau):
        if cards and cards[-1] not in held and rules.is_safe_card(position, cards[-1]):
            return Move(source, HOME)
    return None


def taken_back(history: History) -> set[Card]:
    """Cards whose going home the player has undone. They are never sent there unasked again."""
    undone = (history.move_at(number) for number, entry in enumerate(history.entries, 1) if entry.action is UNDO)
    return {position.pile(move.source)[-1] for position, move in undone if move.target == HOME}
