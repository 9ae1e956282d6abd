"""A connection of our own to the X server, for what SDL 2 does not pass on."""

import ctypes
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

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


class Server:
    def __init__(self, xlib: ctypes.CDLL, display: int) -> None:
        self.xlib, self.display = xlib, display

    def atom(self, name: bytes) -> int:
        return int(self.xlib.XInternAtom(self.display, name, False))

    def read(self, window: int, name: bytes, take: bool = False) -> tuple[int, bytes]:
        """A property's type, which is 0 if it is not there, and its data."""
        kind, bits, count, left, data = c_ulong(), c_int(), c_ulong(), c_ulong(), c_void_p()
        results = map(byref, (kind, bits, count, left, data))
        self.xlib.XGetWindowProperty(self.display, window, self.atom(name), 0, 2**28, take, 0, *results)
        if not data:
            return kind.value, b""
        each = ctypes.sizeof(c_long) if bits.value == 32 else bits.value // 8  # Xlib widens them.
        found = ctypes.string_at(data, count.value * each)
        self.xlib.XFree(data)
        return kind.value, found


@contextmanager
def server() -> Iterator[Server | None]:
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        yield None
        return
    for name, (result, arguments) in _SIGNATURES.items():
        getattr(xlib, name).restype, getattr(xlib, name).argtypes = result, arguments
    display = xlib.XOpenDisplay(None)
    try:
        yield Server(xlib, display) if display else None
    finally:
        if display:
            xlib.XCloseDisplay(display)


def is_full_screen(window: int) -> bool | None:
    """By the window manager's word, which SDL does not heed. None if there is none."""
    with server() as x:
        if not x or not x.read(window, b"WM_STATE")[0]:
            return None
        return x.atom(b"_NET_WM_STATE_FULLSCREEN") in array("L", x.read(window, b"_NET_WM_STATE")[1])
