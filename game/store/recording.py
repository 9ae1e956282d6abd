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
        marked = self._row._replace(
            clock=int(self.clock), practice=self.practice, helped=self.helped, daily=self.daily, level=self.level
        )
        row = summarised(marked, self.history)
        if row != self._row or not self._saved:
            moved = row.entries > self._row.entries
            self._row, self._saved = row._replace(played=time.time()), True
            self._send(Draft(self, self._row, moved))

    def mark_helped(self) -> None:
        self.helped = True
        self.save()
