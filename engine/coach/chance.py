"""From how a table looks at the end of a turn, to the chance that following the hints wins. See docs/review.md."""

from bisect import bisect_left
from functools import cache
from math import exp
from typing import NamedTuple

from engine.coach.curves import CURVES
from engine.position import Position
from engine.rules import Rules
from engine.search.view import blanks

Terms = dict[str, float]  # By the names that the curves give their weights.


class Reading(NamedTuple):
    """All that the chance is told of a table."""

    stock: int
    cost: int  # By the hints' judge.
    shown: int  # Cards that the turn shows, which are blanks still.
    waste: int


def read(rules: Rules, view: Position) -> Reading:
    judge = rules.judge(view)
    return Reading(len(view.stock), judge.cost(judge.start), blanks(view), len(view.waste))


def chance_of(rules: Rules, table: Reading, best: Reading | None = None) -> float:
    """`best` is where the hints would have gone, if the stock was used instead. Some of that can be made up later."""
    weights = CURVES.get(rules.id, {})  # The tool that fits them plays through here too, before there are any.

    def weighed(found: Terms) -> float:
        return sum(weights.get(name, 0) * value for name, value in found.items())

    odds = weighed(terms(rules, table))
    if best:
        most = weighed(terms(rules, best))
        odds = most - weighed(drawing_terms(rules, table)) * max(most - odds, 0)
    # Rounded at both ends, so that the last digit of a machine's exp cannot show.
    return round(1 / (1 + exp(-max(round(odds * 256) / 256, -20))), 4)


def terms(rules: Rules, table: Reading) -> Terms:
    """What the log-odds are a weighted sum of. Between two stages, each has its share."""
    found: Terms = {"shown": min(table.shown, 3), "waste": table.waste / 10}
    for stage, share in _shares(stages(rules), table.stock):
        found |= {f"level at {stage}": share, f"cost at {stage}": share * table.cost / 1000}
    return found


def drawing_terms(rules: Rules, table: Reading) -> Terms:
    """The same for the share of the log-odds between two tables that using the stock too soon loses for good."""
    return {f"lost at {stage}": share for stage, share in _shares([0, stages(rules)[-1]], table.stock)}


@cache
def stages(rules: Rules) -> list[int]:
    """Sizes of the stock: one for each draw, if it has only a few."""
    full = 52 * rules.decks - len(rules.opening())
    draws = range(full, 0, -rules.draw_size)
    return sorted({0, *(draws if len(draws) < 10 else (1, 5, 12, 28, 48, 70, full))})


def _shares(sizes: list[int], stock: int) -> list[tuple[int, float]]:
    above = min(max(bisect_left(sizes, stock), 1), len(sizes) - 1)
    low, high = sizes[above - 1 : above + 1]
    return [(low, (high - stock) / (high - low)), (high, (stock - low) / (high - low))]
