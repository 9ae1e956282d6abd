"""Conveniences for a window. Each proposes ordinary moves; none plays them."""

from collections.abc import Container

from engine.cards import Card
from engine.clicks import best_move
from engine.history import History
from engine.moves import HOME, UNDO, Move
from engine.position import Position
from engine.rules import Rules
from engine.safety import is_safe, is_safe_card

__all__ = ["best_move", "finishing_moves", "is_safe", "safe_move", "taken_back", "takes_only_kings"]


def safe_move(rules: Rules, position: Position, held: Container[Card] = ()) -> Move | None:
    """A move home that cannot cost the game, of a card that is not `held`."""
    for source, cards in enumerate(position.tableau):
        if cards and cards[-1] not in held and is_safe_card(rules, position, cards[-1]):
            return Move(source, HOME)
    return None


def takes_only_kings(rules: Rules, position: Position) -> bool:
    """Whether a space stays open for a King, where otherwise it would be refilled."""
    return not (rules.has_waste and (position.stock or position.waste))


def taken_back(history: History) -> set[Card]:
    """Cards whose going home the player has undone. They are never sent there unasked again."""
    undone = (history.move_at(number) for number, entry in enumerate(history.entries, 1) if entry.action is UNDO)
    return {position.pile(move.source)[-1] for position, move in undone if move.target == HOME}


def finishing_moves(rules: Rules, position: Position) -> list[Move]:
    """If no card is unseen and sending cards home is all that is left, those moves; else none."""
    if position.stock or any(position.hidden):
        return []
    moves = []
    while any(position.tableau):
        ready = [
            (cards[-1].rank, -len(cards), source)
            for source, cards in enumerate(position.tableau)
            if cards and rules.foundation_for(position, cards[-1]) is not None
        ]
        if not ready:
            return []
        moves.append(Move(min(ready)[2], HOME))
        position = rules.apply(position, moves[-1])
    return moves
