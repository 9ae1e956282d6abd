"""Playing a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import DRAW, HOME, REDO, UNDO, Action, History, IllegalMove, Move
from engine.describe import move_words
from game.midend.session import Session
from game.scenes import hud
from game.scenes import play_controls as controls
from game.scenes.advisor import Advisor
from game.scenes.dialogs import Dialog
from game.scenes.pause import PauseScene
from game.scenes.scene import BAR, Scene
from game.scenes.tips import tips
from game.scenes.win import WinScene
from game.store import Recording
from game.table import timing
from game.table.hand import Hand
from game.table.keyboard import Keyboard
from game.table.mouse import Mouse
from game.ui.canvas import Item
from game.ui.input import Pointer
from game.ui.kit import Kit
from game.ui.words import game_text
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
        self.showing = False  # Whether a winning line is being played.
        self.pace = 1  # Of that line.
        self.table = self.new_table(self.history.rules, self.history.position, self._table_area())
        self.hand = Hand(self.table, self.attempt, self._refuse)
        self.mouse, self.keyboard = Mouse(self.hand), Keyboard(self.hand)
        self.advisor = Advisor(app, self.session, self.table, self._perform)
        self.score = float(self.history.steps[-1].tally.points)  # As shown: it rolls up to the real one.
        self._wait = self.table.deal(self.history, len(self.history.entries))  # Until the next automatic move.
        self._bar: tuple[object, list[Item]] = None, []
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
        seen, family = self.app.settings.tips_seen, self.history.rules.family
        if family not in seen and not self.history.entries:
            seen.append(family)
            self.app.toast.say(game_text(family)["welcome"], "tip")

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
        self.take_over()
        self._gap = timing.AUTO_GAP
        self.app.toast.dismiss("refusal", "hint")
        if isinstance(action, Move) and self.session.status == "playing":
            self._teach()

    def new_deal(self) -> None:
        self._leave_for("New deal", partial(self.app.go.new_deal, self.history.rules))

    def restart(self) -> None:
        was, fresh = self.session.recording.row, self.history.upto(0)
        again = partial(self.app.go.play, fresh, helped=was.helped, daily=was.daily, level=was.level, rival=self.rival)
        self._leave_for("Restart", again)

    def watch(self, review: bool = False) -> None:
        self.app.go.replay(self.history.upto(len(self.history.entries)), self.session.recording.id, review)

    def take_over(self) -> None:
        self.session.queue.clear()
        self.showing = False

    def toggle_pace(self) -> None:
        self.pace = 1 if self.pace > 1 else 5

    def finish(self) -> None:
        """Make at once the rest of the moves that are winning the game."""
        self._rush(list(self.session.queue))
        self.take_over()
        if self.session.status == "won":
            self._celebrate()

    def advise(self, move: Move) -> None:
        words = move_words(self.history.rules, self.history.position, move)
        self.app.toast.say(f"The win begins with: {words}", "hint")
        self.table.suggest(move)

    def back(self) -> None:
        if self.hand.chosen or self.table.spread is not None:
            self.mouse.cancel()
            self.table.open_out(None)
        else:
            self.app.scenes.push(PauseScene(self.app, self))

    def key(self, key: str) -> bool:
        zones = self.app.ui.zones
        on_buttons = zones.by_keys and zones.focus in zones.all
        if key in ("space", "return", "escape") and not on_buttons and self._skip():
            return True
        commands: dict[str, Command] = {
            **dict.fromkeys(("n", "ctrl+n", "f2"), self.new_deal),
            "ctrl+r": self.restart,
            "h": self.advisor.hint,
            "p": self.back,
        }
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
            self.take_over()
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
        if self.score != points:
            near = abs(points - self.score) < 1 or self.table.calm
            self.score, busy = points if near else self.score + (points - self.score) * min(1, dt * 10), True
        return busy

    def draw(self, ui: Kit) -> None:
        notice = controls.NOTICE * (self.stuck or self.showing)
        self.foot = 26 + notice
        self.fit_table(self.table, self._table_area(), self.pace if self.showing else 1, notice)
        self._draw_bar(ui)
        if self.rival:
            hud.draw_race(ui, self.history, self.rival, self.session.clock)
        controls.draw_notice(ui, self)
        self.table.draw(ui.canvas, partial(self._draw_marks, ui))

    def _draw_bar(self, ui: Kit) -> None:
        """While cards are dragged no button can be used, so the bar is listed afresh only when its figures change."""
        figures = self.session.clock // 1000, round(self.score), self.advisor.verdict, self.app.backdrop
        if self.mouse.dragging and self._bar[0] == figures:
            ui.canvas.items += self._bar[1]
        else:
            first = len(ui.canvas.items)
            controls.draw_bar(ui, self)
            self._bar = figures, ui.canvas.items[first:]

    def _draw_marks(self, ui: Kit) -> None:
        if self.mouse.dragging or not self.mouse.held:
            self.hand.draw(ui.canvas, ring_chosen=not self.mouse.held)
        self.keyboard.draw(ui.canvas)
        if self.keyboard.visible and self.table.spread is None:
            controls.draw_pile_numbers(ui, self)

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
            if name not in seen and (name == "refill" or not toast.text or toast.age > 4):
                seen.append(name)
                toast.say(text, "tip")
                return

    def _perform(self, actions: list[Action], watched: bool) -> None:
        """Make moves for the player: one by one, or else all at once."""
        if watched:
            self.session.perform(actions)
            self.showing = self._due = True
        elif actions:
            self.take_over()
            self._rush(actions)

    def _rush(self, actions: list[Action]) -> None:
        for action in actions:
            self._play(action, animate=False)
        self.table.show(self.history.position)

    def _skip(self) -> bool:
        """Cut short whatever is going on by itself. True if anything was."""
        if self.showing and self.session.queue:
            self.take_over()
        elif self.session.queue or self.session.status == "won":
            self.finish()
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
            self._due = self.showing = False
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
