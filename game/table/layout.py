"""Where each card of a position lies in an area of the screen.

The stock, waste and foundations stand in a column at one side, which leaves the piles the area's whole height.
In a tall area they lie in a row above the piles, which leaves those its whole width.
"""

from itertools import accumulate
from math import ceil
from typing import NamedTuple

from pygame import Rect

from engine import HOME, STOCK, WASTE, Card, Position, Rules
from engine.rules import WASTE_SEEN
from game.art.cards import ASPECT, LARGE_STRIP
from game.art.deck import card_size
from game.table.fan import card_kinds, strips


class Plan(NamedTuple):
    """A game's side column, in card widths."""

    side: float
    home: float  # The width of a foundation or finished run. They stand two abreast.
    height: float  # The least height that the table needs.
    home_in_row: float = 1.0  # The width of a home in a tall area.


PLANS = {
    "brown-recluse": Plan(side=1.0, home=0.4, height=6.52, home_in_row=0.83),
    "brown-recluse-strict": Plan(side=1.0, home=0.4, height=6.52, home_in_row=0.83),
    "brazilian": Plan(side=1.5, home=0.72, height=6.3),
    "brazilian-one-deck": Plan(side=1.86, home=0.9, height=5.9),
}
_EDGE, _GAP, _WIDEST_GAP, _AISLE = 0.13, 0.09, 0.3, 0.16
_HOME_GAP = 0.055
_LABEL = 0.27  # Room for the count under the stock and the waste.
_STRIP = 0.2  # Card heights, in the waste and in a spread pile.
_TALL = 9.5  # An area is tall if it is this many times as high as each pile's share of its width.
_TALL_EDGE, _TALL_GAP = 0.1, 0.07


class Spot(NamedTuple):
    x: int
    y: int
    width: int
    place: int  # A pile, STOCK or WASTE; the foundations count down from HOME.
    level: int
    face_up: bool = True
    shaded: bool = False

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), card_size(self.width))


