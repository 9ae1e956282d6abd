"""What can go wrong with the journal, and what to call it."""

import errno
import sqlite3

from engine.errors import quoted
from game.text import _


class Damaged(Exception):
    """The journal holds something that Recluse never wrote."""


class TooNew(Exception):
    """The journal was written by a later Recluse."""


FAILURES = (sqlite3.Error, OSError, UnicodeError, Damaged, TooNew)


def is_busy(error: Exception) -> bool:
    return _kind(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)


def is_damage(error: Exception) -> bool:
    """Only corruption. A missing table or column is found as the file is opened, and raised as Damaged."""
    if isinstance(error, Damaged | UnicodeError) or _kind(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return True
    # A log that is longer than its summary says, and a header with a wrong byte, have no codes of their own.
    return _code(error) == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY or str(error) == "unsupported file format"


def cause(error: Exception) -> str:
    """Why the journal cannot be written, in a player's words."""
    number = getattr(error, "errno", None)
    if isinstance(error, TooNew):
        return _("the journal is from a newer Recluse, and is left untouched")
    if is_busy(error):
        return _("another program is holding the journal")
    if is_damage(error):
        return _("the journal is damaged")
    if _kind(error) == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _("the disk is full")
    if _kind(error) == sqlite3.SQLITE_IOERR or number == errno.EIO:
        return _("the disk is full or failing")
    if isinstance(error, OSError) or _kind(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return _("the data folder is read-only or out of reach")
    return _("the journal gave an unexpected error, {error}").format(error=quoted(str(error), 80))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def _kind(error: Exception) -> int:
    """An extended code's low byte is its primary one."""
    return _code(error) & 0xFF
