"""Keeping system libraries' chatter out of the player's terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def hushed() -> Iterator[None]:
    """ALSA and Wayland print to the error stream when they are merely absent."""
    try:
        kept = os.dup(2)
    except OSError:  # A windowed program has no such stream.
        yield
        return
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
