"""The title screen: the two games, over a table that plays itself."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import GAMES, History, Rules
from game.art import shapes
from game.resources import ASSETS
from game.scenes.deal_number import DealNumberScene
from game.scenes.scene import BAR, Scene
from game.store import GameRow
from game.ui.kit import CENTRE, RIGHT, Kit, split
from game.ui.words import DEALS, clock_text, counted, game_text

if TYPE_CHECKING:
    from game.app import App
    from game.scenes.playback import Playback

_TITLE = 168
_VEIL = 320  # Pixels: the shadow is laid in strips, to save memory.
_DEMO_STARTS = 0.1  # Seconds: the first picture is the menu alone, and waits for no card to be drawn.
_DEMO_FROM = 70  # Moves into the demonstration, where its piles have grown.
_DEMO_RESTS = 60  # Seconds without a sign of the player.


class MenuScene(Scene):
    focus = "brown-recluse: play"
    foot = 348

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.demo: Playback | None = None
        self.unfinished: dict[str, GameRow | None] = {}
        self._age = 0.0

    def shown(self) -> None:
        self.unfinished = {game: self.app.journal.unfinished(game) for game in GAMES}

    def back(self) -> None:
        pass

    def update(self, dt: float) -> bool:
        app = self.app
        self._age += dt
        if self.demo is None:
            if self._age > _DEMO_STARTS:
                self.demo = self._start_demo()
                app.dealer.stock_up(app.go.chosen_games())
            return True
        if self.on_top and app.attended and app.idle < _DEMO_RESTS and not app.settings.reduced_motion:
            if not self.demo.playing and self.demo.table.at_rest:
                self.demo.restart()
            self.demo.update(dt)
        return self.demo.table.update(dt)

    def draw(self, ui: Kit) -> None:
        if self.demo:
            self.fit_table(self.demo.table, self._table_area(), pace=0.7)
            self.demo.table.draw(ui.canvas)
        # The table sinks into shadow towards the panels, so that it does not compete with them.
        dusk = shapes.gloom((_VEIL, ui.screen.h - ui.px(_TITLE)), ui.theme.edge)
        for x in range(0, ui.screen.w, _VEIL):
            ui.canvas.image(dusk, x, ui.px(_TITLE))
        ui.artwork("title", FRect(ui.w / 2 - 252, 0, 504, _TITLE))
        games = self.app.go.chosen_games()
        width = min(432 * len(games), ui.w - 20)
        panels = split(FRect((ui.w - width) / 2, ui.h - 336, width, 266), len(games), 20)
        for rules, area in zip(games, panels, strict=True):
            self._draw_game(ui, rules, area)
        deals = FRect(ui.w / 2 - 260, ui.h - 60, 520, 50)
        ui.panel(deals, 255)
        ui.text("New deals", (deals.x + 98, deals.centery), 16, "bold", ui.theme.soft, RIGHT)
        ui.choice(FRect(deals.x + 112, deals.y + 8, 398, 34), "Deals", DEALS, self.app.settings.deals, self._set_deals)
        self._draw_links(ui)

    def _draw_game(self, ui: Kit, rules: Rules, area: FRect) -> None:
        go, family, text = self.app.go, rules.family, game_text(rules.family)
        ui.panel(area, 255)
        ui.artwork(family, FRect(area.x + 16, area.y + 12, 88, 88))
        ui.text(rules.name, (area.x + 118, area.y + 32), 30, "serif", ui.theme.accent)
        ui.paragraph(text["summary"], (area.x + 118, area.y + 53), area.w - 150, 16, ui.theme.soft)
        row = FRect(area.x + 18, area.y + 110, area.w - 36, 50)
        new = partial(go.new_deal, rules)
        if stored := self.unfinished[rules.id]:
            left = FRect(row.topleft, (row.w * 0.6, row.h))
            ui.button(left, "", partial(go.resume, stored.id), style="primary", name=f"{family}: play")
            ui.text("Continue", (left.centerx, left.y + 16), 19, "bold", ui.theme.panel, CENTRE)
            standing = f"{counted(stored.moves, 'move')} · {clock_text(stored.clock)}"
            ui.text(standing, (left.centerx, left.y + 36), 14, "bold", ui.theme.panel, CENTRE)
            ui.button(FRect(left.right + 8, row.y, row.w * 0.4 - 8, row.h), "New game", new, name=f"{family}: new")
        else:
            ui.button(row, "New game", new, "play", "primary", f"{family}: play", size=21)
        daily, number, read = split(FRect(row.x, row.bottom + 8, row.w, 38), 3, 8)
        ui.button(daily, "Daily", partial(go.calendar, rules), "calendar", name=f"{family}: daily", size=16)
        ui.button(number, "By number", partial(self._by_number, rules), "number", name=f"{family}: number", size=16)
        ui.button(read, "Rules", partial(go.rules, rules), "book", name=f"{family}: rules", size=16)
        if other := next((game for game in GAMES.values() if game.family == family and game is not rules), None):
            option, label = FRect(row.x - 6, area.bottom - 54, row.w + 12, 46), rules.option or other.option or ""
            ui.switch(option, label, bool(rules.option), partial(self._choose, other), text["option"], 16)

    def _draw_links(self, ui: Kit) -> None:
        go = self.app.go
        left = ("Replays", go.library, "replay"), ("Statistics", go.statistics, "chart"), ("About", go.about, "info")
        right = (
            ("Settings", go.settings, "settings"),
            ("Controls", go.controls, "keys"),
            ("Quit", go.quit, "close"),
        )
        room = min((ui.w - 520) / 2, 300)
        for x, links in ((ui.w / 2 - 256 - room, left), (ui.w / 2 + 256, right)):
            for place, (label, action, icon) in zip(split(FRect(x, 50, room, 84), 3, 2), links, strict=True):
                ui.button(place, "", action, style="quiet", name=label)
                ui.box(FRect(place.centerx - 23, place.y + 8, 46, 46), (*ui.theme.panel, 150), ui.theme.accent, 23)
                ui.icon(icon, (place.centerx, place.y + 31), 22, ui.theme.accent)
                ui.text(label, (place.centerx, place.y + 68), 15, "bold", align=CENTRE)

    def _by_number(self, rules: Rules) -> None:
        self.app.scenes.push(DealNumberScene(self.app, rules))

    def _choose(self, rules: Rules) -> None:
        self.app.go.choose_game(rules)
        self.app.dealer.stock_up([rules])

    def _set_deals(self, level: str) -> None:
        self.app.change(deals=level)
        self.app.dealer.stock_up(self.app.go.chosen_games())
        self.app.toast.say("Shuffled at random: some cannot be won" if level == "any" else "Each is proved winnable")

    def _table_area(self) -> FRect:
        # As large as in play, and so running off the foot: the game that follows needs no card drawn again.
        return FRect(0, _TITLE - 4, self.app.ui.w, self.app.ui.h - BAR)

    def _start_demo(self) -> Playback:
        from game.scenes.playback import Playback
        from game.table.view import TableView

        game, deal, moves = (ASSETS / "demo.txt").read_text("utf-8").split(maxsplit=2)
        history = History(GAMES[game], int(deal)).play_text(moves)
        table = TableView(history.rules, history.position, self.app.deck, self.app.ui.pixels(self._table_area()))
        self.fit_table(table, self._table_area())
        table.popups = False
        demo = Playback(history, table)
        demo.restart(_DEMO_FROM)
        return demo
