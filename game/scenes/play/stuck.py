"""The end of a game that is not won: how far it came, and what can be done now."""

from pygame import FRect

from engine.score import progress_made
from game.art import shapes
from game.scenes.graph import Graph
from game.scenes.play.ending import EndingScene
from game.scenes.play.seat import Seat
from game.table.view import TableView
from game.text import _
from game.text.numbers import clock_text, number, percent, points_text
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split


def stuck_words(no_moves: bool) -> tuple[str, str]:
    if no_moves:
        return _("No moves left"), _("The stock is empty.")
    return _("Dead end"), _("No move leads to a new card, or gets one home.")


class StuckScene(EndingScene):
    size = 740, 640

    def __init__(self, seat: Seat, table: TableView, table_offers: Offers) -> None:
        super().__init__(seat, table, table_offers)
        assert self.review
        self.graph = Graph(self.review)

    def offers(self) -> Offers:
        ways = {id: self.table_offers[id] for id in ("undo", "go_back", "review", "restart")}
        return {**super().offers(), **{id: way and self.then(way) for id, way in ways.items()}}

    def title(self) -> str:
        return super().title() if self.session.over else stuck_words(self.row.status == "lost")[0]

    def facts(self) -> list[str]:
        return super().facts() if self.session.over else [stuck_words(self.row.status == "lost")[1], *self.verdict]

    def draw_body(self, ui: Kit, area: FRect) -> None:
        row = self.row
        self._draw_progress(ui, FRect(area.topleft, (area.w, 120)))
        figures = (
            (_("Score"), number(row.score)),
            (_("Best streak"), f"×{row.heat}" if row.heat else "–"),
            (_("Moves"), number(row.moves)),
            (_("Time"), clock_text(self.session.clock)),
        )
        for place, (caption, value) in zip(split(FRect(area.x, area.y + 128, area.w, 70), 4), figures, strict=True):
            ui.figure(caption, value, place.center, 30, ui.theme.accent, place.w)
        self.graph.draw_card(ui, FRect(area.x, area.y + 206, area.w, 176), ui.offers["review"])
        ways = (
            ui.command("undo", tip=""),
            ui.command("go_back", tip="", face=_("Back to winnable")),
            ui.command("restart"),
            Button("close", _("See the table"), None if self.session.over else self.back, "eye"),
        )
        ui.row(FRect(area.x, area.bottom - 44, area.w, 46), ways, 8)

    def _draw_progress(self, ui: Kit, area: FRect) -> None:
        history = self.record.history
        position, every = history.position, 4 * history.rules.decks
        ui.box(area, (0, 0, 0, 60), ui.theme.rule(30), 12)
        for n in range(every):
            colour = ui.theme.accent if n < position.runs_home else ui.theme.rule(45)
            ui.picture(shapes.spark(ui.px(34), colour), (area.centerx + (n - (every - 1) / 2) * 42, area.y + 32))
        share = progress_made(history.rules, history.steps[0].position, position)
        ui.meter(FRect(area.x + 28, area.y + 64, area.w - 56, 10), share, ui.theme.accent)
        words = _("You came {share} of the way").format(share=percent(share))
        ui.transcript.status(words, points_text(history.score))
        ui.text(words, (area.centerx, area.y + 96), 17, "bold", align=CENTRE, limit=area.w - 24)
