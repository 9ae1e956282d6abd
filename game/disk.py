"""Making what is written proof against a power cut."""

import os
import sys
from contextlib import suppress
from typing import IO, Any


def force(file: IO[Any]) -> None:
    file.flush()
    if sys.platform == "darwin":  # There `fsync` leaves it in the drive's cache.
        import fcntl

        with suppress(OSError):  # Not every kind of disk can.
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())
