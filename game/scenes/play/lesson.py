"""The display for a lesson: each step in words, with its move pointed out."""

from pygame import FRect

from engine import DRAW, UNDO, Move
from game.modes.lesson import Lesson
from game.play.ports import Handler
from game.play.session import Change
from game.scenes.play.display import Display
from game.scenes.play.strip import draw_strip
from game.table.effects import Burst
from game.table.figures import BAR
from game.table.heat import Heat
from game.text import _
from game.text.cards import card_name
from game.text.games import game_name
from game.text.keys import key_text
from game.text.lessons import STEPS
from game.ui.commands import COMMANDS
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT


class LessonDisplay(Display):
    foot = 104

    @property
    def lesson(self) -> Lesson:
        assert isinstance(self.session.mode, Lesson)
        return self.session.mode

    @property
    def name(self) -> str:
        return _("Learn {game}").format(game=game_name(self.table.rules.family))

    @property
    def open(self) -> bool:
        return self.lesson.step is not None

    def offers(self) -> dict[str, Handler | None]:
        step = self.lesson.step
        return {"undo": super().offers()["undo"] if step and step[1] is UNDO else None}

    def next_step(self) -> Handler | None:
        if self.session.over:
            return lambda: self.lesson.follow(self.session.row)
        return None if self.session.running else self.session.go_on

    def changed(self, change: Change) -> None:
        if self.session.over:
            layout = self.table.layout
            self.announcer.sound("win")
            self.table.effects.append(Burst(layout.piles.move(0, layout.height), layout.width, 70))

    def refused(self) -> None:
        self.table.ghost = None  # So that the move is shown again.

    def pointed_at(self, move: Move) -> None:
        """The steps speak of the mouse, so a screen reader is told the keys too."""
        keys = ["d"] if move == DRAW else [_key(move.source), *([_key(move.target)] if move.target >= 0 else ["f"])]
        self.announcer.tell(_("Press {keys}").format(keys=", ".join(map(key_text, keys))))

    def guide(self) -> Move | None:
        step = self.lesson.step
        return step[1] if step and isinstance(step[1], Move) else None

    def draw(self, ui: Kit, score: int, heat: Heat) -> None:
        over = self.session.over
        ui.bar(FRect(0, 0, ui.w, BAR))
        ui.text(self.name, (ui.w / 2, 22), 24, "serif", ui.theme.accent, CENTRE, 500)
        ui.meter(FRect(ui.w / 2 - 120, 42, 240, 5), self.lesson.share_done, ui.theme.accent)
        leave = ui.command("back", label=_("Leave") if over else _("Skip the lesson"), icon="", tip="", least=110)
        ui.packed(FRect(ui.w - 250, 8, 240, 38), [leave], RIGHT)
        buttons = [ui.command("undo", tip="")] if ui.offers["undo"] else []
        if not self.open:
            buttons = [Button("go_on", _("Play a game") if over else _("Go on"), self.next_step(), "play")]
        draw_strip(ui, self.table, *self._words(), buttons, height=self.foot)

    def standing(self) -> list[str]:
        return list(self._words())

    def _words(self) -> tuple[str, str]:
        step, position = self.lesson.step, self.session.history.position
        if self.lesson.share_done == 1:
            return _("You have won"), _("That is the whole game. In play, H gives a hint, and Undo is always there.")
        if not step:
            return _("That is how it goes"), _("The middle of a game is more of the same. Next, see how one ends.")
        (title, text), move, names = STEPS[step[0]], step[1], dict[str, str]()
        if isinstance(move, Move) and move != DRAW:
            onto = position.tableau[move.target][-1:] if move.target >= 0 else ()
            names = {
                "card": card_name(position.pile(move.source)[-move.size]),
                "onto": card_name(onto[0]) if onto else "",
            }
        return _(title), _(text).format(**names)


def _key(place: int) -> str:
    return COMMANDS[f"pile.{place}" if place >= 0 else "waste"].keys[0]
