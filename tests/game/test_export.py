import io

import pygame
from PIL import Image, ImageChops, ImageStat

from engine.play import Game
from game.export import pictures as export
from tests.games import history_of, random_game, winning_game


def distance(frame, history):
    """From a fresh picture of the game's last position, in mean levels of colour."""
    stage = export.Studio(Game(history), export.GIF_SIZE, ("moss", False, "table"), flat=True)
    stage.paint(len(history.entries))
    fresh = Image.frombytes("RGB", export.GIF_SIZE, pygame.image.tobytes(stage.surface, "RGB"))
    return max(ImageStat.Stat(ImageChops.difference(frame.convert("RGB"), fresh)).mean)


def test_a_whole_game_is_an_animation_under_five_megabytes():
    history, progress = history_of(winning_game("brown-recluse", 762700649)), []
    data = export.gif_bytes(Game(history), progress.append)
    assert len(data) < 5_000_000
    assert progress == sorted(progress)
    assert (len(progress) > 20, progress[-1]) == (True, 1)
    gif = Image.open(io.BytesIO(data))
    assert distance(gif, history.upto(0)) < 4 < distance(gif, history)
    assert gif.n_frames > 3 * len(history.entries)
    gif.seek(gif.n_frames - 1)
    assert distance(gif, history) < 4


def test_a_game_too_long_for_the_limit_gets_fewer_frames(monkeypatch):
    monkeypatch.setattr(export, "GIF_LIMIT", 600_000)
    history = random_game("brazilian", 1, 3000)
    data = export.gif_bytes(Game(history), lambda share: None)
    gif = Image.open(io.BytesIO(data))
    gif.seek(gif.n_frames - 1)
    assert len(data) <= 600_000
    assert distance(gif, history) < 4


def test_a_picture_shows_the_position():
    history = history_of(winning_game("brazilian"))
    first, last = (Image.open(io.BytesIO(export.png_bytes(Game(game)))) for game in (history.upto(0), history))
    last_pile = (1480, 250, 1560, 300)
    assert ImageStat.Stat(first.crop(last_pile)).mean[0] > 120 > ImageStat.Stat(last.crop(last_pile)).mean[0]
