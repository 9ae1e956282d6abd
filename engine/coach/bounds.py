"""At least how many moves a layout is from each goal: 0 when it is met. These keep the search for puzzles narrow."""

from collections.abc import Callable
from itertools import chain

from engine.cards import ACE, KING
from engine.events import RUN_LENGTH
from engine.play.board import Goal
from engine.search.judge import Layout, Memo

_NEVER = 99
Piece = tuple[int, int]  # A run's highest card and its lowest. It does not go round the corner.


def bound_for(goal: Goal, start: Layout) -> Callable[[Layout], int]:
    cards, in_pile = sum(map(len, start)), Memo(_pieces)

    def pieces(layout: Layout) -> list[Piece]:
        return [*chain(*map(in_pile.__getitem__, layout[:-1])), *((card, card) for card in layout[-1] if card)]

    def to_a_run(layout: Layout) -> int:
        """A move makes one join, so it takes one fewer than the fewest pieces that span a suit."""
        if sum(map(len, layout)) < cards:
            return 0
        found = pieces(layout)
        return max(min(_span(found, suit) for suit in range(0, 64, 16)) - 1, 1)

    def to_the_win(layout: Layout) -> int:
        left = sum(map(len, layout))
        return max(len(pieces(layout)) - left // RUN_LENGTH, 1) if left else 0

    bounds: dict[Goal, Callable[[Layout], int]] = {
        "run": to_a_run,
        "win": to_the_win,
        # A move that finishes a run can empty two piles, and so take two cards.
        "waste": lambda layout: (len(layout[-1].lstrip(b"\0")) + 1) // 2,
        "turn": lambda layout: 0 if any(pile[-1:] == b"\0" for pile in layout) else 1,
        "space": lambda layout: 0 if b"" in layout else 1,
    }
    return bounds[goal]


def _pieces(pile: bytes) -> list[Piece]:
    pieces: list[Piece] = []
    for card in filter(None, pile):
        if pieces and pieces[-1][1] == card + 1:
            pieces[-1] = pieces[-1][0], card
        else:
            pieces.append((card, card))
    return pieces


def _span(pieces: list[Piece], suit: int) -> int:
    wanted, count = suit + KING, 0
    while wanted >= suit + ACE:
        lowest = min((low for high, low in pieces if low <= wanted <= high), default=None)
        if lowest is None:
            return _NEVER
        wanted, count = lowest - 1, count + 1
    return count
