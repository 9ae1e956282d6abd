"""Fits the hints' weights by self-play, from four plain ones, and writes the game's weights.py.

`PYTHONPATH=. python build/fit_weights.py brazilian`, or `brown-recluse-strict`. The game's other id shares them.

It is an evolution strategy. A round nudges the weights in random directions, plays the same deals with each nudge and
its opposite, and steps towards those that got further. Every run gives the same numbers. Rounds are kept in .work/, so
it can be stopped at any time.
"""

import json
import math
import random
import re
import sys
from functools import partial
from importlib import import_module
from typing import NamedTuple, cast
from zlib import crc32

from selfplay import ROOT, deals, each

from engine import DRAW, GAMES, History
from engine.assist import safe_move
from engine.search.view import masked
from engine.solver.fair.player import intention, judge_of

Table = dict[str, tuple[int, int, int]]


class Stage(NamedTuple):
    sight: int  # Layouts that the player looks at. Few is quick, and more is nearer to the hints.
    rounds: int
    step: float  # In nudges.


SCHEDULES = {
    "brazilian": (Stage(100, 120, 1.2), Stage(200, 480, 0.6)),
    "brown-recluse-strict": (Stage(30, 60, 1.2), Stage(80, 90, 0.8)),
}
_PLAIN = {"card": 20, "gap": 150, "face_down": 350, "waste": 150}  # The rest start at 0.
# A nudge is this much. Features that seldom decide a move get more, so that each changes about as many games.
_NUDGE = 30
_SIZES = {"rank": 8, "gap_depth": 6, "waste_depth": 6, "suit_repeats": 15, "gap_over_face_down": 20}
_SIZES |= dict.fromkeys(("king_pile", "loose_king_on_top", "turned_taken", "parents_short"), 60)
_SIZES |= dict.fromkeys(("turned", "any_space", "king_base", "other_base", "loose_king", "parent_beneath"), 120)
_SIZES |= dict.fromkeys(("face_down", "parent_home", "no_parent"), 120)
_NUDGES, _DEALS = 150, 4  # In a round, and for each nudge.
_SHARED = 0.8  # A feature's three weights move mostly together, since what helps at one stage mostly helps at all.


def _module(game: str) -> str:
    return f"engine.games.{GAMES[game].family.replace('-', '_')}.weights"


def weights_of(game: str) -> Table:
    """The very table that the hints read."""
    return cast(Table, import_module(_module(game)).WEIGHTS)


def nudged(game: str, by: list[float]) -> Table:
    """The plain weights, moved. `by` is in nudges, with three numbers for each feature."""

    def moved(name: str, at: int) -> tuple[int, int, int]:
        size = _SIZES.get(name, _NUDGE)
        full, low, empty = (round(_PLAIN.get(name, 0) + size * part) for part in by[3 * at : 3 * at + 3])
        return full, low, empty

    return {name: moved(name, at) for at, name in enumerate(weights_of(game))}


def play(game: str, sight: int, table: Table, deal: int) -> int:
    """How far these weights get, which says much more than whether they win. It changes this process's hints.

    Each plan is followed until a card shows. That wins as often as planning after every move, in a third of the time.
    """
    rules, position = GAMES[game], History(GAMES[game], deal).position
    weights_of(game).update(table)
    while any(position.tableau):
        view = masked(position)
        safe = safe_move(rules, view)
        moves = [safe] if safe else intention(judge_of(rules, view, sight)).moves
        if not (moves or view.stock):
            return position.cards_home - 2 * sum(position.hidden)
        for move in moves or [DRAW]:
            if position.unseen == view.unseen:
                position = rules.apply(position, move)
    return 2 * position.cards_home


def _lead(game: str, sight: int, shift: list[float], trial: tuple[list[float], list[int]]) -> int:
    """How much further a nudge gets than its opposite."""
    way, dealt = trial
    plus, minus = (nudged(game, [now + sign * part for now, part in zip(shift, way, strict=True)]) for sign in (1, -1))
    return sum(play(game, sight, plus, deal) - play(game, sight, minus, deal) for deal in dealt)


def improved(game: str, stage: Stage, shift: list[float], number: int) -> list[float]:
    """The shift from the plain weights after one more round."""
    dice, dealt = random.Random(number), deals(f"weights {number}", _NUDGES * _DEALS)
    shared = ([dice.gauss(0, _SHARED) for _ in shift[::3]] for _ in range(_NUDGES))
    ways = [[dice.gauss(part, math.sqrt(1 - _SHARED**2)) for part in parts for _ in range(3)] for parts in shared]
    trials = [(way, dealt[n::_NUDGES]) for n, way in enumerate(ways)]
    leads = list(each(partial(_lead, game, stage.sight, shift), trials, 15))
    scale = stage.step / math.sqrt(_NUDGES * sum(lead**2 for lead in leads) or 1)
    pulls = (math.fsum(lead * way[at] for lead, way in zip(leads, ways, strict=True)) for at in range(len(shift)))
    return [round(now + scale * pull, 4) for now, pull in zip(shift, pulls, strict=True)]


def fit(game: str, schedule: tuple[Stage, ...]) -> Table:
    """The mean of the last stage's rounds, which is steadier than the very last."""
    names, rounds = list(weights_of(game)), [stage for stage in schedule for _ in range(stage.rounds)]
    kept = ROOT / ".work" / f"weights-{game}-{crc32(repr((names, _SIZES, schedule)).encode()):08x}.json"
    kept.parent.mkdir(exist_ok=True)
    shifts = json.loads(kept.read_text("utf-8")) if kept.exists() else [[0.0] * 3 * len(names)]
    for number in range(len(shifts), len(rounds) + 1):
        shifts.append(improved(game, rounds[number - 1], shifts[-1], number))
        kept.write_text(json.dumps(shifts), "utf-8")
        print(f"Round {number} of {len(rounds)}", flush=True)
    last = shifts[-schedule[-1].rounds :]
    return nudged(game, [math.fsum(values) / len(last) for values in zip(*last, strict=True)])


def write(game: str, table: Table) -> None:
    """Only the numbers change, so the file's comments stay."""
    path = ROOT / (_module(game).replace(".", "/") + ".py")
    text = re.sub(r'"(\w+)": \(.*?\)', lambda entry: f'"{entry[1]}": {table[entry[1]]}', path.read_text("utf-8"))
    path.write_text(text, "utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [game] if game in SCHEDULES:
            write(game, fit(game, SCHEDULES[game]))
        case _:
            sys.exit(__doc__)
