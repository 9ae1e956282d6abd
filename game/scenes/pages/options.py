"""What the menu's game is played with: its option, the level of new deals, and Rush's clock."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from engine import GAMES
from game.play.preferences import Preferences
from game.scenes.dialogs import Overlay
from game.scenes.navigator import Navigator
from game.store.settings import DEALS
from game.text import _
from game.text.games import TEXTS, game_name, level_name, option_name
from game.text.rush import timing_names
from game.ui.kit import Button, Kit


class OptionsScene(Overlay):
    focus = "done"

    def __init__(self, go: Navigator, preferences: Preferences) -> None:
        self._go, self._preferences = go, preferences

    def draw(self, ui: Kit) -> None:
        preferences, rules = self._preferences, self._preferences.game
        room, family = self.frame(ui, game_name(rules.family), 640, 342), rules.family
        if other := next((game for game in GAMES.values() if game.family == family and game is not rules), None):
            place, choose = FRect(room.x - 8, room.y, room.w + 16, 52), partial(preferences.choose_game, other)
            ui.switch(place, "option", option_name(family), bool(rules.option), choose, _(TEXTS[family].option_note))
        levels = {level: level_name(level) for level in DEALS}
        self._draw_choice(ui, FRect(room.x, room.y + 66, room.w, 68), "deals", _("Classic deals"), levels)
        note = _(
            "Easy, medium and hard can be won without peeking. “Any deal” is a plain shuffle, and may be impossible."
        )
        ui.paragraph(note, (room.x, room.y + 142), room.w, 15, ui.theme.soft, limit=46)
        self._draw_choice(ui, FRect(room.x, room.y + 200, room.w, 68), "rush_clock", _("Rush clock"), timing_names())
        number = Button("number", _("Deal by number"), self.then(partial(self._go.deal_number, rules)), "number")
        ui.row(
            FRect(room.x, room.bottom - 46, room.w, 46), [number, Button("done", _("OK"), self.back, style="primary")]
        )

    def _draw_choice(self, ui: Kit, area: FRect, setting: str, label: str, options: Mapping[str, str]) -> None:
        def pick(value: str) -> None:
            self._preferences.change(**{setting: value})

        with ui.transcript.muted():
            ui.text(label, (area.x, area.y + 12), font="bold", limit=area.w)
        place = FRect(area.x, area.bottom - 40, area.w, 40)
        ui.choice(place, setting, label, options, getattr(self._preferences.settings, setting), pick)
