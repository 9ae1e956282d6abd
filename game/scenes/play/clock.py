"""Rush's clock, the seconds that are won and lost, and the countdown."""

import math
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.math import clamp

from engine.rush import Pay, Run
from engine.rush.run import LIVES, SECONDS, TIMINGS
from game.art import fonts, shapes
from game.art.themes import BAD, GOOD, WHITE
from game.modes.rush import COUNT, COUNTS
from game.play.session import URGENT, Session
from game.table.effects import badge
from game.table.figures import BAR
from game.table.timing import ease_out
from game.text import _
from game.text.numbers import countdown_text
from game.text.rush import lives_left_text, pay_text
from game.ui.kit import Kit
from game.ui.pen import CENTRE

WIDTH = 150
_SHOWN, _FLIGHT, _FALL = 0.45, 0.4, 1.3  # Seconds. A gain is shown where it is, and then flies.
_GLOW, _GO = 0.5, 0.45


@dataclass
class _Chip:
    pay: Pay
    row: int
    age: float
    start: Vector2


class Clock:
    def __init__(self, session: Session, run: Run) -> None:
        self._session, self._run = session, run
        self._counting = True  # Until the first board can be played.
        self._chips: list[_Chip] = []
        self._glow = 0.0  # Seconds for which it still shows that some have come in.
        self._go = _GO
        self.calm = False

    @property
    def reading(self) -> int:
        """Seconds count from when they land."""
        flying = 0 if self.calm else sum(chip.pay.seconds for chip in self._chips if chip.pay.seconds > 0)
        left = self._session.time_left or 0
        return max(left - 1000 * flying, min(left, 1))

    @property
    def count(self) -> int:
        """3, 2, 1, and then 0."""
        laying = self._session.phase == "laying"
        return 0 if not self._counting else min(math.ceil(self._session.hold / COUNT), COUNTS) if laying else COUNTS

    def take(self, pays: list[Pay], clearing: FRect) -> None:
        for n, pay in enumerate(pays):
            row = next(row for row in range(len(self._chips) + 1) if all(chip.row != row for chip in self._chips))
            self._chips.append(_Chip(pay, row, -0.12 * n, Vector2(clearing.centerx, clearing.centery + 44 * row)))

    def update(self, dt: float) -> bool:
        session = self._session
        busy = bool(self._chips or self._glow or self._go)
        self._glow = max(self._glow - dt, 0)
        self._counting &= not (session.running or session.over)
        self._go = self._go if self._counting else max(self._go - dt, 0)
        for chip in self._chips:
            chip.age += dt
            if chip.pay.seconds > 0 and chip.age >= self._life(chip) and not self.calm:
                self._glow = _GLOW
        self._chips = [chip for chip in self._chips if chip.age < self._life(chip)]
        return busy or (session.running and self._run.timed and self.reading <= 1000 * URGENT and not self.calm)

    def draw(self, ui: Kit, x: float) -> None:
        left, theme = self.reading, ui.theme
        urgent, face = self._run.timed and left <= 1000 * URGENT, FRect(x - WIDTH / 2, 4, WIDTH, BAR - 8)
        ui.box(face, (0, 0, 0, 120), BAD if urgent else theme.rule(70), 12, 2 if urgent else 1)
        if urgent:  # It beats once a second.
            ui.box(face, (214, 40, 34, 230), radius=12, alpha=0.7 if self.calm else 0.35 + 0.65 * (left % 1000) / 1000)
        ui.box(face, (*GOOD, 150), GOOD, 12, 2, alpha=self._glow / _GLOW)
        if not self._run.timed:
            self._draw_lives(ui, face)
            return
        with ui.spoken_as(f"{_('Time left')}: {countdown_text(left)}", face):
            ui.text(countdown_text(left), (x, BAR / 2 - 1), 40, "bold", WHITE if urgent else theme.ink, CENTRE)
        # A fuse along the bar's edge, for the corner of the eye.
        length = ui.w * min(math.ceil(left / 1000) / (SECONDS * TIMINGS[self._run.timing]), 1)
        if length:
            fuse = FRect((ui.w - length) / 2, BAR - 1, length, 4)
            ui.box(fuse, BAD if urgent else theme.accent, radius=2)

    def draw_over_table(self, ui: Kit, x: float, clearing: FRect) -> None:
        for chip in self._chips:
            if chip.age >= 0:
                self._draw_chip(ui, chip, Vector2(x, BAR / 2))
        if self._go and self._run.rounds:
            self._draw_count(ui, Vector2(clearing.centerx, clearing.y + clearing.h * 0.62))

    def _draw_lives(self, ui: Kit, face: FRect) -> None:
        left = LIVES - self._run.misses
        with ui.spoken_as(lives_left_text(left), face):
            for n in range(LIVES):
                at = face.centerx + 40 * (n - (LIVES - 1) / 2), face.centery
                if n < left:
                    ui.picture(shapes.spark(ui.px(32), ui.theme.accent), at)
                else:
                    ui.icon("close", at, 22, BAD)

    def _life(self, chip: _Chip) -> float:
        return _SHOWN + _FLIGHT if chip.pay.seconds > 0 and not self.calm else _FALL

    def _draw_chip(self, ui: Kit, chip: _Chip, clock: Vector2) -> None:
        gain, alpha = chip.pay.seconds > 0, clamp(min(chip.age, self._life(chip) - chip.age + 0.05) / 0.12, 0, 1)
        picture = badge(pay_text(chip.pay), ui.px(26), ui.theme, GOOD if gain else BAD)
        if gain and not self.calm:
            # It has melted away by the time that it gets there, so that the digits can be seen to rise.
            flown = clamp((chip.age - _SHOWN) / _FLIGHT, 0, 1)
            at, alpha = chip.start.lerp(clock + Vector2(0, BAR / 2), flown**2), min(alpha, clamp((1 - flown) * 5, 0, 1))
        else:
            at = chip.start + Vector2(0, 0 if self.calm else 24 * ease_out(clamp(chip.age / 0.4, 0, 1)))
        ui.picture(picture, (at.x, at.y), alpha)

    def _draw_count(self, ui: Kit, at: Vector2) -> None:
        count, alpha = self.count, clamp(self._go / _GO * 2, 0, 1)
        disc = FRect(at.x - 84, at.y - 84, 168, 168)
        ui.box(disc, (*ui.theme.panel, 240), ui.theme.accent, 84, 3, alpha)
        drop = 0 if self.calm or not count else 14 * (max(self._session.hold, 0) / COUNT % 1) ** 3
        words, size = (str(count), 112) if count else (_("Go!"), 68)
        ui.picture(fonts.line(words, "serif", ui.px(size), ui.theme.accent), (at.x, at.y - 4 - drop), alpha)
