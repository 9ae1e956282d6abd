"""Printing, where there may be no console, a closed pipe or a narrow encoding."""

import errno
import os
import sys
import time
from contextlib import suppress
from typing import TextIO


class Finished(Exception):
    """Nothing is wrong, and there is nothing more to do."""


class CannotPrint(Exception):
    pass


def say(*lines: str) -> None:
    try:
        _write(sys.stdout, "".join(line + "\n" for line in lines))
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The reader has gone; Windows says the latter.
            raise Finished from None
        raise CannotPrint(f"cannot print the result: {str(error.strerror).lower()}") from None


def say_json(value: object) -> None:
    import json

    say(json.dumps(value))


def counted(count: int, noun: str) -> str:
    """The command line's output is for programs too, and so is English in every locale."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def note(message: str) -> None:
    """One plain line on standard error."""
    from engine.errors import printable

    _aside("recluse: " + printable(message) + "\n")


class Progress:
    """One line that is rewritten on a terminal; elsewhere, a line for each tenth."""

    def __init__(self, label: str, after: float = 0) -> None:
        """It says nothing of work that is done within `after` seconds."""
        self._label, self._from = label, time.monotonic() + after
        self._terminal = bool(sys.stderr and sys.stderr.isatty())
        self._tenth = -1
        self._next = 0.0
        self._width = 0

    def __enter__(self) -> "Progress":
        self.show(0)
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            _aside("\r" + " " * self._width + "\r")

    def show(self, share: float, detail: str = "") -> None:
        if time.monotonic() < self._from:
            return
        text = f"{self._label}: {int(share * 100)}%{detail}"
        if self._terminal and time.monotonic() >= self._next:
            self._next, self._width = time.monotonic() + 0.1, max(self._width, len(text))
            _aside("\r" + text.ljust(self._width))
        elif not self._terminal and int(share * 10) > self._tenth:
            self._tenth = int(share * 10)
            _aside(text + "\n")


def _aside(text: str) -> None:
    with suppress(OSError):
        _write(sys.stderr, text)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "replace").decode(encoding))
        stream.flush()
    except OSError:
        # Python flushes once more as it exits, and would complain.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
