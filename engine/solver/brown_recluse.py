"""Brown Recluse, packed for searching: its moves, and what makes a position good."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from operator import attrgetter
from typing import NamedTuple

from engine.cards import ACE, KING, Card
from engine.events import RUN_LENGTH
from engine.moves import DRAW, WASTE
from engine.position import Position
from engine.rules import Rules
from engine.solver.model import Model, State, Steps, code


class Weights(NamedTuple):
    card: int = 250
    move: int = 50
    top_rank: int = -400
    space: int = -1200
    off_suit: int = 1000
    ace_on_king: int = 800
    king_on_ace: int = 500
    broken: int = 500
    breaks_squared: int = 500
    waste: int = 1800
    waste_depth: int = 100
    waste_late: int = -1400
    waste_last: int = 800


_ACE, _KING = 0, 12
_serial = attrgetter("serial")


class Pile:
    """A card on a pile. Equal piles are one object, so all this is worked out once."""

    __slots__ = ("below", "breaks", "card", "cost", "cuts", "links", "offers", "serial", "size", "straight", "takes")

    below: Pile
    card: int
    serial: int
    size: int
    cost: int
    links: int
    breaks: int
    straight: int
    takes: int
    offers: int
    cuts: tuple[tuple[int, Pile, tuple[int, ...]], ...]


class BrownRecluseModel(Model):
    first_width = 8
    last_stage = 30

    def __init__(self, rules: Rules, position: Position, attempt: int = 0) -> None:
        self.weights = Weights()
        self.move_cost = self.weights.move
        self._ace_on_king = rules.fits(Card(KING, "C"), Card(ACE, "C"))
        self._stock = [code(card) for card in reversed(position.stock)]
        self._piles: dict[int, Pile] = {}
        empty = self._empty = Pile()
        empty.card, empty.serial, empty.size, empty.cost = -1, 0, 0, self.weights.space
        empty.links = empty.breaks = empty.straight = empty.offers = 0
        empty.takes, empty.cuts = 1 << _KING, ()
        self.stages = len(self._stock) + 1
        self._seen: set[Hashable] = set()
        piles = [self._stack(empty, map(code, cards)) for cards in position.tableau]
        self.start = (0, piles, bytes(map(code, position.waste)))

    def won(self, state: State) -> bool:
        return state[0] == self.stages - 1 and not state[2] and state[1].count(self._empty) == len(state[1])

    def good_moves(self, state: State) -> list[tuple[State, Steps]]:
        return self._moves(state, False)

    def all_moves(self, state: State) -> list[tuple[State, Steps]]:
        return self._moves(state, True)

    def identity(self, state: State) -> Hashable:
        return state[2], *sorted(map(_serial, state[1]))

    def cost(self, state: State) -> int | None:
        stage, piles, waste = state
        key = (stage, waste, *sorted(map(_serial, piles)))
        if key in self._seen:
            return None
        self._seen.add(key)
        w = self.weights
        cost = takes = 0
        for pile in piles:
            cost += pile.cost
            takes |= pile.takes
        left, n = self.stages - 1 - stage, len(waste)
        each = w.card + w.waste + w.waste_late * (94 - left) // 94 + (0 if left else w.waste_last)
        return (
            cost
            + w.top_rank * takes.bit_count()
            + n * each
            + w.waste_depth * (n * (n - 1) // 2 if n < 16 else 15 * n - 120)
        )

    def _moves(self, state: State, every: bool) -> list[tuple[State, Steps]]:
        stage, piles, waste = state
        children: list[tuple[State, Steps]] = []
        if stage < len(self._stock):
            children.append(((stage + 1, piles, waste + bytes((self._stock[stage],))), (DRAW,)))
        takes = 0
        for pile in piles:
            takes |= pile.takes
        if waste and takes >> waste[-1] % 13 & 1:
            bit = 1 << waste[-1] % 13
            for target, onto in enumerate(piles):
                if onto.takes & bit:
                    after = piles.copy()
                    after[target] = self._push(onto, waste[-1])
                    children.append((self._refilled(stage, after, waste[:-1]), ((WASTE, target, 1),)))
        for source, pile in enumerate(piles):
            if not pile.offers & takes:
                continue
            whole = pile.cuts[-1][2]
            for bit, rest, cards in pile.cuts:
                if not bit & takes:
                    continue
                for target, onto in enumerate(piles):
                    if onto.takes & bit and target != source:
                        if (
                            every
                            or cards is whole
                            or onto.card == rest.card
                            or onto.card % 13 != rest.card % 13
                            or not onto.size
                        ):
                            after = piles.copy()
                            after[source], after[target] = rest, self._stack(onto, cards)
                            children.append((self._refilled(stage, after, waste), ((source, target, len(cards)),)))
        return children

    def _refilled(self, stage: int, piles: list[Pile], waste: bytes) -> State:
        empty = self._empty
        while empty in piles and (waste or stage < len(self._stock)):
            if waste:
                card, waste = waste[-1], waste[:-1]
            else:
                card, stage = self._stock[stage], stage + 1
            piles[piles.index(empty)] = self._push(empty, card)
        return stage, piles, waste

    def _stack(self, pile: Pile, cards: Iterable[int]) -> Pile:
        for card in cards:
            pile = self._push(pile, card)
        return pile

    def _push(self, below: Pile, card: int) -> Pile:
        key = below.serial * 52 + card
        pile = self._piles.get(key)
        if pile is not None:
            return pile
        w, rank, under = self.weights, card % 13, below.card % 13
        linked = below.size > 0 and card // 13 == below.card // 13 and (rank + 1) % 13 == under
        straight = 1 if rank == _KING else below.straight + 1 if linked and below.straight else 0
        if straight == RUN_LENGTH:
            for _ in range(RUN_LENGTH - 1):
                below = below.below
            return below
        pile = self._piles[key] = Pile()
        pile.below, pile.card, pile.serial, pile.size, pile.straight = (
            below,
            card,
            len(self._piles),
            below.size + 1,
            straight,
        )
        pile.takes = 1 << (rank - 1) % 13 | (rank == _KING and self._ace_on_king)
        cut = (1 << rank, below, (card,))
        pile.cuts = (cut, *[(b, r, (*c, card)) for b, r, c in below.cuts]) if linked else (cut,)
        pile.offers = 1 << rank | (below.offers if linked else 0)
        pile.links, pile.breaks = below.links + w.card, below.breaks
        if below.size:
            if not linked:
                pile.breaks += 1
                pile.links += w.ace_on_king if (under, rank) == (_KING, _ACE) else w.off_suit
            if (under, rank) == (_ACE, _KING):
                pile.links += w.king_on_ace
        pile.cost = pile.links + (pile.breaks and w.broken + w.breaks_squared * pile.breaks**2)
        return pile
