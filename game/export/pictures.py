"""Pictures of a game, drawn by the same table as the window, with no display."""

import io
from collections.abc import Callable, Iterator

import pygame
from pygame import FRect

from engine.play import Record, Reel
from game.art.backdrop import backdrop
from game.art.deck import Deck
from game.art.themes import THEMES
from game.store.rows import new_row
from game.table.figures import BAR, draw_figures, draw_heading, figures_at, goal_at
from game.table.timing import MOVE
from game.table.view import TableView
from game.ui.pen import RIGHT, Pen

Appearance = tuple[str, bool, str]  # The table, four colours or not, and the card back.
PLAIN = "moss", False, "table"
PNG_SIZE, GIF_SIZE = (1600, 1000), (768, 480)
GIF_LIMIT = 4_900_000
_RESERVE = 300_000  # For what a move may overspend, and for the last frame.
_FRAME_BYTES, _MOST_FRAMES = 4500, 5  # A usual frame's size, and the most that a plain move's flight gets.
_OPENING_MS, _FRAME_MS, _REST_MS, _END_MS = 800, 60, 140, 3000


class Studio:
    """A table under its heading, on a surface of its own."""

    def __init__(self, record: Record, size: tuple[int, int], look: Appearance, flat: bool) -> None:
        self.reel, self._row, (theme, four_colour, back) = Reel(record), new_row(record), look
        self.ui = ui = Pen(size, THEMES[theme])
        self.surface = pygame.Surface(size, depth=32)
        self.cloth = backdrop(size, ui.theme, flat)
        area = ui.pixels(FRect(0, BAR, ui.w, ui.h - BAR))
        self.table = TableView(record.rules, record.history.position, Deck(ui.theme, four_colour, back=back), area)

    def lay(self, index: int) -> None:
        self.table.show(self.reel[index].step.position, glide=False)

    def paint(self, index: int) -> list[pygame.Rect]:
        """Draw the table as it is, under the figures of that frame. Returns the areas that changed."""
        ui = self.ui
        ui.begin(self.cloth)
        ui.bar(FRect(0, 0, ui.w, BAR))
        draw_heading(ui, self._row, 16, 320, goal_at(self.reel, index))
        draw_figures(ui, ui.w / 2, figures_at(self.reel, index))
        ui.text("Recluse", (ui.w - 16, BAR / 2), 22, "serif", ui.theme.soft, RIGHT)
        self.table.draw(ui.canvas)
        return ui.canvas.paint(self.surface)


def png_bytes(record: Record, look: Appearance = PLAIN, index: int | None = None) -> bytes:
    """The position of that frame, or else the last."""
    studio, file = Studio(record, PNG_SIZE, look, flat=False), io.BytesIO()
    index = studio.reel.last if index is None else index
    studio.lay(index)
    studio.paint(index)
    pygame.image.save(studio.surface, file, "position.png")
    return file.getvalue()


def gif_bytes(record: Record, progress: Callable[[float], None]) -> bytes:
    for stage in gif_stages(record):
        if isinstance(stage, bytes):
            return stage
        progress(stage)
    raise AssertionError("the last stage is the picture")


def gif_stages(record: Record, look: Appearance = PLAIN) -> Iterator[float | bytes]:
    """Progress from 0 to 1, then the picture.

    Each move earns an equal share of the size limit, and spends it on frames: several for a move of a usual game,
    and one for several moves of a very long one.
    """
    from game.export.gif import GifWriter

    studio = Studio(record, GIF_SIZE, look, flat=True)
    table, length = studio.table, studio.reel.last
    writer = GifWriter(GIF_SIZE, _colour_sample(studio))
    table.popups = False

    def still(index: int, milliseconds: int) -> None:
        studio.lay(index)
        writer.add(studio.surface, studio.paint(index), milliseconds)

    still(0, _OPENING_MS)
    start, animated = writer.size, length * _FRAME_BYTES * 3 < GIF_LIMIT
    for index in range(1, length + 1):
        credit = start + (GIF_LIMIT - _RESERVE - start) * index / length - writer.size
        flights = min(int(credit / _FRAME_BYTES) - 1, _MOST_FRAMES)
        affordable = credit > (-_RESERVE / 3 if animated else 0)
        if animated and affordable:
            studio.lay(index - 1)
            duration = table.advance(studio.reel, index)
            # A refill or a finished run takes longer, and borrows from the moves that follow.
            flights = round(max(flights, 1) * min(duration / MOVE, 3))
            for _ in range(flights):
                table.update(duration * 0.8 / (flights + 1))
                writer.add(studio.surface, studio.paint(index), _FRAME_MS)
        if affordable or index == length:
            still(index, _END_MS if index == length else _REST_MS)
        if index * 100 // length != (index - 1) * 100 // length:
            yield index / length
    yield writer.finish()


def _colour_sample(studio: Studio) -> list[pygame.Surface]:
    """A few moments of the game, from which to choose the palette."""
    sample = []
    for quarter in range(4):
        index = studio.reel.last * quarter // 4
        studio.lay(index)
        studio.paint(index)
        sample.append(studio.surface.copy())
    studio.ui.canvas.forget()
    return sample
