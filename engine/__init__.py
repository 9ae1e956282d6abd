"""The rules and the record of a game. Standard library only: no pixels, no clock, no files."""

from engine.cards import Card
from engine.errors import GameError, IllegalMove, NotationError
from engine.history import Entry, History
from engine.moves import DRAW, HOME, REDO, STOCK, UNDO, WASTE, Action, Move, parse_action
from engine.position import Position
from engine.rules import GAMES, Rules, rules_for

__all__ = [
    "DRAW",
    "GAMES",
    "HOME",
    "REDO",
    "STOCK",
    "UNDO",
    "WASTE",
    "Action",
    "Card",
    "Entry",
    "GameError",
    "History",
    "IllegalMove",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "parse_action",
    "rules_for",
]
