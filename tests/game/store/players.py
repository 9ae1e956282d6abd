"""Real processes that play into a journal. Run as a program, so that they are forked from a small, warm parent."""

import multiprocessing
import os
import random
import signal
import sqlite3
import struct
import sys
import time
from contextlib import closing
from pathlib import Path

from engine import GAMES, History
from engine.play import Game
from game.store import Journal
from game.store.database import FILE_NAME
from game.store.keeper import SWITCH_INTERVAL
from tests.games import random_game

KILLS, LANES, GRACE = 200, 4, 0.1
MODEL = random_game("brown-recluse", 7, 90)
REPORT = struct.Struct("=qqd")  # Games begun before this one, its moves, and when the last was made.
FORK = multiprocessing.get_context("fork")


def _play_for_ever(folder, reports):
    sys.setswitchinterval(SWITCH_INTERVAL)
    journal = Journal(folder)
    games = journal.notations()
    recording = journal.resume(games[0][0].id) if games else journal.begin(Game(MODEL.upto(0)))
    earlier = max(len(games) - 1, 0)
    while True:
        for action, at, _ in MODEL.entries[len(recording.record.history.entries) :]:
            recording.record.history.play(action, at)
            recording.save()
            os.write(reports, REPORT.pack(earlier, len(recording.record.history.entries), time.monotonic()))
            time.sleep(random.uniform(0, 0.02))
        recording, earlier = journal.begin(Game(MODEL.upto(0))), earlier + 1


def _kill_often(folder, seed):
    """Prints how many of the kills had a move old enough to be owed."""
    rng, owed, safe = random.Random(seed), 0, (0, 0)
    for _ in range(KILLS // LANES):
        ours, theirs = os.pipe()
        player = FORK.Process(target=_play_for_ever, args=(folder, theirs))
        player.start()
        os.close(theirs)
        time.sleep(rng.uniform(0, 0.25))
        killed = time.monotonic()
        player.kill()
        player.join()
        assert player.exitcode == -signal.SIGKILL
        with open(ours, "rb") as reports:
            due = [(game, moves) for game, moves, at in REPORT.iter_unpack(reports.read()) if at < killed - GRACE]
        with closing(Journal(folder)) as journal:
            games = journal.notations()
            assert journal.warning is None, journal.warning
            assert all(moves == MODEL.notation for _, moves in games[1:])
            if games:
                stored = journal.load(games[0][0].id).history.entries
                assert stored == MODEL.entries[: len(stored)]
            found = (len(games) - 1, games[0][0].entries) if games else (0, 0)
        assert found >= max([safe, *due]), (found, safe, due)
        owed, safe = owed + bool(due), found
    _check(folder)
    os.write(1, b"%d\n" % owed)


def _continue_together(folder, seed, ready):
    """Prints the moves that it made."""
    rng = random.Random(seed)
    with closing(Journal(folder)) as journal:
        journal.begin(Game(History(GAMES["brazilian"], seed + 1)))
        ready.wait()
        recording = journal.resume(journal.unfinished("brown-recluse").id)
        ready.wait()
        history = recording.record.history
        for _ in range(60):
            history.play(rng.choice(list(history.rules.legal_moves(history.position))))
            recording.save()
            time.sleep(rng.uniform(0, 0.002))
    os.write(1, f"{history.notation}\n".encode())


def _start_together(folder, seed, ready):
    ready.wait()
    if seed == 0:
        with closing(Journal(folder)) as journal:
            journal.begin(Game(MODEL.upto(3)))
    _continue_together(folder, seed, ready)


def _check(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def main(task, folder):
    ready = FORK.Barrier(LANES, timeout=60)
    lanes = [
        FORK.Process(target=_kill_often, args=(folder / str(seed), seed))
        if task == "kill"
        else FORK.Process(target=_start_together, args=(folder, seed, ready))
        for seed in range(LANES)
    ]
    for lane in lanes:
        lane.start()
    for lane in lanes:
        lane.join()
    if task != "kill":
        _check(folder)
    return any(lane.exitcode for lane in lanes)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
