"""Playing with the keys: a cursor walks the piles, takes cards and puts them down."""

from engine import DRAW, HOME, STOCK, WASTE
from game.art.themes import WHITE
from game.table.effects import draw_ring
from game.table.hand import Hand
from game.ui.canvas import Canvas


class Keyboard:
    def __init__(self, hand: Hand) -> None:
        self.hand, self.table = hand, hand.table
        self.visible = False
        self.place = 0
        self._size = 0  # Cards under the cursor; 0 for as many as can move.

    @property
    def size(self) -> int:
        most = 1 if self.place in (STOCK, HOME) else max(self.table.rules.movable(self.table.position, self.place), 1)
        return min(self._size or most, most)

    def position_changed(self) -> None:
        self._size = 0

    def key(self, key: str) -> bool:
        """True if the key is one of the table's."""
        hand, rules = self.hand, self.table.rules
        if key in ("left", "right", "up", "down", "space", "return", "f", "s") and not self.visible:
            pass  # The first key only shows where the cursor is.
        elif key in ("left", "right"):
            places = self._places()
            self._go(places[(places.index(self.place) + (1 if key == "right" else -1)) % len(places)])
        elif key in ("up", "down"):
            self._size = max(self.size + (1 if key == "up" else -1), 1)
            if hand.chosen and hand.chosen[0] == self.place:
                hand.chosen = self.place, self.size
        elif key in ("space", "return"):
            self._use(at_once=key == "return")
        elif key == "w" and rules.has_waste:
            self._jump(WASTE)
        elif len(key) == 1 and key in "1234567890"[: rules.piles]:
            self._jump("1234567890".index(key))
        elif key == "f" and rules.foundations:
            if (hand.chosen and hand.chosen[0] != self.place) or (self.place >= 0 and hand.choose((self.place, 1))):
                hand.put(HOME)
        elif key == "s":
            closed = self.table.spread is None and self.place not in (STOCK, HOME)
            self.table.open_out(self.place if closed and self.table.position.pile(self.place) else None)
        else:
            return False
        self.visible = True
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.visible:
            size = 1 if self.hand.chosen and self.hand.chosen[0] != self.place else self.size
            rect = self.table.layout.homes if self.place == HOME else self.table.run_rect(self.place, size)
            draw_ring(canvas, rect.inflate(6, 6), WHITE)

    def _places(self) -> list[int]:
        rules = self.table.rules
        side = [STOCK, *[WASTE] * rules.has_waste, *[HOME] * bool(rules.foundations)]
        return [*range(rules.piles), *side[::-1]] if self.table.layout.mirrored else [*side, *range(rules.piles)]

    def _go(self, place: int) -> None:
        self.table.open_out(None)
        if place != self.place:
            self.place, self._size = place, 0

    def _jump(self, place: int) -> None:
        """Naming one pile and then another moves as many cards as fit there."""
        hand = self.hand
        if hand.chosen and place >= 0 and place not in hand.targets() and not self._size:
            source, most = hand.chosen
            sizes = (n for n in range(most, 0, -1) if place in self.table.rules.targets(self.table.position, source, n))
            hand.chosen = source, next(sizes, most)
        self._go(place)
        self._use(at_once=False)

    def _use(self, at_once: bool) -> None:
        hand = self.hand
        if self.place == STOCK:
            hand.chosen = None
            hand.attempt(DRAW)
        elif hand.chosen and not (at_once and hand.chosen[0] == self.place):
            hand.put(self.place)
        elif self.place == HOME:
            hand.refuse("Cards that have gone home stay there")
        elif hand.choose((self.place, self.size)) and at_once:
            hand.play_best()
