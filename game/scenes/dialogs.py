"""Small scenes that lie over another: a question, and a wait."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.art import shapes
from game.play.ports import Handler, Question
from game.scenes.look import Look
from game.scenes.manager import SceneManager
from game.scenes.scene import Scene
from game.text import _
from game.text.numbers import percent
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE

_MARGIN = 28


class Overlay(Scene):
    overlay = True

    def frame(self, ui: Kit, title: str, width: float, height: float, needs: float = 0) -> FRect:
        """Draw a panel with a heading, wider if that or the contents need it. Returns the room inside."""
        needs = max(needs, ui.measure(title, 27, "serif"))
        panel = ui.middle(min(max(width, needs + 2 * _MARGIN), ui.w - 16), height + 100)
        room = FRect(panel.x + _MARGIN, panel.y + 74, panel.w - 2 * _MARGIN, height)
        ui.transcript.name(title, dialog=True)
        ui.panel(panel, 255)
        ui.text(title, (panel.centerx, panel.y + 40), 27, "serif", ui.theme.accent, CENTRE, room.w + 1)
        return room


class Dialog(Overlay):
    """The last answer is the highlighted one; `wary` gives the keyboard's focus to the first instead.

    An answer with nothing to do only closes it.
    """

    def __init__(self, id: str, title: str, text: str, answers: Sequence[Button], wary: bool = False) -> None:
        self.id, self.title, self.text, self.wary = id, title, text, wary
        self.answers = [*answers[:-1], answers[-1]._replace(style="primary")]
        self.focus = answers[0 if wary else -1].id

    def draw(self, ui: Kit) -> None:
        height = ui.wrapped(self.text, 504, 18, None, CENTRE).get_height() / ui.scale
        room = self.frame(ui, self.title, 560, height + 68, ui.row_width(self.answers))
        ui.paragraph(self.text, room.midtop, 504, 18, align=CENTRE)
        ui.transcript.status(self.text)
        answers = [answer._replace(press=self.then(answer.press)) for answer in self.answers]
        ui.row(FRect(room.x, room.bottom - 44, room.w, 44), answers)


class Waiting(Overlay):
    focus = "cancel"

    def __init__(
        self,
        look: Look,
        title: str,
        over: Callable[[], bool],
        then: Handler,
        cancel: Handler,
        share: Callable[[], float],
    ) -> None:
        self.title, self._look, self._over, self._then, self._cancel = title, look, over, then, cancel
        self._share, self._age = share, 0.0

    def update(self, dt: float) -> bool:
        self._age += dt
        if self.on_top and self._over():
            self._leave(self._then)
        return True

    def closed(self) -> None:
        if not self._over():
            self._cancel()

    def draw(self, ui: Kit) -> None:
        room = self.frame(ui, self.title, 460, 96)
        if share := self._share():
            ui.meter(FRect(room.x, room.y + 11, room.w, 10), share, ui.theme.accent)
            ui.transcript.status(percent(int(share * 4) / 4))
        for n in range(0 if share else 5):
            glow = 1 if self._look.calm else 0.6 + 0.4 * math.sin(self._age * 6 - n)
            ui.picture(shapes.spark(ui.px(24), ui.theme.accent), (room.centerx + (n - 2) * 34, room.y + 16), glow)
        cancel = Button("cancel", _("Cancel"), self.back, least=140)
        ui.packed(FRect(room.x, room.bottom - 42, room.w, 42), [cancel], CENTRE, size=17)


class DialogScenes:
    """The Dialogs that play asks for."""

    def __init__(self, scenes: SceneManager, look: Look) -> None:
        self._scenes, self._look = scenes, look

    def confirm(self, question: Question, agreed: Handler) -> None:
        other = [Button("other", *question.other)] if question.other else []
        answers = Button("no", question.no, None), *other, Button("yes", question.yes, agreed)
        self._scenes.push(Dialog(question.id, question.title, question.text, answers, question.wary))

    def wait(
        self, title: str, over: Callable[[], bool], then: Handler, cancel: Handler, share: Callable[[], float] = float
    ) -> None:
        self._scenes.push(Waiting(self._look, title, over, then, cancel, share))
