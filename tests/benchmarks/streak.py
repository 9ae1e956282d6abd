"""How much of a game is played at each multiplier, while the stock lasts: following the hints, and at random.

`python -m tests.benchmarks.streak [GAME ...] [--first DEAL] [--count N]`
"""

import argparse
import random

from engine import GAMES, History, rules_for
from engine.score import SCORINGS
from engine.solver.hint import hint

_LONGEST = 400  # Random play can shuttle for a long time.


def played(rules, deal, choose):
    history = History(rules, deal)
    while history.position.stock and len(history.entries) < _LONGEST:
        history.play(choose(rules, history.position))
    return history


def by_hints(rules, position):
    return hint(rules, position).move


def at_random(seed):
    chance = random.Random(seed)
    return lambda rules, position: chance.choice(list(rules.legal_moves(position)))


def share(games, scoring, least):
    """Of the moves, those made at that multiplier or more."""
    steps = [step for game in games for step in game.rescored(scoring).steps[1:]]
    return sum(step.tally.multiplier >= least for step in steps) / len(steps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--count", type=int, default=40)
    options = parser.parse_args()
    deals = range(options.first, options.first + options.count)
    for rules in map(rules_for, options.games):
        for name, choose in ("hints", by_hints), ("random", at_random(0)):
            games = [played(rules, deal, choose) for deal in deals]
            cells = (
                f"scoring {n}: {share(games, n, 2):.0%} above ×1, {share(games, n, 5):.0%} at ×5" for n in SCORINGS
            )
            print(f"{rules.id}, deals {deals[0]}-{deals[-1]}, {name}:", "; ".join(cells), flush=True)


if __name__ == "__main__":
    main()
