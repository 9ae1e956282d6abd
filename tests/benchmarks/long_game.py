"""The longest that the window stands still with a 50,000-move game: `python -m tests.benchmarks.long_game`."""

import os
import tempfile
import time
from pathlib import Path

import pygame

from engine.record import format_line, format_record
from game.app import tune_python
from tests.games import random_game
from tests.player import FRAME, Player

SHORT, LONG = 500, 50_000


def stalls(length, folder):
    """The longest turn of the loop, in milliseconds, during each action and the half second after it."""
    game, path = random_game("brown-recluse", 1, length), folder / "game.recluse"
    path.write_text(format_record(game))
    line = format_line(game)
    del game
    (folder / "settings.json").write_text('{"deals": "any"}')
    player, turns = Player(folder), []
    step = player.app.step

    def timed_step(dt):
        began = time.perf_counter()
        busy = step(dt)
        turns.append(1000 * (time.perf_counter() - began))
        return busy

    def paste():
        pygame.scrap.put_text(line)
        player.keys("ctrl+v")

    def menu():
        player.keys("escape")
        player.press("menu")

    player.wait(1)
    player.app.step = timed_step
    actions = {
        "Drop the file": lambda: player.post(pygame.DROPFILE, file=str(path)),
        "Go to the end": lambda: player.keys("end", "up", "down"),
        "Clean view and back": lambda: player.keys("c", "c"),
        "Review": lambda: player.keys("w"),
        "Copy": lambda: player.keys("ctrl+c"),
        "Save as a file": lambda: (player.keys("e"), player.press("file", "close")),
        "Play from here": lambda: player.keys("p"),
        "Undo and redo": lambda: player.keys("u", "r"),
        "Replay so far": lambda: (player.keys("escape"), player.press("replay_so_far")),
        "Race": lambda: player.press("race"),
        "Leave for the menu": menu,
        "Continue the race": lambda: player.press("game.brown-recluse", "play"),
        "Paste": paste,
        "Watch from the library": lambda: (player.keys("escape"), menu(), player.press("library", "watch.0")),
        "Continue from the library": lambda: (player.keys("escape"), player.press("continue.0")),
    }
    found = {}
    for name, action in actions.items():
        turns.clear()
        action()
        calm = 0
        while calm < 30:
            calm = 0 if player.screen == "Waiting" else calm + 1
            player.app.step(FRAME)
            time.sleep(FRAME / 2)
        found[name] = max(turns)
    player.close()
    return found


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    tune_python()
    found = []
    for length in SHORT, LONG:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["RECLUSE_HOME"] = folder
            found.append(stalls(length, Path(folder)))
    for name, long in found[1].items():
        print(f"{name:<28}{found[0][name]:>6.0f} ms with {SHORT} moves{long:>6.0f} ms with {LONG:,}")
    short, long = (max(times.values()) for times in found)
    print(f"Longest stall, {LONG:,} moves / {SHORT}: {long / short:.1f}x ({long:.0f} / {short:.0f} ms)")


if __name__ == "__main__":
    main()
