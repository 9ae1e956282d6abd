"""The journal of every game played, and what is read from it. docs/storage.md describes it."""

from game.store.journal import Journal
from game.store.recording import Recording
from game.store.rows import Filter, GameRow
from game.store.statistics import Statistics, daily_streak

__all__ = ["Filter", "GameRow", "Journal", "Recording", "Statistics", "daily_streak"]
