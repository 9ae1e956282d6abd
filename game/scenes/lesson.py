"""Taking a lesson."""

from functools import partial

from pygame import FRect

from engine import DRAW, UNDO, Action, IllegalMove, Move
from game.midend.games import Games
from game.midend.lesson import Lesson
from game.midend.ports import Announcer, Handler
from game.midend.preferences import Preferences
from game.scenes.look import Look
from game.scenes.play import notice
from game.scenes.table import TableScene
from game.table.effects import Burst
from game.table.figures import BAR
from game.text import _
from game.text.cards import card_name
from game.text.games import game_name
from game.text.keys import key_text
from game.text.lessons import STEPS
from game.text.phrases import worded
from game.ui.commands import COMMANDS, Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT

_STRIP = 104


class LessonScene(TableScene):
    foot = TableScene.foot + _STRIP

    def __init__(
        self, lesson: Lesson, games: Games, preferences: Preferences, look: Look, announcer: Announcer
    ) -> None:
        history = lesson.history
        super().__init__(lesson.rules, history.position, history.steps[0].tally, preferences, look, announcer)
        self.lesson, self._games = lesson, games
        self.table.popups = False
        look.fit(self.table, self._table_area(), foot=_STRIP)
        self.table.lay_out(history.position)

    def interrupt(self) -> None:
        self.mouse.cancel()

    def offers(self) -> Offers:
        step = self.lesson.step
        offers: dict[str, Handler | None] = {"undo": partial(self._attempt, UNDO) if step and step[1] is UNDO else None}
        if step:
            return offers | {"draw": partial(self._attempt, DRAW)} | self._cursor_offers()
        return offers | self._resting_offers(self._go_on)

    def update(self, dt: float) -> bool:
        busy, table, step = self._animate(dt, self.lesson.history.steps[0].tally), self.table, self.lesson.step
        if not table.at_rest or self.hand.chosen or table.spread is not None:
            return busy
        if step and isinstance(step[1], Move) and not table.ghost:
            table.suggest(step[1])
        elif self.lesson.finish():
            table.sweep(self.lesson.history.position)
        else:
            return busy
        return True

    def draw(self, ui: Kit) -> None:
        lesson = self.lesson
        self._look.fit(self.table, self._table_area(), foot=_STRIP)
        ui.bar(FRect(0, 0, ui.w, BAR))
        title = _("Learn {game}").format(game=game_name(lesson.rules.family))
        ui.transcript.name(title)
        ui.text(title, (ui.w / 2, 22), 24, "serif", ui.theme.accent, CENTRE, 500)
        ui.meter(FRect(ui.w / 2 - 120, 42, 240, 5), lesson.done / lesson.length, ui.theme.accent)
        leave = ui.command(
            "back", label=_("Leave") if lesson.over else _("Skip the lesson"), icon="", tip="", least=110
        )
        ui.packed(FRect(ui.w - 250, 8, 240, 38), [leave], RIGHT)
        notice.draw_strip(ui, self.table, *self._words(), self._buttons(ui), height=_STRIP)
        self._draw_cards(ui)

    def _words(self) -> tuple[str, str]:
        step, position = self.lesson.step, self.lesson.history.position
        if self.lesson.over:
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

    def _standing(self) -> list[str]:
        return list(self._words())

    def _tell_pointed(self, move: Move) -> None:
        """The steps speak of the mouse, so the keys are added."""
        keys = ["d"] if move == DRAW else [_key(move.source), *([_key(move.target)] if move.target >= 0 else ["f"])]
        super()._tell_pointed(move)
        self._announcer.tell(_("Press {keys}").format(keys=", ".join(map(key_text, keys))))

    def _buttons(self, ui: Kit) -> list[Button]:
        if self.lesson.step:
            return [ui.command("undo", tip="")] if ui.offers["undo"] else []
        return [Button("go_on", _("Play a game") if self.lesson.over else _("Go on"), self._go_on, "play")]

    def _go_on(self) -> None:
        if self.lesson.over:
            self._games.new_deal(self.lesson.rules)
        else:
            self.lesson.next_chapter()
            self.table.lay_out(self.lesson.history.position)

    def _attempt(self, action: Action) -> None:
        self.mouse.cancel()
        try:
            self.lesson.play(action)
        except IllegalMove as error:
            self._refuse(worded(error))
            self.table.ghost = None  # So that the move is shown again.
            return
        self._announcer.withdraw("refusal")
        self.keyboard.position_changed()
        self._tell_entry(self.lesson.history, len(self.lesson.history.entries))
        self.table.play(self.lesson.history, len(self.lesson.history.entries))
        if self.lesson.over:
            self._announcer.sound("win")
            self.table.effects.append(
                Burst(self.table.layout.piles.move(0, self.table.layout.height), self.table.layout.width, 70)
            )


def _key(place: int) -> str:
    return COMMANDS[f"pile.{place}" if place >= 0 else "waste"].keys[0]
