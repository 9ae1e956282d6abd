"""The replay viewer."""

from __future__ import annotations

from bisect import bisect_right
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import History, Move
from game.scenes import hud, review
from game.scenes.move_list import MoveList
from game.scenes.playback import Playback
from game.scenes.scene import BAR, Scene
from game.scenes.timeline import Timeline, mark_colours
from game.table.mouse import toggle_spread
from game.ui.input import Pointer
from game.ui.kit import CENTRE, RIGHT, Kit, Style
from game.ui.zones import Action

if TYPE_CHECKING:
    from game.app import App

_DECK = 116  # The height of the timeline and its buttons.
_PANEL = 272


class ReplayScene(Scene):
    foot = _DECK + 14

    def __init__(self, app: App, history: History, stored: int | None, reviewing: bool) -> None:
        super().__init__(app)
        self.original, self.stored = history, stored
        self.panel = app.ui.w >= 1150 or reviewing
        self.table = self.new_table(history.rules, history.steps[0].position, self._table_area())
        app.deck.draw_ahead(len(history.pack))  # A seek may show any of them.
        self.playback = Playback(history, self.table)
        self.timeline, self.moves, self.review = Timeline(history), MoveList(), review.Review(self)
        if reviewing:
            self.playback.seek(self.playback.length)
        else:
            self.playback.restart()
        # A game that its player may yet finish is not looked into unasked.
        if reviewing or stored is None or history.status != "playing":
            self.review.start()

    @property
    def clean(self) -> bool:
        return self.playback.history is not self.original

    def game(self) -> History:
        return self.playback.history

    def closed(self) -> None:
        self.review.stop()

    def peek(self) -> None:
        """Hidden cards are being used, which helps with a game that can still be played on."""
        if self.stored is not None and self.original.status != "won":
            self.app.go.mark_helped(self.stored, unfinished=self.original.status == "playing")

    def play_on(self, advice: Move | None = None) -> None:
        self.app.go.retry(self.playback.history.upto(self.playback.index), advice)

    def key(self, key: str) -> bool:
        playback, zones = self.playback, self.app.ui.zones
        if key == "space" and zones.by_keys and zones.focus in zones.all:
            return False
        commands: dict[str, Action] = {
            "space": playback.toggle,
            "k": playback.toggle,
            "left": partial(playback.step, -1),
            "right": partial(playback.step, 1),
            "up": partial(self._to_mark, -1),
            "down": partial(self._to_mark, 1),
            "page up": partial(self._to_mark, -1),
            "page down": partial(self._to_mark, 1),
            "home": partial(playback.seek, 0),
            "end": partial(playback.seek, playback.length),
            "+": partial(playback.change_speed, 1),
            "-": partial(playback.change_speed, -1),
            "x": self._toggle_hidden,
            "c": self._toggle_clean,
            "l": self._toggle_panel,
            "w": self._to_last_win,
            "p": self.play_on,
            "e": self._share,
        }
        if key in commands:
            commands[key]()
        return key in commands

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "right":
            self.playback.playing = False
            toggle_spread(self.table, pointer.at)
        elif pointer.kind == "down":
            self.table.open_out(None)

    def scroll(self, steps: int) -> None:
        ui = self.app.ui
        if self.panel and ui.zones.pointer[0] > ui.px(ui.w - _PANEL):
            self.moves.scroll(steps)
        else:
            self.playback.step(steps)

    def update(self, dt: float) -> bool:
        busy = self.table.update(dt)
        return (self.on_top and self.playback.update(dt)) or busy or (self.playback.playing and self.playback.speed > 1)

    def draw(self, ui: Kit) -> None:
        self.fit_table(self.table, self._table_area(), self.playback.speed)
        self._draw_bar(ui)
        if self.panel:
            side = FRect(ui.w - _PANEL, BAR, _PANEL + 1, ui.h - BAR - _DECK)
            ui.canvas.shade(ui.pixels(side), 0.3)
            self.review.draw(ui, FRect(side.x + 14, side.y + 10, _PANEL - 28, review.HEIGHT - 22))
            ui.box(FRect(side.x + 14, side.y + review.HEIGHT, _PANEL - 28, 1), ui.theme.rule(40), radius=0)
            listed = FRect(side.x + 5, side.y + review.HEIGHT + 7, _PANEL - 10, side.h - review.HEIGHT - 9)
            self.moves.draw(ui, listed, self.playback.history, self.playback.index, self.playback.seek)
        self._draw_deck(ui)
        self.table.draw(ui.canvas)
        if not any(self.table.position.tableau) and self.table.at_rest and self.original.status == "won":
            x, y = self.table.layout.piles.centerx / ui.scale, (ui.h - _DECK + BAR) / 2 + 40
            hud.draw_laurel(ui, (x, y))

    def _draw_bar(self, ui: Kit) -> None:
        playback = self.playback
        step = playback.history.steps[playback.index]
        ui.bar(FRect(0, 0, ui.w, BAR))
        ui.button(FRect(8, 8, 42, 38), "", self.back, "back", "quiet", "Back", "Back (Esc)")
        middle = min(ui.w / 2, ui.w - 550)
        hud.draw_heading(ui, self.original, 58, middle - 228, ["Replay"])
        hud.draw_figures(ui, middle, playback.history, playback.index)
        over = self.original.rules.status(step.position) == "won"
        race = self._race if self.original.clock else None
        play_on = None if over else self.play_on
        tip = "A practice game from this position (P)"
        ui.button(FRect(ui.w - 366, 8, 156, 38), "Play from here", play_on, "play", tip=tip, size=16)
        ui.button(FRect(ui.w - 204, 8, 92, 38), "Race", race, "flag", tip="Play this deal against its ghost", size=16)
        ui.button(FRect(ui.w - 106, 8, 96, 38), "Share", self._share, "share", size=16)

    def _draw_deck(self, ui: Kit) -> None:
        playback, top = self.playback, ui.h - _DECK
        ui.bar(FRect(0, top, ui.w, _DECK + 1))
        self._draw_key(ui, top + 13)
        line = FRect(18, top + 23, ui.w - 36, 34)
        self.timeline.draw(ui, line, playback.index, self.review.found.verdicts, playback.seek)
        y, playing = top + 67, playback.playing
        transport: tuple[tuple[str, Action, str], ...] = (
            ("first", partial(playback.seek, 0), "Start (Home)"),
            ("mark-back", partial(self._to_mark, -1), "Previous mark (Up)"),
            ("back", partial(playback.step, -1), "Step back (Left)"),
            ("play", playback.toggle, "Play or pause (Space)"),
            ("forward", partial(playback.step, 1), "Step on (Right)"),
            ("mark-forward", partial(self._to_mark, 1), "Next mark (Down)"),
            ("last", partial(playback.seek, playback.length), "End (End)"),
        )
        for n, (icon, action, tip) in enumerate(transport):
            place, main = FRect(ui.w / 2 - 159 + n * 46, y, 42, 40), icon == "play"
            picture = "pause" if main and playing else icon
            ui.button(place, "", action, picture, "primary" if main else "quiet", f"transport: {icon}", tip)
        ui.button(FRect(16, y + 3, 36, 34), "−", partial(playback.change_speed, -1), name="Slower", tip="Slower (−)")
        ui.text(f"{playback.speed:g}×", (80, y + 20), 17, "bold", align=CENTRE)
        ui.button(FRect(108, y + 3, 36, 34), "+", partial(playback.change_speed, 1), name="Faster", tip="Faster (+)")
        pace = self._toggle_pace if self.original.clock else None
        tip = "The player's own timing, with long pauses cut"
        ui.button(FRect(154, y + 3, 96, 34), "Own pace", pace, "", _style(playback.own_pace), tip=tip, size=15)
        views = {False: "As played", True: "Clean"}
        ui.choice(FRect(ui.w - 294, y + 3, 176, 34), "View", views, self.clean, self._set_clean, 15)
        hidden, listed = FRect(ui.w - 108, y + 3, 42, 34), FRect(ui.w - 58, y + 3, 42, 34)
        ui.button(hidden, "", self._toggle_hidden, "eye", _style(self.table.reveal), "Hidden", "Show hidden cards (X)")
        ui.button(listed, "", self._toggle_panel, "list", _style(self.panel), "Panel", "Review and moves (L)")

    def _draw_key(self, ui: Kit, y: float) -> None:
        rules, x = self.original.rules, 18.0
        names = {"deal": "stock", "refill": "refill" * rules.has_waste, "undo": "undo", "run": "finished run"}
        key = [(names[kind], colour, 3) for kind, colour in mark_colours(ui.theme).items() if names[kind]]
        if self.review.started:
            key += [(word, colour, 14) for word, colour in hud.VERDICTS.items()]
        for word, colour, width in key:
            ui.box(FRect(x, y - 4, width, 9), colour, radius=1)
            x += width + 20 + ui.text(word, (x + width + 5, y), 13, colour=ui.theme.soft)
        where = f"{self.playback.index:,} of {self.playback.length:,}"
        ui.text(where, (ui.w - 18, y), 14, "bold", ui.theme.soft, RIGHT)

    def _table_area(self) -> FRect:
        ui = self.app.ui
        return FRect(0, BAR, ui.w - _PANEL * self.panel, ui.h - BAR - _DECK)

    def _race(self) -> None:
        self.app.go.play(self.original.upto(0), rival=self.original)

    def _to_mark(self, way: int) -> None:
        self.playback.seek(self.timeline.beside(self.playback.index, way))

    def _to_last_win(self) -> None:
        self.panel = True
        self.fit_table(self.table, self._table_area(), self.playback.speed)
        self.review.jump()

    def _toggle_pace(self) -> None:
        self.playback.own_pace = not self.playback.own_pace

    def _toggle_panel(self) -> None:
        self.panel = not self.panel

    def _toggle_hidden(self) -> None:
        self.table.reveal = not self.table.reveal
        self.table.show(self.table.position)
        self.peek()

    def _toggle_clean(self) -> None:
        self._set_clean(not self.clean)

    def _set_clean(self, clean: bool) -> None:
        if clean == self.clean:
            return
        playback, standing = self.playback, [0, *self.original.standing()]
        # Keep to the same point of the game, or the last that both views have.
        if clean:
            index = bisect_right(standing, self.original.steps[playback.index].line) - 1
        else:
            index = standing[playback.index]
        playback.load(self.original.clean() if clean else self.original, index)
        self.timeline = Timeline(playback.history)
        if self.review.started:
            self.review.start()

    def _share(self) -> None:
        self.playback.playing = False
        self.app.go.share(self.playback.history, self.playback.index)


def _style(on: bool) -> Style:
    return "chosen" if on else "plain"
