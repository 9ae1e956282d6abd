"""A replay's timeline: the chance of winning, its marks, and the solver's colours."""

from collections.abc import Callable, Sequence
from itertools import groupby

import pygame
from pygame import FRect

from engine.play import Reel
from game.art.themes import Theme, mix
from game.replay.move_review import MoveReview
from game.replay.timeline_markers import markers
from game.scenes.graph import Graph
from game.scenes.replay import signs
from game.text import _
from game.text.numbers import number
from game.ui.controls import Control
from game.ui.kit import Kit

_STRIP = 34  # The height of the track with its marks.


class Timeline:
    def __init__(self, reel: Reel, coach: MoveReview | None = None) -> None:
        self._graph = Graph(coach) if coach else None
        self._reel, self.length = reel, max(reel.last, 1)
        self.marks = markers(reel)
        self._standing = [set(round.history.standing()) for round in reel.record.rounds]
        self._picture: pygame.Surface | None = None
        self._picture_for: object = None

    def place(self, index: int) -> str:
        """In moves that stand, as they are counted everywhere."""
        frame = self._reel[index]
        if frame.step.line and frame.step.line not in self._standing[frame.board - 1]:
            return _("{move}, undone later").format(move=number(frame.moves))
        return _("{move} of {total}").format(move=number(frame.moves), total=number(self._reel[self._reel.last].moves))

    def beside(self, index: int, way: int) -> int:
        """The next mark one way, or that end."""
        if way > 0:
            return next((at for at in self.marks if at > index), self.length)
        return next((at for at in reversed(self.marks) if at < index), 0)

    def draw(
        self, ui: Kit, area: FRect, index: int, verdicts: Sequence[str | None], seek: Callable[[int], object]
    ) -> None:
        def slide(share: float) -> None:
            seek(round(share * self.length))

        control = Control("timeline", "slider", _("Timeline"), self.place(index), slide=slide, focusable=False)
        ui.declare(area, control._replace(share=index / self.length))
        x = area.x + area.w * index / self.length
        if self._graph:
            self._graph.draw(ui, FRect(area.topleft, (area.w, area.h - 20)))
            ui.box(FRect(x - 0.5, area.y, 1, area.h - 14), ui.theme.rule(150), radius=0)
        area = FRect(area.x, area.bottom - (24 if self._graph else _STRIP), area.w, 24 if self._graph else _STRIP)
        place = ui.pixels(area)
        if self._picture is None or self._picture_for != (place.size, ui.theme, verdicts):
            self._picture_for = place.size, ui.theme, verdicts
            self._picture = self._paint(place.size, ui.theme, verdicts)
        ui.canvas.image(self._picture, place.x, place.y)
        knob = FRect(x - 5, area.y + area.h * 0.42, 10, area.h * 0.62)
        ui.box(knob, ui.theme.ink, ui.theme.panel, 4)

    def _paint(self, size: tuple[int, int], theme: Theme, verdicts: Sequence[str | None]) -> pygame.Surface:
        (width, height), picture = size, pygame.Surface(size, pygame.SRCALPHA)
        track = pygame.Rect(0, round(height * 0.6), width, round(height * 0.26))
        picture.fill(mix(theme.panel, theme.ink, 0.25), track)
        start = 0
        for verdict, group in groupby(verdicts):
            end = start + len(list(group))
            if verdict:
                left, right = (max(round(width * (n - 0.5) / self.length), 0) for n in (start, end))
                picture.blit(signs.band(verdict, (max(right - left, 1), track.h), theme), (left, track.y))
            start = end
        thick = max(1, min(height // 16, width // self.length))
        ticks = {(signs.MARKS.index(kind), round(width * at / self.length)) for at, kind in self.marks.items()}
        for kind, x in sorted(ticks):
            sign = signs.mark(signs.MARKS[kind], height // 2, thick, theme)
            picture.blit(sign, sign.get_rect(midbottom=(x, track.y - 1)).clamp(picture.get_rect()))
        return picture
