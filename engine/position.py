"""Where every card lies."""

from typing import NamedTuple

from engine.cards import KING, SUITS, Card, Pile, format_pile
from engine.moves import STOCK, WASTE, place_name

_CARDS = [Card(rank, suit, twin) for twin in range(2) for suit in SUITS for rank in range(1, 14)]
_CODES = {card: code for code, card in enumerate(_CARDS)}
_BETWEEN = b"\xff"


class Position(NamedTuple):
    """Every pile is bottom card first."""

    tableau: tuple[Pile, ...]
    hidden: tuple[int, ...]  # Face-down cards at the bottom of each tableau pile.
    stock: Pile
    waste: Pile
    homes: tuple[Pile, ...]  # Foundations, or places for finished runs.

    def __repr__(self) -> str:
        piles = " | ".join(map(format_pile, self.tableau, self.hidden))
        return f"<Position {piles}; stock {len(self.stock)}, waste {len(self.waste)}, home {self.cards_home}>"

    @property
    def cards(self) -> Pile:
        """Every card, wherever it lies."""
        return sum((*self.homes, *self.tableau, self.waste, self.stock), ())

    @property
    def cards_home(self) -> int:
        """How many cards are on foundations or in finished runs."""
        return sum(map(len, self.homes))

    @property
    def runs_home(self) -> int:
        """How many runs or suits are finished."""
        return sum(len(cards) == KING for cards in self.homes)

    @property
    def unseen(self) -> int:
        """How many cards are face down, in the stock or on the piles."""
        return len(self.stock) + sum(self.hidden)

    def pile(self, place: int) -> Pile:
        """The cards of a tableau pile, the stock or the waste."""
        if place >= 0:
            return self.tableau[place]
        if place == STOCK:
            return self.stock
        if place == WASTE:
            return self.waste
        raise ValueError(f"{place_name(place)} is not one pile: the foundations and finished runs are in `homes`")


def packed(position: Position) -> bytes:
    """As the journal keeps it."""
    tableau, hidden, stock, waste, homes = position
    piles = (bytes(map(_CODES.__getitem__, pile)) for pile in (stock, waste, *tableau, *homes))
    return _BETWEEN.join([bytes(hidden), *piles])


def unpacked(data: bytes, like: Position) -> Position:
    """Raises ValueError, unless it has as many piles as `like`."""
    hidden, *codes = data.split(_BETWEEN)
    count = len(like.tableau)
    if (len(hidden), len(codes)) != (count, 2 + count + len(like.homes)) or max(b"".join(codes), default=0) >= 104:
        raise ValueError("not a packed position")
    stock, waste, *piles = (tuple(map(_CARDS.__getitem__, pile)) for pile in codes)
    return Position(tuple(piles[:count]), tuple(hidden), stock, waste, tuple(piles[count:]))
