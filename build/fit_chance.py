"""Fits the chance of winning, and writes engine/coach/curves.py: `PYTHONPATH=. python build/fit_chance.py`.

Games are played a turn at a time by the hints, with more or fewer slips. The weights are those at which the luck that
follows a table is nothing on average, whatever it looks like: TD(λ), solved by Newton's method.
"""

import math
import random
from collections import defaultdict
from functools import partial, reduce
from typing import Any, NamedTuple

from selfplay import kept, write_table

from engine import DRAW, GAMES, History, Move, Position, Rules
from engine.coach.chance import Reading, Terms, drawing_terms, terms
from engine.coach.outlook import Outlook, after_drawing, outlook
from engine.search.view import masked

GAMES_PLAYED = {"brown-recluse": 800, "brown-recluse-strict": 400, "brazilian": 1600, "brazilian-one-deck": 3000}
_SLIPS = 0, 0.1, 0.3, 0.6, 1  # The share of a game's turns, up to some point in it.
_HABITS = ("hasty",), ("short-sighted",), ("hasty", "short-sighted", "random")
_SHORT_SIGHT = 10
_MEMORY = 0.9  # λ: how much of a turn's luck is put down to the turn before.
_RIDGE = 0.3  # Keeps a stage that has seen only one result from running off.


class Turn(NamedTuple):
    """Each table is given by its terms, or by the chance where the game is decided."""

    best: Terms | float
    played: Terms | float
    passed_up: Terms | None  # Where the hints would still have gone, if the stock was used too soon,
    drawing: Terms  # and then the terms of what that loses.


def play(game: str, deal: int) -> list[Any]:
    """Its turns, as JSON. No weight has a say in how it is played."""
    rules, dice, turns = GAMES[game], random.Random(deal), []
    position = History(rules, deal).position
    slips, habits = dice.choice(_SLIPS), dice.choice(_HABITS)
    until = max(position.unseen * dice.uniform(-0.5, 1), 0)
    while True:
        view = masked(position)
        best = played = outlook(rules, view)
        line, passed_up = best.line, None
        if view.unseen > until and dice.random() < slips:
            line = _slip(rules, view, dice.choice(habits), dice)
            after = reduce(rules.apply, (move for move in line if move != DRAW), view)
            played = best if after == view else outlook(rules, after)
            if DRAW in line and played.line != (DRAW,):
                passed_up, played = played, after_drawing(rules, after, played)
            line += played.line
        turns.append([_end(best), _end(played), passed_up and _end(passed_up)])
        if not played.table:
            return turns
        for move in line:
            if position.unseen == view.unseen:
                position = rules.apply(position, move)


def _slip(rules: Rules, view: Position, habit: str, dice: random.Random) -> tuple[Move, ...]:
    """The start of a turn. The hints play the rest."""
    if habit == "short-sighted":
        return outlook(rules, view, _SHORT_SIGHT).line
    if habit == "hasty" and view.stock:
        return (DRAW,)
    moves = [move for move in rules.legal_moves(view) if move != DRAW]
    return (dice.choice(moves),) if moves else ()


def _end(found: Outlook) -> list[int] | float:
    return list(found.table) if found.table else found.chance


def improve(weights: Terms, games: list[list[Turn]]) -> float:
    """One step, of limited length. Gives the length that it would have had."""
    curvature = defaultdict[tuple[str, str], float](float)
    pull = defaultdict[str, float](float)

    def odds(table: Terms) -> float:
        return sum(weights[name] * value for name, value in table.items())

    def chance(table: Terms | float) -> float:
        return 1 / (1 + math.exp(-max(odds(table), -30))) if isinstance(table, dict) else table

    def lean(table: Terms, surprise: float, slope: float) -> None:
        for name, value in table.items():
            pull[name] += value * surprise
            for other, by in table.items():
                curvature[name, other] += slope * value * by

    for turns in games:
        ahead = luck = 0.0  # The chance at the start of the next turn, and the luck from there on.
        for best, played, passed_up, drawing in reversed(turns):
            gap = 0.0
            if passed_up and isinstance(played, dict):
                gap = max(odds(passed_up) - odds(played), 0)
                share = odds(drawing) if gap else 0
                played = {n: (1 - share) * passed_up.get(n, 0) + share * played.get(n, 0) for n in passed_up | played}
            left = chance(played)
            if isinstance(played, dict):
                luck = ahead - left + _MEMORY * luck
                lean(played, luck, left * (1 - left))
                lean(drawing, left - ahead, left * (1 - left) * gap)  # This is set by the very next card.
            ahead = max(chance(best), left)
    names = list(pull)
    step = solved([[curvature[a, b] + _RIDGE * (a == b) for b in names] + [pull[a] - weights[a] / 100] for a in names])
    longest = max(map(abs, step))
    for name, change in zip(names, step, strict=True):
        weights[name] += change / max(longest, 1.4)
    return longest


def solved(rows: list[list[float]]) -> list[float]:
    """Gauss and Jordan's elimination. The matrix is positive definite, so it needs no pivoting."""
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def fit(rules: Rules, played: list[list[Any]]) -> Terms:
    def table(end: list[int] | float) -> Terms | float:
        return terms(rules, Reading(*end)) if isinstance(end, list) else end

    def turn(best: Any, left: Any, passed_up: Any) -> Turn:
        if not passed_up:
            return Turn(table(best), table(left), None, {})
        return Turn(table(best), table(left), terms(rules, Reading(*passed_up)), drawing_terms(rules, Reading(*left)))

    games = [[turn(*found) for found in turns] for turns in played]
    weights = defaultdict[str, float](float)
    for _ in range(80):
        if improve(weights, games) < 0.002:
            break
    return {name: round(weights[name], 3) for name in sorted(weights, key=lambda name: (name[:4], len(name), name))}


def main() -> None:
    about = "Written by build/fit_chance.py. For each game, the weights of the log-odds' terms: see chance.py."
    table = {id: fit(rules, kept(partial(play, id), "chance", GAMES_PLAYED[id])) for id, rules in GAMES.items()}
    write_table("engine/coach/curves.py", about, "CURVES: dict[str, dict[str, float]]", table)


if __name__ == "__main__":
    main()
