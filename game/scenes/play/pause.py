"""The menu inside a game or a run. The clock stands still while it is open."""

from pygame import FRect

from game.play.hints import Hints
from game.scenes.dialogs import Overlay
from game.text import _
from game.ui.commands import Offers
from game.ui.kit import Kit
from game.ui.pen import CENTRE

_GAME, _SOLVER = ("new_deal", "restart", "replay_so_far", "give_up"), ("go_back", "show_win")


class PauseScene(Overlay):
    """It shows what the table offers."""

    focus = "resume"

    def __init__(self, table_offers: Offers, hints: Hints) -> None:
        self._table_offers, self._hints = table_offers, hints

    def offers(self) -> Offers:
        leaving = {id: way and self.then(way) for id, way in self._table_offers.items() if id in _GAME + _SOLVER}
        return {**leaving, "rules": self._table_offers["rules"], "resume": self.back}

    def draw(self, ui: Kit) -> None:
        game, pages, solver, menu = (
            [ui.command(id, tip="") for id in ids if id in ui.offers]
            for ids in (_GAME, ("rules", "controls", "settings"), _SOLVER, ("menu",))
        )
        rows = [(64, game), (118, pages), (240, solver), (376, menu)] if self._hints.can_help else []
        rows = rows or [(64, pages), (118, game), (172, menu)]
        needs = max(ui.row_width(row, size=16) for _y, row in rows)
        room = self.frame(ui, _("Paused"), 680, rows[-1][0] + (44 if self._hints.can_help else 76), needs)
        ui.button(FRect(room.topleft, (room.w, 52)), ui.command("resume", style="primary"), 20)
        for y, row in rows:
            ui.row(FRect(room.x, room.y + y, room.w, 44), row, size=16)
            if row is solver:
                self._draw_solver(ui, room)
        if not self._hints.can_help:
            note = _("The clock stands. If you leave, the game waits for you.")
            ui.text(note, (room.centerx, room.bottom - 8), 15, colour=ui.theme.soft, align=CENTRE, limit=room.w)

    def _draw_solver(self, ui: Kit, room: FRect) -> None:
        ui.text(_("The solver"), (room.centerx, room.y + 194), 20, "serif", ui.theme.accent, CENTRE, room.w)
        note = _("These look at the hidden cards, so they mark the deal as helped.")
        ui.text(note, (room.centerx, room.y + 219), 15, colour=ui.theme.soft, align=CENTRE, limit=room.w)
        place, note = FRect(room.x, room.y + 294, room.w, 50), _("Shows whether a win is still there")
        ui.switch(place, "lamp", _("Winnable lamp"), self._hints.lamp_lit, self._hints.toggle_lamp, note)
