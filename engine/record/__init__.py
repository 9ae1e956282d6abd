"""A game as text to pass on: the replay file, and one line for a chat. docs/replay-format.md describes both."""

from engine.record.file import format_record
from engine.record.finding import Opened, holds_replay, parse
from engine.record.line import format_line
from engine.record.reading import FORMAT, MAX_MOVES, MAX_SIZE
from engine.record.wrappings import tidy

__all__ = [
    "FORMAT",
    "MAX_MOVES",
    "MAX_SIZE",
    "SUFFIX",
    "Opened",
    "format_line",
    "format_record",
    "holds_replay",
    "parse",
    "tidy",
]

SUFFIX = ".recluse"
