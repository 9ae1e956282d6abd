"""Finds the fair deals that cover a first launch, and writes assets/reserve.json.

Run `PYTHONPATH=. python build/make_reserve.py` whenever the hints or the levels have changed.
"""

import json
from itertools import product

from selfplay import ROOT, each

from engine import GAMES
from engine.coach.levels import fair_deal
from engine.solver.deals import LEVELS, Level

EACH = 3  # A test plays every one of them, so there are few.


def _find(wanted: tuple[str, Level, int]) -> int | None:
    return fair_deal(GAMES[wanted[0]], *wanted[1:])


def main() -> None:
    wanted = list(product(GAMES, LEVELS, range(EACH)))
    reserve: dict[str, list[int | None]] = {}
    for (game, level, _), deal in zip(wanted, each(_find, wanted), strict=True):
        reserve.setdefault(f"{game} {level}", []).append(deal)
    lines = (f"  {json.dumps(key)}: {json.dumps(deals)}" for key, deals in reserve.items())
    (ROOT / "assets" / "reserve.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
