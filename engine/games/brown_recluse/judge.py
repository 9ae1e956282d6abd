"""How the fair player moves and judges in Brown Recluse."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import or_

from engine.cards import ACE, KING, Card
from engine.events import RUN_LENGTH
from engine.games.brown_recluse.weights import WEIGHTS
from engine.moves import WASTE
from engine.position import Position
from engine.rules import Rules
from engine.search.judge import Judge, Layout, Memo, Pace, PlainMove, Weights
from engine.search.view import RANK_BITS, count_unseen, encode

_FULL_STOCK = 94
_RANKS = range(ACE, KING + 1)
_SUITS = [bytes(range(suit + KING, suit, -1)) for suit in range(0, 64, 16)]
_NEXT = [card + 12 if card & RANK_BITS == ACE else card - 1 for card in range(64)]  # What continues a card's run.
_BASES = 16  # A mask has a bit for each rank that a pile takes, and this far up one for each that can leave a space.


class BrownRecluseJudge(Judge):
    """A layout ends with the supply for spaces: the stock, all unseen, with the waste on top of it."""

    def __init__(self, rules: Rules, view: Position) -> None:
        self.start = self.layout_of(view)
        self.has_stock = bool(view.stock)
        self.pace = Pace(400, 6000, 4, 6, 6) if view.stock else Pace(1500, 6000, 1, 4, 9)
        self._weights = Weights(WEIGHTS, len(view.stock) / _FULL_STOCK)
        self._size = sum(map(len, self.start))
        # The ranks that go on each rank. Nothing goes on an unseen card.
        self._takes = [[], *([r for r in _RANKS if rules.fits(Card(top, "S"), Card(r, "S"))] for top in _RANKS)]
        unseen = count_unseen(view, rules.decks)
        self._chances = [sum(unseen[rank::16]) / (sum(unseen) or 1) for rank in range(KING + 1)]
        self._pile_costs, self._masks = Memo(self._pile_cost), Memo(self._mask)
        self._mask_costs, self._supply_costs = Memo(self._mask_cost), Memo(self._supply_cost)
        self._lifts = Memo(_lifts)

    def layout_of(self, view: Position) -> Layout:
        return (*map(encode, view.tableau), encode(view.stock + view.waste))

    def drawn(self) -> Layout:
        """The piles stay as they are, and an unseen card lies on the waste."""
        return (*self.start[:-1], self.start[-1][1:] + b"\0")

    def gains(self, layout: Layout) -> bool:
        return layout[-1] != self.start[-1] or sum(map(len, layout)) < self._size

    def children(self, layout: Layout, every_split: bool) -> Iterator[tuple[Layout, PlainMove]]:
        piles, supply = layout[:-1], layout[-1]
        places: list[list[int]] = [[] for _ in range(KING + 1)]
        for target, pile in enumerate(piles):
            for rank in self._takes[pile[-1] & RANK_BITS] if pile else ():
                places[rank].append(target)
        if b"" in piles:
            places[KING].append(piles.index(b""))
        for target in places[supply[-1] & RANK_BITS] if supply else ():
            yield _after(layout, -1, supply[:-1], target, supply[-1:]), (WASTE, target, 1)
        for source, pile in enumerate(piles):
            for rank, rest, run, splits in self._lifts[pile]:
                for target in places[rank]:
                    onto = piles[target]
                    if target == source or not (rest or onto):
                        continue
                    if splits and onto and not every_split:
                        to_twin = onto[-1] == rest[-1]
                        if not (to_twin or (rank == ACE and onto[-1] & RANK_BITS == KING)):
                            continue
                    yield _after(layout, source, rest, target, run), (source, target, len(run))

    def cost(self, layout: Layout) -> int:
        piles = layout[:-1]
        mask = reduce(or_, map(self._masks.__getitem__, piles))
        mask &= mask << _BASES | (1 << _BASES) - 1  # A base counts only if it has somewhere to go.
        return sum(map(self._pile_costs.__getitem__, piles)) + self._mask_costs[mask] + self._supply_costs[layout[-1]]

    def _pile_cost(self, pile: bytes) -> int:
        w = self._weights
        if not pile:
            return w.space
        cost, gaps = w.card * len(pile) + (0 if pile[0] else w.new_card), 0
        for under, card in pairwise(pile):
            rank = card & RANK_BITS
            if card == _NEXT[under]:
                cost += w.corner if rank == KING else 0
            else:
                gaps += 1
                if rank == KING:
                    cost += w.king_on_ace
                elif under & RANK_BITS == KING and rank == ACE:
                    cost += w.ace_on_king
        return cost + w.gap * gaps + w.gaps_squared * gaps**2

    def _mask(self, pile: bytes) -> int:
        if not pile:
            return 1 << KING
        one_run = len(self._lifts[pile]) == len(pile)
        return sum(1 << rank for rank in self._takes[pile[-1] & RANK_BITS]) | one_run << _BASES + (pile[0] & RANK_BITS)

    def _mask_cost(self, mask: int) -> int:
        w = self._weights
        chances = [self._chances[rank] for rank in _RANKS if mask >> rank & 1]
        spare = (mask >> _BASES).bit_count()
        return w.rank_taken * len(chances) + round(w.stock_taken * sum(chances)) + w.spare_pile * spare

    def _supply_cost(self, supply: bytes) -> int:
        w, waste = self._weights, supply.lstrip(b"\0")
        cost = w.card * len(supply)
        for depth, card in enumerate(waste):
            chained = depth > 0 and waste[depth - 1] & RANK_BITS in self._takes[card & RANK_BITS]
            cost += w.waste + w.waste_depth * min(depth, 12) + w.waste_chain * chained
        return cost


def _lifts(pile: bytes) -> list[tuple[int, bytes, bytes, bool]]:
    """What can be picked up: the leading rank, the cards left, the cards taken, and whether that splits a run."""
    lifts = []
    for start in reversed(range(len(pile))):
        splits = start > 0 and _NEXT[pile[start - 1]] == pile[start]
        lifts.append((pile[start] & RANK_BITS, pile[:start], pile[start:], splits))
        if not splits:
            break
    return lifts


def _after(layout: Layout, source: int, rest: bytes, target: int, run: bytes) -> Layout:
    piles = list(layout)
    joined = piles[target] + run
    if len(joined) >= RUN_LENGTH:
        joined = joined.replace(_SUITS[run[0] >> 4], b"")
    piles[source], piles[target] = rest, joined
    if not (rest and joined):
        while piles[-1] and b"" in piles:
            piles[piles.index(b"")], piles[-1] = piles[-1][-1:], piles[-1][:-1]
    return tuple(piles)
