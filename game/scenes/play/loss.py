"""The end of a game that is stuck: how far it came, and what can be done now."""

from functools import partial

from pygame import FRect

from engine.score import way_come
from game.art import shapes
from game.midend.challenges import verdict
from game.midend.games import Games
from game.midend.session import Session
from game.scenes.dialogs import Overlay
from game.scenes.graph import Graph
from game.scenes.navigator import Navigator
from game.text import _
from game.text.numbers import clock_text, number, percent, points_text
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split

_WAYS = "undo", "go_back", "review", "restart", "new_deal"


def stuck_words(no_moves: bool) -> tuple[str, str]:
    if no_moves:
        return _("No moves left"), _("The stock is empty.")
    return _("Dead end"), _("Cards can only go back and forth.")


class LossScene(Overlay):
    focus = "new_deal"

    def __init__(self, session: Session, table_offers: Offers, go: Navigator, games: Games) -> None:
        history = session.history
        self._session, self._table_offers, self._go, self.graph = session, table_offers, go, Graph(games.coach(history))
        self._challenge = games.challenges.of("deal", history.rules, history.deal)

    def closed(self) -> None:
        self.graph.coach.close()

    def offers(self) -> Offers:
        history = self._session.history
        return {id: self.then(self._table_offers[id]) if self._table_offers[id] else None for id in _WAYS} | {
            "copy_result": partial(self._go.copy_result, history, self.graph.coach),
            "share": partial(self._go.share, history, len(history.entries)),
        }

    def draw(self, ui: Kit) -> None:
        session, history, soft = self._session, self._session.history, ui.theme.soft
        back = (
            ui.command("undo", tip=""),
            ui.command("go_back", tip="", face=_("Back to winnable")),
            ui.command("copy_result"),
            ui.command("share"),
        )
        onward = (
            Button("close", _("See the table"), self.back, "eye"),
            ui.command("restart"),
            ui.command("new_deal", tip="", style="primary"),
        )
        title, cause = stuck_words(session.status == "lost")
        room = self.frame(ui, title, 640, 500, max(ui.row_width(back), ui.row_width(onward)))
        cause = f"{cause} {verdict(self._challenge, history.score)}." if self._challenge else cause
        ui.text(cause, (room.centerx, room.y + 2), 17, colour=soft, align=CENTRE, limit=room.w)
        self._draw_way(ui, FRect(room.x, room.y + 30, room.w, 120))
        figures = (
            (_("Score"), number(history.score)),
            (_("Best streak"), f"×{max(session.row.heat, 1)}" if history.scoring > 1 else "–"),
            (_("Moves"), number(history.move_count)),
            (_("Time"), clock_text(history.clock)),
        )
        for place, (caption, value) in zip(split(FRect(room.x, room.y + 156, room.w, 70), 4), figures, strict=True):
            ui.figure(caption, value, place.center, 30, ui.theme.accent, place.w)
        self.graph.draw_card(ui, FRect(room.x, room.y + 234, room.w, 148), ui.offers["review"])
        ui.row(FRect(room.x, room.bottom - 102, room.w, 44), back)
        ui.row(FRect(room.x, room.bottom - 48, room.w, 48), onward)

    def _draw_way(self, ui: Kit, area: FRect) -> None:
        history = self._session.history
        position, every = history.position, 4 * history.rules.decks
        ui.box(area, (0, 0, 0, 60), ui.theme.rule(30), 12)
        for n in range(every):
            colour = ui.theme.accent if n < position.runs_home else ui.theme.rule(45)
            ui.picture(shapes.spark(ui.px(34), colour), (area.centerx + (n - (every - 1) / 2) * 42, area.y + 32))
        share = way_come(history.rules, history.steps[0].position, position)
        ui.meter(FRect(area.x + 28, area.y + 64, area.w - 56, 10), share, ui.theme.accent)
        words = _("You came {share} of the way").format(share=percent(share))
        ui.transcript.status(words, points_text(history.score))
        ui.text(words, (area.centerx, area.y + 96), 17, "bold", align=CENTRE, limit=area.w - 24)
