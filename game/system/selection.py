"""Reading X11's clipboard. A long text comes in pieces, which SDL 2 cannot take: it gives up, and may wipe the text."""

import time
from collections.abc import Callable
from ctypes import c_long

from game.system import x11

_SELECTION_NOTIFY = 31
_PROPERTY = b"RECLUSE_PASTE"
_PATIENCE = 1.0  # Seconds, for each piece.


def read(most: int, meanwhile: Callable[[], object]) -> bytes | None:
    """The text as UTF-8, or just over `most` bytes of it; None if it cannot be had in that form.

    `meanwhile` must let this program answer, if the text is its own. Raises TimeoutError.
    """
    with x11.server() as server:
        return _Transfer(server, meanwhile).receive(most) if server else None


class _Transfer:
    def __init__(self, server: x11.Server, meanwhile: Callable[[], object]) -> None:
        self._server, self._meanwhile = server, meanwhile
        root = server.xlib.XDefaultRootWindow(server.display)
        self._window = server.xlib.XCreateSimpleWindow(server.display, root, 0, 0, 1, 1, 0, 0, 0)
        self._kind, self._piece = 0, b""  # What was last taken.

    def receive(self, most: int) -> bytes | None:
        xlib, display, atom, event = self._server.xlib, self._server.display, self._server.atom, (c_long * 24)()
        xlib.XConvertSelection(display, atom(b"CLIPBOARD"), atom(b"UTF8_STRING"), atom(_PROPERTY), self._window, 0)
        self._wait(lambda: bool(xlib.XCheckTypedEvent(display, _SELECTION_NOTIFY, event)))
        if not self._take():
            return None
        if self._kind != atom(b"INCR"):
            return self._piece
        received = bytearray()
        while len(received) <= most:
            self._wait(self._take)
            if not self._piece:
                break
            received += self._piece
        return bytes(received)

    def _take(self) -> bool:
        """Taking the property away is what asks for the next piece."""
        self._kind, self._piece = self._server.read(self._window, _PROPERTY, take=True)
        return bool(self._kind)

    def _wait(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError
            self._meanwhile()
            time.sleep(0.0002)
