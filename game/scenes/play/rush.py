"""The display for a run: its clock, and what its buttons cost."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine import Action
from engine.play import Turn
from engine.rush import Run
from engine.rush.run import LIVES, SKIP_COST, TIMINGS, UNDO_COST
from game.modes.rush import CLEARING, LAY_OUT
from game.play.ports import Handler
from game.play.session import URGENT, Change
from game.scenes.play.clock import WIDTH, Clock
from game.scenes.play.display import Display
from game.scenes.play.ending import EndingScene
from game.scenes.play.seat import Seat
from game.scenes.play.tally import TallyScene
from game.table import timing
from game.table.figures import draw_heading, draw_streak, streak_words
from game.table.heat import Heat
from game.table.view import TableView
from game.text import _, spoken
from game.text.numbers import number, points_text
from game.text.rush import board_text, ending_text, lives_left_text, seconds_left_text, seconds_text
from game.ui.kit import Kit
from game.ui.pen import RIGHT
from game.ui.transcript import sentences

# The least, whatever the setting, so that the cards are there when the clock runs again.
_SPEED, _CLEARING_SPEED = timing.BOARD / LAY_OUT, timing.SWEEP / CLEARING


class RushDisplay(Display):
    passing = ("tip",)

    def __init__(self, seat: Seat, table: TableView, attempt: Callable[[Action], None]) -> None:
        super().__init__(seat, table, attempt)
        assert isinstance(self.session.record, Run)
        self.run = self.session.record
        self.clock, self._paid, self._counted = Clock(self.session, self.run), len(self.run.pays), -1

    @property
    def ending(self) -> type[EndingScene] | None:
        return TallyScene if self.session.over else None

    def arrange(self) -> None:
        least = _CLEARING_SPEED if self.run.needs_board and self.run.rounds else _SPEED
        self.pace = max(least / self.settings.speed, 1)

    def offers(self) -> dict[str, Handler | None]:
        session = self.session
        return {
            "undo": super().offers()["undo"],
            "skip_board": partial(session.leave, Turn.SKIP) if session.running else None,
            "hint": partial(self.announcer.say, _("There are no hints in Rush"), "refusal"),
            "rules": partial(self.seat.go.rules, self.run.rules, "rush"),
            "give_up": partial(self.seat.launcher.give_up, session) if self.run.rounds else None,
        }

    def changed(self, change: Change) -> None:
        run = self.run
        self.clock.take(run.pays[self._paid :], self._clearing())
        self._paid = len(run.pays)
        if run.over:
            self.table.announce(ending_text(run))
        elif change == "board":
            if not self.clock.count:
                self.table.announce(board_text(len(run.rounds)))
            self.announcer.tell(
                sentences(board_text(len(run.rounds)), *spoken.top_words(run.rules, run.history.position))
            )

    def update(self, dt: float) -> bool:
        """The music rises as the clock falls and as the streak grows."""
        left, multiplier = (self.session.time_left or 10**6) / 1000, self.run.tally.multiplier
        level = 3 if left <= URGENT else min(sum((left <= 120, left <= 60, multiplier >= 2, multiplier >= 4)), 3)
        self.music, self.clock.calm = None if self.run.over else level, self.seat.look.calm
        busy = not self.covered and self.clock.update(dt)
        if self.run.rounds and self._counted != self.clock.count:
            self._counted = self.clock.count
            self.announcer.sound("count" if self._counted else "go")
        return busy

    def draw(self, ui: Kit, score: int, heat: Heat) -> None:
        run, middle = self.run, ui.w / 2
        self.draw_bar(ui)
        costs = {"undo": UNDO_COST, "skip_board": SKIP_COST}
        buttons = [
            ui.command(id, value=seconds_text(-cost * TIMINGS[run.timing]) if run.timed else "")
            for id, cost in costs.items()
        ]
        buttons = [button._replace(face=f"{button.label} {button.value}".strip()) for button in buttons]
        if ui.row_width(buttons, 6, 16) > middle - WIDTH / 2 - 130:
            buttons = [button._replace(face=button.value) for button in buttons]
        ui.packed(FRect(middle, 8, middle - 9, 38), buttons, RIGHT, 6)
        draw_heading(ui, self.session.row, 58, middle - WIDTH / 2 - 250, self.marks())
        ui.figure(_("Board"), number(max(len(run.rounds), 1)), (middle - WIDTH / 2 - 150, 25), 24, limit=70)
        ui.figure(_("Score"), number(score), (middle - WIDTH / 2 - 60, 25), 24, ui.theme.accent, 100)
        self.clock.draw(ui, middle)
        draw_streak(ui, middle + WIDTH / 2 + 60, run.tally, heat)

    def draw_over_cards(self, ui: Kit) -> None:
        if not self.covered:
            self.clock.draw_over_table(ui, ui.w / 2, self._clearing())

    def standing(self) -> list[str]:
        run, left = self.run, self.session.time_left
        time = lives_left_text(LIVES - run.misses) if left is None else seconds_left_text((left + 999) // 1000)
        return [time, board_text(len(run.rounds)), points_text(run.score), streak_words(run.tally)]

    def _clearing(self) -> FRect:
        return FRect(*(side / self.seat.look.ui.scale for side in self.table.clearing()))
