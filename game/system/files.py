"""Reading replays and challenges, and writing exports, with every failure as one line."""

import os
from itertools import count
from pathlib import Path
from typing import BinaryIO

from engine import GameError
from engine.errors import quoted
from engine.play import CLASSIC, Record
from engine.record import MAX_SIZE
from engine.record.challenge import Brought, bring
from engine.record.reading import too_large
from game.disk import write_whole
from game.text import N_, _
from game.text.phrases import worded

_NOT_TEXT = {
    b"\x89PNG": N_("not a replay: it is a picture"),
    b"GIF8": N_("not a replay: it is a picture"),
    b"PK\x03\x04": N_("not a replay: it is an archive (unpack it first)"),
    b"\x1f\x8b": N_("not a replay: it is an archive (unpack it first), or a backup (restore it)"),
    b"SQLite format 3\0": N_("not a replay: it is a database"),
    b"{\\rtf": N_("not a replay: it is rich text (save it as plain text)"),
}


def read_file(path: Path | str) -> Brought:
    try:
        with open(path, "rb") as file:
            return read_brought(file, shown(os.path.basename(path)))
    except GameError:
        raise
    except (OSError, ValueError) as error:
        raise GameError(_("cannot open {path}: {cause}").format(path=shown(path), cause=_cause(path, error))) from None


def read_brought(file: BinaryIO, name: str) -> Brought:
    try:
        return bring(_decode(file.read(MAX_SIZE + 1)))
    except GameError as error:
        raise type(error)(_("{place}: {cause}").format(place=name, cause=worded(error))) from None


def write_new(path: Path | str, data: bytes, overwrite: bool = False) -> None:
    """Write the whole file or none of it, making its folder if need be."""
    path = Path(path)
    check_free(path, overwrite)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data, overwrite)
    except (OSError, ValueError) as error:
        raise _unwritable(path, _cause(path, error)) from None


def check_free(path: Path, overwrite: bool = False) -> None:
    """Refuse a name that `write_new` would refuse, before any slow work is done for it."""
    if os.path.isdir(path):
        raise _unwritable(path, _("it is a folder"))
    if not overwrite and os.path.lexists(path):
        raise _unwritable(path, _("it already exists"))


def check_output(path: Path, force: bool) -> None:
    """The same for a command that has --force."""
    try:
        check_free(path, force)
    except GameError as error:
        raise GameError(f"{error}{'' if path.is_dir() else ' (--force overwrites it)'}") from None


def name_for(record: Record) -> str:
    return f"{record.mode}-{record.rules.id}-{record.number}".removeprefix(f"{CLASSIC}-")


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """'brazilian-4133.gif', or else 'brazilian-4133 (2).gif' and so on."""
    paths = (folder / (f"{stem} ({number}){suffix}" if number > 1 else stem + suffix) for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def shown(path: Path | str) -> str:
    """A path fit for a message."""
    return quoted(str(path), 300)


def _decode(data: bytes) -> str:
    if len(data) > MAX_SIZE:
        raise too_large()
    for start, refusal in _NOT_TEXT.items():
        if data.startswith(start):
            raise GameError(_(refusal))
    # A game is ASCII, which every usual encoding spells alike but for the NUL bytes of UTF-16 and UTF-32.
    return data.replace(b"\0", b"").decode(errors="replace")


def _unwritable(path: Path, cause: str) -> GameError:
    return GameError(_("cannot write {path}: {cause}").format(path=shown(path), cause=cause))


def _cause(path: Path | str, error: Exception) -> str:
    if os.path.isdir(path):
        return _("it is a folder")
    if isinstance(error, FileExistsError):
        return _("it already exists") if os.path.lexists(path) else _("its folder is a file")
    return str(getattr(error, "strerror", None) or error).lower()
