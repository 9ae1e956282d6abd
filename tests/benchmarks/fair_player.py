"""How often following the hints wins, and how long a hint takes.

`python -m tests.benchmarks.fair_player [GAME ...] [--first DEAL] [--count N]`
"""

import argparse
import time
from functools import reduce

from engine import GAMES, History, rules_for
from engine.events import evolve
from engine.solver.hint import hint
from game.worker.survey import wilson


def _follow(rules, deal, times):
    """Whether the hints win the deal. Adds each one's CPU time to `times`."""
    position, met = History(rules, deal).position, set()
    while position not in met:
        met.add(position)
        began = time.process_time()
        move = hint(rules, position).move
        times.append(time.process_time() - began)
        if move is None:
            return rules.status(position) == "won"
        position = reduce(evolve, rules.decide(position, move), position)
    raise SystemExit(f"The hints go in a circle in {rules.id} deal {deal}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--count", type=int, default=100)
    options = parser.parse_args()
    deals = range(options.first, options.first + options.count)
    for rules in map(rules_for, options.games):
        times = []
        won = sum(_follow(rules, deal, times) for deal in deals)
        low, high = wilson(won, len(deals))
        times.sort()
        print(
            f"{rules.id}, deals {deals[0]}-{deals[-1]}: won {won}, {won / len(deals):.1%} ({low:.1%} to {high:.1%}); "
            f"{len(times)} hints, mean {1000 * sum(times) / len(times):.1f} ms, "
            f"99th percentile {1000 * times[len(times) * 99 // 100]:.0f} ms, worst {1000 * times[-1]:.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
