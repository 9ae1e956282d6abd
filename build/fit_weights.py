"""Fits the hints' weights by self-play, and writes the game's weights.py if the new ones win more.

`PYTHONPATH=. python build/fit_weights.py GAME [--rounds N] [--sight N] [--afresh]`

It is an evolution strategy. A round nudges the weights in random directions, plays the same deals with each nudge and
its opposite, and steps towards those that got further. Rounds are kept in .work/, so a longer fit goes on from them.
"""

import argparse
import json
import math
import random
import re
from functools import partial, reduce
from importlib import import_module
from statistics import fmean, pstdev
from typing import cast
from zlib import crc32

from selfplay import ROOT, deals, each

from engine import GAMES, History
from engine.score import progress_made
from engine.solver.fair.player import play_out

Table = dict[str, tuple[int, int, int]]
_PLAIN = {"card": 20, "gap": 150, "face_down": 350, "waste": 150}  # All that a fit afresh is told. The rest start at 0.
# Features that count many cards or ranks at once are nudged less.
_FINE = {"rank", "face_down_squared", "king_depth", "gap_depth", "parent_home_depth", "waste_depth"}
_NUDGE, _FINE_NUDGE = 30, 6
_NUDGES, _DEALS = 40, 2  # In a round, and for each nudge.
_STEP = 0.8  # In nudges.
_SURE = 2  # Standard errors by which new weights must beat the old.


def _module(game: str) -> str:
    return f"engine.games.{GAMES[game].family.replace('-', '_')}.weights"


def weights_of(game: str) -> Table:
    """The very table that the hints read."""
    return cast(Table, import_module(_module(game)).WEIGHTS)


def nudged(table: Table, by: list[float]) -> Table:
    """`by` is in nudges, with three numbers for each feature."""

    def moved(name: str, at: int) -> tuple[int, int, int]:
        size = _FINE_NUDGE if name in _FINE else _NUDGE
        full, low, empty = (round(weight + size * by[3 * at + stage]) for stage, weight in enumerate(table[name]))
        return full, low, empty

    return {name: moved(name, at) for at, name in enumerate(table)}


def play(game: str, sight: int | None, trial: tuple[Table, int]) -> tuple[bool, float]:
    """Whether these weights win the deal, and how far they get. It changes the hints of the process that it runs in."""
    rules, (table, deal) = GAMES[game], trial
    weights_of(game).update(table)
    start = History(rules, deal).position
    won, moves = play_out(rules, start, sight)
    return won, 1.0 if won else progress_made(rules, start, reduce(rules.apply, moves, start))


def improved(game: str, sight: int | None, table: Table, shift: list[float], number: int) -> list[float]:
    """The shift from `table` after one more round."""
    dice = random.Random(number)
    ways = []
    for _ in range(_NUDGES):
        # A feature's three weights move partly together, since what helps at one stage mostly helps at all.
        shared = [dice.gauss(0, math.sqrt(0.5)) for _ in table]
        ways.append([dice.gauss(part, math.sqrt(0.5)) for part in shared for _ in range(3)])
    dealt = deals(f"weights {number}", _NUDGES * _DEALS)
    trials = [
        (nudged(table, [now + sign * part for now, part in zip(shift, ways[n // _DEALS], strict=True)]), deal)
        for n, deal in enumerate(dealt)
        for sign in (1, -1)
    ]
    # How far a lost game got says much more than that it was lost.
    scores = [won / 4 + far for won, far in each(partial(play, game, sight), trials, _DEALS)]
    leads = [plus - minus for plus, minus in zip(scores[::2], scores[1::2], strict=True)]
    gains = [sum(leads[n * _DEALS : (n + 1) * _DEALS]) for n in range(_NUDGES)]
    scale = _STEP / _NUDGES / (pstdev(gains, 0) or 1)
    return [
        now + scale * sum(gain * way[at] for gain, way in zip(gains, ways, strict=True)) for at, now in enumerate(shift)
    ]


def fit(game: str, sight: int | None, table: Table, rounds: int) -> Table:
    """The mean of the last half of the rounds, which is steadier than the very last."""
    kept = ROOT / ".work" / f"weights-{game}-{sight}-{crc32(repr(table).encode()):08x}.json"
    kept.parent.mkdir(exist_ok=True)
    shifts = json.loads(kept.read_text("utf-8")) if kept.exists() else [[0.0] * 3 * len(table)]
    while len(shifts) <= rounds:
        shifts.append(improved(game, sight, table, shifts[-1], len(shifts)))
        kept.write_text(json.dumps(shifts), "utf-8")
        print(f"Round {len(shifts) - 1} of {rounds}", flush=True)
    return nudged(table, [fmean(values) for values in zip(*shifts[(rounds + 1) // 2 : rounds + 1], strict=True)])


def beats(game: str, sight: int | None, new: Table, old: Table, count: int) -> bool:
    """By a sign test, on deals that no round has played."""
    trials = [(table, deal) for deal in deals("weights held out", count) for table in (new, old)]
    wins = [won for won, _ in each(partial(play, game, sight), trials, 2)]
    differing = sum(one != other for one, other in zip(wins[::2], wins[1::2], strict=True))
    ours, theirs = sum(wins[::2]), sum(wins[1::2])
    print(f"Of {count} other deals at sight {sight or 'full'}, the new weights win {ours} and the old {theirs}")
    return ours - theirs > _SURE * math.sqrt(differing)


def write(game: str, table: Table) -> None:
    """Only the numbers change, so the file's comments stay."""
    path = ROOT / (_module(game).replace(".", "/") + ".py")
    text = re.sub(r'"(\w+)": \(.*?\)', lambda entry: f'"{entry[1]}": {table[entry[1]]}', path.read_text("utf-8"))
    path.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES, help="its option shares its weights")
    parser.add_argument("--rounds", type=int, default=100, help=f"each is {2 * _NUDGES * _DEALS} games")
    parser.add_argument("--sight", type=int, help="look at only so many layouts while fitting, which is much quicker")
    parser.add_argument("--afresh", action="store_true", help="start from a few plain weights, not from today's")
    parser.add_argument("--check", type=int, default=1000, help="deals on which to compare the new with the old")
    options = parser.parse_args()
    old = weights_of(options.game).copy()
    plain = {name: (weight := _PLAIN.get(name, 0), weight, weight) for name in old}
    new = fit(options.game, options.sight, plain if options.afresh else old, options.rounds)
    # The last word is at full strength, as the hints play.
    if all(beats(options.game, sight, new, old, options.check) for sight in dict.fromkeys((options.sight, None))):
        write(options.game, new)
        print("Written. Now fit the rest again: see docs/fitting.md")
    else:
        print("They are not surely better, so nothing is written")


if __name__ == "__main__":
    main()
