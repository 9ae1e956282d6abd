"""Asking for a deal by its number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from engine import GameError, History, Rules
from engine.deals import parse_deal
from game.art.themes import BAD
from game.scenes.dialogs import Overlay
from game.system import clipboard
from game.ui.kit import CENTRE, Kit, split

if TYPE_CHECKING:
    from game.app import App

_LONGEST = 30


class DealNumberScene(Overlay):
    focus = "Deal"

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules = rules
        self.text = self.error = ""

    def key(self, key: str) -> bool:
        if key == "backspace":
            self.text = self.text[:-1]
        elif key == "ctrl+v":
            self.text = clipboard.read().strip()[:_LONGEST]
        elif len(key) == 1 and key in "0123456789#,.":
            self.text = (self.text + key)[:_LONGEST]
        elif key == "space" and not self.app.ui.zones.by_keys:
            self.text = (self.text + " ")[:_LONGEST]
        else:
            return False
        self.error = ""
        return True

    def draw(self, ui: Kit) -> None:
        room = self.frame(ui, f"Choose a {self.rules.name} deal", 560, 168)
        field = FRect(room.topleft, (room.w, 56))
        ui.box(field, (0, 0, 0, 110), BAD if self.error else ui.theme.accent)
        width = ui.text(self.text, field.center, 28, "bold", align=CENTRE, limit=field.w - 24) if self.text else 0
        ui.box(FRect(field.centerx + width / 2 + 2, field.y + 13, 2, 30), ui.theme.accent, radius=0)
        note = self.error or "Type a number. The same number always gives the same cards."
        ui.paragraph(note, (room.centerx, field.bottom + 12), room.w, 16, BAD if self.error else ui.theme.soft, CENTRE)
        cancel, deal = split(FRect(room.x, room.bottom - 44, room.w, 44), 2)
        ui.button(cancel, "Cancel", self.back)
        ui.button(deal, "Deal", self._deal if self.text else None, style="primary")

    def _deal(self) -> None:
        try:
            self.app.go.play(History(self.rules, parse_deal(self.text)))
        except GameError as error:
            self.error = str(error)
