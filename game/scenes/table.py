"""What every screen with cards to play has: the table, the hands that work it, the heat and a rolling score."""

from functools import partial

from pygame import FRect

from engine import Action, Position, Rules
from engine.score import Tally
from game.art.themes import WHITE
from game.midend.ports import Announcer, Handler
from game.midend.preferences import Preferences
from game.scenes.look import Look
from game.scenes.scene import Scene
from game.table.figures import BAR
from game.table.hand import Hand
from game.table.heat import Heat
from game.table.keyboard import Keyboard
from game.table.mouse import Mouse
from game.text.keys import key_text
from game.ui.commands import COMMANDS
from game.ui.input import Pointer
from game.ui.kit import Kit
from game.ui.pen import CENTRE

_SHARED_WITH_BUTTONS = {"pile_left", "pile_right", "more_cards", "fewer_cards", "take", "play_best"}


class TableScene(Scene):
    def __init__(
        self, rules: Rules, position: Position, tally: Tally, preferences: Preferences, look: Look, announcer: Announcer
    ) -> None:
        self._preferences, self._look, self._announcer = preferences, look, announcer
        self._controls = look.ui.controls
        self.table = look.new_table(rules, position, self._table_area())
        self.hand = Hand(self.table, self._attempt, self._refuse)
        self.mouse, self.keyboard = Mouse(self.hand), Keyboard(self.hand)
        self.heat = Heat(tally.heat)
        self._score = float(tally.points)  # As shown: it rolls up to the real one.

    def closed(self) -> None:
        del self.hand, self.mouse, self.keyboard

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down":
            self.keyboard.visible = False
        self.mouse.two_clicks = self._preferences.settings.two_clicks
        self.mouse.point(pointer)

    def _attempt(self, action: Action) -> None:
        raise NotImplementedError

    def _table_area(self) -> FRect:
        return FRect(0, BAR, self._look.ui.w, self._look.ui.h - BAR)

    def _cursor_offers(self) -> dict[str, Handler | None]:
        on_buttons = self._controls.in_use
        offers: dict[str, Handler | None] = {"leave_buttons": self._leave_buttons} if on_buttons else {}
        for id, handler in self.keyboard.offers().items():
            if not (on_buttons and id in _SHARED_WITH_BUTTONS):
                offers[id] = None if self.mouse.held else partial(self._use_cursor, handler)
        return offers

    def _animate(self, dt: float, tally: Tally) -> bool:
        self.mouse.update(dt)
        busy = self.table.update(dt) | self.heat.update(dt, tally.heat, self.table.calm)
        if self._score == tally.points:
            return busy
        near = abs(tally.points - self._score) < 1 or self.table.calm
        self._score = tally.points if near else self._score + (tally.points - self._score) * min(1, dt * 10)
        return True

    def _draw_cards(self, ui: Kit) -> None:
        self.table.draw(ui.canvas, partial(self._draw_marks, ui))

    def _draw_marks(self, ui: Kit) -> None:
        if self.mouse.dragging or not self.mouse.held:
            self.hand.draw(ui.canvas, ring_chosen=not self.mouse.held)
        if self.keyboard.visible and not self._controls.in_use:
            self.keyboard.draw(ui.canvas)
            if self.table.spread is None:
                self._draw_pile_keys(ui)

    def _draw_pile_keys(self, ui: Kit) -> None:
        for pile in range(self.table.rules.piles):
            slot = self.table.layout.slots[pile]
            badge = FRect(slot.right / ui.scale - 20, slot.top / ui.scale - 7, 20, 20)
            ui.box(badge, ui.theme.panel, WHITE, 6)
            ui.text(key_text(COMMANDS[f"pile.{pile}"].keys[0]), badge.center, 14, "bold", align=CENTRE)

    def _refuse(self, reason: str) -> None:
        self._announcer.say(reason, "refusal")
        self._announcer.sound("refuse")

    def _let_go(self) -> bool:
        """Put down the cards in hand, and close a spread pile. False if there was neither."""
        busy = bool(self.hand.chosen) or self.table.spread is not None
        self.mouse.cancel()
        self.table.open_out(None)
        return busy

    def _use_cursor(self, handler: Handler) -> None:
        self._controls.focus = None
        handler()

    def _leave_buttons(self) -> None:
        self._controls.focus, self.keyboard.visible = None, True
