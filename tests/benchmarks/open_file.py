"""Opening a replay should grow linearly, and refusing one take under a second.

`python -m tests.benchmarks.open_file`
"""

import tempfile
import time
from pathlib import Path

from engine import GameError
from engine.record import MAX_MOVES, MAX_SIZE, format_line, format_record
from tests.games import random_game, replay_in

LENGTHS = 500, 5_000, 50_000


def _open(path):
    began = time.process_time()
    try:
        outcome = f"{len(replay_in(path).history.entries):,} moves"
    except GameError as error:
        outcome = str(error).partition(": ")[2][:50]
    return time.process_time() - began, outcome


def _oversized():
    start = random_game("brown-recluse", 1, 0)
    head, line = format_record(start).removesuffix("End\n"), format_line(start).removesuffix("]")
    moves = ["d", *["u", "r"] * (MAX_MOVES // 2)]
    room = MAX_SIZE - 1000
    yield "One byte too many", " " * (MAX_SIZE + 1)
    yield "One move too many", head + "".join(f"{n}. {move} 0:00.000\n" for n, move in enumerate(moves, 1)) + "End"
    yield "The same, as a line", line + ",".join(f"{move}+0" for move in moves) + "]"
    yield "20 MB of brackets", "[" * room
    yield "20 MB of near starts", "[r" * (room // 2)
    yield "20 MB of words", head + "d " * (room // 2)
    yield "20 MB of quoted lines", ">\r\n" * (room // 3)
    yield "20 MB of accents", "é–" * (room // 5)
    yield "20 MB of spaces", "[Recluse" + " " * room


def main():
    game = random_game("brown-recluse", 1, max(LENGTHS))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "game.recluse")
        print("Processor time, best of 5")
        for name, write in ("File", format_record), ("Line", format_line):
            base = None
            for length in LENGTHS:
                path.write_text(write(game.upto(length)), encoding="utf-8")
                seconds, outcome = min(_open(path) for _ in range(5))
                base = base or seconds / length
                each = f"{seconds / length * 1e6:.1f} us a move, {seconds / length / base:.2f}x the first"
                print(f"{name}, {outcome:<18}{seconds * 1000:>7.0f} ms  {each}")
        for name, text in _oversized():
            path.write_bytes(text.encode())
            seconds, outcome = min(_open(path) for _ in range(5))
            print(f"{name:<24}{seconds * 1000:>7.0f} ms  {outcome}")


if __name__ == "__main__":
    main()
