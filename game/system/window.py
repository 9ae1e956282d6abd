"""The operating system's window."""

import os
import sys

import pygame

from engine import GameError
from game.resources import ASSETS
from game.store.settings import SMALLEST_WINDOW, Settings
from game.system.quiet import hushed
from game.text import _


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # The click that focuses the window counts too.
    # The desktop finds the icon by this name. pygame has already put the script's name there.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "recluse"
    # SDL's defaults suit a full-screen game: they switch off the desktop's effects and its screen saver.
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"  # Closing may be asked about; a signal to quit may not.
    advice = _("there is no display to open a window on (show, export and solve work without one)")
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise GameError(f"{advice}: {error}") from None
    # With no display, SDL picks a driver that draws nowhere, and says nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise GameError(advice)
    if driver == "x11":
        # Else SDL copies each frame through OpenGL, which without a graphics card is ten times slower.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _desktop_scale() -> float:
    """How many window units make a comfortable pixel. macOS and Wayland count in such units already."""
    if sys.platform == "darwin" or pygame.display.get_driver() == "wayland":
        return 1
    return max(1, pygame.display.get_desktop_sizes()[0][1] / 1200)


class Window:
    def __init__(self, settings: Settings) -> None:
        _open_display()
        size = settings.window
        if size == Settings().window:
            size = [round(side * _desktop_scale()) for side in size]
        if pygame.display.get_driver() != "dummy":
            size = list(map(min, size, pygame.display.get_desktop_sizes()[0]))
        size = list(map(max, size, SMALLEST_WINDOW))
        self.native = pygame.Window("Recluse", size, resizable=True, allow_high_dpi=True, hidden=True)
        self.native.minimum_size = SMALLEST_WINDOW
        self.native.set_icon(pygame.image.load(ASSETS / "identity" / "icon.png"))
        self.full_screen = False
        self.set_full_screen(settings.full_screen)
        self.native.show()
        self.frame_time = 1 / 60
        self.note_display()
        pygame.key.set_repeat(350, 60)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        """The pointer is reported in window units, which on a dense screen are several pixels each."""
        (width, height), (across, down) = self.native.size, self.surface.get_size()
        return point[0] * across / width, point[1] * down / height

    def set_full_screen(self, on: bool) -> None:
        if on and not self.full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self.full_screen and not on:
            self.native.set_windowed()
        self.full_screen = on

    def note_display(self) -> None:
        """Keep pace with the fastest display, since pygame cannot tell which one a Window is on."""
        self.frame_time = 1 / max([60, *pygame.display.get_desktop_refresh_rates()])

    def show_frame(self) -> None:
        self.native.flip()

    def close(self) -> None:
        self.native.destroy()
