"""Saving a game as a page, a file or a picture, or copying it as text."""

import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from engine import GameError
from engine.play import Record
from engine.record import SUFFIX, format_line, format_record
from game.art.themes import BAD
from game.replay.results import ResultDetails
from game.scenes.dialogs import Overlay
from game.store.settings import Settings
from game.system.files import name_for, unused_path, write_new
from game.system.folders import export_folder
from game.system.opener import open_file
from game.text import _, code, pgettext
from game.text.phrases import sentence
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split
from game.worker import drawing
from game.worker.client import Worker

_ROW = 48


class ShareScene(Overlay):
    focus = "page"

    def __init__(self, record: Record, index: int | None, details: ResultDetails, settings: Settings) -> None:
        self.record, self.index, self._details, self._settings = (
            record,
            index,
            details,
            settings,
        )  # No index means the end.
        # A worker of its own: drawing loads much that the solver's worker should not keep.
        self._painter = Worker(self._fail)
        self.progress: float | None = None  # 0 while it is not known.
        self.message, self.failed = _("Files go to {folder}").format(folder=export_folder()), False
        self.saved: Path | None = None
        self._chosen = ""
        self._writer: threading.Thread | None = None
        self._opener: Callable[[], int | None] = lambda: None

    def game(self) -> Record:
        return self.record

    def closed(self) -> None:
        self._painter.close()
        del self._painter

    @property
    def due(self) -> float:
        return super().due if self.progress is None else 0

    def update(self, dt: float) -> bool:
        if self._opener():
            self._opener = lambda: None
            self.message, self.failed = (
                _("The desktop could not open it. It is at {path}").format(path=self.saved),
                True,
            )
            return True
        if self._writer and not self._writer.is_alive():
            self._writer = self.progress = None
            return True
        return self._painter.poll()

    def draw(self, ui: Kit) -> None:
        ways, idle = self._ways(ui), self.progress is None
        after = [
            Button("open", _("Open"), self._open),
            Button("folder", _("Show in folder"), partial(self._open, True)),
        ]
        width = min(max(170, *(ui.width_of(button) for button, note in ways)), 300)
        needs = max(width + 19 + max(ui.measure(note, 16) for button, note in ways), 3 * ui.width_of(after[1]) + 20)
        room = self.frame(ui, _("Share this game"), 660, _ROW * len(ways) + 108, needs)
        for n, (button, note) in enumerate(ways):
            place = FRect(room.x, room.y + n * _ROW, width, 40)
            # The one at work is not greyed, or a screen reader would repeat the message at each change.
            live = idle or button.id == self._chosen
            ui.button(place, button._replace(value=note, press=partial(self._choose, button) if live else None))
            with ui.transcript.muted():
                ui.text(note, (place.right + 18, place.centery), 16, colour=ui.theme.soft, limit=room.w - width - 18)
        y, foot = room.y + _ROW * len(ways) + 8, FRect(room.x, room.bottom - 42, room.w, 42)
        if self.progress:
            ui.meter(FRect(room.x, y + 14, room.w, 10), self.progress, ui.theme.accent)
        else:
            ui.paragraph(self.message, (room.centerx, y), room.w, 16, BAD if self.failed else None, CENTRE, 54)
        ui.transcript.status(self.message)
        close = Button("close", _("Close") if idle else _("Cancel"), self.back)
        if self.saved and idle:
            ui.row(foot, [close, after[1], after[0]._replace(style="primary")])
        else:
            ui.button(split(foot, 3)[1], close)

    def _ways(self, ui: Kit) -> list[tuple[Button, str]]:
        row = self._details.row
        card = self.index is None and (row.over or row.result == "lost")
        return [
            (
                Button("page", _("Web page"), partial(self._draw, drawing.page, ".html")),
                _("One file that plays in any browser."),
            ),
            (Button("file", _("Replay file"), self._save_record), _("Every move, with its time. Opens in Recluse.")),
            (
                Button("picture", _("Picture"), partial(self._draw, drawing.png, ".png")),
                _("A result card, to post in a chat.") if card else _("This position, as a PNG."),
            ),
            (
                Button("animation", pgettext("a GIF", "Animation"), partial(self._draw, drawing.gif, ".gif")),
                _("The whole game, as a GIF."),
            ),
            (
                ui.command("copy"),
                _("One line, for a chat message.") if row.seed is None else _("One line, but a long one."),
            ),
        ]

    def _choose(self, button: Button) -> None:
        if self.progress is None and button.press:
            self._chosen = button.id
            button.press()

    def _save_record(self) -> None:
        self._save(SUFFIX, lambda: format_record(self.record).encode())

    def _draw(self, job: Callable[..., Iterator[float | bytes | str]], suffix: str) -> None:
        def hear(result: float | bytes | str) -> None:
            if isinstance(result, bytes):
                self._save(suffix, partial(bytes, result))
            elif isinstance(result, str):
                self._fail(result)
            else:
                self.progress = result

        look = self._settings.theme, self._settings.four_colour, self._settings.back
        self.progress, self.message, self.failed = 0.0, _("Making it…"), False
        order = drawing.Order(format_line(self.record), self.index, look, self._details, code())
        self._painter.ask("picture", job, order, answer=hear)

    def _save(self, suffix: str, contents: Callable[[], bytes]) -> None:
        def write() -> None:
            try:
                path = unused_path(export_folder(), name_for(self.record), suffix)
                write_new(path, contents())
            except GameError as error:
                self._fail(str(error))
            else:
                self.message, self.failed, self.saved = _("Saved as {path}").format(path=path), False, path

        self.progress = 1.0
        self._writer = threading.Thread(target=write, name="export")
        self._writer.start()

    def _open(self, in_folder: bool = False) -> None:
        assert self.saved
        try:
            self._opener = open_file(self.saved, in_folder)
        except GameError as error:
            self.message, self.failed = f"{sentence(str(error))}\n{self.saved}", True

    def _fail(self, reason: str) -> None:
        self.message, self.failed, self.progress, self.saved = sentence(reason), True, None, None
