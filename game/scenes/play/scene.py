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
from game.scenes.table import TableScene
from game.table import timing
from game.table.figures import BAR, Shown, streak_words
from game.text import _
from game.text.games import game_title
from game.text.numbers import clock_text, moves_text, points_text
from game.text.phrases import worded
from game.ui.commands import Offers
from game.ui.input import Pointer, Presence
from game.ui.kit import Kit

_HURRIED = 5  # How many times as fast a win can be shown.
_ENDING = 0.9  # Seconds for which a game is seen to be stuck before its ending comes.


class PlayScene(TableScene):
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
        history = session.history
        self.session, self.advisor, self.history = session, advisor, history
        super().__init__(history.rules, history.position, history.steps[-1].tally, preferences, look, announcer)
        self._go, self._games, self._presence = go, games, presence
        self._ending = 0.0 if session.stuck else _ENDING
        self._par, self._par_version = 0, -1
        self._wait = self.table.deal(self.history, len(self.history.entries))  # Until the next automatic move.
        self._gap = timing.AUTO_GAP
        self._hurried = self._finishing = False
        self._challenge = games.challenges.of("deal", history.rules, history.deal)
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
        super().closed()

    def offers(self) -> Offers:
        offers = self._game_offers() | self._cursor_offers()
        if (self.session.playing_itself or self.session.over) and not self._controls.in_use:
            offers["skip"] = self._skip
        return offers

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down" and (self.session.playing_itself or self.session.over):
            self.keyboard.visible = False
            self._skip()
        else:
            super().point(pointer)

    @property
    def due(self) -> float:
        if not self.on_top:
            return super().due
        if self.session.stuck and self._ending > 0:
            return 0
        return 1 - self.session.clock % 1000 / 1000 if self.session.ticking and self._presence.attended else super().due

    def update(self, dt: float) -> bool:
        busy = self._animate(dt, self.history.steps[-1].tally)
        if self.on_top:
            busy |= self._presence.attended and self.session.tick(dt)
            busy |= self._move_by_itself(dt)
            if self.session.status == "won" and self.table.at_rest:
                self._go.win(self.session, self.table)
            else:
                self._end_if_stuck(dt)
        if self.session.origin.daily and self._par_version != self._games.honours.version:
            honours, history = self._games.honours, self.history
            self._par, self._par_version, busy = honours.par(history.rules.id, history.deal) or 0, honours.version, True
        return busy

    def draw(self, ui: Kit) -> None:
        session = self.session
        ui.transcript.name(f"{game_title(self.history.rules)}, {_('Deal {deal}').format(deal=self.history.deal)}")
        foot = notice.HEIGHT if session.stuck or session.showing or self._retrying else 0
        self.foot = TableScene.foot + foot
        self._look.fit(self.table, self._table_area(), _HURRIED if session.showing and self._hurried else 1, foot)
        shown = Shown(self._preferences.settings.show_score, self._preferences.settings.show_clock)
        self.table.points = shown.score
        if shown.score:
            self.heat.draw(ui.canvas, self.table.layout.area)
        bar.draw_bar(ui, session, self.advisor, round(self._score), self.heat, self._par, shown, self._challenge)
        if session.origin.ghost:
            bar.draw_race(ui, self.history, session.origin.ghost, session.clock, shown)
        if session.showing:
            notice.draw_showing(ui, self.table, self._hurried, self._toggle_pace, self._finish, session.take_over)
        elif session.stuck:
            notice.draw_stuck(ui, self.table, session.status == "lost")
        elif self.advisor.retry and self._retrying:
            notice.draw_retry(ui, self.table, self.advisor.retry)
        self._draw_cards(ui)

    @property
    def _retrying(self) -> bool:
        retry = self.advisor.retry
        return bool(retry and (retry.open or retry.astray or retry.just_done))

    def _game_offers(self) -> dict[str, Handler | None]:
        session, advisor, games = self.session, self.advisor, self._games
        return {
            "pause": self._pause,
            "draw": partial(self._attempt, DRAW),
            "undo": partial(self._attempt, UNDO) if session.can_undo else None,
            "redo": partial(self._attempt, REDO) if session.can_redo else None,
            "hint": self._hint if advisor.can_hint else None,
            "new_deal": partial(games.next_game, session),
            "restart": partial(games.restart, session),
            "rules": partial(self._go.rules, self.history.rules),
            "replay_so_far": partial(games.watch_so_far, session) if self.history.entries else None,
            "review": partial(games.watch_so_far, session, review=True) if self.history.entries else None,
            "show_answer": partial(advisor.retry.show_answer, self.table.suggest)
            if advisor.retry and advisor.retry.open
            else None,
            "try_another": advisor.retry.go_back if advisor.retry and advisor.retry.astray else None,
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
        # The moves of a finish, or of a win that is shown, come too fast to be said.
        session, finishing = self.session, self._finishing
        self._finishing = session.moved_itself and (session.playing_itself or finishing)
        if self._finishing and not (finishing or session.showing):
            self._announcer.tell(_("The game finishes itself"))
        elif single and not self._finishing:
            self._tell_entry(self.history, len(self.history.entries))

    def _standing(self) -> list[str]:
        settings, history = self._preferences.settings, self.history
        facts = [points_text(history.score), streak_words(history.steps[-1].tally)] if settings.show_score else []
        return [*facts, moves_text(history.move_count), clock_text(self.session.clock) if settings.show_clock else ""]

    def _hint(self) -> None:
        if self.session.safe_card_due:  # It would wait for the cards in hand, and the hint waits for it.
            self.mouse.cancel()
        self.advisor.hint()

    def _pause(self) -> None:
        if not self._let_go():
            self._go.pause(self._game_offers(), self.advisor)

    def _use_cursor(self, handler: Handler) -> None:
        self.session.take_over()
        super()._use_cursor(handler)

    def _end_if_stuck(self, dt: float) -> None:
        """Once, and not for a game that was stuck when it was opened: the player has come to look at that."""
        if not self.session.stuck:
            self._ending = _ENDING
        elif self._ending > 0 and self.table.at_rest and not self.hand.chosen:
            self._ending -= dt
            if self._ending <= 0:
                self._go.loss(self.session, self._game_offers())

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
