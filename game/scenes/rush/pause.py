"""The menu inside a run. The cards are hidden while it is open."""

from functools import partial

from pygame import FRect

from game.midend.games import Games
from game.midend.rush import RushSession
from game.scenes.dialogs import Overlay
from game.scenes.navigator import Navigator
from game.text import _
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE


class RushPauseScene(Overlay):
    focus = "resume"

    def __init__(self, session: RushSession, go: Navigator, games: Games) -> None:
        self._session, self._go, self._games = session, go, games

    def offers(self) -> Offers:
        return {"resume": self.back, "rules": partial(self._go.rules, self._session.run.rules, "rush")}

    def draw(self, ui: Kit) -> None:
        give_up = self.then(partial(self._games.give_up_run, self._session)) if self._session.run.rounds else None
        pages = [ui.command(id, tip="") for id in ("rules", "controls", "settings")]
        ways = ui.command("menu"), Button("give_up", _("Give up"), give_up, "flag")
        room = self.frame(ui, _("Paused"), 600, 206, max(ui.row_width(row, size=16) for row in (pages, ways)))
        note = _("The clock stands. If you leave, the run waits for you.")
        ui.paragraph(note, (room.centerx, room.y - 6), room.w, 16, ui.theme.soft, CENTRE, 40)
        ui.button(FRect(room.x, room.y + 34, room.w, 52), ui.command("resume", style="primary"), 20)
        ui.row(FRect(room.x, room.y + 108, room.w, 44), pages, size=16)
        ui.row(FRect(room.x, room.y + 162, room.w, 44), ways, size=16)
