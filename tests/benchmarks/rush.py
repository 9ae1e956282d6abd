"""How far simulated players get in Rush, and whether the generator keeps ahead of them.

`python -m tests.benchmarks.rush [GAME ...] [--first SEED] [--count N]`

A player follows the hint, or else makes a legal move at random. It skips a board that has taken three times its size.
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from functools import cache

from engine import DRAW, GAMES, rules_for
from engine.assist import safe_move
from engine.rush import Run, Turn
from engine.rush.generator import SIZES, find_board
from engine.solver.hint import hint

STRENGTHS = {"strong": 1.0, "middling": 0.8, "weak": 0.55}  # The share of moves that follow the hint.
PACES = 1.0, 2.0, 4.0  # Seconds for a move. The stock takes half of that, and a new board twice as much more.
FINDING = defaultdict(list)  # CPU seconds, by game and level.


@cache
def _board(rules, seed, level, attempt):
    began = time.process_time()
    board = find_board(rules, seed, level, attempt)
    FINDING[rules, level].append(time.process_time() - began)
    return board


@cache
def _hinted(rules, position):
    return hint(rules, position).move


def _played(play):
    return play.steps[1 : None if play.finished_from is None else play.finished_from + 1]


def simulate(rules, seed, strength, pace):
    run, clock = Run(rules, seed), 0
    while clock <= run.deadline:
        if run.needs_board:
            run.lay_out(_board(rules, seed, run.cleared, run.attempt), clock)
            chance, made = random.Random(f"{seed} {run.cleared} {run.attempt}"), 0
            clock += round(2000 * pace)
        position = run.rounds[-1].history.position
        move = _hinted(rules, position)
        if move and chance.random() >= strength:
            move = chance.choice(list(rules.legal_moves(position)))
        clock, made = clock + round((500 if move == DRAW else 1000) * pace), made + 1
        if clock > run.deadline:
            break
        if not move or made > 3 * SIZES[min(run.cleared, len(SIZES) - 1)]:
            run.leave(Turn.SKIP, clock)
            continue
        run.play(move, clock)
        while not run.needs_board and (move := safe_move(rules, run.rounds[-1].history.position)):
            run.play(move, clock, automatic=True)
    run.leave(Turn.END, clock)
    return run


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--count", type=int, default=10)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.count)
    for rules in map(rules_for, options.games):
        print(f"{rules.id}, seeds {seeds[0]}-{seeds[-1]}: mean boards (seconds won, multiplier) at {PACES} s a move")
        for name, strength in STRENGTHS.items():
            cells = []
            for pace in PACES:
                runs = [simulate(rules, seed, strength, pace) for seed in seeds]
                boards, won = (statistics.mean(getattr(run, key) for run in runs) for key in ("cleared", "seconds_won"))
                steps = [step for run in runs for round in run.rounds for step in _played(round.play)]
                multiplier = statistics.mean(step.tally.multiplier for step in steps)
                cells.append(f"{boards:4.1f} (+{won:2.0f}, ×{multiplier:.1f})")
            print(f"  {name:9}", *cells, sep="  ", flush=True)
        found = {level: times for (game, level), times in FINDING.items() if game is rules}
        costs = (f"{level + 1}: {statistics.median(times):.1f}/{max(times):.1f}" for level, times in found.items())
        print("  seconds to find each board, median/worst:", ", ".join(costs), flush=True)


if __name__ == "__main__":
    main()
