"""The thread that writes the journal, and the care of its one connection when things go wrong."""

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from sqlite3 import Connection
from typing import TypeVar

from game.store import database
from game.store.backlog import Backlog, Change
from game.store.database import FAILURES

_Result = TypeVar("_Result")

# In seconds.
PATIENCE = 2.0  # With another program's lock, before the player is told.
RETRY = 1.0  # Between tries at a disk that refuses.
SYNC_DELAY = 1.0  # The most that a power cut can take.
NEWS_TIME = 30.0  # For which a recovery is reported.


class Keeper:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backlog = Backlog()  # Only for use inside `read`.
        self.trouble: str | None = None  # Why nothing can be written.
        self.readable = False
        self._news: tuple[str | None, float] = None, 0.0
        self._changes: SimpleQueue[Change] = SimpleQueue()
        self._calls: SimpleQueue[threading.Event | None] = SimpleQueue()  # Wake the thread; an event awaits its try.
        self._lock = threading.Lock()  # Guards the connection and the backlog.
        self._db: Connection | None = None
        self._writable = False
        self._identity: int | None = None
        self._retry_at = 0.0
        self._sync: threading.Timer | None = None
        self._closed = False
        self.write_now(lambda db: None)
        self._thread = threading.Thread(target=self._run, name="journal", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    @property
    def news(self) -> str | None:
        text, until = self._news
        return text if text and time.monotonic() < until else None

    def send(self, change: Change) -> None:
        self._changes.put(change)
        self._calls.put(None)

    def flush(self, timeout: float | None = None) -> None:
        """Wait until all that was sent is written, or has been tried and cannot be."""
        if self._thread.is_alive():
            tried = threading.Event()
            self._calls.put(tried)
            tried.wait(timeout)

    def close(self) -> None:
        atexit.unregister(self.close)
        self.flush()
        self._closed = True
        self._calls.put(None)
        self._thread.join()
        if self._sync:
            self._sync.cancel()
            database.sync(self.path)
        with self._lock:
            self._disconnect()

    def read(self, query: Callable[[Connection, str], _Result]) -> _Result:
        """Call `query` with a connection and the table of games, in which unwritten changes show too."""
        if not self.trouble and (self.backlog or not self._changes.empty()):
            self.flush(0.1)  # So that new games have their real ids.

        def run(db: Connection) -> _Result:
            db.execute("BEGIN")  # One view of the file, whatever another copy writes meanwhile.
            with db:
                return query(db, self.backlog.overlay(db))

        with self._lock:
            self._collect()
            if not self.trouble:
                try:
                    return self._with_file(run)
                except FAILURES as error:
                    self._fail(error)
            if not self._db:
                self._db = database.open_readable(self.path)
            self.readable = self._db is not None
            if self._db:
                with suppress(*FAILURES):
                    return run(self._db)
            self.readable = False
            empty = database.open_empty()
            try:
                return run(empty)
            finally:
                empty.close()

    def write_now(self, work: Callable[[Connection], None]) -> bool:
        """Do `work` on the calling thread. Tells whether it was done."""
        deadline = time.monotonic() + PATIENCE
        while True:
            with self._lock:
                started = time.monotonic()
                self._collect()
                try:
                    self._with_file(work)
                except FAILURES as error:
                    if not database.is_busy(error) or started > deadline or self.trouble:
                        self._fail(error)
                        self._retry_at = started + max(RETRY, 10 * (time.monotonic() - started))
                        return False
                else:
                    self.trouble = None
                    return True
            time.sleep(0.005)  # Lets readers in.

    def _run(self) -> None:
        while not self._closed:
            try:
                waiting = self._calls.get(timeout=RETRY if self.trouble and self.backlog else None)
            except Empty:
                waiting = None
            try:
                with self._lock:
                    self._collect()
                due = waiting or not self.trouble or time.monotonic() >= self._retry_at
                if self.backlog and due and not self._closed and self.write_now(self.backlog.write):
                    self._sync_soon()
            finally:
                if waiting:
                    waiting.set()

    def _collect(self) -> None:
        while not self._changes.empty():
            self.backlog.add(self._changes.get())

    def _sync_soon(self) -> None:
        """On a thread of its own, so that no move waits behind a slow disk."""
        if not self._sync:
            self._sync = threading.Timer(SYNC_DELAY, self._sync_now)
            self._sync.daemon = True
            self._sync.start()

    def _sync_now(self) -> None:
        self._sync = None
        database.sync(self.path)

    def _with_file(self, work: Callable[[Connection], _Result]) -> _Result:
        try:
            return work(self._connection())
        except FAILURES as error:
            if not database.is_damage(error):
                raise
        from game.store.recovery import recover

        self._disconnect()
        self._news = recover(self.path, self._identity), time.monotonic() + NEWS_TIME
        return work(self._connection())

    def _connection(self) -> Connection:
        # Another copy may have set the file aside, and what is written there would be lost.
        found = database.identity(self.path)
        if not self._db or not self._writable or found != self._identity:
            self._disconnect()
            self._identity = found
            self._db = database.open_writable(self.path)
            self._identity = found or database.identity(self.path)
            self._writable = self.readable = True
        return self._db

    def _fail(self, error: Exception) -> None:
        self.trouble = database.cause(error)
        self._disconnect()  # A connection made to a read-only file would stay read-only.

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db, self._writable = None, False
