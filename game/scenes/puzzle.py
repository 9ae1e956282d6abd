"""Solving a puzzle."""

from functools import partial

from pygame import FRect

from engine import DRAW, Action, IllegalMove, Move
from game.art import shapes
from game.art.themes import BAD, GOOD
from game.midend.challenges import goal
from game.midend.games import Games
from game.midend.ports import Announcer, Handler
from game.midend.preferences import Preferences
from game.midend.puzzling import Puzzling
from game.scenes.look import Look
from game.scenes.navigator import Navigator
from game.scenes.play import notice
from game.scenes.table import TableScene
from game.table.figures import BAR
from game.text import _, ngettext
from game.text.faults import fault_words
from game.text.games import game_title
from game.text.moves import move_words
from game.text.phrases import worded
from game.text.puzzles import goal_text, kind_name
from game.ui.commands import Offers
from game.ui.kit import Kit
from game.ui.pen import CENTRE

_BREATH = 0.7  # Seconds between the moves of a solution.


class PuzzleScene(TableScene):
    foot = TableScene.foot + notice.HEIGHT

    def __init__(
        self,
        puzzling: Puzzling,
        go: Navigator,
        games: Games,
        preferences: Preferences,
        look: Look,
        announcer: Announcer,
    ) -> None:
        task = puzzling.task
        super().__init__(task.rules, task.position, puzzling.history.steps[0].tally, preferences, look, announcer)
        self.puzzling, self._games, self._wait = puzzling, games, 0.0
        self._go, self._challenge = go, task.asked and games.challenges.of("puzzle", task.rules, task.asked[1])
        self.table.popups = False
        look.fit(self.table, self._table_area(), foot=notice.HEIGHT)
        self.table.lay_out(task.position)

    def interrupt(self) -> None:
        self.mouse.cancel()

    def closed(self) -> None:
        self.puzzling.close()
        super().closed()

    def offers(self) -> Offers:
        puzzling = self.puzzling
        offers: dict[str, Handler | None] = {
            "pause": self._escape,
            "start_over": self._start_over if puzzling.begun else None,
            "solution": self._show_solution,
            "next_puzzle": None if puzzling.counted is None else self._next,
            "copy_result": partial(self._go.copy_result, puzzling)
            if puzzling.task.asked and puzzling.counted is not None
            else None,
        }
        if puzzling.state == "open":
            return offers | {"draw": partial(self._attempt, DRAW)} | self._cursor_offers()
        return offers | self._resting_offers(offers["next_puzzle"])

    @property
    def due(self) -> float:
        return self._wait if self._wait > 0 else super().due

    def update(self, dt: float) -> bool:
        puzzling = self.puzzling
        busy = self._animate(dt, puzzling.history.steps[0].tally)
        self._wait -= dt
        if self._wait <= 0 and self.on_top and puzzling.show_next():
            self._wait = self._show_last_move() + _BREATH
            return True
        return busy

    def draw(self, ui: Kit) -> None:
        puzzling, task = self.puzzling, self.puzzling.task
        self._look.fit(self.table, self._table_area(), foot=notice.HEIGHT)
        ui.bar(FRect(0, 0, ui.w, BAR))
        ui.button(FRect(8, 8, 42, 38), ui.command("back", face="", style="quiet"))
        room = ui.w / 2 - 270
        ui.text(kind_name(task.kind), (58, 18), 19, "serif", ui.theme.accent, limit=room)
        about = goal(self._challenge) if self._challenge else game_title(task.rules)
        ui.text(about, (58, 39), 13.5, colour=ui.theme.soft, limit=room)
        count = len(task.solution) if task.goal else 0
        ui.transcript.name(f"{kind_name(task.kind)}: {goal_text(task.goal, count)}")
        ui.text(goal_text(task.goal, count), (ui.w / 2, 20 if count else 27), 25, "serif", align=CENTRE, limit=400)
        for n in range(count):
            colour = ui.theme.accent if n < puzzling.history.move_count else ui.theme.rule(80)
            ui.picture(shapes.spark(ui.px(14), colour), (ui.w / 2 + (n - (count - 1) / 2) * 18, 44))
        if task.rating:
            ui.figure(_("Puzzle"), str(task.rating), (ui.w - 56, 25), 20, limit=96)
        if task.kind == "rated":
            mine = (
                f"{puzzling.rating} ({puzzling.change:+})".replace("-", "−")
                if puzzling.change
                else str(puzzling.rating)
            )
            colour = GOOD if puzzling.change > 0 else BAD if puzzling.change else ui.theme.accent
            ui.figure(_("Your rating"), mine, (ui.w - 170, 25), 20, colour, 120)
        ways = ["start_over", "solution"] if puzzling.state != "solved" else []
        buttons = [ui.command(id) for id in (ways if puzzling.counted is None else [*ways, "next_puzzle"])]
        if ui.offers["copy_result"] and puzzling.state != "open":
            buttons.insert(-1, ui.command("copy_result", face=None if puzzling.state == "solved" else ""))
        notice.draw_strip(ui, self.table, *self._words(), buttons, lead=puzzling.counted is not None)
        self._draw_cards(ui)

    def _words(self) -> tuple[str, str]:
        puzzling, task = self.puzzling, self.puzzling.task
        if puzzling.state == "solved":
            return _("Solved"), _("Well seen.") if puzzling.counted else _("Only the first try counts.")
        if puzzling.state == "missed":
            return _("Not this time"), fault_words(puzzling.reason) if puzzling.reason else _("Try again, or see how.")
        if puzzling.state == "shown":
            return _("The solution"), _("Start over to play it yourself.")
        if task.played:
            words = move_words(task.rules, task.position, task.played)
            return _("Your move"), _("In your game you played: {move}").format(move=words)
        left = ngettext("{count} move left", "{count} moves left", puzzling.moves_left).format(
            count=puzzling.moves_left
        )
        return left, _("Use only the cards that were in sight at the start.")

    def _attempt(self, action: Action) -> None:
        self.mouse.cancel()
        try:
            self.puzzling.play(action)
        except IllegalMove as error:
            self._refuse(worded(error))
            return
        self._announcer.withdraw("refusal")
        self._show_last_move()
        if self.puzzling.state == "solved":
            self.table.announce(_("Solved"))

    def _show_last_move(self) -> float:
        self.keyboard.position_changed()
        if self.puzzling.pointed:
            self.table.suggest(self.puzzling.pointed)
            return 0
        self._tell_entry(self.puzzling.history, len(self.puzzling.history.entries))
        return self.table.play(self.puzzling.history, len(self.puzzling.history.entries))

    def _standing(self) -> list[str]:
        task = self.puzzling.task
        return [goal_text(task.goal, len(task.solution)), *self._words()]

    def _open_moves(self) -> list[Move]:
        return [move for move in super()._open_moves() if move != DRAW and not self.puzzling.history.uses_unseen(move)]

    def _start_over(self) -> None:
        self.puzzling.start_over()
        self._show_start()

    def _show_solution(self) -> None:
        self.puzzling.show_solution()
        self._show_start()

    def _show_start(self) -> None:
        self._let_go()
        self._wait = _BREATH
        self.table.show(self.puzzling.task.position)

    def _escape(self) -> None:
        if not self._let_go():
            self.back()

    def _next(self) -> None:
        task, puzzles = self.puzzling.task, self._games.puzzles
        if task.kind != "mistake":
            puzzles.rated(self._games.chosen(task.rules.family) if task.kind == "daily" else task.rules)
        elif not puzzles.mistake(task.rules.family):
            self.back()
            self._announcer.say(_("No more of your mistakes are due"))
