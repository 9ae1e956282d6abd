"""Moving house: a backup of the journal and the settings together, for the window and the command line alike."""

from pathlib import Path

from engine import GameError
from engine.errors import quoted
from game.play.preferences import Preferences
from game.store import Journal, backup, settings
from game.store.backup import Backup, Progress
from game.text import _


def back_up(journal: Journal, preferences: Preferences, progress: Progress) -> bytes:
    """Raises GameError."""
    return journal.back_up(settings.portable(preferences.settings), progress)


def is_backup(path: Path) -> bool:
    try:
        if not path.is_file():  # Reading a pipe could wait for ever.
            return False
        with path.open("rb") as file:
            return backup.is_backup(file.read(1024))
    except (OSError, ValueError):
        return False


def read_backup(path: Path, progress: Progress) -> Backup:
    """Raises GameError."""
    try:
        with path.open("rb") as file:
            return backup.read(file, progress)
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error)
        cause = cause if isinstance(error, GameError) else cause.lower()
        raise GameError(_("cannot restore {path}: {cause}").format(path=quoted(str(path), 300), cause=cause)) from None


def restore_settings(preferences: Preferences, found: Backup) -> None:
    preferences.change(**settings.restored(preferences.settings, found.settings))
