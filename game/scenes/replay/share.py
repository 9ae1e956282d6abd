"""Saving a game as a file or a picture, or copying it as text."""

import threading
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine import GameError, History
from engine.record import SUFFIX, format_line, format_record
from engine.rush import Reel
from game.art.themes import BAD
from game.scenes.dialogs import Overlay
from game.store.settings import Settings
from game.system.files import unused_path, write_new
from game.system.folders import export_folder
from game.text import _
from game.text.phrases import sentence
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split
from game.worker import drawing
from game.worker.client import Worker


class ShareScene(Overlay):
    focus = "file"

    def __init__(self, history: History, index: int, settings: Settings) -> None:
        self.history, self.index, self._settings = history, index, settings
        # A worker of its own: drawing loads much that the solver's worker should not keep.
        self._painter = Worker(self._fail)
        self.progress: float | None = None
        self.message, self.failed = _("Files go to {folder}").format(folder=export_folder()), False
        self._writer: threading.Thread | None = None

    def game(self) -> History:
        return self.history

    def closed(self) -> None:
        self._painter.close()
        del self._painter

    @property
    def due(self) -> float:
        return super().due if self.progress is None else 0

    def update(self, dt: float) -> bool:
        if self._writer and not self._writer.is_alive():
            self._writer = self.progress = None
            return True
        return self._painter.poll()

    def draw(self, ui: Kit) -> None:
        picture, animation = partial(self._draw, drawing.png, ".png"), partial(self._draw, drawing.gif, ".gif")
        run = isinstance(self.history, Reel)
        ways = (
            (Button("file", _("Replay file"), self._save_record), _("Every move, with its time. Opens in Recluse.")),
            (Button("picture", _("Picture"), partial(picture, self.index)), _("This position, as a PNG.")),
            (
                Button("animation", _("Animation"), partial(animation, len(self.history.entries))),
                _("The whole game, as a GIF."),
            ),
            (ui.command("copy"), _("One line, but a long one.") if run else _("One line, for a chat message.")),
        )
        width = min(max(170, *(ui.width_of(button) for button, note in ways)), 300)
        notes = max(ui.measure(note, 16) for button, note in ways)
        room, idle = (
            self.frame(ui, _("Share this run") if run else _("Share this game"), 660, 300, width + 19 + notes),
            self.progress is None,
        )
        for n, (button, note) in enumerate(ways):
            place = FRect(room.x, room.y + n * 48, width, 40)
            ui.button(place, button if idle else button._replace(press=None))
            ui.text(note, (place.right + 18, place.centery), 16, colour=ui.theme.soft, limit=room.w - width - 18)
        if self.progress is None:
            ui.paragraph(self.message, (room.centerx, room.y + 200), room.w, 16, BAD if self.failed else None, CENTRE)
        else:
            ui.meter(FRect(room.x, room.y + 214, room.w, 10), self.progress, ui.theme.accent)
        close = Button("close", _("Close") if idle else _("Cancel"), self.back)
        ui.button(split(FRect(room.x, room.bottom - 42, room.w, 42), 3)[1], close)

    def _save_record(self) -> None:
        self._save(SUFFIX, lambda: format_record(self.history).encode())

    def _draw(self, job: Callable[..., Iterator[float | bytes]], suffix: str, entries: int) -> None:
        def hear(result: float | bytes) -> None:
            if isinstance(result, bytes):
                self._save(suffix, partial(bytes, result))
            else:
                self.progress = result

        look = self._settings.theme, self._settings.four_colour, self._settings.back
        self.progress = 0.0
        self._painter.ask("picture", job, format_line(self.history), entries, look, answer=hear)

    def _save(self, suffix: str, contents: Callable[[], bytes]) -> None:
        def write() -> None:
            try:
                path = unused_path(export_folder(), self.history, suffix)
                write_new(path, contents())
            except GameError as error:
                self._fail(str(error))
            else:
                self.message, self.failed = _("Saved as {path}").format(path=path), False

        self.progress = 1.0
        self._writer = threading.Thread(target=write, name="export")
        self._writer.start()

    def _fail(self, reason: str) -> None:
        self.message, self.failed, self.progress = sentence(reason), True, None
