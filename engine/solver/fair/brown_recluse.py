"""How the fair player moves and judges in Brown Recluse."""

from collections.abc import Iterator

from engine.cards import ACE, KING
from engine.moves import WASTE
from engine.position import Position
from engine.solver.fair.search import Layout, Memo, Model, Step
from engine.solver.fair.view import RANK_BITS, encode

_SUITS = [bytes(range(suit + KING, suit, -1)) for suit in range(0, 64, 16)]
_CHILD = [card + 12 if card & RANK_BITS == ACE else card - 1 for card in range(64)]


class BrownRecluseModel(Model):
    """A layout ends with the supply: the stock, all unseen, with the waste on top of it."""

    budget, last_budget, breadth, effort = 1500, 12000, 30, 5

    def __init__(self, view: Position, strict: bool) -> None:
        self.start = (*map(encode, view.tableau), encode(view.stock + view.waste))
        self._strict = strict
        self._size = sum(map(len, self.start))
        self._piles = Memo(self._pile_cost)

    def gains(self, layout: Layout) -> bool:
        return layout[-1] != self.start[-1] or sum(map(len, layout)) < self._size

    def cost(self, layout: Layout) -> int:
        tops = {pile[-1] & RANK_BITS for pile in layout[:-1] if pile}
        return sum(map(self._piles.__getitem__, layout[:-1])) - 40 * len(tops) + 220 * len(layout[-1].strip(b"\0"))

    def _pile_cost(self, pile: bytes) -> int:
        breaks = sum(_CHILD[pile[i - 1]] != pile[i] for i in range(1, len(pile)))
        return 25 * len(pile) + 100 * breaks + 30 * breaks**2 if pile else -120

    def children(self, layout: Layout) -> Iterator[tuple[int, Layout, Step]]:
        places: list[list[int]] = [[] for _ in range(16)]
        for target, pile in enumerate(layout[:-1]):
            if not pile:
                places[KING].append(target)
            elif pile[-1]:
                places[_CHILD[pile[-1]] & RANK_BITS].append(target)
                if pile[-1] & RANK_BITS == KING and not self._strict:
                    places[ACE].append(target)
        for source, pile in enumerate(layout):
            for size in range(1, len(pile) + 1):
                if size > 1 and (source == 10 or _CHILD[pile[-size]] != pile[1 - size]):
                    break
                for target in places[pile[-size] & RANK_BITS]:
                    if target != source:
                        piles = list(layout)
                        piles[source] = pile[:-size]
                        joined = piles[target] + pile[-size:]
                        piles[target] = joined.replace(_SUITS[pile[-1] >> 4], b"")
                        while piles[-1] and b"" in piles:
                            piles[piles.index(b"")], piles[-1] = piles[-1][-1:], piles[-1][:-1]
                        child = tuple(piles)
                        yield self.cost(child), child, (WASTE if source == 10 else source, target, size)
