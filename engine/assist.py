"""Conveniences for a window. Each proposes ordinary moves; none plays them."""

from collections.abc import Container

from engine.cards import ACE, Card
from engine.history import History
from engine.moves import HOME, UNDO, Move
from engine.position import Position
from engine.rules import Rules


def best_move(rules: Rules, position: Position, source: int, size: int) -> Move | None:
    """Where a click sends cards that can be picked up: home, the longest run, any card, or last a space."""
    cards = position.pile(source)

    def appeal(target: int) -> tuple[int, int, int]:
        if target == HOME:
            return 3, 0, 0
        onto = position.tableau[target]
        # Ties go to the next pile on the right, so that clicking again tries the other place.
        nearness = -((target - max(source, -1)) % (rules.piles + 1))
        if not onto:
            return 0, 0, nearness
        if rules.links(onto[-1], cards[-size]):
            return 2, rules.movable(position, target), nearness
        # Covering a run with a stranger locks it in, so cover the least.
        return 1, -rules.movable(position, target), nearness

    targets = list(rules.targets(position, source, size))
    return Move(source, max(targets, key=appeal), size) if targets else None


def safe_move(rules: Rules, position: Position, held: Container[Card] = ()) -> Move | None:
    """A move home that cannot cost the game, of a card that is not `held`."""
    for source, cards in enumerate(position.tableau):
        if cards and cards[-1] not in held and _is_safe(rules, position, cards[-1]):
            return Move(source, HOME)
    return None


def is_safe(rules: Rules, position: Position, move: Move) -> bool:
    """Whether this is such a move."""
    return move.target == HOME and _is_safe(rules, position, position.pile(move.source)[-1])


def _is_safe(rules: Rules, position: Position, card: Card) -> bool:
    if rules.foundation_for(position, card) is None:
        return False
    for suit, home in zip(rules.foundations, position.homes, strict=True):
        # The twin must keep a foundation to go to, and no card that could lie on this one may be left,
        # but for an Ace, which never needs a place.
        needed = suit == card.suit or (Card(ACE, suit).red != card.red and card.rank > 2)
        if needed and len(home) < card.rank - 1:
            return False
    return True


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
