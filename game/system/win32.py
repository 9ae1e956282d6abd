"""Windows runs a loop of its own while a window's edge is dragged, and the game's loop stands still meanwhile."""

import ctypes
import sys
from collections.abc import Callable

_SIZE, _ENTER_SIZE_MOVE, _EXIT_SIZE_MOVE = 0x0005, 0x0231, 0x0232


def while_resizing(handle: int, repaint: Callable[[], object]) -> object:
    """Has `repaint` called at each new size. Keep the result for as long as the window lives.

    It listens to the window's own messages, which come on the main thread only. An SDL event watch would also be called
    from other threads with SDL's lock held, and could deadlock against Python's.
    """
    if sys.platform != "win32":
        return None
    message = ctypes.c_void_p, ctypes.c_uint, ctypes.c_size_t, ctypes.c_ssize_t
    controls, dragging = ctypes.WinDLL("comctl32"), False
    controls.DefSubclassProc.argtypes, controls.DefSubclassProc.restype = message, ctypes.c_ssize_t

    def hear(window: int, kind: int, first: int, second: int, *_: int) -> int:
        nonlocal dragging
        answer: int = controls.DefSubclassProc(window, kind, first, second)
        if kind in (_ENTER_SIZE_MOVE, _EXIT_SIZE_MOVE):
            dragging = kind == _ENTER_SIZE_MOVE
        elif kind == _SIZE and dragging:
            repaint()
        return answer

    listener = ctypes.WINFUNCTYPE(ctypes.c_ssize_t, *message, ctypes.c_size_t, ctypes.c_size_t)(hear)
    controls.SetWindowSubclass(ctypes.c_void_p(handle), listener, ctypes.c_size_t(1), ctypes.c_size_t(0))
    return listener
