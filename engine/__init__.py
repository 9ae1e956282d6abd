"""The rules and the record of a game. docs/engine.md names what is public.

Standard library only: no pixels and no files. Only the solver reads a clock, for its time limit.
"""

from engine.cards import Card
from engine.errors import GameError, IllegalMove, NotationError
from engine.games import GAMES, rules_for
from engine.history import Entry, History
from engine.moves import DRAW, HOME, REDO, STOCK, UNDO, WASTE, Action, Move, parse_action
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules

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
    "Phrase",
    "Position",
    "Rules",
    "parse_action",
    "rules_for",
]
