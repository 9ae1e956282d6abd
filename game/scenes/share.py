"""Saving a game as a file or a picture, or copying it as text."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import GameError, History
from engine.record import SUFFIX, format_record
from game.art.themes import BAD
from game.midend import questions as jobs
from game.scenes.dialogs import Overlay
from game.system.files import unused_path, write_new
from game.system.folders import export_folder
from game.ui.kit import CENTRE, Kit, split
from game.ui.words import sentence
from game.ui.zones import Action
from game.worker.client import Coach

if TYPE_CHECKING:
    from game.app import App


class ShareScene(Overlay):
    focus = "Replay file"

    def __init__(self, app: App, history: History, index: int) -> None:
        super().__init__(app)
        self.history, self.index = history, index
        # A worker of its own: drawing loads much that the solver's worker should not keep.
        self.painter = Coach(self._fail)
        self.progress: float | None = None
        self.message, self.failed = f"Files go to {export_folder()}", False
        self._writer: threading.Thread | None = None

    def closed(self) -> None:
        self.painter.close()

    def update(self, dt: float) -> bool:
        if self._writer and not self._writer.is_alive():
            self._writer = self.progress = None
            return True
        return self.painter.poll()

    def draw(self, ui: Kit) -> None:
        room = self.frame(ui, "Share this game", 660, 300)
        ways: tuple[tuple[str, str, Action], ...] = (
            ("Replay file", "Every move, with its time. Opens in Recluse.", self._save_record),
            ("Picture", "This position, as a PNG.", partial(self._draw, jobs.png, ".png", self.index)),
            ("Animation", "The whole game, as a GIF.", partial(self._draw, jobs.gif, ".gif", None)),
            ("Copy as text", "One line, for a chat message.", partial(self.app.go.copy, self.history)),
        )
        for n, (label, note, action) in enumerate(ways):
            place = FRect(room.x, room.y + n * 48, 170, 40)
            ui.button(place, label, action if self.progress is None else None)
            ui.text(note, (place.right + 18, place.centery), 16, colour=ui.theme.soft)
        if self.progress is None:
            ui.paragraph(self.message, (room.centerx, room.y + 200), room.w, 16, BAD if self.failed else None, CENTRE)
        else:
            ui.meter(FRect(room.x, room.y + 214, room.w, 10), self.progress, ui.theme.accent)
        label = "Close" if self.progress is None else "Cancel"
        ui.button(split(FRect(room.x, room.bottom - 42, room.w, 42), 3)[1], label, self.back, name="Close")

    def _save_record(self) -> None:
        self._save(SUFFIX, format_record(self.history).encode())

    def _draw(self, job: Callable[..., Iterator[float | bytes]], suffix: str, entries: int | None) -> None:
        def hear(result: float | bytes) -> None:
            if isinstance(result, bytes):
                self._save(suffix, result)
            else:
                self.progress = result

        log, settings = jobs.Log.of(self.history), self.app.settings
        self.progress = 0.0
        look = settings.theme, settings.four_colour
        self.painter.ask("picture", job, log._replace(entries=log.entries[:entries]), *look, answer=hear)

    def _save(self, suffix: str, data: bytes) -> None:
        def write() -> None:
            try:
                path = unused_path(export_folder(), self.history, suffix)
                write_new(path, data)
            except GameError as error:
                self._fail(str(error))
            else:
                self.message, self.failed = f"Saved as {path}", False

        self.progress = 1.0
        self._writer = threading.Thread(target=write, name="export")
        self._writer.start()

    def _fail(self, reason: str) -> None:
        self.message, self.failed, self.progress = sentence(reason), True, None
