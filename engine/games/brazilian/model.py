"""Brazilian, packed for searching: its moves, and what makes a position good.

`bits` says how sets of cards and the foundations are written as whole numbers.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from engine.cards import SUITS
from engine.games.brazilian.bits import (
    ALL_HOME,
    BITS,
    CHILDREN,
    DECK,
    KING,
    KINGS,
    LOWER,
    PARENTS,
    RANK_OF,
    heights_number,
    sent_home,
    wanted_home,
)
from engine.moves import DRAW, HOME
from engine.position import Position
from engine.rules import Rules
from engine.search.model import Child, Model, State, Steps, code, shaken


class Weights(NamedTuple):
    """What things cost. A *stray* is a card that lies on one that it does not move with."""

    move: int
    card: int
    rank: int  # For each rank above a 7.
    face_down: int
    face_down_depth: int
    space: int
    king_base: int
    other_base: int
    linked_on_suit: int  # For each lower card of its suit beneath a card in sequence.
    stray: int
    stray_on_stray: int  # For each stray beneath it.
    stray_on_low: int  # For each Ace beneath it, and less for higher cards.
    stray_on_suit: int
    stray_on_parent: int  # For each card beneath it that it could have moved to.
    stray_outranks: int  # If it is higher than the lowest card beneath it,
    stray_gap: int  # and for each rank higher.
    stray_king: int
    stray_king_depth: int
    next_card: int  # The percentage counted of what the next card dealt on the pile will cost there.


# Daily deals depend on PINNED, so retuning must not change it. Give TUNED new values with `_replace`.
PINNED = Weights(
    move=35, card=576, rank=70, face_down=1015, face_down_depth=-124, space=-844, king_base=-1247, other_base=333,
    linked_on_suit=196, stray=568, stray_on_stray=36, stray_on_low=125, stray_on_suit=195, stray_on_parent=738,
    stray_outranks=305, stray_gap=77, stray_king=-853, stray_king_depth=90, next_card=62,
)  # fmt: skip
TUNED = PINNED
_SHAKE = 45  # The percentage by which a retry may change each weight.
_BLAME = 800  # What a card costs more in a column if a failed beam always left it there.
_MEMORY = 92  # The percentage of blame that is carried on to the next retry.
_PATIENCE = 7  # Retries before every other one tries all moves in its first few stages,
_THOROUGH = 3  # and how many stages.
_SPLIT = 9  # How many moves it counts as to split a sequence for no clear reason.

_FACE_DOWN = DECK  # Added to a card's code in a pile's key.
_KEYS = 2 * DECK  # Keys that each pile owns: one for every card that may go on it, either way up.
_TAG_BITS = 24  # Bits for a pile's serial number, which the memory limit keeps far smaller.


class PackedPile:
    """A card on a pile in some column. Equal piles are one object, so all this is worked out once."""

    __slots__ = (
        "below", "bit", "card", "cards", "column", "cost", "down", "head", "key", "lead", "lowest", "lowness",
        "outlook", "run", "size", "stage", "strays", "tag", "takes", "twins",
    )  # fmt: skip

    below: PackedPile
    card: int
    bit: int
    down: bool
    column: int
    size: int
    key: int  # Plus a card's code, where to find the pile with that card on it.
    tag: int  # A serial number, shifted to its column's place: tags add up to an exact key.
    head: int  # The tag of the pile that ends with the first card of the top sequence.
    run: int  # The cards of the top sequence.
    lead: int  # Its first card.
    takes: int  # The cards that may be put on it.
    cards: int
    twins: int  # The cards that it has twice.
    lowest: int
    lowness: int
    strays: int
    cost: int
    outlook: int  # The cost, with an eye on the card to be dealt at the end of `stage`.
    stage: int


class BrazilianModel(Model):
    pinned_width = 64
    last_stage = 9
    narrowest = 32
    widest = 5000

    def __init__(self, rules: Rules, position: Position) -> None:
        self._position = position
        stock = [code(card) for card in reversed(position.stock)]
        self._rows = [stock[at : at + rules.piles] for at in range(0, len(stock), rules.piles)]
        self._last = len(self._rows)
        self.stages = self._last + 1
        # With two decks and much of the stock to come, a proof almost never ends.
        self.proof_share = 400 if rules.decks == 1 else 100 if self._last <= 1 else 20 if self._last <= 3 else 3
        homes = list(zip(position.homes, rules.foundations, strict=True))
        self._home = heights_number([[len(cards) for cards, of in homes if of == suit] for suit in SUITS])
        self._home_shift = _TAG_BITS * rules.piles  # In a key, the foundations stand above every pile's tag.
        self._blame = [[0] * DECK for _ in range(rules.piles)]
        self._decks, self._retries, self._thorough = rules.decks, 0, 0
        self._begin(PINNED)

    def retry(self, dice: Iterator[int], ends: Sequence[State]) -> None:
        """Cards that were still there at the end now cost more in that column, so they are dug out sooner."""
        left = [[0] * DECK for _ in self._blame]
        sample = ends[:: len(ends) // 100 + 1]
        for _, piles, _ in sample:
            for pile in piles:
                while pile.size:
                    left[pile.column][pile.card] += 1
                    pile = pile.below
        self._blame = [
            [
                old * _MEMORY // 100 + _BLAME * count // (len(sample) or 1)
                for old, count in zip(blame, counts, strict=True)
            ]
            for blame, counts in zip(self._blame, left, strict=True)
        ]
        # A tight deal has few early positions, and may need a move that looks idle. With one deck the proof finds it.
        self._retries += 1
        thorough = self._decks > 1 and self._retries >= _PATIENCE and self._retries % 2
        self._thorough = min(_THOROUGH, self._last) if thorough else 0
        self._begin(Weights(*shaken(TUNED, _SHAKE, dice)))

    def _begin(self, weights: Weights) -> None:
        self._weights = weights
        self.packed: dict[int, PackedPile] = {}
        self._seen: list[set[int]] = [set() for _ in range(self.stages)]
        piles = []
        for column, cards in enumerate(self._position.tableau):
            pile = self.packed[-1 - column] = PackedPile()
            pile.column, pile.key, pile.stage, pile.lowest = column, _KEYS * len(self.packed), -1, KING
            pile.down, pile.takes = False, KINGS
            pile.size = pile.bit = pile.tag = pile.head = pile.run = pile.cards = pile.twins = 0
            pile.lead = pile.lowness = pile.strays = pile.cost = 0
            for index, card in enumerate(cards):
                pile = self._push(pile, code(card), index < self._position.hidden[column])
            piles.append(pile)
        self.start = (0, piles, self._home)

    def won(self, state: State) -> bool:
        return bool(state[2] == ALL_HOME)

    def cost(self, state: State) -> int | None:
        """Positions that differ only in which sequence holds which tail usually count as alike."""
        stage, piles, home = state
        key = home << self._home_shift
        if stage < self._thorough:
            for pile in piles:
                key += pile.tag
        else:
            for pile in piles:
                key += pile.head
        seen = self._seen[stage]
        if key in seen:
            return None
        seen.add(key)
        cost = 0
        for pile in piles:
            cost += pile.outlook if pile.stage == stage else self._look_ahead(pile, stage)
        return cost

    def identity(self, state: State) -> Hashable:
        """With no deal to come, a tail can be moved to free its card whenever that is needed, so tails don't count."""
        stage, piles, home = state
        key: int = (home << self._home_shift) if stage == self._last else 0
        if stage < self._last:
            for pile in piles:
                key += pile.tag
        else:
            for pile in piles:
                key += pile.head
        return key

    def good_moves(self, state: State) -> list[Child]:
        return self._moves(state, state[0] < self._thorough)

    def all_moves(self, state: State) -> list[Child]:
        # Until the last deal it matters which cards are on top, and in which column.
        return self._moves(state, state[0] < self._last)

    def _moves(self, state: State, every: bool) -> list[Child]:
        """Unless `every`, cards go to the first pile that takes them, and a sequence splits only to send one home."""
        stage, piles, home = state
        wanted, safe = wanted_home(home)
        price, push = self._weights.move, self._push
        children: list[Child] = []
        takes = 0
        for pile in piles:
            takes |= pile.takes
        playable = takes | wanted if every else wanted
        for pile in piles:
            if not (pile.run & playable or pile.lead & takes):
                continue
            source = pile.column
            if pile.bit & wanted:
                children.append(self._sent_home(stage, piles.copy(), home, (), pile))
            run, cards = pile.run, []
            while run & takes:
                bit, rest = pile.bit, pile.below
                run ^= bit
                cards.append(pile.card)
                pile = rest
                if not bit & takes or not (every or not run or rest.bit & wanted):
                    continue
                if rest.down:
                    rest = push(rest.below, rest.card)
                for onto in piles:
                    # With no deal to come, one space is as good as another.
                    if onto.takes & bit and (onto.size or rest.size or stage < self._last):
                        after = piles.copy()
                        steps = ((source, onto.column, len(cards)),)
                        for card in reversed(cards):
                            onto = push(onto, card)
                        after[source], after[onto.column] = rest, onto
                        if rest.bit & safe or (run and not every):
                            children.append(self._sent_home(stage, after, home, steps, rest))
                        else:
                            children.append(((stage, after, home), steps, price * _SPLIT if run else price))
                        if not every:
                            break
        if stage < self._last:
            row = self._rows[stage]
            after = [*map(push, piles, row), *piles[len(row) :]]
            for pile in after:
                if pile.bit & safe:
                    children.append(self._sent_home(stage + 1, after, home, (DRAW,), pile))
                    break
            else:
                children.append(((stage + 1, after, home), (DRAW,), price))
        return children

    def _sent_home(self, stage: int, piles: list[PackedPile], home: int, steps: Steps, pile: PackedPile) -> Child:
        """Send the pile's top card home, and then every card that is safe."""
        while True:
            home = sent_home(home, pile.card)
            rest = pile.below
            piles[pile.column] = self._push(rest.below, rest.card) if rest.down else rest
            steps += ((pile.column, HOME, 1),)
            safe = wanted_home(home)[1]
            for pile in piles:
                if pile.bit & safe:
                    break
            else:
                return (stage, piles, home), steps, self._weights.move * len(steps)

    def hopeless(self, state: State) -> bool:
        """Whether some card can never leave its place, even in an easier game.

        In that game a card that has left its place is never covered, and holds any number of children.
        """
        stage, piles, home = state
        push, piles = self._push, piles.copy()
        homeward = wanted_home(home)[0]  # Cards that a foundation will take at some time.
        loose = held = 0  # The cards that have left their places, and the children that those can hold.
        while True:
            moved = True
            while moved:
                moved, takes = False, held
                for pile in piles:
                    takes |= pile.takes
                # A card's successor in its suit is the next bit up.
                while more := ((loose & homeward & ~KINGS) << 1) & ~homeward:
                    homeward |= more
                for pile in piles:
                    while pile.run & takes or pile.bit & homeward:
                        loose |= pile.bit
                        held |= pile.takes
                        rest = pile.below
                        pile = piles[pile.column] = push(rest.below, rest.card) if rest.down else rest
                        moved = True
            if stage == self._last:
                return any(pile.size for pile in piles)
            row = self._rows[stage]
            piles[: len(row)] = map(push, piles, row)
            stage += 1

    def _push(self, below: PackedPile, card: int, down: bool = False) -> PackedPile:
        key = below.key + card + _FACE_DOWN if down else below.key + card
        pile = self.packed.get(key)
        if pile is not None:
            return pile
        pile = self.packed[key] = PackedPile()
        w, bit, rank, column = self._weights, BITS[card], RANK_OF[card], below.column
        pile.below, pile.card, pile.bit, pile.down, pile.takes = below, card, bit, down, CHILDREN[card]
        pile.column, pile.size, pile.stage = column, below.size + 1, -1
        pile.key, pile.tag = _KEYS * len(self.packed), len(self.packed) << (_TAG_BITS * column)
        pile.cards, pile.twins = below.cards | bit, below.twins | (below.cards & bit)
        pile.lowest = rank if rank < below.lowest else below.lowest
        pile.lowness = below.lowness + KING - rank
        if below.takes & bit and below.size and not below.down:
            pile.run, pile.lead, pile.head, pile.strays = below.run | bit, below.lead, below.head, below.strays
        else:
            pile.run, pile.lead, pile.head, pile.strays = bit, bit, pile.tag, below.strays + 1 if below.size else 0
        cost = below.cost + w.card + w.rank * (rank - 6) + self._blame[column][card] + self._lying(below, card)
        pile.cost = cost + w.face_down + w.face_down_depth * below.size if down else cost
        return pile

    def _lying(self, below: PackedPile, card: int) -> int:
        """What it costs that the card lies on this pile."""
        w, rank = self._weights, RANK_OF[card]
        if not below.size:
            return w.king_base if rank == KING else w.other_base
        lower = (below.cards & LOWER[card]).bit_count() + (below.twins & LOWER[card]).bit_count()
        if below.takes & BITS[card] and not below.down:
            return w.linked_on_suit * lower
        cost = (
            w.stray + w.stray_on_stray * below.strays + w.stray_on_low * below.lowness // KING + w.stray_on_suit * lower
        )
        if rank > below.lowest:
            cost += w.stray_outranks + w.stray_gap * (rank - below.lowest)
        if rank == KING:
            return cost + w.stray_king + w.stray_king_depth * below.size
        parents = (below.cards & PARENTS[card]).bit_count() + (below.twins & PARENTS[card]).bit_count()
        return cost + w.stray_on_parent * parents

    def _look_ahead(self, pile: PackedPile, stage: int) -> int:
        cost = pile.cost if pile.size else self._weights.space
        if stage < self._last and pile.column < len(self._rows[stage]):
            cost += self._weights.next_card * self._lying(pile, self._rows[stage][pile.column]) // 100
        pile.stage, pile.outlook = stage, cost
        return cost
