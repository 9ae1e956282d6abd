"""`recluse --install` and `--uninstall`: the Linux desktop's menu entry, icon and file type, for this user."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.cli import console
from game.resources import ASSETS
from game.system import crash

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Recluse
GenericName=Solitaire
Comment=Play Brown Recluse and Brazilian, and watch the replay
Exec={command} %f
Icon=recluse
Terminal=false
Categories=Game;CardGame;
Keywords=solitaire;patience;cards;spider;
MimeType=application/x-recluse;
StartupWMClass=recluse
"""
_FILE_TYPE = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-recluse">
    <comment>Recluse replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="recluse"/>
    <glob pattern="*.recluse"/>
  </mime-type>
</mime-info>
"""


def main(remove: bool) -> int:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    share = chosen if chosen.is_absolute() else Path(os.path.expanduser("~/.local/share"))
    files = {
        share / "applications/recluse.desktop": os.fsencode(_ENTRY.format(command=_quoted(sys.executable))),
        share / "mime/packages/recluse.xml": _FILE_TYPE.encode(),
        share / "icons/hicolor/scalable/apps/recluse.svg": (ASSETS / "identity/icon.svg").read_bytes(),
    }
    for path, content in files.items():
        try:
            if remove:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        except OSError as error:
            console.note(f"cannot change {path}: {str(error.strerror).lower()}")
            return 2
    for tool, folder in ("update-mime-database", "mime"), ("update-desktop-database", "applications"):
        with suppress(OSError):  # A desktop that lacks the tool keeps no such cache.
            subprocess.run([tool, share / folder], capture_output=True, env=crash.system_environment())
    if remove:
        console.note("removed from the desktop's menu; your games are kept")
    else:
        console.note("added to the desktop's menu; if you move this file, run --install again")
    return 0


def _quoted(path: str) -> str:
    """An argument of Exec is unescaped twice: as a string, and then as a quoted word."""
    word = re.sub(r'["`$\\]', r"\\\g<0>", path).replace("%", "%%")
    return '"' + word.replace("\\", "\\\\").replace("\n", "\\n") + '"'
