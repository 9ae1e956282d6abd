"""Rush: three minutes on the clock, and one board after another. `engine.rush.generator` finds the boards."""

from engine.rush.board import Board, day_of, parse_seed, seed_of
from engine.rush.reel import Reel
from engine.rush.run import TIMINGS, VERSION, Pay, Run, Timing, Turn

__all__ = ["TIMINGS", "VERSION", "Board", "Pay", "Reel", "Run", "Timing", "Turn", "day_of", "parse_seed", "seed_of"]
