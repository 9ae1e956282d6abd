"""The menu inside a game. The clock stands still while it is open."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.dialogs import Overlay
from game.ui.kit import CENTRE, Kit, split
from game.ui.zones import Action

if TYPE_CHECKING:
    from game.app import App
    from game.scenes.play import PlayScene


class PauseScene(Overlay):
    focus = "Resume"

    def __init__(self, app: App, play: PlayScene) -> None:
        super().__init__(app)
        self.play = play

    def key(self, key: str) -> bool:
        if key == "p":
            self.back()
        return key == "p"

    def draw(self, ui: Kit) -> None:
        play, go, history = self.play, self.app.go, self.play.history
        room = self.frame(ui, "Paused", 680, 420)

        def row(y: float, *buttons: tuple[str, Action | None, str]) -> None:
            places = split(FRect(room.x, room.y + y, room.w, 44), len(buttons))
            for place, (label, action, icon) in zip(places, buttons, strict=True):
                ui.button(place, label, action, icon, size=16)

        ui.button(FRect(room.topleft, (room.w, 52)), "Resume", self.back, "play", "primary", size=20)
        row(
            64,
            ("New deal", self.then(play.new_deal), "cards"),
            ("Restart", self.then(play.restart), "restart"),
            ("Replay so far", self.then(play.watch) if history.entries else None, "replay"),
        )
        row(
            118,
            ("Rules", partial(go.rules, history.rules), "book"),
            ("Controls", go.controls, "keys"),
            ("Settings", go.settings, "settings"),
        )
        ui.text("The coach", (room.centerx, room.y + 194), 20, "serif", ui.theme.accent, CENTRE)
        note = "These look at the hidden cards, so they mark the game as helped."
        ui.text(note, (room.centerx, room.y + 219), 15, colour=ui.theme.soft, align=CENTRE)
        row(
            240,
            (
                "Back to the last winnable position",
                self.then(play.advisor.go_back) if history.can_undo else None,
                "undo",
            ),
            ("Show me a win", self.then(play.advisor.show_win), "eye"),
        )
        lamp = self.app.settings.lamp
        light = partial(self.app.change, lamp=not lamp)
        ui.switch(
            FRect(room.x, room.y + 294, room.w, 50), "Winnable lamp", lamp, light, "Shows whether a win is still there"
        )
        row(376, ("Main menu", go.menu, "menu"))
