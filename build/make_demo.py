"""Films the README's picture of Rush, played by its solutions: `PYTHONPATH=. python build/make_demo.py`."""

import json
import os
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

import pygame

from engine import GAMES
from game.app import App
from game.export.gif import GifWriter
from game.modes.start import Start
from game.scenes.play.scene import PlayScene

OUT = Path(__file__).parents[1] / "docs" / "images" / "rush.gif"
SIZE, SHOWN = (1000, 625), (768, 480)
SEED, FIRST, LAST = 2026, 1, 3  # The boards that are filmed.
FRAME, LOOK, PACE = 0.06, 1.8, 1.0  # Seconds: for a frame, before the first move, and for each other.


def film(app: App) -> list[pygame.Surface]:
    scene, frames, waited = app.scenes.top, [], 0.0
    assert isinstance(scene, PlayScene)
    session = scene.session
    while session.record.cleared < LAST or session.phase == "ended":
        while app.worker.working():
            app.step(0)
            time.sleep(0.01)
        waited = waited + FRAME if session.running else 0
        made = session.history.move_count if session.running else 0
        if waited > (PACE if made else LOOK):
            session.play(session.record.rounds[-1].board.solution[made])
            waited = 0
        app.step(FRAME)
        if session.record.cleared >= FIRST - 1:
            frames.append(pygame.transform.smoothscale(app.window.surface, SHOWN))
    return frames


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RECLUSE_HOME"] = folder
        settings = {"window": SIZE, "deals": "any", "tips_seen": ["goals-brown-recluse"]}
        Path(folder, "settings.json").write_text(json.dumps(settings))
        app = App(Start("rush", GAMES["brown-recluse"], seed=SEED), Path(folder))
        try:
            frames = film(app)
        finally:
            app.close()
    writer = GifWriter(SHOWN, frames[:: len(frames) // 8], colours=255)
    for frame in frames:
        writer.add(frame, [frame.get_rect()], round(FRAME * 1000))
    OUT.write_bytes(writer.finish())


if __name__ == "__main__":
    main()
