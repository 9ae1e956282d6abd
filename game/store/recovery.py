"""Setting a damaged journal aside, and making a new one from what can be read of it."""

import os
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.store import database
from game.store.database import RECOVERY_LOCK, SIDE_FILES
from game.store.locks import exclusive
from game.store.pages import image
from game.store.salvage import salvage
from game.text import _, ngettext


def recover(path: Path, damaged: int | None) -> str | None:
    """Replace the file whose identity is `damaged`, unless another copy has. Gives the news for the player."""
    with exclusive(path.with_name(RECOVERY_LOCK)):
        if database.identity(path) != damaged:
            return None
        fresh, emptied = path.with_name("recovery.sqlite3"), database.is_empty(path)
        try:
            _remove(fresh)
            with closing(database.open_new(fresh)) as db, database.transaction(db):
                games = salvage(db, image(path))
            aside = _set_aside(path)
            os.replace(fresh, path)
        finally:
            _remove(fresh)
    if emptied and not games:
        return _("The journal was found empty, so any games that it held are gone. A new one has been started.")
    return ngettext(
        "The journal was damaged. Recovered {count} game; the old file is kept as {file}.",
        "The journal was damaged. Recovered {count} games; the old file is kept as {file}.",
        games,
    ).format(count=games, file=aside.name)


def _set_aside(path: Path) -> Path:
    stem = time.strftime("journal-damaged-%Y-%m-%d")
    aside = next(new for n in count(1) if not (new := path.with_name(f"{stem}-{n}.sqlite3")).exists())
    # A link leaves no moment without a journal, in which another copy could start an empty one. Windows
    # needs none: it refuses to rename a file that another copy has open.
    if os.name != "nt":
        with suppress(OSError):
            os.link(path, aside)
    if not aside.exists() and path.exists():
        os.rename(path, aside)
    for side in SIDE_FILES:
        with suppress(FileNotFoundError):
            os.rename(f"{path}{side}", f"{aside}{side}")
    return aside


def _remove(path: Path) -> None:
    for side in (*SIDE_FILES, ""):
        with suppress(OSError):
            os.unlink(f"{path}{side}")
