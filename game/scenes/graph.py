"""The graph of the chance of winning, with the mistakes on it."""

import pygame
from pygame import FRect

from game.art import graph
from game.play.ports import Handler
from game.replay.move_review import MoveReview
from game.text import _
from game.text.faults import change_text, whose_chance
from game.text.numbers import percent
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT


class Graph:
    def __init__(self, coach: MoveReview) -> None:
        self.coach = coach
        self._picture = pygame.Surface((0, 0))
        self._picture_for: object = None

    def draw(self, ui: Kit, area: FRect) -> None:
        report, place = self.coach.report, ui.pixels(area)
        if not report:
            ui.text(standing(self.coach), area.center, 14, colour=ui.theme.soft, align=CENTRE, limit=area.w)
            return
        if self._picture_for != (place.size, ui.theme, report.done):
            self._picture_for = place.size, ui.theme, report.done
            curve = graph.curve(report.chance, place.size, ui.theme, ui.scale)
            self._picture = graph.with_dots(curve, report.chance, report.mistakes, ui.theme, ui.scale)
        ui.canvas.image(self._picture, place.x, place.y)
        if area.h > 55:
            with ui.transcript.muted():
                ui.text(percent(0.5), (area.x + 4, area.centery - 5), 11, colour=ui.theme.soft)

    def draw_card(self, ui: Kit, area: FRect, review: Handler | None) -> None:
        """With its caption and figures, as a button that leads to the review."""
        whose, figures = whose_chance(), standing(self.coach)
        ui.button(area, Button("graph", _("Review"), review, face="", value=f"{whose}. {figures}"))
        ui.text(whose, (area.x + 10, area.y + 13), 13, colour=ui.theme.soft, limit=area.w - 20)
        self.draw(ui, FRect(area.x + 10, area.y + 24, area.w - 20, area.h - 48))
        taken = ui.text(_("Review"), (area.right - 24, area.bottom - 13), 14, "bold", ui.theme.accent, RIGHT, 90)
        ui.icon("forward", (area.right - 15, area.bottom - 13), 13, ui.theme.accent)
        if self.coach.report:
            ui.text(figures, (area.x + 10, area.bottom - 13), 14, "bold", limit=area.w - 44 - taken)


def standing(coach: MoveReview) -> str:
    report = coach.report
    if report and report.done:
        words = _("Accuracy {accuracy} · Luck {luck}")
        return words.format(accuracy=percent(report.accuracy / 100), luck=change_text(report.luck))
    if coach.failed:
        return _("The review stopped before it was finished")
    return _("Reviewing… {share}").format(share=percent(report.graded / len(report.chance) if report else 0))
