"""How often following the hints wins, and how long a hint takes, on deals from the whole range.

`PYTHONPATH=build python -m tests.benchmarks.fair_player [GAME ...] [--count N]`
"""

import argparse
import time
from functools import partial

from selfplay import deals, each

from engine import GAMES, WASTE, History, rules_for
from engine.solver.hint import hint
from game.worker.survey import wilson


def _follow(game, deal):
    """Whether the hints win the deal, and each one's CPU time."""
    rules, times = GAMES[game], []
    position, met = History(rules, deal).position, set()
    while position not in met:
        met.add(position)
        began = time.process_time()
        move = hint(rules, position).move
        times.append(time.process_time() - began)
        if move is None:
            return rules.status(position) == "won", times
        position = rules.apply(position, move)
    raise RuntimeError(f"The hints go in a circle in {game} deal {deal}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--count", type=int)
    options = parser.parse_args()
    for rules in map(rules_for, options.games):
        count = options.count or (150 if WASTE in rules.places else 1000)
        played = list(each(partial(_follow, rules.id), deals("hints", count)))
        won, times = sum(won for won, _ in played), sorted(time for _, times in played for time in times)
        low, high = wilson(won, count)
        print(
            f"{rules.id}: won {won} of {count}, {won / count:.1%} ({low:.1%} to {high:.1%}); "
            f"{len(times)} hints, mean {1000 * sum(times) / len(times):.1f} ms, "
            f"99th percentile {1000 * times[len(times) * 99 // 100]:.0f} ms, worst {1000 * times[-1]:.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
