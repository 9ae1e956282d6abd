"""Where every card lies."""

from typing import NamedTuple

from engine.cards import Pile
from engine.moves import STOCK, WASTE


class Position(NamedTuple):
    """Every pile is bottom card first."""

    tableau: tuple[Pile, ...]
    hidden: tuple[int, ...]  # Face-down cards at the bottom of each tableau pile.
    stock: Pile
    waste: Pile
    homes: tuple[Pile, ...]  # Foundations, or places for finished runs.

    @property
    def home(self) -> int:
        return sum(map(len, self.homes))

    def pile(self, place: int) -> Pile:
        """The cards of a tableau pile, the stock or the waste."""
        if place == STOCK:
            return self.stock
        return self.waste if place == WASTE else self.tableau[place]
