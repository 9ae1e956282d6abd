"""Takes the manual's pictures: `PYTHONPATH=. python build/make_pictures.py`. The web page's needs Chromium."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

import pygame
from PIL import Image

from engine import DRAW, GAMES, History
from engine.coach.levels import fair_deal
from engine.play import Game
from engine.solver.hint import hint
from game.app import App
from game.export.result_card import card_bytes
from game.export.subject import subject_of
from game.export.web.page import page_bytes
from game.modes.classic import Classic
from game.modes.start import Start
from game.replay.results import details_of

OUT = Path(__file__).parents[1] / "docs" / "images"
SIZE = 1280, 720


def played(game: str, deal: int, count: int, hurried: tuple[int, ...] = ()) -> History:
    """By the hints, but for using the stock at the `hurried` moves."""
    history = History(GAMES[game], deal, scoring=2)
    while len(history.entries) < count and (move := hint(history.rules, history.position).move):
        history.play(DRAW if len(history.entries) in hurried else move, 2300 * (len(history.entries) + 1))
    return history


@contextmanager
def picture(name: str, language: str = "en") -> Iterator[App]:
    with tempfile.TemporaryDirectory() as folder:
        settings = {"window": SIZE, "deals": "any", "language": language, "tips_seen": ["brown-recluse", "brazilian"]}
        Path(folder, "settings.json").write_text(json.dumps(settings))
        app = App(Start(), Path(folder))
        try:
            yield app
            settle(app)
            pygame.image.save(app.window.surface, OUT / f"{name}.jpg")
        finally:
            app.close()


def settle(app: App) -> None:
    while app.worker.working():
        app.step(0)
        time.sleep(0.01)
    for _ in range(60):
        app.step(0.05)


def web_page(history: History) -> None:
    with tempfile.TemporaryDirectory() as folder:
        page, shot = Path(folder, "game.html"), Path(folder, "shot.png")
        page.write_bytes(page_bytes(Game(history), details_of(Game(history))))
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--force-prefers-reduced-motion"]
        flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        flags += [f"--user-data-dir={folder}/profile", f"--window-size={SIZE[0]},{SIZE[1]}", f"--screenshot={shot}"]
        subprocess.run(
            [shutil.which("chromium") or "chrome", *flags, f"{page.as_uri()}#60"], check=True, capture_output=True
        )
        Image.open(shot).convert("RGB").save(OUT / "web.jpg", quality=85)


def main() -> None:
    deal = fair_deal(GAMES["brazilian"], "easy", 0)
    assert deal
    with picture("brown-recluse") as app:
        Classic.start(app.launcher, played("brown-recluse", 7588, 120))
    with picture("brazilian", "pt_BR") as app:
        Classic.start(app.launcher, played("brazilian", deal, 34))
    with picture("replay") as app:
        app.launcher.on_watch(Game(played("brazilian", deal, 60, hurried=(4, 16, 24))), True)
        settle(app)
        app.scenes.key("n")
    won = played("brazilian", deal, 1000)
    web_page(won)
    with tempfile.TemporaryFile() as file:
        file.write(card_bytes(subject_of(Game(won), details_of(Game(won)))))
        Image.open(file).convert("RGB").resize((800, 420), Image.Resampling.LANCZOS).save(OUT / "card.jpg", quality=88)


if __name__ == "__main__":
    main()
