"""A game as text to pass on: the replay file, and one line for a chat. docs/replay-format.md describes both."""

from engine.history import History
from engine.record.file import format_game_file
from engine.record.finding import Opened, OpenedAny, holds_replay, parse, parse_any
from engine.record.line import format_game_line
from engine.record.reading import FORMAT, MAX_MOVES, MAX_SIZE
from engine.record.rush import format_run
from engine.record.wrappings import tidy
from engine.rush import Run

__all__ = [
    "FORMAT",
    "MAX_MOVES",
    "MAX_SIZE",
    "SUFFIX",
    "Opened",
    "OpenedAny",
    "format_line",
    "format_record",
    "holds_replay",
    "parse",
    "parse_any",
    "tidy",
]

SUFFIX = ".recluse"


def format_record(history: History | Run) -> str:
    return format_run(history, "\n") if isinstance(history, Run) else format_game_file(history)


def format_line(history: History | Run) -> str:
    return format_run(history) if isinstance(history, Run) else format_game_line(history)
