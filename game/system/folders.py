"""Where the player's own files go. Nothing is created here."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def data_folder() -> Path:
    """The home of the journal, the settings and the error log."""
    if chosen := _chosen():
        return chosen
    system: str = sys.platform
    if system == "win32":
        return (_absolute("LOCALAPPDATA") or _home() / "AppData" / "Local") / "Recluse"
    if system == "darwin":
        return _home() / "Library" / "Application Support" / "Recluse"
    return (_absolute("XDG_DATA_HOME") or _home() / ".local" / "share") / "recluse"


def export_folder() -> Path:
    """Where the window puts replays and pictures."""
    if chosen := _chosen():
        return chosen / "exports"
    import platformdirs  # It knows their translated names. It has no say in the data folder, which must never move.

    for find in platformdirs.user_downloads_dir, platformdirs.user_documents_dir:
        # Each system has its own ways to fail at this, a damaged user-dirs.dirs among them.
        with suppress(Exception):
            if os.path.isdir(folder := find()):
                return Path(folder)
    return _home()


def _chosen() -> Path | None:
    text = os.environ.get("RECLUSE_HOME")
    return Path(os.path.abspath(os.path.expanduser(text))) if text else None


def _absolute(variable: str) -> Path | None:
    path = Path(os.environ.get(variable, ""))
    return path if path.is_absolute() else None


def _home() -> Path:
    # Path.home() raises for a user who has none, as in some containers.
    return Path(os.path.abspath(os.path.expanduser("~")))
