"""Where the player's own files go. Nothing is created here."""

import os
import sys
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
    return next(filter(os.path.isdir, (_home() / "Downloads", _home() / "Documents")), _home())


def _chosen() -> Path | None:
    text = os.environ.get("RECLUSE_HOME")
    return Path(os.path.abspath(os.path.expanduser(text))) if text else None


def _absolute(variable: str) -> Path | None:
    path = Path(os.environ.get(variable, ""))
    return path if path.is_absolute() else None


def _home() -> Path:
    # Path.home() raises for a user who has none, as in some containers.
    return Path(os.path.abspath(os.path.expanduser("~")))
