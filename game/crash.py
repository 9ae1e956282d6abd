"""What to do about an error that nobody expected."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.folders import data_folder

_LARGEST_LOG = 1_000_000


def report(error: BaseException) -> str:
    """Write the error to the log. Returns a line for the player, which says where that is."""
    import platform
    import tempfile
    import traceback

    when = time.strftime("%Y-%m-%d %H:%M:%S")
    heading = f"{when}  Recluse {__version__}, Python {platform.python_version()}, {platform.system()}\n"
    text = heading + "".join(traceback.format_exception(error)) + "\n"
    summary = f"something went wrong ({type(error).__name__})"
    for place in (data_folder, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            log = Path(place()) / "recluse-errors.log"
            log.parent.mkdir(parents=True, exist_ok=True)
            if log.exists() and log.stat().st_size > _LARGEST_LOG:
                log.replace(log.with_suffix(".old.log"))
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(text)
            return f"{summary}; the details are in {log}"
    return f"{summary}, and no log could be written: {error}"


def show_box(message: str) -> None:
    """Tell a player who has no console. Uses nothing that might be what failed."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Recluse", 0x10)
