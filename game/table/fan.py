"""How much of each card a pile shows, when there may be too little room for all."""

from engine import Position, Rules
from game.art.cards import LARGE_STRIP

HIDDEN, INSIDE, KEY = range(3)  # Face down; inside a run; the first or last card of one.
# Strips in card heights for each kind, from roomy to tight. What says least gives way first.
SQUEEZES = (
    (0.10, 0.26, 0.26),
    (0.045, 0.20, 0.22),
    (0.03, 0.045, 0.185),
    (0.02, 0.025, 0.125),
    (0.0, 0.0, 0.0),
)
LARGE_SQUEEZES = (
    (0.10, 0.33, 0.33),
    (0.045, LARGE_STRIP, LARGE_STRIP),
    (0.03, 0.045, LARGE_STRIP),
    (0.02, 0.025, 0.19),
    (0.0, 0.0, 0.0),
)
TALL = (0.26, 0.46, 0.46)  # Roomier still, where the table has height to spare.


def card_kinds(rules: Rules, position: Position, pile: int, reveal: bool = False) -> list[int]:
    """The kind of every card but the top one, which always shows whole."""
    cards, hidden = position.tableau[pile], position.hidden[pile]
    kinds = [INSIDE if reveal else HIDDEN] * hidden
    linked_below = False
    for index in range(hidden, len(cards) - 1):
        linked_above = rules.links(cards[index], cards[index + 1])
        kinds.append(INSIDE if linked_below and linked_above else KEY)
        linked_below = linked_above
    return kinds[: max(len(cards) - 1, 0)]


def strips(kinds: list[int], room: float, large: bool = False, tall: bool = False) -> list[float]:
    """Each card's strip, so that together they take at most `room` card heights."""
    squeezes = (TALL,) * tall + (LARGE_SQUEEZES if large else SQUEEZES)
    roomier, roomier_total = squeezes[0], 0.0
    for squeeze in squeezes:
        total = sum(squeeze[kind] for kind in kinds)
        if total <= room:
            break
        roomier, roomier_total = squeeze, total
    slack = (room - total) / (roomier_total - total) if roomier_total > total else 0
    return [squeeze[kind] + (roomier[kind] - squeeze[kind]) * slack for kind in kinds]
