"""Fits the review's curves, and writes engine/coach/curves.py: `PYTHONPATH=. python build/fit_chance.py`.

For each stage there is a logistic curve from the cost of the best plan in sight to the result of the game.
"""

import math
from functools import partial

from selfplay import each, games, write_table

from engine import GAMES, Position, Rules
from engine.coach.chance import SCALE, STALLED, glance, shares
from engine.search.view import masked

GAMES_PLAYED = {"brown-recluse": 600, "brown-recluse-strict": 600, "brazilian": 600, "brazilian-one-deck": 3000}
_STRIDE = 5  # Neighbouring positions tell much the same.
_RIDGE = 0.02  # Keeps a stage that has seen only one result from running off.
Sample = tuple[list[tuple[int, float]], bool]  # The parameters that count, with their factors; and the result.


def stages(rules: Rules) -> list[int]:
    """One for each draw, if the stock has only a few. Otherwise the rest lie between some."""
    full = 52 * rules.decks - len(rules.opening())
    draws = range(full, 0, -rules.draw_size)
    return sorted({STALLED, 0, *(draws if len(draws) < 10 else (1, 12, 28, 48, 70, full))})


def fit(samples: list[Sample], size: int) -> list[float]:
    """Newton's method, in steps of limited length."""
    weights = [0.0] * size
    for _ in range(60):
        rows = [[_RIDGE if i == j else 0.0 for j in range(size)] + [-_RIDGE * weights[i]] for i in range(size)]
        for terms, won in samples:
            chance = 1 / (1 + math.exp(-max(sum(weights[i] * x for i, x in terms), -30)))
            for i, x in terms:
                rows[i][-1] += (won - chance) * x
                for j, y in terms:
                    rows[i][j] += chance * (1 - chance) * x * y
        step = solved(rows)
        longest = max(map(abs, step))
        weights = [weight + change / max(longest / 2, 1) for weight, change in zip(weights, step, strict=True)]
        if longest < 1e-5:
            break
    return weights


def solved(rows: list[list[float]]) -> list[float]:
    """Gauss and Jordan's elimination. The matrix is positive definite, so it needs no pivoting."""
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def curves(rules: Rules) -> dict[int, tuple[float, float]]:
    played, knots = games(rules.id, rules.chance_sight, "chance", GAMES_PLAYED[rules.id]), stages(rules)
    # Counted from the end, so that the position in which a game stalled is among them.
    positions = [(step.position, won) for history, won in played for step in history.steps[::-_STRIDE]]
    samples: list[Sample] = []
    for seen, (_, won) in zip(each(partial(_glance, rules.id), [p for p, _ in positions], 50), positions, strict=True):
        if not isinstance(seen, float):
            near = [(2 * knots.index(knot), share) for knot, share in shares(knots, seen[0])]
            samples.append(([*near, *((i + 1, share * seen[1] / SCALE) for i, share in near)], won))
    weights = fit(samples, 2 * len(knots))
    return {knot: (round(weights[2 * n], 3), round(weights[2 * n + 1], 4)) for n, knot in enumerate(knots)}


def _glance(game: str, position: Position) -> tuple[int, int] | float:
    return glance(GAMES[game], masked(position))


def main() -> None:
    about = "Written by build/fit_chance.py. For each game and stage: the log-odds at no cost, and their slope."
    table = {rules.id: curves(rules) for rules in GAMES.values()}
    write_table("engine/coach/curves.py", about, "CURVES: dict[str, dict[int, tuple[float, float]]]", table)


if __name__ == "__main__":
    main()
