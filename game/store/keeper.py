"""The thread that writes the journal, and the care of its one connection when things go wrong."""

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from sqlite3 import Connection
from typing import TypeVar

from game.store import database
from game.store.backlog import Backlog, Change
from game.store.recovery import recover
from game.store.trouble import FAILURES, cause, is_busy, is_damage

# A write asks for Python's lock some twenty times. At the usual 5 ms a turn, a busy window could keep a move off the
# disk for a tenth of a second. The program that owns the process passes this to `sys.setswitchinterval`.
SWITCH_INTERVAL = 0.001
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
        self._recovery_failed = False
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
        if timer := self._sync:
            timer.cancel()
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

        # While writes are failing, only a write that works shows that the trouble is over.
        if not self.trouble or (not self.backlog and time.monotonic() >= self._retry_at):
            with suppress(*FAILURES):
                return self._attempt(run)
        with self._lock:
            self._collect()
            self._db = self._db or database.open_readable(self.path)
            if self._db:
                with suppress(*FAILURES):
                    result, self.readable = run(self._db), True
                    return result
            self.readable = False
            with closing(database.open_new()) as empty:
                return run(empty)

    def write_now(self, work: Callable[[Connection], None]) -> bool:
        """Do `work` on the calling thread. Tells whether it was done."""
        try:
            self._attempt(work)
        except Exception as error:  # Whatever it is, the player must be told, and the thread must live.
            self.trouble = cause(error)
            return False
        return True

    def _attempt(self, work: Callable[[Connection], _Result]) -> _Result:
        """Waits a while for another program's lock, without holding ours."""
        deadline = time.monotonic() + PATIENCE
        while True:
            with self._lock:
                started = time.monotonic()
                self._collect()
                try:
                    result = self._with_file(work)
                except FAILURES as error:
                    if not is_busy(error) or started > deadline or self.trouble:
                        self.trouble = cause(error)
                        # A failed recovery is slow, and must not be tried at every move.
                        self._retry_at = started + max(RETRY, 10 * (time.monotonic() - started))
                        # Made afresh for the next write, as one made to a read-only file stays read-only.
                        self._writable = False
                        raise
                else:
                    if not self.backlog:
                        self.trouble = None
                    return result
            time.sleep(0.005)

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
            if not is_damage(error) or self._recovery_failed:
                raise
        self._disconnect()
        self._news = recover(self.path, self._identity), time.monotonic() + NEWS_TIME
        try:
            return work(self._connection())
        except FAILURES as error:
            # If even a new file seems damaged, more recoveries would only fill the folder with copies.
            self._recovery_failed = is_damage(error)
            raise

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

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db, self._writable = None, False
