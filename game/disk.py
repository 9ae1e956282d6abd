"""Making what is written proof against a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any


def force(file: IO[Any]) -> None:
    file.flush()
    if sys.platform == "darwin":  # There `fsync` leaves it in the drive's cache.
        import fcntl

        with suppress(OSError):  # Not every kind of disk can.
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())


def write_whole(path: Path, data: bytes, overwrite: bool = True) -> None:
    """Write all of a file or none of it."""
    part = path.parent / f".recluse-{os.urandom(6).hex()}.part"
    try:
        with open(part, "xb") as file:
            file.write(data)
            force(file)
        if overwrite:
            os.replace(part, path)
        else:
            _claim(part, path)
    finally:
        with suppress(OSError, ValueError):
            part.unlink()


def _claim(part: Path, path: Path) -> None:
    """Give a file its name, unless another program has taken that name meanwhile."""
    try:
        os.link(part, path)
    except FileExistsError:
        raise
    except OSError:  # Memory sticks have no hard links.
        path.touch(exist_ok=False)
        os.replace(part, path)
