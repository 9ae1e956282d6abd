"""Brown Recluse, packed for searching: its moves, and what makes a position good.

The waste is a `bytes` of card codes. A set of ranks, or of cards, is a whole number with one bit for each.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from struct import Struct
from typing import NamedTuple

from engine.cards import ACE, KING, Card
from engine.events import RUN_LENGTH
from engine.moves import DRAW, WASTE
from engine.position import Position
from engine.rules import Rules
from engine.search.model import Child, Model, State, code, shaken
from engine.seeds import noise


class Weights(NamedTuple):
    """What things cost. A *break* is a place in a pile where two cards do not move together."""

    move: int
    split: int  # For taking part of a run away. With 0, only a King may leave one, for a space.
    card: int
    space: int
    king_base: int
    off_suit: int
    ace_on_king: int
    king_on_ace: int
    broken: int  # For a pile with any break,
    breaks_squared: int  # and for the square of their number.
    rank_taken: int  # For each rank that has somewhere to go.
    join: int  # For each run that could move onto its own suit.
    waste: int  # For a card in the waste,
    waste_depth: int  # more for each card beneath it, up to _DEEP,
    waste_late: int  # less by the end of the stock,
    waste_last: int  # and more again once that is gone.
    waste_plays: int  # If the top of the waste has somewhere to go.


# Daily deals depend on PINNED, so retuning must not change it. Give TUNED new values instead.
PINNED = Weights(
    move=20, split=0, card=323, space=-1684, king_base=-128, off_suit=1300, ace_on_king=605, king_on_ace=485,
    broken=362, breaks_squared=362, rank_taken=-332, join=-968,
    waste=2253, waste_depth=109, waste_late=-1703, waste_last=804, waste_plays=-375,
)  # fmt: skip
TUNED = PINNED._replace(split=1600)
_SHAKE = 30  # The percentage by which a retry may change each weight.
_DEEP = 15
_STOCK = 94

_ACE, _KING = 0, 12
_BYTES = [bytes([card]) for card in range(52)]
_RANK_BITS = [1 << card % 13 for card in range(52)]
_FOLLOWER = [1 << card - card % 13 + (card - 1) % 13 for card in range(52)]


class PackedPile:
    """A card on a pile. Equal piles are one object, so all this is worked out once."""

    __slots__ = (
        "below", "breaks", "card", "cost", "follower", "head", "links", "mark", "offers", "run", "serial", "size",
        "straight", "takes",
    )  # fmt: skip

    below: PackedPile
    card: int
    size: int
    serial: int
    mark: int  # A random number. Marks add up to a key that ignores the order of the piles.
    run: int  # The length of the top run,
    head: int  # its first card,
    offers: int  # and its ranks.
    straight: int  # Cards of one suit on top that go down from a King.
    takes: int  # The ranks that may be put on it.
    follower: int  # The card that would carry the run on.
    breaks: int
    links: int  # The cost, without the part that depends on the number of breaks.
    cost: int


class BrownRecluseModel(Model):
    pinned_width = 5
    last_stage = 30
    narrowest = 4
    widest = 400

    def __init__(self, rules: Rules, position: Position) -> None:
        self._position = position
        self._ace_on_king = rules.fits(Card(KING, "C"), Card(ACE, "C"))
        self._stock = [code(card) for card in reversed(position.stock)]
        self._last = len(self._stock)
        self._pack = Struct(f"{rules.piles}I").pack
        self.stages = self._last + 1
        # Runs can be shuffled about in so many ways that a proof seldom ends before the stock does.
        self.proof_share = 50 if self._last < 5 else 10 if self._last < 20 else 1
        self._begin(PINNED)

    def retry(self, dice: Iterator[int], ends: Sequence[State]) -> None:
        weights = Weights(*shaken(TUNED, _SHAKE, dice))
        # Splitting runs triples the work and is seldom needed, so only every other beam does it.
        self._begin(weights._replace(split=0) if self._weights.split or self._weights is PINNED else weights)

    def _begin(self, weights: Weights) -> None:
        w = self._weights = weights
        self.packed: dict[int, PackedPile] = {}
        self._seen: set[int] = set()
        self._marks = noise(0)
        self._waste_card = [
            w.waste + w.waste_late * (_STOCK - left) // _STOCK + (0 if left else w.waste_last)
            for left in range(self._last, -1, -1)
        ]
        self._waste_depth = [0]
        for depth in range(self._last + len(self._position.waste)):
            self._waste_depth.append(self._waste_depth[-1] + w.waste_depth * min(depth, _DEEP))
        empty = self._empty = PackedPile()
        empty.card, empty.cost, empty.takes = -1, w.space, 1 << _KING
        empty.size = empty.serial = empty.mark = empty.run = empty.head = empty.offers = empty.straight = 0
        empty.follower = empty.breaks = empty.links = 0
        piles = []
        for cards in self._position.tableau:
            pile = empty
            for card in cards:
                pile = self._push(pile, code(card))
            piles.append(pile)
        self.start = (0, piles, bytes(map(code, self._position.waste)))

    def won(self, state: State) -> bool:
        stage, piles, waste = state
        return bool(stage == self._last and not waste and piles.count(self._empty) == len(piles))

    def identity(self, state: State) -> Hashable:
        """The order of the piles decides only which of two spaces gets which card, so it does not count."""
        waste: bytes = state[2]
        return self._pack(*sorted([pile.serial for pile in state[1]])) + waste

    def cost(self, state: State) -> int | None:
        """Positions that differ only in the order of the piles, or of the waste, count as alike."""
        stage, piles, waste = state
        key = stage
        for pile in piles:
            key += pile.mark
        if key in self._seen:
            return None
        self._seen.add(key)
        cost = takes = heads = followers = 0
        for pile in piles:
            cost += pile.cost
            takes |= pile.takes
            heads |= pile.head
            followers |= pile.follower
        w = self._weights
        if waste:
            cost += len(waste) * self._waste_card[stage] + self._waste_depth[len(waste)]
            if takes & _RANK_BITS[waste[-1]]:
                cost += w.waste_plays
        return cost + w.rank_taken * takes.bit_count() + w.join * (heads & followers).bit_count()

    def good_moves(self, state: State) -> list[Child]:
        return self._moves(state, False)

    def all_moves(self, state: State) -> list[Child]:
        return self._moves(state, True)

    def _moves(self, state: State, every: bool) -> list[Child]:
        stage, piles, waste = state
        price, split, push, empty = self._weights.move, self._weights.split, self._push, self._empty
        children: list[Child] = []
        if stage < self._last:
            children.append(((stage + 1, piles, waste + _BYTES[self._stock[stage]]), (DRAW,), price))
        takes = 0
        for pile in piles:
            takes |= pile.takes
        if waste and takes & (bit := _RANK_BITS[waste[-1]]):
            for target, onto in enumerate(piles):
                if onto.takes & bit:
                    after = piles.copy()
                    after[target] = push(onto, waste[-1])
                    children.append((self._refilled(stage, after, waste[:-1]), ((WASTE, target, 1),), price))
        splitting = every or split or empty in piles
        for source, pile in enumerate(piles):
            if not pile.offers & takes:
                continue
            rest, cards = pile, []
            for staying in range(pile.run - 1, -1, -1):
                card, rest = rest.card, rest.below
                cards.append(card)
                if (staying and not splitting) or not takes & (bit := _RANK_BITS[card]):
                    continue
                for target, onto in enumerate(piles):
                    if not onto.takes & bit or target == source:
                        continue
                    extra = split if staying and onto.size else 0
                    # A run is worth splitting for the twin of its parent, or to put an Ace on a King.
                    useful = split and (onto.card == rest.card or (card % 13, onto.card % 13) == (_ACE, _KING))
                    if staying and onto.size and not (every or useful):
                        continue
                    for moved in reversed(cards):
                        onto = push(onto, moved)
                    after = piles.copy()
                    after[source], after[target] = rest, onto
                    steps = ((source, target, len(cards)),)
                    children.append((self._refilled(stage, after, waste), steps, price + extra))
        return children

    def _refilled(self, stage: int, piles: list[PackedPile], waste: bytes) -> State:
        empty = self._empty
        while empty in piles and (waste or stage < self._last):
            if waste:
                card, waste = waste[-1], waste[:-1]
            else:
                card, stage = self._stock[stage], stage + 1
            piles[piles.index(empty)] = self._push(empty, card)
        return stage, piles, waste

    def _push(self, below: PackedPile, card: int) -> PackedPile:
        """The pile with one more card, or without the suit that the card completes."""
        key = below.serial << 6 | card
        pile = self.packed.get(key)
        if pile is not None:
            return pile
        w, rank, under = self._weights, card % 13, below.card % 13
        linked = below.follower >> card & 1
        straight = 1 if rank == _KING else below.straight + 1 if linked and below.straight else 0
        if straight == RUN_LENGTH:
            for _ in range(RUN_LENGTH - 1):
                below = below.below
            return below
        pile = self.packed[key] = PackedPile()
        pile.below, pile.card, pile.size, pile.straight = below, card, below.size + 1, straight
        pile.serial, pile.mark = len(self.packed), next(self._marks) << 20
        pile.takes = 1 << (rank - 1) % 13 | (rank == _KING and self._ace_on_king) << _ACE
        pile.follower = _FOLLOWER[card]
        links, breaks = below.links + w.card, below.breaks
        if linked:
            pile.run, pile.head, pile.offers = below.run + 1, below.head, below.offers | 1 << rank
        else:
            pile.run, pile.head, pile.offers = 1, 1 << card, 1 << rank
        if not below.size:
            links += w.king_base if rank == _KING else 0
        else:
            if not linked:
                breaks += 1
                links += w.ace_on_king if (rank, under) == (_ACE, _KING) else w.off_suit
            if rank == _KING and under == _ACE:
                links += w.king_on_ace
        pile.links, pile.breaks = links, breaks
        pile.cost = links + w.broken + w.breaks_squared * breaks * breaks if breaks else links
        return pile
