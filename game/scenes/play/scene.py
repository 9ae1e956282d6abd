"""Playing a game."""

from functools import partial

from pygame import FRect

from engine import DRAW, HOME, REDO, UNDO, Action, History, IllegalMove, Move
from game.midend import tips
from game.midend.advisor import Advisor
from game.midend.games import Games
from game.midend.ports import Announcer, Handler
from game.midend.preferences import Preferences
from game.midend.session import Session
from game.scenes.look import Look
from game.scenes.navigator import Navigator
from game.scenes.play import bar, notice
from game.scenes.scene import Scene
from game.table import timing
from game.table.figures import BAR
from game.table.hand import Hand
from game.table.keyboard import Keyboard
from game.table.mouse import Mouse
from game.text.phrases import worded
from game.ui.commands import Offers
from game.ui.input import Pointer, Presence
from game.ui.kit import Kit

_HURRIED = 5  # How many times as fast a win can be shown.
_SHARED_WITH_BUTTONS = {"pile_left", "pile_right", "more_cards", "fewer_cards", "take", "play_best"}


class PlayScene(Scene):
    def __init__(
        self,
        session: Session,
        advisor: Advisor,
        go: Navigator,
        games: Games,
        preferences: Preferences,
        look: Look,
        announcer: Announcer,
        presence: Presence,
    ) -> None:
        self.session, self.advisor, self.history = session, advisor, session.history
        self._go, self._games, self._preferences, self._look = go, games, preferences, look
        self._announcer, self._presence, self._controls = announcer, presence, look.ui.controls
        self.table = look.new_table(self.history.rules, self.history.position, self._table_area())
        self.hand = Hand(self.table, self._attempt, self._refuse)
        self.mouse, self.keyboard = Mouse(self.hand), Keyboard(self.hand)
        self._score = float(self.history.steps[-1].tally.points)  # As shown: it rolls up to the real one.
        self._wait = self.table.deal(self.history, len(self.history.entries))  # Until the next automatic move.
        self._gap = timing.AUTO_GAP
        self._hurried = False
        session.watchers.append(self._moved)
        advisor.suggest = self.table.suggest

    def game(self) -> History:
        return self.history

    def shown(self) -> None:
        tips.welcome(self.history, self._preferences, self._announcer)
        self.advisor.check_lamp()

    def interrupt(self) -> None:
        self.mouse.cancel()
        self.session.save()

    def closed(self) -> None:
        self._games.leave(self.session)
        del self.hand, self.mouse, self.keyboard

    def offers(self) -> Offers:
        offers = self._game_offers()
        on_buttons = self._controls.in_use
        if on_buttons:
            offers["leave_buttons"] = self._leave_buttons
        elif self.session.playing_itself or self.session.over:
            offers["skip"] = self._skip
        for id, handler in self.keyboard.offers().items():
            if not (on_buttons and id in _SHARED_WITH_BUTTONS):
                offers[id] = None if self.mouse.held else partial(self._use_cursor, handler)
        return offers

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down":
            self.keyboard.visible = False
            if self.session.playing_itself or self.session.over:
                self._skip()
                return
        self.mouse.two_clicks = self._preferences.settings.two_clicks
        self.mouse.point(pointer)

    def update(self, dt: float) -> bool:
        self.mouse.update(dt)
        busy = self.table.update(dt)
        if self.on_top:
            busy |= self._presence.attended and self.session.tick(dt)
            busy |= self._move_by_itself(dt)
            if self.session.status == "won" and self.table.at_rest:
                self._go.win(self.session, self.table)
        points = self.history.steps[-1].tally.points
        if self._score != points:
            near = abs(points - self._score) < 1 or self.table.calm
            self._score, busy = points if near else self._score + (points - self._score) * min(1, dt * 10), True
        return busy

    def draw(self, ui: Kit) -> None:
        session = self.session
        foot = notice.HEIGHT if session.stuck or session.showing else 0
        self.foot = Scene.foot + foot
        self._look.fit(self.table, self._table_area(), _HURRIED if session.showing and self._hurried else 1, foot)
        bar.draw_bar(ui, session, self.advisor, round(self._score))
        if session.origin.ghost:
            bar.draw_race(ui, self.history, session.origin.ghost, session.clock)
        if session.showing:
            notice.draw_showing(ui, self.table, self._hurried, self._toggle_pace, self._finish, session.take_over)
        elif session.stuck:
            notice.draw_stuck(ui, self.table, session.status == "lost")
        self.table.draw(ui.canvas, partial(self._draw_marks, ui))

    def _draw_marks(self, ui: Kit) -> None:
        if self.mouse.dragging or not self.mouse.held:
            self.hand.draw(ui.canvas, ring_chosen=not self.mouse.held)
        if self.keyboard.visible and not self._controls.in_use:
            self.keyboard.draw(ui.canvas)
            if self.table.spread is None:
                notice.draw_pile_numbers(ui, self.table)

    def _game_offers(self) -> dict[str, Handler | None]:
        session, advisor, games = self.session, self.advisor, self._games
        return {
            "pause": self._pause,
            "draw": partial(self._attempt, DRAW),
            "undo": partial(self._attempt, UNDO) if session.can_undo else None,
            "redo": partial(self._attempt, REDO) if session.can_redo else None,
            "hint": advisor.hint if advisor.can_hint else None,
            "new_deal": partial(games.next_game, session),
            "restart": partial(games.restart, session),
            "rules": partial(self._go.rules, self.history.rules),
            "replay_so_far": partial(games.watch_so_far, session) if self.history.entries else None,
            "review": partial(games.watch_so_far, session, review=True) if advisor.can_help else None,
            "go_back": advisor.go_back if advisor.can_help and session.can_undo else None,
            "show_win": advisor.show_win if advisor.can_help else None,
        }

    def _table_area(self) -> FRect:
        top, ui = BAR + bar.RACE if self.session.origin.ghost else BAR, self._look.ui
        return FRect(0, top, ui.w, ui.h - top)

    def _attempt(self, action: Action) -> None:
        self.mouse.cancel()
        try:
            self.session.play(action)
        except IllegalMove as error:
            self._refuse(worded(error))
            return
        self._gap = timing.AUTO_GAP
        self._announcer.withdraw("refusal", "hint")
        if isinstance(action, Move) and self.session.status == "playing":
            tips.teach(self.history, self._preferences, self._announcer)

    def _moved(self, single: bool) -> None:
        if single:
            self._wait = self.table.play(self.history, len(self.history.entries))
        else:
            self.table.show(self.history.position)
        self.keyboard.position_changed()

    def _refuse(self, reason: str) -> None:
        self._announcer.say(reason, "refusal")
        self._announcer.sound("refuse")

    def _pause(self) -> None:
        if self.hand.chosen or self.table.spread is not None:
            self.mouse.cancel()
            self.table.open_out(None)
        else:
            self._go.pause(self._game_offers(), self.advisor)

    def _use_cursor(self, handler: Handler) -> None:
        self._controls.focus = None
        self.session.take_over()
        handler()

    def _leave_buttons(self) -> None:
        self._controls.focus, self.keyboard.visible = None, True

    def _toggle_pace(self) -> None:
        self._hurried = not self._hurried

    def _skip(self) -> None:
        """Cut short whatever is going on by itself."""
        if self.session.showing and self.session.playing_itself:
            self.session.take_over()
        else:
            self._finish()

    def _finish(self) -> None:
        self.session.skip_to_the_end()
        if self.session.status == "won":
            self._go.win(self.session, self.table)

    def _move_by_itself(self, dt: float) -> bool:
        self._wait -= dt
        if not self.session.move_due or self.hand.chosen:
            return False
        if self._wait > 0:
            return True
        action = self.session.next_automatic()
        if isinstance(action, Move) and action.target == HOME:
            self.mouse.card_left(self.table.run_rect(action.source))
        if not self.session.play_automatic():
            return True
        if self.session.showing:
            self._wait += timing.SHOWN_GAP / self.table.speed
        else:
            self._wait, self._gap = self._gap / self.table.speed, max(self._gap * 0.85, timing.AUTO_FASTEST)
        return True
