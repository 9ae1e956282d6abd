"""The frame that every ending has: a title, how it came out, and the ways on."""

from functools import partial

from pygame import FRect

from engine.play import Record
from game.progress import challenges
from game.replay.move_review import MoveReview
from game.scenes.play.seat import Seat
from game.scenes.scene import QUIET, Scene
from game.table.view import TableView
from game.text import _
from game.text.dates import day_and_month
from game.text.games import game_title
from game.text.numbers import points_text
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE

_MARGIN = 34


class EndingScene(Scene):
    """It lies over the table, and takes no key or click until the player's hands have rested."""

    overlay = True
    focus = "again"
    size: tuple[float, float] = 740, 290
    head = 116  # The height of the title and the line beneath it.

    def __init__(self, seat: Seat, table: TableView, table_offers: Offers) -> None:
        self.seat, self.session, self.table, self.table_offers = seat, seat.session, table, table_offers
        self.record, self.row = self.session.record, self.session.row
        self.review = MoveReview(self.record.game, seat.launcher) if self.record.game else None
        own = self.session.mode.challenge(self.record, self.row)
        self.challenge = challenges.accepted(seat.launcher.preferences, own)
        self.verdict = [challenges.verdict(self.challenge, *own.beat)] if own and self.challenge else []
        self.deaf = 0 if self.session.given_up else QUIET

    def game(self) -> Record:
        return self.record

    def closed(self) -> None:
        if self.review:
            self.review.close()
            self.seat.library.review_finished()

    def offers(self) -> Offers:
        return {
            "back": self.seat.go.menu if self.session.over else self.back,
            "new_deal": self._follow if self.record.game else None,
            "copy_result": partial(self.seat.go.copy_result, self.record, self.review),
            "share": partial(self.seat.go.share, self.record),
        }

    def title(self) -> str:
        return _("Time's up") if self.session.time_left == 0 else _("The game is over")

    def facts(self) -> list[str]:
        return [game_title(self.row.rules), self.session.mode.title(self.row), *self.verdict]

    def again(self) -> Button:
        """The highlighted way on."""
        if self.row.daily:
            today = self.row.daily == self.seat.launcher.today()
            return Button("again", _("Today") if today else day_and_month(self.row.daily), self._to_the_day, "sun")
        return Button("again", _("Next deal") if self.record.game else _("Again"), self._follow, "cards")

    def draw(self, ui: Kit) -> None:
        panel = self.panel(ui)
        room = panel.inflate(-2 * _MARGIN, 0)
        self.foot = ui.h - panel.y - self.head + 40  # A message covers the title, and no button.
        ui.transcript.name(self.title(), dialog=not self.session.over)
        ui.panel(panel, 255)
        self.draw_title(ui, panel)
        facts, y = "  ·  ".join(self.facts()), panel.y + self.head - 28
        ui.text(facts, (panel.centerx, y), 17, "bold", ui.theme.soft, CENTRE, panel.w - 32)
        self.draw_body(ui, FRect(room.x, panel.y + self.head, room.w, panel.h - self.head - 82))
        buttons = (
            ui.command("menu", label=_("Menu")),
            ui.command("copy_result"),
            ui.command("share"),
            Button("watch", _("Replay"), partial(self.seat.launcher.watch_so_far, self.session), "replay"),
            self.again()._replace(style="primary"),
        )
        row = FRect(room.x, panel.bottom - 70, room.w, 46)
        ui.row(row, buttons, 8)
        ui.box(row.inflate(12, 12), ui.theme.panel, radius=0, alpha=min(2 * self.deaf / QUIET, 0.7))

    def panel(self, ui: Kit) -> FRect:
        return ui.middle(*self.size)

    def draw_title(self, ui: Kit, panel: FRect) -> None:
        ui.text(self.title(), (panel.centerx, panel.y + 46), 40, "serif", ui.theme.accent, CENTRE, panel.w - 68)

    def draw_body(self, ui: Kit, area: FRect) -> None:
        words = f"{self.session.mode.outcome(self.row)} · {points_text(self.row.score)}"
        ui.transcript.status(words)
        ui.text(words, (area.centerx, area.centery - 8), 30, "bold", align=CENTRE, limit=area.w)

    def _to_the_day(self) -> None:
        self.seat.go.menu()
        self.seat.go.today(self.row.daily, self.row.rules.family)

    def _follow(self) -> None:
        self.session.mode.follow(self.row)
