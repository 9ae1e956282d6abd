"""The journal of every game played. docs/storage.md describes it."""

from game.store.counting import Counts
from game.store.journal import Journal
from game.store.mistakes import SavedMistake
from game.store.recording import Recording
from game.store.rows import Filter, GameRow
from game.store.tables import Cards

__all__ = ["Cards", "Counts", "Filter", "GameRow", "Journal", "Recording", "SavedMistake"]
