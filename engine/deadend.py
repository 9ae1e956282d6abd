"""Telling that only shuttling is left."""

from collections import deque
from collections.abc import Callable, Hashable

from engine.position import Position
from engine.rules import Rules

BUDGET = 20_000


def is_dead_end(rules: Rules, position: Position, budget: int = BUDGET, stop: Callable[[], bool] | None = None) -> bool:
    """Whether the stock is empty and no reachable position sends a card home, turns one up or plays the waste.

    False also when more than `budget` positions can be reached, or `stop` says so: an unfinished search claims nothing.
    """
    if position.stock or rules.status(position) == "won":
        return False
    start = _progress(position)
    seen = {_shape(position)}
    queue = deque([position])
    while queue:
        here = queue.popleft()
        for move in rules.legal_moves(here):
            there = rules.apply(here, move)
            if _progress(there) != start:
                return False
            shape = _shape(there)
            if shape not in seen:
                seen.add(shape)
                queue.append(there)
        if len(seen) > budget or (stop and stop()):
            return False
    return True


def _progress(position: Position) -> tuple[int, int, int]:
    return position.cards_home, sum(position.hidden), len(position.waste)


def _shape(position: Position) -> Hashable:
    """With the stock gone, neither the order of the piles nor which twin is which can matter."""
    piles = zip(position.hidden, position.tableau, strict=True)
    return tuple(sorted((hidden, "".join([suit + chr(rank) for rank, suit, _ in cards])) for hidden, cards in piles))
