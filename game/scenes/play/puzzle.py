"""The display for a puzzle or a mistake: its goal, how the try went, and the ways on."""

from functools import partial

from engine import Move
from engine.play import Turn
from game.art.themes import BAD, GOOD
from game.modes.mistake import Mistake
from game.modes.puzzle import Puzzle
from game.modes.tries import Tries
from game.play.ports import Handler
from game.play.session import Change
from game.progress import challenges
from game.scenes.play import goal, strip
from game.scenes.play.display import Display
from game.table.figures import BAR
from game.table.heat import Heat
from game.text import _
from game.text.faults import cause_words
from game.text.games import game_title
from game.text.goals import goal_text
from game.text.moves import move_words
from game.ui.kit import Button, Kit
from game.ui.transcript import sentences


class PuzzleDisplay(Display):
    top, foot = float(BAR + goal.HEIGHT), strip.HEIGHT
    shown_gap = 0.7

    @property
    def mode(self) -> Tries:
        assert isinstance(self.session.mode, Tries)
        return self.session.mode

    @property
    def name(self) -> str:
        return f"{self.mode.heading(self.session.row)[0]}: {goal_text(self.mode.board)}"

    @property
    def open(self) -> bool:
        return self.mode.state == "open"

    def offers(self) -> dict[str, Handler | None]:
        mode, unsolved = self.mode, self.mode.state in ("open", "missed", "shown")
        share = partial(self.seat.go.copy_result, mode.record) if mode.listed and mode.counted is not None else None
        return {
            "start_over": self._start_over if unsolved and self.session.history.entries else None,
            "solution": self._ask_for_solution if unsolved else None,
            "next_puzzle": self._way_on(),
            "copy_result": share,
        }

    def next_step(self) -> Handler | None:
        return self._start_over if self._worth_another_try else self._way_on()

    @property
    def _worth_another_try(self) -> bool:
        return self.mode.state == "missed" and self.session.row.daily is not None and self.session.row.counted

    def _way_on(self) -> Handler | None:
        return None if self.mode.counted is None else self._next

    def changed(self, change: Change) -> None:
        if self.mode.state == "solved":
            self.table.announce(_("Solved"))
        elif change == "move" and self.open:
            self.announcer.tell(sentences(*goal.standing_words(self.mode.record.rounds[-1])))

    def draw(self, ui: Kit, score: int, heat: Heat) -> None:
        mode, room = self.mode, ui.w - 320
        self.draw_bar(ui)
        ui.text(mode.heading(self.session.row)[0], (58, 18), 19, "serif", ui.theme.accent, limit=room)
        about = challenges.goal(self.challenge) if self.challenge else game_title(self.table.rules)
        ui.text(about, (58, 39), 13.5, colour=ui.theme.soft, limit=room)
        goal.draw_goal(ui, mode.record.rounds[-1])
        if isinstance(mode, Puzzle):
            _draw_ratings(ui, mode)
        strip.draw_strip(ui, self.table, *self._words(), self._buttons(ui), lead=mode.counted is not None)

    def standing(self) -> list[str]:
        return [goal_text(self.mode.board), *goal.standing_words(self.mode.record.rounds[-1]), *self._words()]

    def _buttons(self, ui: Kit) -> list[Button]:
        mode = self.mode
        buttons = [] if mode.state == "solved" else [ui.command("start_over"), ui.command("solution")]
        if ui.offers["copy_result"] and mode.state != "open":
            buttons.append(ui.command("copy_result", face=None if mode.state == "solved" else ""))
        if mode.counted is not None:
            back = {} if mode.leads_on else {"label": _("Back"), "icon": "back"}
            buttons.append(ui.command("next_puzzle", tip="", **back))
        return [*buttons[1:], buttons[0]] if self._worth_another_try else buttons

    def _words(self) -> tuple[str, str]:
        mode = self.mode
        if mode.state == "solved":
            if self.session.row.daily and not self.session.row.counted:
                return _("Solved"), _("Seen, so it is practice")
            late = mode.leads_on and not mode.counted
            return _("Solved"), _("Only the first try counts.") if late else _("Well seen.")
        if mode.state == "missed":
            return _("Not this time"), cause_words(mode.reason) if mode.reason else _("Try again, or see how.")
        if mode.state == "shown":
            return _("The solution"), _("Start over to play it yourself.")
        if isinstance(mode, Mistake) and isinstance(mode.played, Move):
            words = move_words(self.table.rules, self.session.history.steps[0].position, mode.played)
            return _("Your move"), _("You played: {move}. The turn ends at the next new card.").format(move=words)
        return _("Your move"), _("Use only the cards that were in sight at the start.")

    def _start_over(self) -> None:
        self.session.leave(Turn.SKIP)
        self.session.go_on()

    def _ask_for_solution(self) -> None:
        if question := self.mode.before_solution(self.session.row):
            self.seat.launcher.dialogs.confirm(question, self._show_solution)
        else:
            self._show_solution()

    def _show_solution(self) -> None:
        if self.session.history.entries or self.mode.counted is None:
            self._start_over()
        self.session.show(self.mode.board.solution)

    def _next(self) -> None:
        if not self.mode.follow(self.session.row):
            self.seat.go.back()


def _draw_ratings(ui: Kit, puzzle: Puzzle) -> None:
    ui.figure(_("Puzzle"), str(puzzle.rating), (ui.w - 56, 25), 20, limit=96)
    if puzzle.kind == "rated":
        rating, change = puzzle.own_rating
        words = f"{rating} ({change:+})".replace("-", "−") if change else str(rating)
        colour = GOOD if change > 0 else BAD if change else ui.theme.accent
        ui.figure(_("Your rating"), words, (ui.w - 170, 25), 20, colour, 120)
