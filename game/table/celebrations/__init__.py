"""What the cards do when a game is won."""

from game.table.celebrations.base import HUNG, Celebration
from game.table.celebrations.carnival import Carnival
from game.table.celebrations.cascade import Cascade
from game.table.celebrations.fireworks import Fireworks
from game.table.celebrations.web import Web

__all__ = ["CELEBRATIONS", "HUNG", "OWN", "Celebration"]

CELEBRATIONS: dict[str, type[Celebration]] = {
    "web": Web,
    "carnival": Carnival,
    "cascade": Cascade,
    "fireworks": Fireworks,
}
OWN = {"brown-recluse": "web", "brazilian": "carnival"}  # Each game's.
