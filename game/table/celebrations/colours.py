"""Festive colours, bright enough for every table."""

from game.art.themes import Colour

GOLD: Colour = 255, 204, 72
PINK: Colour = 240, 72, 140
TURQUOISE: Colour = 48, 196, 222
GREEN: Colour = 64, 200, 112
ORANGE: Colour = 255, 132, 52
FESTIVE = GOLD, PINK, TURQUOISE, GREEN, ORANGE
