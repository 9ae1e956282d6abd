"""Working the built program from outside. RECLUSE_COMMAND starts another, such as "wine dist/Recluse.exe"."""

import json
import os
import shlex
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from pygame import FRect

from engine import GAMES, HOME
from game.art.themes import THEMES
from game.resources import ASSETS
from game.store import Cards, Journal
from game.table.figures import BAR
from game.table.layout import Layout
from game.ui.kit import Kit

PROGRAM = Path(__file__).parents[2] / "dist" / "recluse"
COMMAND = shlex.split(os.environ.get("RECLUSE_COMMAND", "")) or [str(PROGRAM)]
PATIENCE = 90  # Seconds. Only a failure takes this long.
GAME = "--game", "brown-recluse", "--deal", "1"

linux = pytest.mark.skipif(COMMAND[0] == "wine", reason="looks at Linux processes")
native = pytest.mark.skipif([str(PROGRAM)] != COMMAND, reason="is about dist/recluse on this system")


def until(what, look):
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return seen


def recluse(*words, status=0, command=COMMAND):
    line = [*command, *map(str, words)]
    done = subprocess.run(line, input="", capture_output=True, errors="replace", timeout=PATIENCE)
    assert done.returncode == status, done.stderr
    assert "Warning" not in done.stderr  # As pygame gives for a module that was left out.
    return done.stderr if status else done.stdout


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, timeout=PATIENCE).stdout


def windows():
    return xdotool("search", "--onlyvisible", "--class", "recluse").split()


def titled_windows():
    """Counts hidden ones too, and message boxes, which have no class."""
    return subprocess.run(["xwininfo", "-root", "-children"], capture_output=True).stdout.count(b'"Recluse":')


def stored_moves():
    return [game["moves"] for game in json.loads(recluse("history", "--json"))]


def children(pid):
    return [int(n) for task in Path(f"/proc/{pid}/task").glob("*/children") for n in task.read_text().split()]


def alive(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def drag(window, history, move, top=BAR, foot=0):
    """`top` and `foot` are the heights that the mode takes above the table and beneath it."""
    shape = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
    ui = Kit((int(shape["WIDTH"]), int(shape["HEIGHT"])), THEMES["moss"])
    layout = Layout(history.rules, ui.pixels(FRect(0, top, ui.w, ui.h - top)), foot=ui.px(foot))
    spots, piles = layout.spots(history.position), history.position.tableau
    card = spots[history.position.pile(move.source)[-move.size]].rect
    below = layout.homes if move.target == HOME else layout.slots[move.target]
    if move.target != HOME and piles[move.target]:
        below = spots[piles[move.target][-1]].rect
    (x, y), (to_x, to_y) = (card.centerx, card.top + card.h // 10), below.center
    path = [("mousemove", "--window", window, x + (to_x - x) * n // 4, y + (to_y - y) * n // 4) for n in range(5)]
    xdotool(*path[0], "mousedown", 1, *(word for step in path[1:] for word in step), "mouseup", 1)


def use_up_the_reserve(home):
    """So that the next launch has to find deals."""
    with closing(Journal(home)) as journal:
        for name, deals in json.loads((ASSETS / "reserve.json").read_text()).items():
            for deal in deals:
                journal.mark(Cards.of_deal(GAMES[name.split()[0]], deal))


def worker_has_answered(home):
    """With no reserve the worker finds the next deals ahead of time, and the settings keep them."""
    with suppress(FileNotFoundError):
        return json.loads((home / "settings.json").read_text()).get("fair_deals")
