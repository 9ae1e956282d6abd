"""Brazilian, packed for searching: its moves, and what makes a position good."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from engine.moves import DRAW, HOME
from engine.position import Position
from engine.rules import Rules
from engine.solver.model import Memo, Model, State, Steps, code, noise

_KINGS = sum(1 << 13 * suit + 12 for suit in range(4))
_LOWER = [(1 << card) - (1 << card - card % 13) for card in range(52)]
_KIDS = [0 if card % 13 == 0 else (1 | 1 << 13) << (0 if card >= 26 else 26) + card % 13 - 1 for card in range(52)]
_PARENTS = [sum(1 << p for p in range(52) if _KIDS[p] >> card & 1) for card in range(52)]


class Pile:
    __slots__ = ("below", "bit", "card", "cards", "cost", "down", "run", "serial", "size", "takes")

    below: Pile
    bit: int
    card: int
    cards: int
    cost: int
    down: bool
    run: int
    serial: int
    size: int
    takes: int


class BrazilianModel(Model):
    first_width = 64
    last_stage = 6

    def __init__(self, rules: Rules, position: Position, attempt: int = 0) -> None:
        self.move_cost = 80
        rng = noise(attempt)
        self._w = [
            w * (100 if not attempt else 70 + next(rng) % 61) // 100 for w in (500, 65, 800, 600, 240, 750, 1000)
        ]
        self._piles: dict[int, Pile] = {}
        self._seen: set[Hashable] = set()
        empty = self._empty = Pile()
        empty.bit = empty.cards = empty.run = empty.serial = empty.size = empty.cost = 0
        empty.down, empty.takes = False, _KINGS
        stock = [code(card) for card in reversed(position.stock)]
        self._rows = [stock[at : at + rules.piles] for at in range(0, len(stock), rules.piles)]
        self.stages = len(self._rows) + 1
        self._decks = rules.decks
        self._masks = Memo(self._home_masks)
        piles = []
        for cards, hidden in zip(position.tableau, position.hidden, strict=True):
            pile = empty
            for index, card in enumerate(cards):
                pile = self._push(pile, code(card), index < hidden)
            piles.append(pile)
        self.start = (0, piles, tuple(map(len, position.homes)))

    def _home_masks(self, home: tuple[int, ...]) -> tuple[int, int]:
        n = self._decks
        low = [min(home[suit * n : suit * n + n]) for suit in range(4)]
        wanted = safe = 0
        for index, height in enumerate(home):
            suit = index // n
            if height < 13:
                wanted |= 1 << 13 * suit + height
                if height == low[suit] and (height < 2 or min(low[suit ^ 2], low[suit ^ 3]) >= height):
                    safe |= 1 << 13 * suit + height
        return wanted, safe

    def won(self, state: State) -> bool:
        return min(state[2]) == 13

    def good_moves(self, state: State) -> list[tuple[State, Steps]]:
        return self._moves(state, False)

    def all_moves(self, state: State) -> list[tuple[State, Steps]]:
        return self._moves(state, True)

    def identity(self, state: State) -> Hashable:
        return tuple(state[1])

    def cost(self, state: State) -> int | None:
        key = (state[0], *state[1])
        if key in self._seen:
            return None
        self._seen.add(key)
        return sum([pile.cost for pile in state[1]])

    def _moves(self, state: State, every: bool) -> list[tuple[State, Steps]]:
        stage, piles, home = state
        wanted, safe = self._masks[home]
        children: list[tuple[State, Steps]] = []
        takes = 0
        for source, pile in enumerate(piles):
            takes |= pile.takes
            if pile.bit & wanted:
                after, heights = piles.copy(), list(home)
                after[source] = self._turned(pile.below)
                heights[home.index(pile.card % 13, pile.card // 13 * self._decks)] += 1
                children.append(((stage, after, tuple(heights)), ((source, HOME, 1),)))
                if pile.bit & safe:
                    return children[-1:]
        for source, pile in enumerate(piles):
            if not pile.run & takes:
                continue
            run, cards = pile.run, []
            while run:
                run ^= pile.bit
                cards.append(pile.card)
                if pile.bit & takes and (every or not run or pile.below.bit & wanted):
                    for target, onto in enumerate(piles):
                        if onto.takes & pile.bit:
                            after = piles.copy()
                            after[source], after[target] = self._turned(pile.below), self._stack(onto, cards[::-1])
                            children.append(((stage, after, home), ((source, target, len(cards)),)))
                pile = pile.below
        if stage < len(self._rows):
            row = self._rows[stage]
            children.append(((stage + 1, [*map(self._push, piles, row), *piles[len(row) :]], home), (DRAW,)))
        return children

    def _turned(self, pile: Pile) -> Pile:
        return self._push(pile.below, pile.card) if pile.down else pile

    def _stack(self, pile: Pile, cards: Iterable[int]) -> Pile:
        for card in cards:
            pile = self._push(pile, card)
        return pile

    def _push(self, below: Pile, card: int, down: bool = False) -> Pile:
        key = (below.serial * 52 + card) * 2 + down
        pile = self._piles.get(key)
        if pile is None:
            pile = self._piles[key] = Pile()
            pile.below, pile.card, pile.bit, pile.down, pile.size = below, card, 1 << card, down, below.size + 1
            pile.serial, pile.takes, pile.cards = len(self._piles), _KIDS[card], below.cards | pile.bit
            linked = below.size and not below.down and below.takes & pile.bit
            pile.run = pile.bit | (below.run if linked else 0)
            w = self._w
            cost = w[0] + w[1] * (card % 13 - 6) + w[2] * down + w[4] * (below.cards & _LOWER[card]).bit_count()
            if not below.size:
                cost += -w[6] if card % 13 == 12 else w[0]
            elif not linked:
                cost += w[3] + 50 * below.size + w[5] * (below.cards & _PARENTS[card]).bit_count()
            pile.cost = below.cost + cost
        return pile
