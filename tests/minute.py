"""Minute: as much of a game as can be played in sixty seconds, with no way back."""

from game.modes.classic import Classic


class Minute(Classic):
    id = "minute"
    name = "Minute"
    seconds = 60
    aids = frozenset({"automatic"})
