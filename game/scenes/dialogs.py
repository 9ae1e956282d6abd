"""Small scenes that lie over another: a question, and a wait."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.art import shapes
from game.scenes.scene import Scene
from game.ui.kit import CENTRE, Kit, split
from game.ui.zones import Action

if TYPE_CHECKING:
    from game.app import App


class Overlay(Scene):
    overlay = True

    def frame(self, ui: Kit, title: str, width: float, height: float) -> FRect:
        """Draw a panel with a heading. Returns the room inside, which is `height` high."""
        panel = ui.middle(width, height + 100)
        ui.panel(panel, 255)
        ui.text(title, (panel.centerx, panel.y + 40), 27, "serif", ui.theme.accent, CENTRE)
        return FRect(panel.x + 28, panel.y + 74, width - 56, height)

    def then(self, action: Action | None) -> Action:
        """An action that first puts this scene away."""
        return partial(self._leave, action)

    def _leave(self, action: Action | None) -> None:
        self.back()
        if action:
            action()


class Dialog(Overlay):
    """The last answer is the highlighted one; `safe` gives the keyboard's focus to the first instead."""

    def __init__(
        self, app: App, title: str, text: str, answers: Mapping[str, Action | None], safe: bool = False
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers
        self.focus = list(answers)[0 if safe else -1]

    def draw(self, ui: Kit) -> None:
        height = ui.wrapped(self.text, 504, 18, None, CENTRE).get_height() / ui.scale
        room = self.frame(ui, self.title, 560, height + 68)
        ui.paragraph(self.text, room.midtop, 504, 18, align=CENTRE)
        places = split(FRect(room.x, room.bottom - 44, room.w, 44), len(self.answers))
        for place, (label, action) in zip(places, self.answers.items(), strict=True):
            ui.button(place, label, self.then(action), style="primary" if place is places[-1] else "plain")


class Waiting(Overlay):
    """Stays until the coach has finished with `topic`, or `done` says so. Leaving early cancels the topic."""

    focus = "Cancel"

    def __init__(self, app: App, title: str, topic: str = "", done: Callable[[], bool] | None = None) -> None:
        super().__init__(app)
        self.title, self.topic, self.done = title, topic, done
        self._age = 0.0

    def update(self, dt: float) -> bool:
        self._age += dt
        finished = self.on_top and (self.done() if self.done else not self.app.coach.working(self.topic))
        if finished and self.on_top:
            self.back()
        return True

    def closed(self) -> None:
        self.app.coach.cancel(self.topic)

    def draw(self, ui: Kit) -> None:
        room = self.frame(ui, self.title, 460, 96)
        for n in range(5):
            glow = 1 if self.app.settings.reduced_motion else 0.6 + 0.4 * math.sin(self._age * 6 - n)
            ui.picture(shapes.spark(ui.px(24), ui.theme.accent), (room.centerx + (n - 2) * 34, room.y + 16), glow)
        ui.button(FRect(room.centerx - 70, room.bottom - 42, 140, 42), "Cancel", self.back)
