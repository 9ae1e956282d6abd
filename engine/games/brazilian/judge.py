"""How the fair player moves and judges in Brazilian."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import or_

from engine.cards import ACE, KING
from engine.games.brazilian.weights import WEIGHTS
from engine.moves import HOME
from engine.position import Position
from engine.rules import Rules
from engine.search.judge import Judge, Layout, Memo, Pace, PlainMove, Weights
from engine.search.view import RANK_BITS, RED_BIT, SUIT_BITS, count_unseen, encode

# A card's kind is its rank and colour, which is all that counts on the tableau. Its parents are the cards it goes on.
_KIND = [card & RANK_BITS | (card & RED_BIT) >> 1 for card in range(64)]
_PARENT = [(kind ^ 16) + 1 for kind in _KIND]
_CHILD = [(kind ^ 16) - 1 if kind else -1 for kind in _KIND]
_KINGS = KING, KING + 16
# A head is the lowest-lying card of a sequence. A mask has a bit for each kind that a pile takes, then a field for
# the heads that could be picked up, one for all heads, a bit for a space, and one for a card that has been turned up.
_FREE_HEADS, _ALL_HEADS, _SPACE, _TURNED = 32, 64, 96, 97


class BrazilianJudge(Judge):
    """A layout ends with the card that each foundation wants next. A card that the plan turns up stays a blank."""

    def __init__(self, rules: Rules, view: Position) -> None:
        self._decks = rules.decks
        self.start = self.layout_of(view)
        self.has_stock = bool(view.stock)
        self.pace = Pace(1500, 5000, 2, 18, 1) if view.stock else Pace(3500, 5000, 3, 40, 2)
        full = 52 * rules.decks - rules.piles * (rules.piles + 1) // 2
        self._weights = Weights(WEIGHTS, len(view.stock) / full)
        self._unseen = [0] * 32
        for card, count in enumerate(count_unseen(view, rules.decks)):
            self._unseen[_KIND[card]] += count
        self._home = _count_home(self.start[-1])
        self._seen = [2 * rules.decks - unseen - home for unseen, home in zip(self._unseen, self._home, strict=True)]
        self._pile_costs, self._home_costs = Memo(self._pile_cost), Memo(self._home_cost)
        self._head_costs, self._masks, self._lifts = Memo(self._head_cost), Memo(_mask), Memo(_lifts)
        self._steps, self._turned_costs = Memo(self._steps_from_home), Memo(self._turned_cost)

    def layout_of(self, view: Position) -> Layout:
        wanted = bytes(16 * (home // self._decks) + len(cards) + 1 for home, cards in enumerate(view.homes))
        return (*map(encode, view.tableau), wanted)

    def gains(self, layout: Layout) -> bool:
        return layout[-1] != self.start[-1] or self.opens_up(layout)

    def opens_up(self, layout: Layout) -> bool:
        """Only a turned card is worth hurrying for: a card sent home can no longer be built on."""
        return any(pile[-1:] == b"\0" for pile in layout)

    def children(self, layout: Layout, every_split: bool) -> Iterator[tuple[Layout, PlainMove]]:
        piles, wanted = layout[:-1], layout[-1]
        places: dict[int, list[int]] = {}
        for target, pile in enumerate(piles):
            if pile:
                places.setdefault(_CHILD[pile[-1]], []).append(target)
        if b"" in piles:
            # The last deal misses the last pile, so a space there is not like the others.
            spaces = {piles.index(b"")} | ({len(piles) - 1} if self.has_stock and not piles[-1] else set())
            places.update(dict.fromkeys(_KINGS, sorted(spaces)))
        for source, pile in enumerate(piles):
            if pile and pile[-1] in wanted:
                child = list(layout)
                child[source], child[-1] = pile[:-1], wanted.replace(pile[-1:], bytes([pile[-1] + 1]), 1)
                yield tuple(child), (source, HOME, 1)
            for kind, rest, run, splits in self._lifts[pile]:
                if kind in places and (not splits or every_split or rest[-1] in wanted):
                    for target in places[kind]:
                        if rest or piles[target]:
                            child = list(layout)
                            child[source], child[target] = rest, piles[target] + run
                            yield tuple(child), (source, target, len(run))

    def cost(self, layout: Layout) -> int:
        w, piles = self._weights, layout[:-1]
        mask = reduce(or_, map(self._masks.__getitem__, piles))
        taken = mask & (1 << _FREE_HEADS) - 1
        return (
            sum(map(self._pile_costs.__getitem__, piles))
            + self._home_costs[layout[-1]]
            + w.kind_taken * taken.bit_count()
            + w.free_head_taken * (taken & mask >> _FREE_HEADS).bit_count()
            + w.head_taken * (taken & mask >> _ALL_HEADS).bit_count()
            + w.any_space * (mask >> _SPACE & 1)
            + (self._turned_costs[taken] if mask >> _TURNED else 0)
        )

    def _pile_cost(self, pile: bytes) -> int:
        w = self._weights
        if not pile:
            return w.space
        down = pile.count(0, 0, -1)
        cost = w.card * len(pile) + w.face_down * down + w.face_down_squared * down**2
        if not pile[-1]:
            return cost + w.turned
        heads = _heads(pile)
        for start, end in pairwise([*heads, len(pile)]):
            run = pile[start:end]
            cost += self._head_costs[pile[: start + 1]]
            for at, card in enumerate(run):
                cost += w.rank * ((card & RANK_BITS) - 7)
                if at > 1 and run[at - 2] == card + 2:
                    cost += w.suit_repeats
        gaps = len(heads) - 1
        if pile[heads[-1]] & RANK_BITS == KING:
            cost += w.loose_king_on_top if heads[-1] else w.king_pile
        return cost + w.gap_depth * (down + gaps) * gaps + w.ready * (pile[-1] in self.start[-1])

    def _head_cost(self, pile: bytes) -> int:
        """How hard the top card, a head, is to move, and what it is in the way of."""
        w, head, down = self._weights, pile[-1], pile.count(0)
        beneath = pile[down:-1]
        rank = head & RANK_BITS
        if rank == KING:
            cost = w.loose_king if len(pile) > 1 else w.king_base
        else:
            parent = _PARENT[head]
            buried = sum(_KIND[card] == parent for card in beneath)
            cost = (
                w.parent_unseen * self._unseen[parent]
                + w.parent_beneath * buried
                + w.parent_home * self._home[parent]
                + w.no_parent * (self._seen[parent] <= buried)
                + w.rival * (self._seen[_KIND[head]] - self._seen[parent])
            )
            if len(pile) > 1:
                depth = down + len(_heads(beneath))
                cost += w.head_rank * (rank - 7) // 3 + w.head_far_and_deep * self._steps[head] * depth // 10
            else:
                cost += w.other_base
        if beneath:
            cost += w.gap + w.gap_over_face_down * down
            cost += w.gap_over_lower * sum(card & RANK_BITS < rank for card in beneath) // 2
            cost += w.near_covered * sum(max(3 - self._steps[card], 0) for card in beneath) // 3
        return cost

    def _steps_from_home(self, card: int) -> int:
        """How many cards must go to a foundation before it can."""
        return min((card - wanted for wanted in self.start[-1] if card & SUIT_BITS < wanted <= card), default=KING)

    def _turned_cost(self, taken: int) -> int:
        return self._weights.turned_taken * sum(self._unseen[kind] for kind in range(32) if taken >> kind & 1) // 3

    def _home_cost(self, wanted: bytes) -> int:
        w, home = self._weights, _count_home(wanted)
        cost = w.uneven_homes * (sum(wanted[::2]) - sum(wanted[1::2])) if self._decks == 2 else 0
        for kind in (*range(2, KING), *range(18, 16 + KING)):
            short = home[(kind ^ 16) + 1] - home[kind]
            if short > 0:
                cost += w.parents_short * short + w.parents_short_squared * short**2
        return cost


def _count_home(wanted: bytes) -> list[int]:
    """How many cards of each kind are on the foundations."""
    counts = [0] * 32
    for card in wanted:
        for kind in range(_KIND[card] & 16 | ACE, _KIND[card]):
            counts[kind] += 1
    return counts


def _heads(pile: bytes) -> list[int]:
    """Where each face-up sequence starts."""
    return [at for at, card in enumerate(pile) if card and (at == 0 or _CHILD[pile[at - 1]] != _KIND[card])]


def _lifts(pile: bytes) -> list[tuple[int, bytes, bytes, bool]]:
    """What can be picked up: the leading kind, the cards left, the cards taken, and whether that splits a sequence."""
    heads = _heads(pile)
    starts = range(heads[-1], len(pile)) if heads else ()
    return [(_KIND[pile[start]], pile[:start], pile[start:], start > heads[-1]) for start in starts]


def _mask(pile: bytes) -> int:
    if not pile:
        return 1 << _SPACE | sum(1 << king for king in _KINGS)
    if not pile[-1]:
        return 1 << _TURNED
    heads = [_KIND[pile[at]] for at in _heads(pile) if at or pile[at] & RANK_BITS != KING]
    mask = 1 << _CHILD[pile[-1]] if pile[-1] & RANK_BITS > 2 else 0  # An Ace never needs a place.
    for kind in heads:
        mask |= 1 << _ALL_HEADS + kind
    return mask | 1 << _FREE_HEADS + heads[-1] if heads else mask
