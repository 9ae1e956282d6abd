"""Handing a file to the desktop. Its name is only ever one argument of a list: no shell reads it."""

import sys
from collections.abc import Callable
from pathlib import Path

from engine import GameError
from game.system.crash import system_environment
from game.text import _


def open_file(path: Path, in_folder: bool = False) -> Callable[[], int | None]:
    """Returns a look at the opener: None while it runs, and then 0 if it did well. Raises GameError."""
    import subprocess

    path, system = path.absolute(), sys.platform
    if not path.exists():
        raise GameError(_("the file is no longer there"))
    if system == "win32":
        command = ["explorer", "/select,", str(path)] if in_folder else ["explorer", path.as_uri()]
    elif system == "darwin":
        command = ["open", "-R", str(path)] if in_folder else ["open", str(path)]
    else:
        command = ["xdg-open", str(path.parent if in_folder else path)]
    nowhere = subprocess.DEVNULL
    try:
        opener = subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=system_environment(), start_new_session=True
        )
    except OSError as error:
        message = _("{program} could not be started: {cause}")
        raise GameError(message.format(program=command[0], cause=str(error.strerror).lower())) from None
    return (lambda: 0) if system == "win32" else opener.poll  # Explorer's status says nothing.