class Layout:
    def __init__(self, rules: Rules, area: Rect, mirrored: bool = False, foot: int = 0, large: bool = False) -> None:
        """`foot` is room to keep clear beneath the piles. `large` is for cards in large print."""
        self.rules, self.area, self.mirrored, self.foot, self.large = rules, area, mirrored, foot, large
        self.tall = area.h >= _TALL * area.w / rules.piles
        self._strip = LARGE_STRIP if large else _STRIP
        self.slots: dict[int, Rect] = {}
        piles = self._lay_in_a_row() if self.tall else self._lay_in_a_column()
        # Only the stock and its neighbours change sides: refills and deals still go from left to right.
        self.slots = dict(enumerate(sorted(piles, key=lambda rect: rect.x))) | self.slots
        homes = [rect for place, rect in self.slots.items() if place <= HOME]
        self.homes, self.piles = homes[0].unionall(homes), piles[0].unionall(piles)
        self.top, self.bottom = self.piles.top, area.bottom - round(0.06 * self.width) - foot

    def _lay_in_a_column(self) -> list[Rect]:
        """Sets the cards' size and all slots but the piles', which it returns."""
        rules, area, plan = self.rules, self.area, PLANS[self.rules.id]
        fixed = 2 * _EDGE + plan.side + _AISLE + rules.piles
        strips_shown = WASTE_SEEN - 1 if WASTE in rules.places else 0
        high = plan.height + strips_shown * (self._strip - _STRIP) * ASPECT
        self.width, self.height = w, h = card_size(
            max(8, int(min(area.w / (fixed + rules.piles * _GAP), area.h / high)))
        )
        gap = min((area.w / w - fixed) / rules.piles, _WIDEST_GAP)
        left, top = (area.w / w - fixed - gap * rules.piles) / 2 + _EDGE, area.y + round(_EDGE * w)
        self.slots[STOCK] = self._slot(left + (plan.side - 1) / 2, top)
        y = top + h + _LABEL * w
        self._waste_step = 0.0, h * self._strip
        if WASTE in rules.places:
            self.slots[WASTE] = self._slot(left + (plan.side - 1) / 2, y)
            y += h + self._waste_step[1] * strips_shown + _LABEL * w
        else:
            y += 0.1 * w
        for home in range(4 * rules.decks):
            row, column = divmod(home, 2)
            x = left + (plan.side + _HOME_GAP) / 2 + (column - 1) * (plan.home + _HOME_GAP)
            self.slots[HOME - home] = self._slot(x, y + row * w * (plan.home * ASPECT + _HOME_GAP), plan.home)
        return [self._slot(left + plan.side + _AISLE + gap + pile * (1 + gap), top) for pile in range(rules.piles)]

    def _lay_in_a_row(self) -> list[Rect]:
        rules, area, pitch = self.rules, self.area, 1 + _TALL_GAP
        across = rules.piles * pitch - _TALL_GAP
        self.width, self.height = w, h = card_size(max(8, int(area.w / (across + 2 * _TALL_EDGE))))
        left, top = (area.w / w - across) / 2, area.y + round(0.2 * w)
        self.slots[STOCK] = self._slot(left, top)
        self._waste_step = (-0.5 if self.mirrored else 0.5) * w, 0.0
        if WASTE in rules.places:
            self.slots[WASTE] = self._slot(left + pitch, top)
        homes, scale = 4 * rules.decks, PLANS[rules.id].home_in_row
        for home in range(homes):
            x = left + across + _TALL_GAP - (homes - home) * (scale + _TALL_GAP)
            self.slots[HOME - home] = self._slot(x, top, scale)
        return [self._slot(left + pile * pitch, top + h + 0.55 * w) for pile in range(rules.piles)]

    def _slot(self, x: float, y: float, scale: float = 1) -> Rect:
        """`x` is in card widths, from the stock's side."""
        rect = Rect((self.area.x + round(x * self.width), round(y)), card_size(self.width * scale))
        return rect.move_to(right=self.area.right - (rect.x - self.area.x)) if self.mirrored else rect

    def spots(self, position: Position, reveal: bool = False, spread: int | None = None) -> dict[Card, Spot]:
        """Every card's spot, in drawing order. `reveal` shows hidden cards, shaded; `spread` opens one pile out."""
        spots: dict[Card, Spot] = {}
        w, h = self.width, self.height
        for home, cards in enumerate(position.homes):
            x, y, width, _ = self.slots[HOME - home]
            for level, card in enumerate(sorted(cards)):  # The highest card is on top, in a finished run too.
                spots[card] = Spot(x, y, width, HOME - home, level)
        x, y = self.slots[STOCK].topleft
        for level, card in enumerate(position.stock):
            rise = level // 16 * max(1, w // 70)  # So that the stock looks as thick as it is.
            spots[card] = Spot(x, y - rise, w, STOCK, level, reveal, reveal)
        covered = max(len(position.waste) - WASTE_SEEN, 0)
        for level, card in enumerate(position.waste):
            x, y = self._waste_slot(max(level - covered, 0)).topleft
            spots[card] = Spot(x, y, w, WASTE, level, True, level < len(position.waste) - 1)
        for pile, cards in enumerate(position.tableau):
            x, y = self.slots[pile].topleft
            hidden, free = position.hidden[pile], len(cards) - self.rules.movable(position, pile)
            kinds = card_kinds(self.rules, position, pile, reveal)
            steps = strips(kinds, (self.bottom - y) / h - 1, self.large, self.tall)
            for level, (card, down) in enumerate(zip(cards, accumulate(steps, initial=0.0), strict=False)):
                face_up = reveal or level >= hidden
                spots[card] = Spot(x, y + int(down * h), w, pile, level, face_up, face_up and level < free)
        if spread is not None:
            self._spread(spots, position, spread)
        return spots

    def clearing(self, bottoms: list[int]) -> Rect:
        """A band three piles wide, where the piles, ending at `bottoms`, are shortest. The middle wins a tie."""
        reach, count = [max(bottom - self.area.centery, 0) for bottom in bottoms], len(bottoms)
        pile = min(range(1, count - 1), key=lambda n: (sum(reach[n - 1 : n + 2]), abs(n - (count - 1) / 2)))
        band = self.slots[pile - 1].union(self.slots[pile + 1])
        band.h = self.bottom - self.top
        return band if any(reach) else band.move_to(centerx=self.piles.centerx)

    def waste_foot(self, position: Position) -> float:
        return self._waste_slot(max(min(len(position.waste), WASTE_SEEN) - 1, 0)).bottom

    def _waste_slot(self, shown: int) -> Rect:
        return self.slots[WASTE].move([round(shown * step) for step in self._waste_step])

    def _spread(self, spots: dict[Card, Spot], position: Position, place: int) -> None:
        """Lay a pile out in as many columns as it takes for every card to be read."""
        cards = position.pile(place)
        step, pitch = round(self._strip * self.height), round(self.width * (1 + _GAP))
        columns = ceil(len(cards) / ((self.bottom - self.top - self.height) // step + 1)) or 1
        rows = ceil(len(cards) / columns)
        left = self.slots[place].x - (columns - 1) // 2 * pitch
        left = max(self.area.x + step // 2, min(left, self.area.right - columns * pitch))
        for level, card in enumerate(cards):
            column, row = divmod(level, rows)
            spots[card] = spots.pop(card)._replace(x=left + column * pitch, y=self.top + row * step)
