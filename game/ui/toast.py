"""One passing message at a time, near the foot of the window."""

import math

from pygame import FRect

from game.art.themes import BAD, BLACK
from game.play.ports import Tone
from game.text.phrases import sentence
from game.ui.pen import LEFT, Pen

_FADE = 0.15
_ICONS = {"note": "info", "refusal": "warning", "tip": "book", "hint": "hint"}


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self.tone: Tone = "note"
        self.age = self._life = 0.0

    def say(self, text: str, tone: Tone = "note") -> None:
        self.text, self.tone = sentence(text[:400]), tone
        self.age, self._life = 0.0, (3.5 if tone in ("tip", "hint") else 1.6) + len(self.text) * 0.045

    def dismiss(self, *tones: Tone) -> None:
        if self.tone in tones:
            self._life = min(self._life, self.age + _FADE)

    @property
    def due(self) -> float:
        """Seconds until it fades."""
        return (self._life - _FADE - self.age) * (self.age >= _FADE) if self.text else math.inf

    def update(self, dt: float) -> bool:
        if not self.text:
            return False
        appearing = self.age < _FADE
        self.age += dt
        if self.age >= self._life:
            self.text = ""
        return appearing or self.age > self._life - _FADE

    def draw(self, ui: Pen, foot: float) -> None:
        if not self.text:
            return
        alpha = min(self.age / _FADE, (self._life - self.age) / _FADE, 1)
        words = ui.wrapped(self.text, 780, 18, None, LEFT)
        area = FRect(0, 0, words.get_width() / ui.scale + 70, words.get_height() / ui.scale + 20)
        area.midbottom = ui.w / 2, foot + 8 * (1 - alpha)
        colour = BAD if self.tone == "refusal" else ui.theme.accent
        ui.box(area, (*ui.theme.panel, 245), (*colour, 170), 14, alpha=alpha)
        ui.picture(words, (area.centerx + 15, area.centery), alpha)
        if alpha > 0.5:
            ui.icon(_ICONS[self.tone], (area.x + 27, area.centery), 20, colour)


def draw_warning(ui: Pen, text: str) -> None:
    """Trouble that lasts stays in view, along the very foot of the window."""
    words = ui.wrapped(text, ui.w - 20, 15, BLACK, LEFT)
    ui.transcript.status(text)
    ui.transcript.note(text, ui.pixels(FRect(0, ui.h - 20, ui.w, 20)))
    height = words.get_height() / ui.scale + 4
    ui.box(FRect(0, ui.h - height, ui.w + 1, height + 1), (255, 196, 120), radius=0)
    ui.picture(words, (ui.w / 2, ui.h - height / 2))
