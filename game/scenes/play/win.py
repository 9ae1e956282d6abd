"""The win: a celebration, then the score counted up."""

from pygame import FRect
from pygame.math import clamp

from game.progress.medals import medal_of
from game.progress.trophies import Trophy
from game.replay.results import marks_of
from game.scenes import awards
from game.scenes.badges import draw_laurel
from game.scenes.graph import Graph
from game.scenes.play.ending import EndingScene
from game.scenes.play.seat import Seat
from game.scenes.scene import QUIET
from game.scenes.scores import draw_scores
from game.table.celebrations import HUNG
from game.table.celebrations.base import PANEL
from game.table.timing import ease_out
from game.table.view import TableView
from game.text import _
from game.text.games import game_title
from game.text.numbers import clock_text, number, points_text
from game.text.phrases import worded
from game.text.trophies import medal_name
from game.ui.commands import Offers
from game.ui.input import Pointer
from game.ui.kit import Kit
from game.ui.pen import RIGHT, split

_LINE = 0.45  # Seconds to count up one line of the score.
_SHOWN_SCORES, _RANKED = 3, 50


class WinScene(EndingScene):
    overlay = False  # The celebration has the whole window.
    size, head = PANEL, 192

    def __init__(self, seat: Seat, table: TableView, table_offers: Offers) -> None:
        super().__init__(seat, table, table_offers)
        assert self.review
        self.graph, self.celebration = Graph(self.review), seat.look.celebration(table)
        self.scores = seat.library.high_scores(self.row.game, _RANKED, self.row.scoring, self.row.mode)
        self._announcer, self._age = seat.launcher.announcer, 0.0
        self._end = HUNG + 0.3 + _LINE * len(self._lines())
        self.earned: list[Trophy] = []
        self._announcer.sound("win")
        if seat.look.calm:
            self._skip()

    def refresh(self) -> None:
        row, known = self.row, self.seat.awards
        self._trophies, earned = known.after(row)
        self.earned += earned
        self.par = known.par(row.game, row.deal) if medal_of(row) else None
        self.medal, self.streak = medal_of(row, self.par), known.streak()
        self.day = known.day(row.rules.family, row.daily or self.seat.launcher.today())

    def offers(self) -> Offers:
        return {**super().offers(), "skip": self._skip} if self._age < HUNG else super().offers()

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down":
            self._skip()

    def update(self, dt: float) -> bool:
        before, self._age = self._age, min(self._age + dt, self._end)
        if before < HUNG <= self._age:  # A key that was meant to skip must not land on the panel.
            self.deaf = QUIET
        if self._age > HUNG + 0.3 and int(before / 0.07) != int(self._age / 0.07):
            self._announcer.sound("tick", int((self._age - HUNG) / _LINE))
        if before < self._end == self._age and (self.earned or self.medal):
            self._announcer.sound("medal")
        return self.celebration.update(dt) or before < self._end

    def title(self) -> str:
        return _("Won")

    def facts(self) -> list[str]:
        """A challenge's verdict stands in place of the game's name, which its taker knows."""
        return [*(self.verdict or [game_title(self.row.rules)]), *self.session.mode.facts(self.row), *self.remarks()]

    def draw(self, ui: Kit) -> None:
        look = self.seat.look
        if (self.celebration.backdrop, self.celebration.deck) != (look.backdrop, look.deck):
            look.fit(self.table, FRect(0, 0, ui.w, ui.h))
            age, self.celebration = self.celebration.age, look.celebration(self.table)
            self.celebration.age = age
        self.celebration.draw(ui.canvas, ui.pixels(self.panel(ui).inflate(-12, -12) if self._age >= HUNG else FRect()))
        ui.transcript.name(self.title())
        if self._age >= HUNG:
            super().draw(ui)

    def panel(self, ui: Kit) -> FRect:
        return super().panel(ui).move(0, 24 * (1 - ease_out(clamp((self._age - HUNG) / 0.3, 0, 1))))

    def draw_title(self, ui: Kit, panel: FRect) -> None:
        draw_laurel(ui, (panel.centerx, panel.y + 80))

    def draw_body(self, ui: Kit, area: FRect) -> None:
        ui.transcript.status(points_text(self.row.score), *self.facts(), medal_name(self.medal) if self.medal else "")
        left, right = split(FRect(area.x, area.y + 4, area.w, 220), 2, 36)
        self._draw_count(ui, left)
        draw_scores(ui, right.move(0, -8), self.scores, self.session.id, most=_SHOWN_SCORES)
        self.graph.draw_card(ui, FRect(right.x, right.bottom - 98, right.w, 100), self.table_offers["review"])
        left, right = split(FRect(area.x, area.y + 234, area.w, awards.HEIGHT), 2)
        awards.draw_day(ui, left, self.day, self.streak, self.medal, self.seat.launcher.today(), self.seat.go)
        if self.earned:
            awards.draw_earned(ui, right, self.earned, self.seat.go)
        else:
            awards.draw_nearest(ui, right, self._trophies, self.seat.go)

    def remarks(self) -> list[str]:
        row, ghost = self.row, self.session.ghost
        if ghost and not row.shown and ghost.status != "won":
            return [_("You went further than the ghost")]
        if ghost and not row.shown:
            lead = ghost.clock - row.clock
            words = _("{time} ahead of the ghost") if lead >= 0 else _("{time} behind the ghost")
            return [words.format(time=clock_text(abs(lead)))]
        if not row.counted:
            return [_("Shown, so not counted") if row.shown else _("Practice, so not ranked")]
        best = not row.helped and self.scores and self.scores[0].id == self.session.id
        par = [_("Par {moves}").format(moves=self.par)] if self.par else []
        return [*par, *marks_of(row), *([_("Your best score")] if best else [])]

    def _lines(self) -> list[tuple[str, int]]:
        bonuses = [(worded(name), points) for name, points in self.record.history.bonus.items()]
        return [(_("Points in play"), self.record.history.steps[-1].tally.points), *bonuses]

    def _draw_count(self, ui: Kit, area: FRect) -> None:
        total = 0
        for n, (name, points) in enumerate(self._lines()):
            share = 1 if self._age == self._end else clamp((self._age - HUNG - 0.3) / _LINE - n, 0, 1)
            counted = round(points * share)
            total += counted
            y = area.y + 14 + n * 31
            ui.text(name, (area.x, y), 18, colour=ui.theme.ink if share else ui.theme.soft, limit=area.w - 76)
            if share:
                ui.text(f"+{number(counted)}" if n else number(counted), (area.right, y), 18, "bold", align=RIGHT)
        ui.box(FRect(area.x, area.bottom - 58, area.w, 1), (*ui.theme.accent, 140), radius=0)
        ui.text(_("Score"), (area.x, area.bottom - 28), 24, "serif", ui.theme.accent, limit=area.w - 140)
        ui.text(number(total), (area.right, area.bottom - 28), 38, "bold", ui.theme.accent, RIGHT)

    def _skip(self) -> None:
        self._age, self.deaf = self._end, QUIET if self._age < HUNG else 0
        self.celebration.finish()
