"""From a key to the screen, after a long think and in brisk play: `python -m tests.benchmarks.waking`."""

import ctypes
import random
import sys
import time
from statistics import median

from tests.benchmarks.desktop import ROOT, Desktop, report
from tests.benchmarks.footprint import wait_for_solver

ROUNDS = 15
THINK, BRISK = 8, 0.25
RIGHT = 0xFF53
PILES = 300, 420  # Rows of the screen that cross the cards, and not the clock.


def keyboard(display):
    """Presses Right through XTest, since starting xdotool takes longer than what is timed."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
    code = x11.XKeysymToKeycode(server, ctypes.c_ulong(RIGHT)) & 0xFF

    def press():
        for down in (1, 0):
            xtest.XTestFakeKeyEvent(server, code, down, ctypes.c_ulong(0))
        x11.XFlush(server)

    return press


def answer(desktop, press, pause):
    time.sleep(pause + random.random() / 10)  # So that the key meets the loop at any point of its turn.
    before, began = desktop.rows(*PILES), time.perf_counter()
    press()
    while desktop.rows(*PILES) == before:
        assert time.perf_counter() - began < 2, "the key changed nothing"
        time.sleep(0.0005)
    return 1000 * (time.perf_counter() - began)


def main():
    with Desktop() as desktop:
        home = desktop.folder / "data"
        home.mkdir()
        (home / "settings.json").write_text('{"deals": "any", "full_screen": true}')
        command = [sys.executable, "-m", "game", "play", "--game", "brazilian", "--deal", "1"]
        with desktop.launch(command, PYTHONPATH=str(ROOT)) as (process, _):
            press, times = keyboard(desktop.env["DISPLAY"]), {THINK: [], BRISK: []}
            time.sleep(3)
            wait_for_solver(process.pid)
            for _ in range(ROUNDS):
                for pause, answers in times.items():
                    answers.append(answer(desktop, press, pause))
    thought, brisk = map(median, times.values())
    report(f"A key after {THINK} s / in brisk play", thought / brisk, 1.2, detail=f"{thought:.1f} / {brisk:.1f} ms")


if __name__ == "__main__":
    main()
