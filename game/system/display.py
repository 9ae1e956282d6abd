"""Choosing the system that draws the window, and starting it."""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import pygame

from engine import GameError
from game.system import sdl
from game.system.quiet import hushed
from game.text import _

_Window = TypeVar("_Window")


def open_display(make: Callable[[], _Window]) -> _Window:
    """Calls `make` on Wayland if that works, and else on the usual system. Raises GameError if there is none."""
    _set_hints()
    if _prefers_wayland():
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        try:
            with suppress(pygame.error), hushed():
                pygame.display.init()
                return make()
            pygame.display.quit()
        finally:
            del os.environ["SDL_VIDEODRIVER"]
    advice = _("there is no display to open a window on (show, export and solve work without one)")
    try:
        with hushed():
            pygame.display.init()
        # With no display, SDL picks a driver that draws nowhere, and says nothing.
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise GameError(advice)
        if driver == "x11":
            # Else SDL copies each frame through OpenGL, which without a graphics card is ten times slower.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        return make()
    except pygame.error as error:
        raise GameError(f"{advice}: {error}") from None


def scale() -> float:
    """How many window units make a comfortable pixel. macOS and Wayland count in such units already."""
    driver = pygame.display.get_driver()
    if driver == "windows":
        return sdl.dots_per_inch() / 96
    return max(1, min(pygame.display.get_desktop_sizes()[0]) / 1200) if driver == "x11" else 1


def _set_hints() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # The click that focuses the window counts too.
    # The desktop finds the icon by this name. pygame has already put the script's name there.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "recluse"
    # SDL's defaults suit a full-screen game: they switch off the desktop's effects and its screen saver.
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # Then SDL's own "quit" is always the player's doing, as with Cmd+Q, and so may be asked about.
    os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"], os.environ["SDL_NO_SIGNAL_HANDLERS"] = "0", "1"


def _prefers_wayland() -> bool:
    """SDL 2 would take XWayland, which a scaled screen blurs."""
    if sys.platform != "linux" or "SDL_VIDEODRIVER" in os.environ or not os.environ.get("WAYLAND_DISPLAY"):
        return False
    if "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "") and os.environ.get("DISPLAY"):
        try:
            ctypes.CDLL("libdecor-0.so.0")
        except OSError:
            return False  # Without it, a window there has no title bar.
    return True
