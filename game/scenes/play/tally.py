"""The end of a run: the tally, its place in the top ten, and another go."""

from pygame import FRect
from pygame.math import clamp

from engine.rush import Run
from game.scenes import awards
from game.scenes.play.ending import EndingScene
from game.scenes.play.initials import Initials
from game.scenes.play.seat import Seat
from game.scenes.scores import draw_runs
from game.table.effects import Burst
from game.table.timing import ease_out
from game.table.view import TableView
from game.text import _, ngettext
from game.text.games import game_title
from game.text.keys import key_text
from game.text.numbers import clock_text, number, points_text
from game.text.rush import boards_text, ending_text, run_title, seconds_text, timing_marks
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT

_COUNTING = 1.1  # Seconds.
_SPARKS = (-330, -130), (330, -230), (-230, 30), (200, -130), (0, -260)  # From the middle, for a new best.


class TallyScene(EndingScene):
    record: Run

    def __init__(self, seat: Seat, table: TableView, table_offers: Offers) -> None:
        super().__init__(seat, table, table_offers)
        self.row = seat.library.stored(self.session.id) or self.row  # Another window may have had the run that counts.
        self.runs = seat.library.best_runs(self.row.rules, self.record.timing)
        self.place = next((n for n, row in enumerate(self.runs, 1) if row.id == self.row.id), None)
        self.initials = Initials(self.row.initials or seat.launcher.preferences.settings.initials, self.session.sign)
        self.trophies = seat.awards.after(self.row)[1]
        self.size = 860, 590 + (awards.HEIGHT + 12 if self.trophies else 0)
        self._announcer, self._look, self._bursts = seat.launcher.announcer, seat.look, list[Burst]()
        self._age = _COUNTING if seat.look.calm else 0.0
        if seat.look.calm:
            self._cheer()

    def type(self, key: str) -> bool:
        return bool(self.place) and self.initials.type(key)

    def title(self) -> str:
        return _("Run given up") if self.session.given_up else ending_text(self.record)

    def facts(self) -> list[str]:
        return [
            run_title(self.record.seed),
            game_title(self.row.rules),
            *timing_marks(self.record.timing),
            *self.verdict,
        ]

    def again(self) -> Button:
        tip = _("{tip} ({key})").format(tip=_("Another run"), key=key_text("return"))
        return super().again()._replace(icon="bolt", tip=tip)

    def update(self, dt: float) -> bool:
        if self._age == _COUNTING:
            for burst in self._bursts:
                burst.age += dt
            busy, self._bursts = bool(self._bursts), [burst for burst in self._bursts if burst.age < burst.life]
            return busy
        before, self._age = self._counted(self.row.boards), min(self._age + dt, _COUNTING)
        if self._counted(self.row.boards) != before:
            self._announcer.sound("tick", before)
        if self._age == _COUNTING:
            self._cheer()
        return True

    def draw(self, ui: Kit) -> None:
        super().draw(ui)
        for burst in self._bursts:
            if burst.age > 0:
                burst.draw(ui.canvas, ui.theme)

    def draw_body(self, ui: Kit, area: FRect) -> None:
        ui.transcript.status(boards_text(self.row.boards), points_text(self.row.score), self._place_words())
        self._draw_tally(ui, FRect(area.x, area.y, 340, 380))
        shown = [row._replace(initials=self.initials.text) if row.id == self.row.id else row for row in self.runs]
        draw_runs(ui, FRect(area.x + 380, area.y + 14, area.w - 380, 350), shown, self.place)
        if self.trophies:
            awards.draw_earned(ui, FRect(area.x, area.y + 388, area.w, awards.HEIGHT), self.trophies, self.seat.go)

    def _draw_tally(self, ui: Kit, area: FRect) -> None:
        run, theme = self.record, ui.theme
        cleared, x = ngettext("board cleared", "boards cleared", run.cleared), area.x + 62
        with ui.spoken_as(f"{run.cleared} {cleared}", FRect(area.topleft, (124, 140))):
            ui.text(number(self._counted(run.cleared)), (x, area.y + 62), 104, "bold", theme.accent, CENTRE, 120)
            ui.text(cleared, (x, area.y + 136), 16, colour=theme.soft, align=CENTRE, limit=140)
        lines = (
            (_("Score"), number(self._counted(run.score))),
            (_("Best streak"), f"×{self.row.heat}"),
            (_("Time won"), seconds_text(self._counted(run.seconds_won)))
            if run.timed
            else (_("Time"), clock_text(run.clock)),
            (_("Moves"), number(self._counted(run.move_count))),
        )
        for n, (name, value) in enumerate(lines):
            y = area.y + 32 + 32 * n
            taken = ui.text(value, (area.right, y), 19, "bold", align=RIGHT)
            ui.text(name, (area.x + 146, y), 17, colour=theme.soft, limit=area.w - 154 - taken)
        box = FRect(area.x, area.y + 166, area.w, area.h - 172)
        ui.box(box, (0, 0, 0, 60), theme.rule(30), 12)
        if self.place:
            ui.text(self._place_words(), (box.centerx, box.y + 28), 23, "serif", theme.accent, CENTRE, box.w - 20)
            self.initials.draw(ui, FRect(box.x + 8, box.y + 50, box.w - 16, box.h - 58))
        else:
            ui.icon("bolt", (box.centerx, box.y + 56), 44, theme.accent)
            ui.paragraph(self._place_words(), (box.centerx, box.y + 98), box.w - 40, 17, align=CENTRE, limit=100)

    def _place_words(self) -> str:
        if self.place:
            return (
                _("A new best!") if self.place == 1 else _("Number {number} in the top ten").format(number=self.place)
            )
        if self.row.why_not_counted:
            return _("This was practice: you had seen these boards before, so it takes no place.")
        if not self.row.boards:
            return _("Clear one board for a place in the top ten.")
        last = self.runs[-1]
        words = ngettext(
            "A place in the top ten takes {count} board and over {score} points.",
            "A place in the top ten takes {count} boards and over {score} points.",
            last.boards,
        )
        return words.format(count=last.boards, score=number(last.score))

    def _counted(self, value: int) -> int:
        return round(value * ease_out(clamp(self._age / _COUNTING, 0, 1)))

    def _cheer(self) -> None:
        if self.place == 1 or self.trophies:
            self._announcer.sound("medal")
        ui = self._look.ui
        for n, (across, down) in enumerate(_SPARKS if self.place == 1 and not self._look.calm else ()):
            self._bursts.append(Burst(ui.pixels(ui.middle(40, 40).move(across, down)), ui.px(110), 34))
            self._bursts[-1].age = -0.35 * n
