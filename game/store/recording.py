"""A game in play, as the journal follows it."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple

from engine import History
from game.store.rows import GameRow, summarised


class Draft(NamedTuple):
    """A game as it stood at one save. Its log only grows, so another thread can read it up to `row.entries`."""

    recording: Recording
    row: GameRow
    moved: bool  # Whether there is more to it than the clock and the marks.


class Recording:
    """Made by `Journal.begin` and `Journal.resume`. Nothing here waits or touches the disk."""

    def __init__(self, history: History, row: GameRow, send: Callable[[Draft], None]) -> None:
        self.history = history
        self.id = row.id or None  # Changes if the game forks.
        self.clock = row.clock
        self.practice = row.practice
        self.helped = row.helped
        self.daily = row.daily
        self.level = row.level
        self.written = row.entries if row.id else 0  # Entries known to be on disk. The journal keeps this up.
        self._row = row
        self._send = send
        self._saved = False

    def save(self) -> None:
        """Also makes this the game that Continue resumes. Costs nothing if nothing has changed."""
        row = self._summary()
        if row != self._row or not self._saved:
            self._saved = True
            self._queue(row._replace(played=time.time()))

    def mark_helped(self) -> None:
        """On its own this is not play: looking over an old game leaves its date alone."""
        self.helped = True
        row = self._summary()
        if row.entries == self._row.entries:
            self._queue(row)
        else:
            self.save()

    def _queue(self, row: GameRow) -> None:
        moved, self._row = row.entries > self._row.entries, row
        self._send(Draft(self, row, moved))

    def _summary(self) -> GameRow:
        marked = self._row._replace(
            clock=int(self.clock), practice=self.practice, helped=self.helped, daily=self.daily, level=self.level
        )
        return summarised(marked, self.history)
