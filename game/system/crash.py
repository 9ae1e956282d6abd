"""What to do about an error that nobody expected."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game import __version__
from game.system.folders import data_folder
from game.text import _

_LARGEST_LOG = 1_000_000


def report(error: BaseException) -> str:
    """Write the error to the log. Returns a line for the player, which says where that is."""
    import traceback

    log = _log("".join(traceback.format_exception(error)))
    if log:
        return _("something went wrong ({kind}); the details are in {log}").format(kind=type(error).__name__, log=log)
    message = _("something went wrong ({kind}), and no log could be written: {error}")
    return message.format(kind=type(error).__name__, error=error)


def refusal(message: str) -> str:
    """The same for a reason not to start, where there is no console to keep it."""
    log = _log(message + "\n")
    return "\n\n".join((message, _("This is noted in {log}").format(log=log))) if log else message


@contextmanager
def watching_threads(tell: Callable[[str], object]) -> Iterator[None]:
    """An error that ends a thread goes to the log. `tell` is called, in that thread, with a line for the player."""

    def failed(facts: threading.ExceptHookArgs) -> None:
        if isinstance(facts.exc_value, Exception):
            tell(report(facts.exc_value))

    before, threading.excepthook = threading.excepthook, failed
    try:
        yield
    finally:
        threading.excepthook = before


def show_box(message: str) -> None:
    """Tell a player who has no console. pygame may be what failed, so it is the last resort."""
    text = message[:1].upper() + message[1:]
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Recluse", 0x10)
    elif not _desktop_box(text):
        with suppress(Exception):
            import pygame

            pygame.display.message_box("Recluse", text, "error")


def system_environment() -> dict[str, str]:
    """For the system's own programs, which would be misled by what the game and its loader set for themselves."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "_PYI_"))}
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment


def _desktop_box(text: str) -> bool:
    import subprocess

    for command in (
        ["zenity", "--error", "--no-markup", "--title=Recluse", f"--text={text}"],
        ["kdialog", "--title=Recluse", f"--error={text}"],
    ):
        with suppress(OSError):
            subprocess.run(command, capture_output=True, env=system_environment())
            return True
    return False


def _log(text: str) -> Path | None:
    import platform
    import tempfile

    when = time.strftime("%Y-%m-%d %H:%M:%S")
    heading = f"{when}  Recluse {__version__}, Python {platform.python_version()}, {platform.system()}\n"
    for place in (data_folder, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            log = Path(place()) / "recluse-errors.log"
            log.parent.mkdir(parents=True, exist_ok=True)
            if log.exists() and log.stat().st_size > _LARGEST_LOG:
                log.replace(log.with_suffix(".old.log"))
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(heading + text + "\n")
            return log
    return None
