"""How the fair player moves and judges in Brazilian."""

from collections.abc import Iterator

from engine.cards import KING
from engine.moves import HOME
from engine.position import Position
from engine.solver.fair.search import Layout, Memo, Model, Step
from engine.solver.fair.view import RANK_BITS, RED_BIT, encode

_KIND = RANK_BITS | RED_BIT


class BrazilianModel(Model):
    """A layout ends with the card that each foundation wants next."""

    budget, last_budget, breadth, effort = 1000, 12000, 30, 5

    def __init__(self, view: Position, decks: int) -> None:
        wanted = bytes(16 * (home // decks) + len(cards) + 1 for home, cards in enumerate(view.homes))
        self.start = (*map(encode, view.tableau), wanted)
        self._piles = Memo(self._pile_cost)

    def gains(self, layout: Layout) -> bool:
        return layout[-1] != self.start[-1] or any(pile[-1:] == b"\0" for pile in layout)

    def cost(self, layout: Layout) -> int:
        return sum(map(self._piles.__getitem__, layout[:-1]))

    def _pile_cost(self, pile: bytes) -> int:
        breaks = sum(
            pile[i - 1] and (pile[i - 1] ^ RED_BIT) - 1 & _KIND != pile[i] & _KIND for i in range(1, len(pile))
        )
        return 30 * len(pile) + 100 * breaks + 150 * pile[:-1].count(0) + 50 * (pile[:1] not in b"\r\x1d-=")

    def children(self, layout: Layout) -> Iterator[tuple[int, Layout, Step]]:
        for source, pile in enumerate(layout[:-1]):
            if pile and pile[-1] in layout[-1]:
                piles = list(layout)
                piles[source] = pile[:-1]
                piles[-1] = layout[-1].replace(pile[-1:], bytes([pile[-1] + 1]), 1)
                yield self.cost(tuple(piles)), tuple(piles), (source, HOME, 1)
            for size in range(1, len(pile) + 1):
                card = pile[-size]
                if not card or (size > 1 and (card ^ RED_BIT) - 1 & _KIND != pile[1 - size] & _KIND):
                    break
                for target, onto in enumerate(layout[:-1]):
                    if (onto[-1] ^ RED_BIT) - 1 & _KIND == card & _KIND if onto else card & RANK_BITS == KING:
                        piles = list(layout)
                        piles[source], piles[target] = pile[:-size], onto + pile[-size:]
                        yield self.cost(tuple(piles)), tuple(piles), (source, target, size)
