"""The graph of the chance of winning, with the mistakes on it."""

import pygame
from pygame import FRect

from engine.coach.report import Report
from game.art import shapes
from game.art.themes import BAD, HEAT, Colour, Theme
from game.midend.coach import Coach
from game.midend.ports import Handler
from game.text import _
from game.text.faults import change_text, whose_chance
from game.text.numbers import percent
from game.ui.canvas import Point
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT

# Each has a size of its own too, so that they can be told apart without colour.
SEVERITIES: dict[str, tuple[Colour, float]] = {
    "inaccuracy": (HEAT[0], 6),
    "mistake": (HEAT[1], 9),
    "blunder": (BAD, 12),
}
_EDGE = 5  # Room above a certain win, for its dot.
_MOST_POINTS, _MOST_DOTS = 500, 200


class Graph:
    def __init__(self, coach: Coach) -> None:
        self.coach = coach
        self._curve = self._picture = pygame.Surface((0, 0))
        self._curve_for: object = None
        self._dotted = 0  # Mistakes in the picture.

    def draw(self, ui: Kit, area: FRect) -> None:
        report, place = self.coach.report, ui.pixels(area)
        if not report:
            ui.text(standing(self.coach), area.center, 14, colour=ui.theme.soft, align=CENTRE, limit=area.w)
            return
        if self._curve_for != (place.size, ui.theme):  # The chances come whole with the first report.
            self._curve, self._curve_for = _curve(report, place.size, ui.theme, ui.scale), (place.size, ui.theme)
            self._dotted = -1
        if self._dotted != len(report.mistakes):
            self._picture, self._dotted = _with_dots(self._curve, report, ui.theme, ui.scale), len(report.mistakes)
        ui.canvas.image(self._picture, place.x, place.y)
        if area.h > 55:
            ui.text(percent(0.5), (area.x + 4, area.centery - 5), 11, colour=ui.theme.soft)

    def draw_card(self, ui: Kit, area: FRect, review: Handler | None) -> None:
        """With its caption and figures, as a button that leads to the review."""
        whose, figures = whose_chance(self.coach.history.rules.family), standing(self.coach)
        ui.button(area, Button("graph", _("Review"), review, face="", value=f"{whose}. {figures}"))
        ui.text(whose, (area.x + 10, area.y + 13), 13, colour=ui.theme.soft, limit=area.w - 20)
        self.draw(ui, FRect(area.x + 10, area.y + 24, area.w - 20, area.h - 48))
        taken = ui.text(_("Review"), (area.right - 24, area.bottom - 13), 14, "bold", ui.theme.accent, RIGHT, 90)
        ui.icon("forward", (area.right - 15, area.bottom - 13), 13, ui.theme.accent)
        if self.coach.report:
            ui.text(figures, (area.x + 10, area.bottom - 13), 14, "bold", limit=area.w - 44 - taken)


def standing(coach: Coach) -> str:
    report = coach.report
    if report and report.done:
        words = _("Accuracy {accuracy} · Luck {luck}")
        return words.format(accuracy=percent(report.accuracy / 100), luck=change_text(report.luck))
    if coach.failed:
        return _("The review stopped before it was finished")
    return _("Reviewing… {share}").format(share=percent(report.graded / len(report.chance) if report else 0))


def _point(report: Report, index: int, size: tuple[int, int], scale: float) -> Point:
    last, edge = len(report.chance) - 1, _EDGE * scale
    return (size[0] - 1) * index / max(last, 1), edge + (size[1] - 1 - edge) * (1 - report.chance[min(index, last)])


def _curve(report: Report, size: tuple[int, int], theme: Theme, scale: float) -> pygame.Surface:
    (width, height), picture = size, pygame.Surface(size, pygame.SRCALPHA)
    last = max(len(report.chance) - 1, 1)
    line = [_point(report, index, size, scale) for index in (*range(0, last, last // _MOST_POINTS + 1), last)]
    picture.fill((*theme.accent, 0))
    pygame.draw.polygon(picture, (*theme.accent, 56), [(0, height), *line, (width, height)])
    for x in range(0, width, round(8 * scale)):  # An even chance.
        picture.fill(theme.rule(70), (x, round((_EDGE * scale + height) / 2), round(3 * scale), 1))
    for shift in range(max(round(1.6 * scale), 1)):
        pygame.draw.aalines(picture, theme.accent, False, [(x, y - shift) for x, y in line])
    return picture


def _with_dots(curve: pygame.Surface, report: Report, theme: Theme, scale: float) -> pygame.Surface:
    picture = curve.copy()
    for mistake in sorted(report.mistakes, key=lambda mistake: mistake.loss)[-_MOST_DOTS:]:
        colour, across = SEVERITIES[mistake.severity]
        dot = shapes.box((round(across * scale) + 2,) * 2, 99, colour, theme.panel)
        picture.blit(
            dot, dot.get_rect(center=_point(report, mistake.at - 1, curve.size, scale)).clamp(curve.get_rect())
        )
    return picture
