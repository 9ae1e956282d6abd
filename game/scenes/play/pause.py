"""The menu inside a game. The clock stands still while it is open."""

from pygame import FRect

from game.midend.advisor import Advisor
from game.scenes.dialogs import Overlay
from game.text import _
from game.ui.commands import Offers
from game.ui.kit import Kit
from game.ui.pen import CENTRE

_ROWS = {
    64: ("new_deal", "restart", "replay_so_far"),
    118: ("rules", "controls", "settings"),
    240: ("go_back", "show_win"),
    376: ("menu",),
}
_LEAVING = "new_deal", "restart", "replay_so_far", "go_back", "show_win"


class PauseScene(Overlay):
    focus = "resume"

    def __init__(self, table_offers: Offers, advisor: Advisor) -> None:
        self._table_offers, self._advisor = table_offers, advisor

    def offers(self) -> Offers:
        leaving = {id: self.then(self._table_offers[id]) if self._table_offers[id] else None for id in _LEAVING}
        return {**leaving, "rules": self._table_offers["rules"], "resume": self.back}

    def draw(self, ui: Kit) -> None:
        rows = {y: [ui.command(id, tip="") for id in ids] for y, ids in _ROWS.items()}
        room = self.frame(ui, _("Paused"), 680, 420, max(ui.row_width(row, size=16) for row in rows.values()))
        ui.button(FRect(room.topleft, (room.w, 52)), ui.command("resume", style="primary"), 20)
        ui.text(_("The solver"), (room.centerx, room.y + 194), 20, "serif", ui.theme.accent, CENTRE, room.w)
        note = _("These look at the hidden cards, so they mark the deal as helped.")
        ui.text(note, (room.centerx, room.y + 219), 15, colour=ui.theme.soft, align=CENTRE, limit=room.w)
        for y, row in rows.items():
            ui.row(FRect(room.x, room.y + y, room.w, 44), row, size=16)
            if "show_win" in _ROWS[y] and self._advisor.can_help:
                place, note = FRect(room.x, room.y + 294, room.w, 50), _("Shows whether a win is still there")
                ui.switch(place, "lamp", _("Winnable lamp"), self._advisor.lamp_lit, self._advisor.toggle_lamp, note)
