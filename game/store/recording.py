"""A record in play, as the journal follows it."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple

from engine import History
from engine.play import Record
from game.store.rows import GameRow, summarised


class Draft(NamedTuple):
    """A game as it stood at one save. Its log only grows, so another thread can read it up to `row.entries`."""

    recording: Recording
    row: GameRow
    moved: bool  # Whether there is more to it than the clock and the marks.


class Recording:
    """Made by `Journal.begin` and `Journal.resume`. Nothing here waits or touches the disk."""

    def __init__(self, record: Record, row: GameRow, ghost: History | None, send: Callable[[Draft], None]) -> None:
        self.record, self.ghost = record, ghost
        self.row = row  # As last saved, but for its id.
        self.id = row.id or None  # Changes if the game forks.
        self.written = row.entries if row.id else 0  # Entries known to be on disk. The journal keeps this up.
        self._send = send

    def save(self, *, clock: int = 0, hinted: bool = False, shown: bool = False, dead_end: bool | None = None) -> None:
        """Store the new moves, and whatever else is given. Only a move dates the game, and makes Continue resume it."""
        before = self.row
        row = summarised(before._replace(clock=max(clock, before.clock)), self.record)
        moved = row.entries > before.entries
        self.row = row._replace(
            played=time.time() if moved else row.played,
            hints=row.hints + 1 if hinted else row.hints,
            shown=row.shown or shown,
            dead_end=row.dead_end if dead_end is None else dead_end,
        )
        if self.row != before:
            self._send(Draft(self, self.row, moved))

    def sign(self, initials: str) -> None:
        self.row = self.row._replace(initials=initials)
        self._send(Draft(self, self.row, moved=False))
