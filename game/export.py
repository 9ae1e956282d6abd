"""Pictures of a game, drawn by the same table as the window, with no display."""

import io
from collections.abc import Callable, Iterator

import pygame
from pygame import FRect

from engine import History
from game.art.backdrop import backdrop
from game.art.deck import Deck
from game.art.themes import THEMES
from game.scenes import hud
from game.scenes.scene import BAR
from game.table.view import TableView
from game.ui.kit import RIGHT, Kit

PNG_SIZE, GIF_SIZE = (1600, 1000), (800, 520)
GIF_LIMIT = 4_900_000
_FRAME_BUDGET = 1300
_FRAME_MS, _SLIDE_MS, _END_MS = 50, 120, 3000


class Stage:
    """A table under its heading, on a surface of its own."""

    def __init__(self, history: History, size: tuple[int, int], theme: str, four_colour: bool, flat: bool) -> None:
        self.history = history
        self.ui = ui = Kit(size, THEMES[theme])
        self.surface = pygame.Surface(size, depth=32)
        self.cloth = backdrop(size, ui.theme, flat)
        area = ui.pixels(FRect(0, BAR, ui.w, ui.h - BAR))
        self.table = TableView(history.rules, history.position, Deck(ui.theme, four_colour), area)

    def paint(self, index: int) -> list[pygame.Rect]:
        """Draw the table as it is, under the figures after `index` entries. Returns the areas that changed."""
        ui, history = self.ui, self.history
        ui.begin(self.cloth)
        ui.bar(FRect(0, 0, ui.w, BAR))
        hud.draw_heading(ui, history, 16, 320)
        hud.draw_figures(ui, ui.w / 2, history, index)
        ui.text("Recluse", (ui.w - 16, BAR / 2), 22, "serif", ui.theme.soft, RIGHT)
        self.table.draw(ui.canvas)
        return ui.canvas.paint(self.surface)


def png_bytes(history: History, theme: str = "moss", four_colour: bool = False) -> bytes:
    stage, file = Stage(history, PNG_SIZE, theme, four_colour, flat=False), io.BytesIO()
    stage.paint(len(history.entries))
    pygame.image.save(stage.surface, file, "position.png")
    return file.getvalue()


def gif_bytes(history: History, progress: Callable[[float], None]) -> bytes:
    for stage in gif_stages(history):
        if isinstance(stage, bytes):
            return stage
        progress(stage)
    raise AssertionError("the last stage is the picture")


def gif_stages(history: History, theme: str = "moss", four_colour: bool = False) -> Iterator[float | bytes]:
    """Progress from 0 to 1, then the picture. A longer game gets fewer frames to a move, so that it stays small."""
    from game.gif import GifWriter

    budget, done = _FRAME_BUDGET, 0.0
    while True:
        stage = Stage(history, GIF_SIZE, theme, four_colour, flat=True)
        writer, began = GifWriter(GIF_SIZE, _colour_sample(stage)), done
        for share, areas, milliseconds in _frames(stage, budget):
            writer.add(stage.surface, areas, milliseconds)
            if writer.size > GIF_LIMIT:
                budget = max(1, int(budget * share * 0.8))
                break
            if began + (1 - began) * share >= done + 0.01:
                done = began + (1 - began) * share
                yield done
        else:
            yield 1.0
            yield writer.finish()
            return


def _colour_sample(stage: Stage) -> list[pygame.Surface]:
    """A few moments of the game, from which to choose the palette."""
    sample = []
    for quarter in range(4):
        index = len(stage.history.entries) * quarter // 4
        stage.table.show(stage.history.steps[index].position, glide=False)
        stage.paint(index)
        sample.append(stage.surface.copy())
    stage.ui.canvas.forget()
    return sample


def _frames(stage: Stage, budget: int) -> Iterator[tuple[float, list[pygame.Rect], int]]:
    """Paint frame after frame. Yields the share done, the areas that changed, and how long to show them."""
    history, table = stage.history, stage.table
    length = len(history.entries)
    table.popups = False
    table.show(history.steps[0].position, glide=False)
    yield 0, stage.paint(0), 800
    each = min(budget / max(length, 1), 7)
    if each >= 2.5:
        for index in range(1, length + 1):
            table.play(history, index)
            # A plain move takes about 0.3 s; refills and finished runs take longer, and so get more frames.
            while table.update(0.3 / (each - 1)):
                yield index / length, stage.paint(index), _FRAME_MS
                if table.at_rest:
                    break
    else:
        slides = min(length, budget // 2 or 1)
        for slide in range(1, slides + 1):
            index = length * slide // slides
            table.show(history.steps[index].position, glide=False)
            yield slide / slides, stage.paint(index), _SLIDE_MS
    table.show(history.position, glide=False)
    yield 1, stage.paint(length), _END_MS
