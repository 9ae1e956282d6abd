"""A record as text to pass on: the replay file, and one line for a chat. docs/replay-format.md describes both."""

from engine.history import History
from engine.play import CLASSIC, Game, Record
from engine.record.file import format_game_file
from engine.record.finding import Opened, holds_replay, parse
from engine.record.line import format_game_line
from engine.record.reading import FORMAT, MAX_MOVES, MAX_SIZE
from engine.record.series import format_series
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


def format_record(played: History | Record) -> str:
    record = Game(played) if isinstance(played, History) else played
    return format_game_file(record.history) if record.mode == CLASSIC else format_series(record, "\n")


def format_line(played: History | Record) -> str:
    record = Game(played) if isinstance(played, History) else played
    return format_game_line(record) if record.mode == CLASSIC else format_series(record)
