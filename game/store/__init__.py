"""The journal of every game played, and what is read from it. docs/storage.md describes it."""

from game.store.journal import Journal
from game.store.mistakes import SavedMistake
from game.store.recording import Recording
from game.store.rows import Filter, GameRow
from game.store.statistics import Statistics
from game.store.summaries import GameSummary
from game.store.tables import Cards

__all__ = ["Cards", "Filter", "GameRow", "GameSummary", "Journal", "Recording", "SavedMistake", "Statistics"]
