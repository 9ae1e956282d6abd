"""What is played: boards, the record of playing them, and its reel to watch."""

from engine.play.board import GOALS, Board, Goal
from engine.play.record import CLASSIC, Game, Record, Round, Turn
from engine.play.reel import Frame, Reel
from engine.play.series import Series

__all__ = ["CLASSIC", "GOALS", "Board", "Frame", "Game", "Goal", "Record", "Reel", "Round", "Series", "Turn"]
