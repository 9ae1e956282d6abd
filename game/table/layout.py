"""Where each card of a position lies in an area of the screen.

The stock, waste and foundations stand in a column at one side, which leaves the piles the area's whole height.
"""

from itertools import accumulate
from math import ceil
from typing import NamedTuple

from pygame import Rect

from engine import HOME, STOCK, WASTE, Card, Position, Rules
from game.art.cards import ASPECT
from game.art.deck import card_size
from game.table.fan import card_kinds, strips


class Plan(NamedTuple):
    """A game's side column, in card widths."""

    side: float
    home: float  # The width of a foundation or finished run. They stand two abreast.
    height: float  # The least height that the table needs.


PLANS = {
    "brown-recluse": Plan(side=1.0, home=0.4, height=6.52),
    "brown-recluse-strict": Plan(side=1.0, home=0.4, height=6.52),
    "brazilian": Plan(side=1.5, home=0.72, height=6.3),
    "brazilian-one-deck": Plan(side=1.86, home=0.9, height=5.9),
}
_EDGE, _GAP, _WIDEST_GAP, _AISLE = 0.13, 0.09, 0.3, 0.16
_HOME_GAP = 0.055
_LABEL = 0.27  # Room for the count under the stock and the waste.
_STRIP = 0.2  # Card heights, in the waste and in a spread pile.
WASTE_SHOWN = 3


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
    def __init__(self, rules: Rules, area: Rect, mirrored: bool = False, foot: int = 0) -> None:
        """`foot` is room to keep clear beneath the piles."""
        self.rules, self.area, self.mirrored, self.foot = rules, area, mirrored, foot
        plan = PLANS[rules.id]
        fixed = 2 * _EDGE + plan.side + _AISLE + rules.piles
        self.width = w = max(8, int(min(area.w / (fixed + rules.piles * _GAP), area.h / plan.height)))
        self.height = h = card_size(w)[1]
        gap = min((area.w / w - fixed) / rules.piles, _WIDEST_GAP)
        left = (area.w / w - fixed - gap * rules.piles) / 2 + _EDGE
        self.top, self.bottom = area.y + round(_EDGE * w), area.bottom - round(0.06 * w) - foot

        def slot(x: float, y: float, scale: float = 1) -> Rect:
            rect = Rect((area.x + round(x * w), round(y)), card_size(w * scale))
            if mirrored:
                rect.right = area.right - (rect.x - area.x)
            return rect

        first = left + plan.side + _AISLE + gap
        piles = [slot(first + pile * (1 + gap), self.top) for pile in range(rules.piles)]
        # Only the side column changes sides: refills and deals still go from left to right.
        self.slots = dict(enumerate(sorted(piles, key=lambda rect: rect.x)))
        y: float = self.top
        self.slots[STOCK] = slot(left + (plan.side - 1) / 2, y)
        y += h + _LABEL * w
        if rules.has_waste:
            self.slots[WASTE] = slot(left + (plan.side - 1) / 2, y)
            y += h * (1 + _STRIP * (WASTE_SHOWN - 1)) + _LABEL * w
        else:
            y += 0.1 * w
        for home in range(4 * rules.decks):
            row, column = divmod(home, 2)
            x = left + (plan.side + _HOME_GAP) / 2 + (column - 1) * (plan.home + _HOME_GAP)
            self.slots[HOME - home] = slot(x, y + row * w * (plan.home * ASPECT + _HOME_GAP), plan.home)
        homes = [rect for place, rect in self.slots.items() if place <= HOME]
        self.homes = homes[0].unionall(homes)
        self.piles = piles[0].unionall(piles)

    def spots(self, position: Position, reveal: bool = False, spread: int | None = None) -> dict[Card, Spot]:
        """Every card's spot, in drawing order. `reveal` shows hidden cards, shaded; `spread` opens one pile out."""
        spots: dict[Card, Spot] = {}
        w, h = self.width, self.height
        for home, cards in enumerate(position.homes):
            x, y, width, _ = self.slots[HOME - home]
            # A finished run lies King up.
            for level, card in enumerate(cards if self.rules.foundations else cards[::-1]):
                spots[card] = Spot(x, y, width, HOME - home, level)
        x, y = self.slots[STOCK].topleft
        for level, card in enumerate(position.stock):
            rise = level // 16 * max(1, w // 70)  # So that the stock looks as thick as it is.
            spots[card] = Spot(x, y - rise, w, STOCK, level, reveal, reveal)
        covered = max(len(position.waste) - WASTE_SHOWN, 0)
        for level, card in enumerate(position.waste):
            x, y = self.slots[WASTE].topleft
            y += round(max(level - covered, 0) * _STRIP * h)
            spots[card] = Spot(x, y, w, WASTE, level, True, level < len(position.waste) - 1)
        for pile, cards in enumerate(position.tableau):
            x, y = self.slots[pile].topleft
            hidden, free = position.hidden[pile], len(cards) - self.rules.movable(position, pile)
            steps = strips(card_kinds(self.rules, position, pile, reveal), (self.bottom - y) / h - 1)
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
        return self.slots[WASTE].bottom + max(min(len(position.waste), WASTE_SHOWN) - 1, 0) * _STRIP * self.height

    def _spread(self, spots: dict[Card, Spot], position: Position, place: int) -> None:
        """Lay a pile out in as many columns as it takes for every card to be read."""
        cards = position.pile(place)
        step, pitch = round(_STRIP * self.height), round(self.width * (1 + _GAP))
        columns = ceil(len(cards) / ((self.bottom - self.top - self.height) // step + 1)) or 1
        rows = ceil(len(cards) / columns)
        left = self.slots[place].x - (columns - 1) // 2 * pitch
        left = max(self.area.x + step // 2, min(left, self.area.right - columns * pitch))
        for level, card in enumerate(cards):
            column, row = divmod(level, rows)
            spots[card] = spots.pop(card)._replace(x=left + column * pitch, y=self.top + row * step)
