"""Chooses the five weaker players that grade fair deals, and writes engine/coach/sights.py.

`PYTHONPATH=. python build/fit_levels.py`

Players of every sight on a ladder play deals that the hints win. Of each five in a row, it takes those that share the
deals most evenly among the levels: each level is then a real third of them, and none is slow to find.
"""

from collections import Counter
from functools import partial

from selfplay import each, games, write_table

from engine import GAMES, History, Rules
from engine.coach.levels import level_by_wins
from engine.solver.deals import LEVELS
from engine.solver.fair.player import play_out

_GAMES_PLAYED = {"brown-recluse": 60, "brown-recluse-strict": 60, "brazilian": 300, "brazilian-one-deck": 2000}
_LADDERS = {"brown-recluse": (10, 13, 16, 20, 26, 33, 42, 54, 70), "brazilian": (2, 3, 5, 10, 20, 40, 80, 160, 320)}
_PANEL = 5


def _wins(game: str, deal: int) -> list[bool]:
    rules = GAMES[game]
    return [play_out(rules, History(rules, deal).position, sight).won for sight in _LADDERS[rules.family]]


def fairest(wins: list[list[bool]]) -> tuple[int, list[int]]:
    """The rung that the best five start at, and how many deals they put in each level."""

    def counts(first: int) -> list[int]:
        found = Counter(level_by_wins(sum(row[first : first + _PANEL])) for row in wins)
        return [found[level] for level in LEVELS]

    first = max(range(len(wins[0]) - _PANEL + 1), key=lambda first: min(counts(first)))
    return first, counts(first)


def sights(rules: Rules) -> tuple[int, ...]:
    fair = [history.deal for history, won in games(rules.id, None, "chance", _GAMES_PLAYED[rules.id]) if won]
    first, counts = fairest(list(each(partial(_wins, rules.id), fair)))
    chosen = _LADDERS[rules.family][first : first + _PANEL]
    print(f"{rules.id}: {chosen} make {counts} of {len(fair)} deals easy, medium and hard", flush=True)
    return chosen


def main() -> None:
    about = "Written by build/fit_levels.py. How many layouts each of a game's five weaker players looks at."
    table = {rules.id: sights(rules) for rules in GAMES.values()}
    write_table("engine/coach/sights.py", about, "SIGHTS: dict[str, tuple[int, ...]]", table)


if __name__ == "__main__":
    main()
