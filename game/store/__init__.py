"""The journal of every game played, and what is read from it. docs/storage.md describes it."""

from game.store.deeds import Deed
from game.store.journal import Journal
from game.store.recording import Recording
from game.store.rows import Filter, GameRow
from game.store.statistics import Statistics
from game.store.tables import Cards

__all__ = ["Cards", "Deed", "Filter", "GameRow", "Journal", "Recording", "Statistics"]
