"""Telling that a game is decided: all that is left is to join them."""

from collections.abc import Iterator

from engine.cards import ACE, KING
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules

_BUDGET = 150  # Positions. It is asked after every late move, within the frame.


def joining_moves(rules: Rules, position: Position) -> list[Move]:
    """With stock and waste empty, moves that win by only joining runs or unwrapping one into a space; else none."""
    if position.stock or position.waste:
        return []
    seen = {position.tableau}
    stack: list[tuple[Position, list[Move]]] = [(position, [])]
    while stack and len(seen) <= _BUDGET:
        here, line = stack.pop()
        if not any(here.tableau):
            return line
        for move in reversed(list(_tidy_moves(rules, here))):
            there = rules.apply(here, move)
            if there.tableau not in seen:
                seen.add(there.tableau)
                stack.append((there, [*line, move]))
    return []


def _tidy_moves(rules: Rules, position: Position) -> Iterator[Move]:
    """Each makes a run longer than any that it shortens, or takes a King off the Ace that it is wrapped round."""
    piles = position.tableau
    lengths = [_from_king(rules, position, pile) for pile in range(len(piles))]
    space = next((pile for pile, cards in enumerate(piles) if not cards), None)
    for source, cards in enumerate(piles):
        for size in range(lengths[source], 0, -1):
            lead = cards[-size]
            for target, onto in enumerate(piles):
                joins = onto and target != source and lead.rank != KING and rules.links(onto[-1], lead)
                if joins and (size == lengths[source] or lengths[target] + size > lengths[source]):
                    yield Move(source, target, size)
    for source, cards in enumerate(piles):
        size = lengths[source]
        if space is not None and size < rules.movable(position, source) and cards[-size - 1].rank == ACE:
            yield Move(source, space, size)


def _from_king(rules: Rules, position: Position, pile: int) -> int:
    """The length of a pile's top run, not counting round the corner."""
    cards, most = position.tableau[pile], rules.movable(position, pile)
    return next((size for size in range(1, most) if cards[-size].rank == KING), most)
