"""Reading X11's clipboard. A long text comes in pieces, which SDL 2 cannot take: it gives up, and may wipe the text."""

import ctypes
import time
from collections.abc import Callable
from ctypes import byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

_SELECTION_NOTIFY = 31
_PATIENCE = 1.0  # Seconds, for each piece.
_SIGNATURES: dict[str, tuple[type, list[type]]] = {
    "XOpenDisplay": (c_void_p, [c_char_p]),
    "XCloseDisplay": (c_int, [c_void_p]),
    "XDefaultRootWindow": (c_ulong, [c_void_p]),
    "XCreateSimpleWindow": (c_ulong, [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_uint, c_ulong, c_ulong]),
    "XInternAtom": (c_ulong, [c_void_p, c_char_p, c_int]),
    "XConvertSelection": (c_int, [c_void_p, *[c_ulong] * 5]),
    "XCheckTypedEvent": (c_int, [c_void_p, c_int, c_void_p]),
    "XGetWindowProperty": (c_int, [c_void_p, c_ulong, c_ulong, c_long, c_long, c_int, c_ulong, *[c_void_p] * 5]),
    "XFree": (c_int, [c_void_p]),
}


def read(most: int, meanwhile: Callable[[], object]) -> bytes | None:
    """The text as UTF-8, or just over `most` bytes of it; None if it cannot be had in that form.

    `meanwhile` must let this program answer, if the text is its own. Raises TimeoutError.
    """
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return None
    for name, (result, arguments) in _SIGNATURES.items():
        getattr(xlib, name).restype, getattr(xlib, name).argtypes = result, arguments
    if not (display := xlib.XOpenDisplay(None)):
        return None
    try:
        return _Transfer(xlib, display, meanwhile).receive(most)
    finally:
        xlib.XCloseDisplay(display)


class _Transfer:
    def __init__(self, xlib: ctypes.CDLL, display: int, meanwhile: Callable[[], object]) -> None:
        self._xlib, self._display, self._meanwhile = xlib, display, meanwhile
        self._window = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
        self._property = self._atom(b"RECLUSE_PASTE")
        self._kind = c_ulong()  # Of what was last taken; 0 if nothing was there.
        self._piece = b""

    def receive(self, most: int) -> bytes | None:
        xlib, display, event = self._xlib, self._display, (c_long * 24)()
        clipboard, text = self._atom(b"CLIPBOARD"), self._atom(b"UTF8_STRING")
        xlib.XConvertSelection(display, clipboard, text, self._property, self._window, 0)
        self._wait(lambda: bool(xlib.XCheckTypedEvent(display, _SELECTION_NOTIFY, event)))
        if not self._take():
            return None
        if self._kind.value != self._atom(b"INCR"):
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
        bits, count, left, data = c_int(), c_ulong(), c_ulong(), c_void_p()
        results = map(byref, (self._kind, bits, count, left, data))
        self._xlib.XGetWindowProperty(self._display, self._window, self._property, 0, 2**28, True, 0, *results)
        self._piece = ctypes.string_at(data, count.value) if data and bits.value == 8 else b""
        if data:
            self._xlib.XFree(data)
        return bool(self._kind.value)

    def _wait(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError
            self._meanwhile()
            time.sleep(0.0002)

    def _atom(self, name: bytes) -> int:
        return int(self._xlib.XInternAtom(self._display, name, False))
