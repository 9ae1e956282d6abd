"""Playing a run."""

from functools import partial

from pygame import FRect

from engine import DRAW, HOME, UNDO, Action, History, IllegalMove, Move
from engine.rush import Pay, Reel
from engine.rush.run import LIVES, SKIP_COST, TIMINGS, UNDO_COST
from game.midend import tips
from game.midend.challenges import goal
from game.midend.games import Games
from game.midend.ports import Announcer
from game.midend.preferences import Preferences
from game.midend.results import marks_of
from game.midend.rush import CLEARING, LAY_OUT, RushSession
from game.scenes.look import Look
from game.scenes.navigator import Navigator
from game.scenes.rush.clock import WIDTH, Clock
from game.scenes.table import TableScene
from game.table import timing
from game.table.figures import BAR, draw_run_heading, draw_streak, streak_words
from game.text import _, spoken
from game.text.games import game_title
from game.text.numbers import number, points_text
from game.text.phrases import worded
from game.text.rush import board_text, ending_text, lives_left_text, run_title, seconds_left_text, seconds_text
from game.ui.commands import Offers
from game.ui.input import Pointer, Presence
from game.ui.kit import Kit
from game.ui.pen import RIGHT
from game.ui.transcript import sentences

# The least, whatever the setting, so that the cards are there when the clock runs again.
_SPEED, _CLEARING_SPEED = timing.BOARD / LAY_OUT, timing.SWEEP / CLEARING
_AFTERMATH = 1.0  # Seconds between the end and the tally, in which a hurried last click or key does nothing.


