"""Rush: three minutes on the clock, and one board after another. `engine.rush.generator` finds the boards."""

from engine.play import Board, Reel, Turn
from engine.rush.run import RUSH, TIMINGS, VERSION, Pay, Run, Timing
from engine.rush.seeds import day_of, parse_seed, seed_of

__all__ = [
    "RUSH",
    "TIMINGS",
    "VERSION",
    "Board",
    "Pay",
    "Reel",
    "Run",
    "Timing",
    "Turn",
    "day_of",
    "parse_seed",
    "seed_of",
]
