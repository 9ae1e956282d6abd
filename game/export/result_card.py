"""The result card: one picture of how a game went, in the shape of a chat's preview."""

import io

import pygame
from pygame import FRect, Vector2

from game.art import graph
from game.art.backdrop import backdrop
from game.art.deck import Deck
from game.art.themes import THEMES
from game.export.pictures import PLAIN, Appearance
from game.export.subject import HAND, Subject
from game.text import _, ngettext
from game.text.numbers import number, percent
from game.ui.pen import RIGHT, Pen

SIZE = 1200, 630
_LEFT, _WORDS = 64, 640  # In design units: the margin, and the width of the text.


def card_bytes(subject: Subject, look: Appearance = PLAIN) -> bytes:
    (theme, four_colour, back), result = look, subject.result
    ui, surface, file = Pen(SIZE, THEMES[theme]), pygame.Surface(SIZE, depth=32), io.BytesIO()
    soft, accent = ui.theme.soft, ui.theme.accent
    ui.begin(backdrop(SIZE, ui.theme))
    ui.artwork("title", FRect(_LEFT - 22, 0, 360, 120))
    _draw_hand(ui, Deck(ui.theme, four_colour, ui.px(206), back))
    ui.text(result.title, (_LEFT, 166), 50, "serif", accent, limit=_WORDS)
    ui.text(result.which, (_LEFT, 217), 28, colour=soft, limit=_WORDS)
    x = _LEFT
    if subject.details.medal:
        ui.artwork(f"medal-{subject.details.medal.name.lower()}", FRect(x - 14, 262, 150, 150))
        x += 146
    ui.text(result.outcome, (x, 286), 46, "serif", limit=_WORDS + _LEFT - x)
    taken = ui.text(number(subject.details.row.score), (x, 364), 104, "bold", accent, limit=400)
    ui.text(ngettext("point", "points", subject.details.row.score), (x + taken + 14, 386), 30, colour=soft, limit=130)
    ui.text("  ·  ".join(result.facts), (_LEFT, 448), 28, "bold", limit=ui.w - 2 * _LEFT)
    _draw_graph(ui, FRect(_LEFT - 16, 494, ui.w - 2 * _LEFT + 32, 194), subject)
    ui.canvas.paint(surface)
    pygame.image.save(surface, file, "card.png")
    return file.getvalue()


def _draw_hand(ui: Pen, deck: Deck) -> None:
    pivot = Vector2(ui.w - 342, 1000)
    for n, card in enumerate(HAND):
        angle = (n - 1) * 12
        at = pivot + Vector2(0, -770).rotate(angle)
        ui.picture(deck.picture(card, deck.width, -angle), (at.x, at.y))


def _draw_graph(ui: Pen, area: FRect, subject: Subject) -> None:
    ui.panel(area, 215)
    ui.text(subject.caption, (area.x + 20, area.y + 25), 21, colour=ui.theme.soft, limit=area.w - 280)
    place, scale = ui.pixels(FRect(area.x + 20, area.y + 46, area.w - 40, area.h - 62)), 1.6 * ui.scale
    picture = graph.curve(subject.graph, place.size, ui.theme, scale)
    if report := subject.report:
        picture = graph.with_dots(picture, subject.graph, report.mistakes, ui.theme, scale)
        words = _("Accuracy {accuracy}").format(accuracy=percent(report.accuracy / 100))
        ui.text(words, (area.right - 20, area.y + 25), 21, "bold", align=RIGHT, limit=230)
    ui.canvas.image(picture, place.x, place.y)
