"""Making a backup, and restoring one from the folder where they go."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from engine import GameError
from engine.errors import quoted
from game.play import moving
from game.play.launcher import Launcher
from game.scenes.dialogs import Overlay
from game.scenes.navigator import Navigator
from game.store.backup import SUFFIX, Progress
from game.system.files import unused_path, write_new
from game.system.folders import export_folder
from game.system.opener import open_file
from game.text import _
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE

_LISTED = 3


class BackupScene(Overlay):
    focus = "back_up"

    def __init__(self, go: Navigator, launcher: Launcher) -> None:
        self._go, self._launcher = go, launcher
        self.saved: Path | None = None
        self.found = _backups()
        self._looked = 0.0

    def update(self, dt: float) -> bool:
        """The player may be copying one into the folder."""
        before, self._looked = self.found, self._looked + dt
        if self._looked >= 1:
            self.found, self._looked = _backups(), 0
        return self.found != before

    def refresh(self) -> None:
        self.found = _backups()

    def draw(self, ui: Kit) -> None:
        room, soft = self.frame(ui, _("Backup"), 700, 316 + 46 * len(self.found)), ui.theme.soft
        about = _("One file with all your games, runs, puzzles, medals, trophies and settings.")
        words = _("Saved as {path}").format(path=self.saved) if self.saved else about
        ui.transcript.status(words)
        ui.paragraph(words, room.midtop, room.w, 17, align=CENTRE, limit=50)
        make = Button("back_up", _("Make a backup"), self._back_up, "share", "primary")
        ui.button(FRect(room.centerx - 170, room.y + 58, 340, 48), make, 18)
        ui.text(_("Restore"), (room.centerx, room.y + 146), 21, "serif", ui.theme.accent, CENTRE, room.w)
        how = _(
            "Drop a backup on this window, or put it in {folder}. It is added to what is here, and nothing is lost."
        )
        ui.paragraph(how.format(folder=export_folder()), (room.centerx, room.y + 168), room.w, 16, soft, CENTRE, 76)
        for n, path in enumerate(self.found):
            label = _("Restore {file}").format(file=quoted(path.stem, 36))
            restore = Button(f"restore.{n}", label, partial(self._go.open_file, path), "undo")
            ui.button(FRect(room.x, room.y + 252 + 46 * n, room.w, 40), restore, 16)
        ways = Button("folder", _("Open the folder"), self._open_folder), Button("close", _("Close"), self.back)
        ui.row(FRect(room.x, room.bottom - 44, room.w, 44), ways)

    def _open_folder(self) -> None:
        with suppress(OSError):  # Opening it will say that it is not there.
            export_folder().mkdir(parents=True, exist_ok=True)
        try:
            open_file(export_folder())
        except GameError as error:
            self._launcher.announcer.say(str(error), "refusal")

    def _back_up(self) -> None:
        def write(progress: Progress) -> Path:
            path = unused_path(export_folder(), f"recluse-{launcher.today()}", SUFFIX)
            write_new(path, moving.back_up(launcher.journal, launcher.preferences, progress))
            return path

        launcher = self._launcher
        launcher.blocking.run(_("Making it…"), write, partial(setattr, self, "saved"))


def _backups() -> list[Path]:
    """The latest few in the folder."""
    with suppress(OSError):
        found = (path for path in export_folder().glob(f"*{SUFFIX}") if path.is_file())
        return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)[:_LISTED]
    return []
