"""A game as text to pass on: the replay file, and one line for a chat. docs/replay-format.md describes both."""

from engine.history import History
from engine.record.file import format_game_file
from engine.record.finding import Opened, OpenedAny, holds_replay, parse, parse_any, parse_to_watch
from engine.record.line import format_game_line
from engine.record.reading import FORMAT, MAX_MOVES, MAX_SIZE
from engine.record.rush import format_run
from engine.record.wrappings import tidy
from engine.rush import Reel, Run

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
    "parse_to_watch",
    "tidy",
]

SUFFIX = ".recluse"


def format_record(history: History | Run) -> str:
    record = history.run if isinstance(history, Reel) else history
    return format_run(record, "\n") if isinstance(record, Run) else format_game_file(record)


def format_line(history: History | Run) -> str:
    record = history.run if isinstance(history, Reel) else history
    return format_run(record) if isinstance(record, Run) else format_game_line(record)
