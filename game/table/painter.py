"""Drawing the table's places and its sprites."""

import math
from collections.abc import Sequence

import pygame
from pygame.math import clamp, smoothstep

from engine import HOME, STOCK, WASTE, Position
from game.art import cards, fonts, shapes
from game.art.cache import cached
from game.art.deck import Deck, card_size, corner, margin
from game.art.themes import Theme, mix
from game.table.layout import Layout
from game.table.sprite import Sprite
from game.text import _, ngettext
from game.ui.canvas import Canvas


def draw_places(canvas: Canvas, layout: Layout, position: Position, theme: Theme, covered: set[int]) -> None:
    """The places that no card lies on, their marks, and the counts."""
    faint = theme.ink if theme.contrast else mix(theme.centre, theme.ink, 0.38)
    w = layout.width
    for place, rect in layout.slots.items():
        if place in covered:
            continue
        outline = shapes.box(rect.size, corner(rect.w), (0, 0, 0, 45), theme.rule(55), max(1, w // 70))
        canvas.image(outline, rect.x, rect.y)
        if place >= 0 and layout.rules.takes_only_kings(position):
            canvas.centred(fonts.line("K", "serif", round(w * 0.56), faint), rect.center)
        elif place == STOCK:
            canvas.centred(shapes.icon("close", w // 3, faint), rect.center)
        elif place <= HOME and layout.rules.foundations:
            canvas.centred(_suit(layout.rules.foundations[HOME - place], rect.w * 2 // 5, faint), rect.center)
        elif place <= HOME:
            canvas.centred(fonts.line("K–A", "serif", round(rect.w * 0.34), faint), rect.center)
    if w < 40:
        return  # Too small to read.
    stock, size = len(position.stock), max(11, round(w * 0.15))
    labels = {STOCK: _("Stock {count}").format(count=stock)}
    if WASTE in layout.slots:
        labels[WASTE] = _("Waste {count}").format(count=len(position.waste))
    if layout.rules.draw_size > 1 and (deals := math.ceil(stock / layout.rules.draw_size)):
        words = ngettext("Stock {left} · {count} deal", "Stock {left} · {count} deals", deals)
        longer = words.format(left=stock, count=deals)
        beside = max(layout.piles.left - layout.area.left, layout.area.right - layout.piles.right)
        if layout.tall or fonts.width(longer, "bold", size) <= beside - 6:
            labels[STOCK] = longer
    for place, label in labels.items():
        rect = layout.slots[place]
        y = rect.bottom + w * 0.125 if place == STOCK else layout.waste_foot(position) + w * 0.125
        line = fonts.line(label, "bold", size, theme.soft)
        half = line.width / 2 + 4
        canvas.centred(line, (clamp(rect.centerx, layout.area.left + half, layout.area.right - half), y))


_suit = cached(8)(cards.suit_mark)


def draw_lying(canvas: Canvas, deck: Deck, sprites: Sequence[Sprite]) -> None:
    """Cards on the table, in order. Of a covered card, only the strip that shows is drawn."""
    for sprite, cover in zip(sprites, [*sprites[1:], None], strict=False):
        strip = 0
        if cover and (cover.x, cover.width) == (sprite.x, sprite.width) and cover.turn in (0, 1):
            down = round(cover.y - sprite.y)
            if down == 0:
                continue
            strip = down + corner(sprite.width) if down > 0 and cover.spot.place == sprite.spot.place else 0
        draw_sprite(canvas, deck, sprite, strip)


def draw_sprite(canvas: Canvas, deck: Deck, sprite: Sprite, strip: int = 0) -> None:
    card = sprite.card if sprite.turn >= 0.5 else None
    width, height = card_size(sprite.width)
    if sprite.turn not in (0, 1):
        picture = deck.picture(card, deck.width)
        swing = smoothstep(0, 1, sprite.turn) * math.pi
        grown = sprite.width / deck.width * (1 + 0.08 * math.sin(swing))
        size = max(2, round(picture.get_width() * grown * abs(math.cos(swing)))), round(picture.get_height() * grown)
        canvas.centred(pygame.transform.smoothscale(picture, size), (sprite.x, sprite.y))
        return
    steady = sprite.held or sprite.width == sprite.spot.width
    picture = deck.picture(card, width, round(sprite.angle, 1), keep=steady and (sprite.held or not sprite.angle))
    if round(sprite.angle, 1):
        canvas.centred(picture, (sprite.x, sprite.y))
        return
    x, y, room = round(sprite.x - width / 2), round(sprite.y - height / 2), margin(width)
    canvas.image(picture, x - room, y - room, height=strip and strip + room)
    if sprite.shade and steady and card:
        veil = shapes.box((width, height), corner(width), (*deck.theme.panel, 58))
        canvas.image(veil, x, y, sprite.shade, strip)


def draw_lift_shadow(canvas: Canvas, sprites: Sequence[Sprite]) -> None:
    """Held cards are higher, so their shadow falls further."""
    width = sprites[0].spot.width
    shadow = shapes.halo(card_size(width), corner(width), width // 6, (0, 0, 0, 90))
    for sprite in {sprites[0]: 0, sprites[-1]: 0}:
        canvas.centred(shadow, (sprite.x + width * 0.05, sprite.y + width * 0.13))
