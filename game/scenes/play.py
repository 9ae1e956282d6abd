"""Playing a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import DRAW, HOME, REDO, UNDO, Action, History, IllegalMove, Move
from game.scenes import hud
from game.scenes.advisor import Advisor
from game.scenes.dialogs import Dialog
from game.scenes.pause import PauseScene
from game.scenes.scene import BAR, Scene
from game.scenes.tips import tips
from game.scenes.win import WinScene
from game.session import Session
from game.store import Recording
from game.table import timing
from game.table.hand import Hand
from game.table.keyboard import Keyboard
from game.table.mouse import Mouse
from game.ui.input import Pointer
from game.ui.kit import Kit
from game.ui.zones import Action as Command

if TYPE_CHECKING:
    from game.app import App

_ACTION_KEYS: dict[str, Action] = {
    "d": DRAW,
    **dict.fromkeys(("ctrl+z", "u", "z", "backspace"), UNDO),
    **dict.fromkeys(("ctrl+y", "ctrl+shift+z", "r", "y"), REDO),
}


class PlayScene(Scene):
    def __init__(self, app: App, recording: Recording, rival: History | None = None) -> None:
        super().__init__(app)
        self.session, self.history, self.rival = Session(recording), recording.history, rival
        self.showing = ""  # The caption of a winning line, while one is being played.
        self.table = self.new_table(self.history.rules, self.history.position, self._table_area())
        self.hand = Hand(self.table, self.attempt, self._refuse)
        self.mouse, self.keyboard = Mouse(self.hand), Keyboard(self.hand)
        self.advisor = Advisor(app, self.session, self.table, self._perform)
        self._score = float(self.history.steps[-1].tally.points)  # As shown: it rolls up to the real one.
        self._wait = self.table.deal(self.history, len(self.history.entries))  # Until the next automatic move.
        self._gap = timing.AUTO_GAP
        self._due = False  # Whether there may be one.
        self.advisor.position_changed()
        app.dealer.stock_up([self.history.rules])

    @property
    def stuck(self) -> bool:
        return self.session.status == "lost" or self.advisor.dead_end

    def game(self) -> History:
        return self.history

    def shown(self) -> None:
        self.advisor.light_lamp()

    def interrupt(self) -> None:
        self.mouse.cancel()
        self.session.save()

    def closed(self) -> None:
        self.advisor.stop()
        self.session.save()

    def attempt(self, action: Action) -> None:
        """The player's own move, undo or redo."""
        self.mouse.cancel()
        try:
            self._play(action)
        except IllegalMove as error:
            self._refuse(str(error))
            return
        self._take_over()
        self._gap = timing.AUTO_GAP
        self.app.toast.dismiss("refusal", "hint")
        if isinstance(action, Move) and self.session.status == "playing":
            self._teach()

    def new_deal(self) -> None:
        self._leave_for("New deal", partial(self.app.go.new_deal, self.history.rules))

    def restart(self) -> None:
        was, fresh = self.session.recording, self.history.upto(0)
        again = partial(self.app.go.play, fresh, helped=was.helped, daily=was.daily, level=was.level, rival=self.rival)
        self._leave_for("Restart", again)

    def watch(self, review: bool = False) -> None:
        self.app.go.replay(self.history.upto(len(self.history.entries)), self.session.recording.id, review)

    def back(self) -> None:
        if self.hand.chosen or self.table.spread is not None:
            self.mouse.cancel()
            self.table.open_out(None)
        else:
            self.app.scenes.push(PauseScene(self.app, self))

    def key(self, key: str) -> bool:
        zones = self.app.ui.zones
        if key in ("space", "return", "escape") and self._skip():
            return True
        commands: dict[str, Command] = {
            **dict.fromkeys(("n", "ctrl+n", "f2"), self.new_deal),
            "ctrl+r": self.restart,
            "h": self.advisor.hint,
            "p": self.back,
        }
        on_buttons = zones.by_keys and zones.focus in zones.all
        if key in _ACTION_KEYS:
            self.attempt(_ACTION_KEYS[key])
        elif key in commands:
            commands[key]()
        elif on_buttons and key == "escape":
            zones.focus, self.keyboard.visible = None, True
        elif key.endswith("tab") or (on_buttons and key in ("space", "return", "left", "right", "up", "down")):
            self.keyboard.visible = False
            return False
        elif self.mouse.held:
            return key != "escape"
        elif self.keyboard.key(key):
            zones.focus = None
            self._take_over()
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down":
            self.keyboard.visible = False
            if self._skip():
                return
        self.mouse.two_clicks = self.app.settings.two_clicks
        self.mouse.point(pointer)

    def update(self, dt: float) -> bool:
        self.mouse.update(dt)
        busy = self.table.update(dt)
        if self.on_top:
            if self.app.attended and self.session.tick(dt):
                self.app.redraw()
            busy |= self._move_by_itself(dt)
            if self.session.status == "won" and self.table.at_rest:
                self._celebrate()
        points = self.history.steps[-1].tally.points
        if self._score != points:
            near = abs(points - self._score) < 1 or self.table.calm
            self._score, busy = points if near else self._score + (points - self._score) * min(1, dt * 10), True
        return busy

    def draw(self, ui: Kit) -> None:
        noticed = self.stuck or bool(self.showing)
        self.foot = 26 + hud.NOTICE * noticed
        self.fit_table(self.table, self._table_area(), foot=hud.NOTICE * noticed)
        self._draw_bar(ui)
        if self.rival:
            hud.draw_race(ui, self.history, self.rival, self.session.clock)
        if self.showing:
            hud.draw_notice(ui, self.table.layout.piles, "Watch", self.showing, [("Take over", self._take_over, 140)])
        elif self.stuck:
            self._draw_stuck(ui)
        self.table.draw(ui.canvas, partial(self._draw_marks, ui))

    def _draw_marks(self, ui: Kit) -> None:
        if self.mouse.dragging or not self.mouse.held:
            self.hand.draw(ui.canvas, ring_chosen=not self.mouse.held)
        self.keyboard.draw(ui.canvas)

    def _draw_bar(self, ui: Kit) -> None:
        recording, history, lamp = self.session.recording, self.history, self.app.settings.lamp
        ui.bar(FRect(0, 0, ui.w, BAR))
        ui.button(FRect(8, 8, 42, 38), "", self.back, "menu", "quiet", "Menu", "Pause and menu (Esc)")
        roomy = ui.w > 1180 + 150 * lamp
        commands: list[tuple[str, Command | None, str, str]] = [
            ("New", self.new_deal, "cards", "New deal (N)"),
            ("Hint", self.advisor.hint, "hint", "Hint (H)"),
            ("Undo", partial(self.attempt, UNDO) if history.can_undo else None, "undo", "Undo (Ctrl+Z)"),
            ("Redo", partial(self.attempt, REDO) if history.can_redo else None, "redo", "Redo (Ctrl+Y)"),
        ]
        width = 90 if roomy else 48
        left = ui.w - 4 - len(commands) * (width + 6)
        for n, (label, command, icon, tip) in enumerate(commands):
            ui.button(FRect(left + n * (width + 6), 8, width, 38), label * roomy, command, icon, name=label, tip=tip)
        if lamp:
            hud.draw_lamp(ui, left - 6, self.advisor.verdict)
        middle = min(ui.w / 2, left - 185 - 130 * lamp)
        kind = f"Daily, {recording.daily:%d %b}" if recording.daily else (recording.level or "").capitalize()
        marks = [mark for mark in (kind, "Practice" * recording.practice, "Helped" * recording.helped) if mark]
        hud.draw_heading(ui, history, 58, middle - 228, marks)
        hud.draw_figures(ui, middle, history, len(history.entries), (self.session.clock, round(self._score)))

    def _draw_stuck(self, ui: Kit) -> None:
        lost = self.session.status == "lost"
        words = ("No moves left", "The stock is empty.") if lost else ("Dead end", "Only shuttling is left.")
        buttons: list[tuple[str, Command | None, float]] = [
            ("Undo", partial(self.attempt, UNDO), 70),
            ("Back to winnable", self.advisor.go_back, 150),
            ("Review", partial(self.watch, review=True), 82),
            ("Restart", self.restart, 82),
            ("New deal", self.new_deal, 104),
        ]
        hud.draw_notice(ui, self.table.layout.piles, *words, buttons)

    def _table_area(self) -> FRect:
        top = BAR + hud.RACE_BAR * bool(self.rival)
        return FRect(0, top, self.app.ui.w, self.app.ui.h - top)

    def _play(self, action: Action, animate: bool = True) -> None:
        self.session.play(action)
        if animate:
            self._wait = self.table.play(self.history, len(self.history.entries))
        self._due = True
        self.keyboard.position_changed()
        self.advisor.position_changed()
        if self.session.status == "lost":
            self.app.audio.play("stuck")

    def _refuse(self, reason: str) -> None:
        self.app.toast.say(reason, "refusal")
        self.app.audio.play("refuse")

    def _teach(self) -> None:
        seen, toast = self.app.settings.tips_seen, self.app.toast
        for name, text in tips(self.history, self.table):
            if name not in seen and (name == "refill" or not toast.text):
                seen.append(name)
                toast.say(text, "tip")
                return

    def _perform(self, actions: list[Action], caption: str) -> None:
        """Make moves for the player: one by one under a caption, or else all at once."""
        if caption:
            self.session.perform(actions)
            self.showing, self._due = caption, True
        elif actions:
            self._take_over()
            self._rush(actions)

    def _rush(self, actions: list[Action]) -> None:
        for action in actions:
            self._play(action, animate=False)
        self.table.show(self.history.position)

    def _take_over(self) -> None:
        self.session.queue.clear()
        self.showing = ""

    def _skip(self) -> bool:
        """Cut short whatever is going on by itself. True if anything was."""
        if self.showing and self.session.queue:
            self._take_over()
        elif self.session.queue or self.session.status == "won":
            self._rush(list(self.session.queue))
            self._take_over()
            self._celebrate()
        else:
            return False
        return True

    def _move_by_itself(self, dt: float) -> bool:
        self._wait -= dt
        if not self._due or self.hand.chosen:
            return False
        if self._wait > 0:
            return True
        action = self.session.next_automatic(self.app.settings.auto_home)
        if action is None:
            self._due, self.showing = False, ""
            return True
        if isinstance(action, Move) and action.target == HOME:
            self.mouse.card_left(self.table.run_rect(action.source))
        self._play(action)
        if self.showing:
            self._wait += timing.SHOWN_GAP / self.table.speed
        else:
            self._wait, self._gap = self._gap / self.table.speed, max(self._gap * 0.85, timing.AUTO_FASTEST)
        return True

    def _celebrate(self) -> None:
        self.app.scenes.reset(WinScene(self.app, self.session.recording, self.table, self.rival))

    def _leave_for(self, name: str, command: Command) -> None:
        """Ask first, if that gives up a game that is going well enough."""
        if self.stuck or not self.history.entries:
            command()
        else:
            text = "This game will count as not won. It stays under Replays, where you can take it up again."
            self.app.scenes.push(Dialog(self.app, f"{name}?", text, {"Keep playing": None, name: command}))
