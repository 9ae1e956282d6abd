"""Text, panels and controls. Screens lay them out in design units, at least 1000 by 720 whatever the window."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

import pygame
from pygame import FRect

from game.art import fonts, shapes
from game.art.shapes import CLEAR
from game.art.themes import WHITE, Colour, Theme, mix
from game.ui.canvas import Canvas, Point
from game.ui.zones import Action, Zone, Zones

Style = Literal["plain", "primary", "quiet", "chosen"]
_Value = TypeVar("_Value")
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


def split(area: FRect, count: int, gap: float = 10) -> list[FRect]:
    """Equal columns."""
    width = (area.w - gap * (count - 1)) / count
    return [FRect(area.x + n * (width + gap), area.y, width, area.h) for n in range(count)]


class Kit:
    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        self.canvas = Canvas()
        self.zones = Zones()
        self.theme = theme
        self._tip: tuple[str, FRect] | None = None
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self.screen = pygame.Rect((0, 0), size)
        self.scale = min(size[0] / 1000, size[1] / 720)
        self.w, self.h = size[0] / self.scale, size[1] / self.scale
        self.canvas.forget()

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, area: FRect) -> pygame.Rect:
        return pygame.Rect(round(area.x * self.scale), round(area.y * self.scale), self.px(area.w), self.px(area.h))

    def middle(self, width: float, height: float) -> FRect:
        return FRect((self.w - width) / 2, (self.h - height) / 2, width, height)

    def picture(self, image: pygame.Surface, centre: Point, alpha: float = 1) -> None:
        self.canvas.centred(image, (centre[0] * self.scale, centre[1] * self.scale), alpha)

    def icon(self, name: str, centre: Point, size: float = 20, colour: Colour | None = None) -> None:
        self.picture(shapes.icon(name, self.px(size), colour or self.theme.ink), centre)

    def artwork(self, name: str, area: FRect) -> None:
        self.picture(shapes.artwork(name, self.pixels(area).size), area.center)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 17,
        font: str = "regular",
        colour: Colour | None = None,
        align: float = LEFT,
        limit: float = 0,
    ) -> float:
        """One line, whose middle is at the height given. Returns its width."""
        image = fonts.line(text, font, self.px(size), colour or self.theme.ink, round(limit * self.scale))
        w, h = image.get_size()
        self.canvas.image(image, at[0] * self.scale - w * align, at[1] * self.scale - h / 2)
        return w / self.scale

    def wrapped(self, text: str, width: float, size: float, colour: Colour | None, align: float) -> pygame.Surface:
        return fonts.block(text, "regular", self.px(size), colour or self.theme.ink, self.px(width), align == CENTRE)

    def paragraph(
        self, text: str, at: Point, width: float, size: float = 17, colour: Colour | None = None, align: float = LEFT
    ) -> float:
        """Wrapped text, whose top is at the height given. Returns its height."""
        image = self.wrapped(text, width, size, colour, align)
        self.canvas.image(image, at[0] * self.scale - image.get_width() * align, at[1] * self.scale)
        return image.get_height() / self.scale

    def box(
        self, area: FRect, fill: Colour, edge: Colour = CLEAR, radius: float = 9, weight: float = 1, alpha: float = 1
    ) -> None:
        place = self.pixels(area)
        image = shapes.box(place.size, round(radius * self.scale), fill, edge, max(1, int(weight * self.scale)))
        self.canvas.image(image, place.x, place.y, alpha)

    def panel(self, area: FRect, opacity: int = 225, alpha: float = 1) -> None:
        edge = self.theme.rule(0) if self.theme.contrast else (*self.theme.accent, 70)
        self.box(area, (*self.theme.panel, 255 if self.theme.contrast else opacity), edge, 16, alpha=alpha)

    def bar(self, area: FRect) -> None:
        """A dark strip along an edge of the window."""
        self.canvas.shade(self.pixels(area), 0.42)

    def zone(self, name: str, area: FRect, zone: Callable[[pygame.Rect], Zone], radius: float = 9) -> bool:
        """Declare a control, and ring it if it has the focus. True while the pointer is over it."""
        self.zones.all[name] = zone(self.pixels(area))
        if self.zones.focused(name):
            self.box(area.inflate(8, 8), CLEAR, WHITE, radius + 4, 2.5)
        return self.zones.hovered(name)

    def button(
        self,
        area: FRect,
        label: str,
        action: Action | None,
        icon: str = "",
        style: Style = "plain",
        name: str = "",
        tip: str = "",
        size: float = 17,
    ) -> None:
        """With no action it is greyed out. One with no label is known by its tip."""
        theme, name = self.theme, name or label or tip
        over = self.zone(name, area, partial(Zone, action=action))
        if tip and (over or self.zones.focused(name)):
            self._tip = tip, area
        over = over and action is not None
        if over and self.zones.pressed == name:
            area = area.move(0, 1)
        ink = theme.ink if action else mix(theme.ink, theme.panel, 0.62)
        if style == "primary" and action:
            self.box(area, mix(theme.accent, WHITE, 0.28 * over))
            ink = theme.panel
        elif style == "chosen":
            self.box(area, (*theme.accent, 70 if over else 46), theme.accent, weight=3 if theme.contrast else 1)
            ink = theme.accent
        elif style != "quiet" or over:
            self.box(area, (*theme.ink, 44 if over else 16), theme.rule(90 if over else 44))
        words = fonts.line(label, "bold", self.px(size), ink).get_width() / self.scale if label else 0
        lead = (27 if label else 20) if icon else 0
        left = area.centerx - (words + lead) / 2
        if icon:
            self.icon(icon, (left + 10, area.centery), 20, ink)
        if label:
            self.text(label, (left + lead, area.centery - 0.5), size, "bold", ink)

    def choice(
        self,
        area: FRect,
        name: str,
        options: Mapping[_Value, str],
        value: _Value,
        pick: Callable[[_Value], object],
        size: float = 16,
    ) -> None:
        """One of a few, each as wide as its words ask."""
        self.box(area, (0, 0, 0, 70), self.theme.rule(30))
        x, total = area.x, sum(len(label) + 5 for label in options.values())
        for option, label in options.items():
            part = FRect(x, area.y, area.w * (len(label) + 5) / total, area.h)
            style: Style = "chosen" if option == value else "quiet"
            self.button(part, label, partial(pick, option), style=style, name=f"{name}: {label}", size=size)
            x = part.right

    def switch(self, area: FRect, label: str, on: bool, action: Action, note: str = "", size: float = 17) -> None:
        theme = self.theme
        if self.zone(label, area, partial(Zone, action=action)):
            self.box(area, (*theme.ink, 16))
        track = FRect(area.right - 48, area.centery - 11, 40, 22)
        self.box(track, theme.accent if on else (0, 0, 0, 90), CLEAR if on else theme.rule(90), 11)
        self.box(FRect(track.x + (21 if on else 3), track.y + 3, 16, 16), theme.panel if on else theme.soft, radius=8)
        self.text(label, (area.x + 8, area.centery - (9 if note else 0)), size, "bold")
        if note:
            self.text(note, (area.x + 8, area.centery + 11), 14, colour=theme.soft, limit=area.w - 62)

    def slider(self, area: FRect, name: str, value: float, change: Callable[[float], object]) -> None:
        def nudge(way: int) -> None:
            change(min(max(round(value + way / 10, 2), 0), 1))

        self.zone(name, area.inflate(16, 0), lambda place: Zone(place, slide=change, nudge=nudge))
        self.meter(FRect(area.x, area.centery - 3, area.w, 6), value, self.theme.accent)
        self.box(FRect(area.x + area.w * value - 9, area.centery - 9, 18, 18), self.theme.ink)

    def meter(self, area: FRect, value: float, colour: Colour) -> None:
        self.box(area, (*self.theme.ink, 50), radius=area.h / 2)
        if value > 0:
            self.box(FRect(area.topleft, (max(area.w * min(value, 1), area.h), area.h)), colour, radius=area.h / 2)

    def figure(self, caption: str, value: str, at: Point, size: float = 22, colour: Colour | None = None) -> None:
        """A number over its small caption, centred."""
        self.text(value, (at[0], at[1] - size * 0.3), size, "bold", colour, CENTRE)
        self.text(caption, (at[0], at[1] + size * 0.42 + 5), 13, colour=self.theme.soft, align=CENTRE)

    def cover(self, darkness: float) -> None:
        """Dim all that is drawn so far, and put its controls out of reach."""
        self.canvas.shade(self.screen, darkness)
        self.zones.all.clear()
        self._tip = None

    def begin(self, backdrop: pygame.Surface) -> None:
        self.canvas.clear()
        self.zones.all = {}
        self._tip = None
        self.canvas.image(backdrop, 0, 0)

    def draw_tip(self) -> None:
        if self._tip:
            text, beside = self._tip
            width = fonts.line(text, "regular", self.px(14), self.theme.ink).get_width() / self.scale + 20
            top = beside.bottom + 9 if beside.centery < self.h / 2 else beside.top - 37
            area = FRect(beside.centerx - width / 2, top, width, 28).clamp(6, 0, self.w - 12, self.h)
            self.box(area, (*self.theme.panel, 250), self.theme.rule(70), 7)
            self.text(text, area.center, 14, align=CENTRE)
