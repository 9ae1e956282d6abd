"""Playing with the pointer: drag and drop, click to play, or click and click."""

import math

from pygame import Rect
from pygame.math import clamp

from engine import DRAW, HOME, STOCK
from game.table import timing
from game.table.hand import Hand
from game.table.sprite import Sprite
from game.table.view import TableView
from game.ui.canvas import Point
from game.ui.input import SLIP, Pointer

_SLOP = 0.12  # A press may wander this many card widths and still be a click.
_QUICK, _QUICK_SLOP = 0.25, 0.25  # And one that is over within these seconds may slip further.
_TILT_STEP = 2.0


def toggle_spread(table: TableView, at: Point) -> None:
    spot = table.spot_at(at)
    readable = spot and spot.place > HOME and (spot.place != STOCK or table.reveal)
    table.open_out(spot.place if spot and readable and table.spread is None else None)


class Mouse:
    def __init__(self, hand: Hand) -> None:
        self.hand, self.table = hand, hand.table
        self.two_clicks = False
        self.held: list[Sprite] = []
        self._offsets: list[Point] = []  # From the pointer to each held card.
        self._at: Point = (0, 0)
        self._pressed_at: Point = (0, 0)
        self._dragged = False
        self._age = self._furthest = 0.0  # Of this press.
        self._echo = False  # This press is the second half of a double-click.
        self._rechosen = False
        self._left: list[tuple[float, Rect]] = []  # Where cards have just left, and for how long that matters.
        self._lean = self._last_x = 0.0

    @property
    def dragging(self) -> bool:
        return bool(self.held) and self._dragged

    def card_left(self, rect: Rect) -> None:
        """For a moment, a click here was meant for the card that has gone, not for the one beneath."""
        self._left.append((timing.DOUBLE_CLICK, rect))

    def point(self, pointer: Pointer) -> None:
        self._at = pointer.at
        if pointer.kind == "right":
            self.cancel()
            toggle_spread(self.table, pointer.at)
        elif pointer.kind == "down":
            self._press(pointer.at)
        elif self.held:
            self._furthest = max(self._furthest, math.dist(pointer.at, self._pressed_at))
            self._dragged = self._furthest > max(5, _SLOP * self.table.layout.width)
            self._carry(0)
            self.hand.aim = self._drop_target() if self._dragged else None
            if pointer.kind == "up":
                self._release()

    def cancel(self) -> None:
        self._let_go()
        self.hand.chosen = None

    def update(self, dt: float) -> None:
        self._left = [(time - dt, rect) for time, rect in self._left if time > dt]
        if self.held and dt:
            self._age += dt
            pace = (self._at[0] - self._last_x) / dt / self.table.layout.width
            self._lean += (clamp(-pace * 0.7, -6, 6) - self._lean) * (1 - math.exp(-dt / 0.08))
            self._last_x = self._at[0]
            self._carry(dt)

    def _press(self, at: Point) -> None:
        table, hand = self.table, self.hand
        if self.held:  # The release was lost.
            self.cancel()
        spot = table.spot_at(at)
        if table.spread is not None and spot is None:
            table.open_out(None)
            return
        place = spot.place if spot else self._place_at(Rect(at, (1, 1)))
        if place == STOCK:
            hand.chosen = None
            hand.attempt(DRAW)
            return
        size = len(table.position.pile(spot.place)) - spot.level if spot and spot.place > HOME else 0
        if hand.chosen and place is not None and place != hand.chosen[0]:
            can_switch = size and size <= table.rules.movable(table.position, place)
            if max(place, HOME) in hand.targets() or not can_switch:
                hand.put(place)
                self._guard(at)
                return
        self._rechosen, hand.chosen = hand.chosen == (place, size), None
        self._echo = any(rect.collidepoint(at) for _, rect in self._left)
        if spot and spot.place <= HOME and not self._echo:
            hand.refuse_home()
        if not spot or not size or (self._echo and size > table.rules.movable(table.position, spot.place)):
            return
        if hand.choose((spot.place, size)):
            self._lift(spot.place, size, at)

    def _lift(self, place: int, size: int, at: Point) -> None:
        table = self.table
        cards = table.position.pile(place)[-size:]
        if any(table.sprites[card].spot.place != place for card in cards):
            table.catch_up()
        self.held = [table.sprites[card] for card in cards]
        lead = table.spots[cards[0]].rect
        step = min(table.layout.height * 0.24, table.layout.height * 3 / size)
        self._offsets = [(lead.centerx - at[0], lead.centery - at[1] + n * step) for n in range(size)]
        self._pressed_at, self._dragged, self._lean, self._last_x = at, False, 0.0, at[0]
        self._age = self._furthest = 0.0
        for sprite in self.held:
            sprite.held = True
        table.touch()

    def _carry(self, dt: float) -> None:
        if self._dragged and self.table.spread is not None:
            self.table.open_out(None)
        # Turned pictures are dear, so a long run leans in fewer steps.
        most = _TILT_STEP * (3 if len(self.held) <= 4 else 1)
        angle = clamp(round(self._lean / _TILT_STEP) * _TILT_STEP, -most, most)
        for n, (sprite, (dx, dy)) in enumerate(zip(self.held, self._offsets, strict=True)):
            to = self._at[0] + dx, self._at[1] + dy
            if self.table.calm:
                sprite.x, sprite.y = to
            else:
                sprite.follow(to if self._dragged or not n else (sprite.x, sprite.y), dt, 0.03 * math.sqrt(n))
                sprite.angle = angle if self._dragged else 0

    def _release(self) -> None:
        hand, target = self.hand, self.hand.aim
        self._let_go()
        if self._age <= _QUICK and self._furthest <= max(SLIP, _QUICK_SLOP * self.table.layout.width):
            self._dragged = False
        if self._dragged and target is not None:
            hand.put(target)
        elif self._dragged or self._echo:
            hand.chosen = None
        elif (not self.two_clicks or self._rechosen) and hand.play_best():
            self._guard(self._at)

    def _guard(self, at: Point) -> None:
        reach = max(12, self.table.layout.width // 5)
        self.card_left(Rect(at, (0, 0)).inflate(reach * 2, reach * 2))

    def _let_go(self) -> None:
        for n, sprite in enumerate(self.held):
            sprite.let_go(n * timing.TRAIL)
            if self.table.calm:
                sprite.jump(sprite.spot)
        self.held, self.hand.aim = [], None
        self.table.touch()

    def _drop_target(self) -> int | None:
        """The legal place that the card overlaps most. Failing that any, so that the player hears why not."""
        assert self.hand.chosen
        layout, source = self.table.layout, self.hand.chosen[0]
        card = Rect(0, 0, layout.width, layout.height)
        card.center = round(self._at[0] + self._offsets[0][0]), round(self._at[1] + self._offsets[0][1])
        nearest = self._place_at(card)
        if nearest == source and self._overlap(card, source) > 0.75 * card.w * card.h:
            return None
        legal = self._place_at(card, self.hand.targets())
        return legal if legal is not None else nearest if nearest not in (source, STOCK) else None

    def _place_at(self, rect: Rect, among: list[int] | None = None) -> int | None:
        slots = self.table.layout.slots
        places = [place for place in slots if place >= HOME] if among is None else among
        places = [p for p in places if p == HOME or (slots[p].left < rect.right and rect.left < slots[p].right)]
        best = max(places, key=lambda place: self._overlap(rect, place), default=None)
        return best if best is not None and self._overlap(rect, best) else None

    def _overlap(self, rect: Rect, place: int) -> int:
        layout = self.table.layout
        area = layout.homes if place == HOME else layout.slots[place].union(self.table.run_rect(place))
        if place >= 0:
            area.h += layout.height // 2  # Players drop where the card will lie, below the pile's end.
        shared = area.clip(rect)
        return shared.w * shared.h