class RushScene(TableScene):
    def __init__(
        self,
        session: RushSession,
        go: Navigator,
        games: Games,
        preferences: Preferences,
        look: Look,
        announcer: Announcer,
        presence: Presence,
    ) -> None:
        run = session.run
        empty = run.rules.undealt(History(run.rules, 1).pack)
        super().__init__(run.rules, empty, run.tally, preferences, look, announcer)
        self.session, self._go, self._games, self._presence = session, go, games, presence
        self._challenge = games.challenges.of("rush", run.rules, run.seed, run.timing)
        self.clock = Clock(session)
        self._aftermath = _AFTERMATH
        session.stage = self

    def game(self) -> History | None:
        return Reel(self.session.run) if self.session.run.rounds else None

    def shown(self) -> None:
        tips.welcome_to_rush(self.session.run, self._preferences, self._announcer)

    def interrupt(self) -> None:
        self.mouse.cancel()
        self.session.save()
        self._score = self.session.run.score
        self._announcer.music(None)
        if not self._presence.attended:
            self._pause()

    def closed(self) -> None:
        self._announcer.music(None)
        self._games.leave(self.session)
        del self.session.stage
        super().closed()

    def laid_out(self, play: History) -> None:
        self.mouse.cancel()
        self.keyboard.position_changed()
        self._fit()
        self.table.lay_out(play.position)
        if not self.session.countdown:
            self.table.announce(board_text(self.session.run.cleared + 1))
        if self._announcer.listening:
            tops = spoken.top_words(play.rules, play.position)
            self._announcer.tell(sentences(board_text(self.session.run.cleared + 1), *tops))

    def moved(self, play: History, first: int) -> None:
        self._fit()
        self.keyboard.position_changed()
        action = play.entries[first - 1].action
        if isinstance(action, Move) and action.target == HOME:
            self.mouse.card_left(self.table.run_rect(action.source))
        for entry in range(first, len(play.entries) + 1 if action is UNDO else first + 1):
            self.table.play(play, entry)
            self._tell_entry(play, entry)
        if self.table.position != play.position:
            self.table.sweep(play.position)

    def paid(self, pays: list[Pay]) -> None:
        self.clock.take(pays, self._clearing())

    def offers(self) -> Offers:
        session = self.session
        table = {"draw": partial(self._attempt, DRAW), **self._cursor_offers()}
        return {
            # Between boards the table's keys do nothing, rather than fall through to the buttons.
            **(table if session.running else dict.fromkeys(table)),
            "pause": None if session.run.over else self._escape,
            "undo": partial(self._attempt, UNDO) if session.can_undo else None,
            "skip_board": self._skip if session.running else None,
            "hint": partial(self._refuse, _("There are no hints in Rush")),
        }

    def point(self, pointer: Pointer) -> None:
        # A card can be picked up while the board is still landing, but not put down.
        if self.session.phase in ("laying", "playing"):
            super().point(pointer)

    @property
    def due(self) -> float:
        return 0 if self.on_top else super().due

    def update(self, dt: float) -> bool:
        session = self.session
        if not self.on_top:
            return False
        if session.run.over:
            self._aftermath -= dt
            if self._aftermath <= 0 or session.given_up:
                self._go.tally(session, self.table)
                return True
        elif not self._presence.attended:
            self._pause()
            return True
        before = session.phase, self.clock.reading // 1000, session.clock // 1000, session.run.tally
        if not session.run.over:
            session.tick(dt, hand_busy=bool(self.hand.chosen))
            self._note_the_end()
        self._announcer.music(None if session.run.over else session.intensity)
        self.clock.calm = self._look.calm
        busy = self._animate(dt, session.run.tally) | self.clock.update(dt)
        return busy or before != (session.phase, self.clock.reading // 1000, session.clock // 1000, session.run.tally)

    def draw(self, ui: Kit) -> None:
        self._fit()
        ui.transcript.name(f"{run_title(self.session.run.seed)}, {game_title(self.session.run.rules)}")
        hidden = not (self.on_top or self.session.run.over)
        if not hidden:
            self.heat.draw(ui.canvas, self.table.layout.area)
        middle = self._draw_bar(ui)
        if hidden:
            self.table.draw_bare(ui.canvas)
        else:
            self._draw_cards(ui)
            self.clock.draw_over_table(ui, middle, self._clearing())

    def _draw_bar(self, ui: Kit) -> float:
        run, row = self.session.run, self.session.row
        ui.bar(FRect(0, 0, ui.w, BAR))
        ui.button(FRect(8, 8, 42, 38), ui.command("pause", face="", style="quiet", icon="pause"))
        costs = {"undo": UNDO_COST, "skip_board": SKIP_COST}
        buttons = [
            ui.command(id, value=seconds_text(-cost * TIMINGS[run.timing]) if run.timed else "")
            for id, cost in costs.items()
        ]
        buttons = [button._replace(face=f"{button.label} {button.value}".strip()) for button in buttons]
        middle = ui.w / 2
        if ui.row_width(buttons, 6, 16) > middle - WIDTH / 2 - 130:
            buttons = [button._replace(face=button.value) for button in buttons]
        ui.packed(FRect(middle, 8, middle - 9, 38), buttons, RIGHT, 6)
        to_beat = [goal(self._challenge)] if self._challenge else []
        draw_run_heading(ui, run, 58, middle - WIDTH / 2 - 250, [*(marks_of(row) if row else []), *to_beat])
        board = run.cleared if self.session.phase == "clearing" and not run.attempt else run.cleared + 1
        ui.figure(_("Board"), number(board), (middle - WIDTH / 2 - 150, 25), 24, limit=70)
        ui.figure(_("Score"), number(round(self._score)), (middle - WIDTH / 2 - 60, 25), 24, ui.theme.accent, 100)
        self.clock.draw(ui, middle)
        draw_streak(ui, middle + WIDTH / 2 + 60, run.tally, self.heat)
        return middle

    def _standing(self) -> list[str]:
        run, seconds = self.session.run, (self.session.time_left + 999) // 1000
        left = seconds_left_text(seconds) if run.timed else lives_left_text(LIVES - run.skips)
        return [left, board_text(run.cleared + 1), points_text(run.score), streak_words(run.tally)]

    def _clearing(self) -> FRect:
        return FRect(*(side / self._look.ui.scale for side in self.table.clearing()))

    def _fit(self) -> None:
        least = _CLEARING_SPEED if self.session.run.needs_board and self.session.run.rounds else _SPEED
        self._look.fit(self.table, self._table_area(), max(least / self._preferences.settings.speed, 1))

    def _attempt(self, action: Action) -> None:
        self.mouse.cancel()
        if not self.session.running:
            return
        try:
            self.session.play(action)
        except IllegalMove as error:
            self._refuse(worded(error))
        else:
            self._announcer.withdraw("refusal", "tip")

    def _skip(self) -> None:
        self._let_go()
        self.session.skip()
        self._note_the_end()

    def _note_the_end(self) -> None:
        if self.session.run.over:
            self.mouse.cancel()
            self.table.announce(ending_text(self.session.run))

    def _escape(self) -> None:
        if not self._let_go():
            self._pause()

    def _pause(self) -> None:
        if self.on_top and not self.session.run.over:
            self.on_top = False  # Pushing interrupts again.
            self._go.pause_rush(self.session)
