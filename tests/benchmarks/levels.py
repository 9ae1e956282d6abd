"""Whether the levels differ for players who had no part in grading them, and how long a deal takes to find.

`python -m tests.benchmarks.levels [GAME ...] [--count N]`
"""

import argparse
import statistics
import time

from engine import GAMES, History, rules_for
from engine.coach.levels import fair_deal
from engine.solver.deals import LEVELS
from engine.solver.fair.player import play_out

# Between the sights of those that grade the deals.
OTHER_SIGHTS = dict.fromkeys(GAMES, (14, 18, 23, 30)) | {
    "brazilian": (7, 14, 28, 56),
    "brazilian-one-deck": (4, 7, 14, 28),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--count", type=int, default=10)
    options = parser.parse_args()
    for rules in map(rules_for, options.games):
        for level in LEVELS:
            times, shares = [], []
            for seed in range(1000, 1000 + options.count):
                began = time.process_time()
                start = History(rules, fair_deal(rules, level, seed)).position
                times.append(time.process_time() - began)
                shares.append(statistics.mean(play_out(rules, start, n).won for n in OTHER_SIGHTS[rules.id]))
            margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
            found = f"found in {statistics.median(times):.1f} s, at worst {max(times):.0f} s"
            print(f"{rules.id} {level}: won {statistics.mean(shares):.0%} ± {margin:.0%}; {found}", flush=True)


if __name__ == "__main__":
    main()
