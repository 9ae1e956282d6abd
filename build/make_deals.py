"""Finds the deals that are shipped. Run it as `PYTHONPATH=. python build/make_deals.py`, and then one of:

reserve                   The fair deals for a first launch, in assets/reserve.json. Do so when the hints change.
dailies LAST_DAY GAME...  More days in engine/dailies/. None that is there changes, so it can be stopped at any time.
"""

import json
import sys
from datetime import date, timedelta
from itertools import product
from zlib import crc32

from selfplay import ROOT, each

from engine import GAMES, History
from engine.coach.levels import fair_deal, hints_win
from engine.dailies import FIRST_DAY, Daily, list_path
from engine.seeds import candidates
from engine.solver.deals import LEVELS, Level, par

RESERVED = 3  # For each game and level. A test plays every one of them, so there are few.


def choose(wanted: tuple[date, str]) -> Daily:
    """The first of the day's candidates that has a par, and that the hints win."""
    day, rules = wanted[0], GAMES[wanted[1]]
    deals = candidates(crc32(rules.id.encode()) << 32 | day.toordinal())
    with_par = (Daily(deal, moves) for deal in deals if (moves := par(rules, deal)))
    return next(found for found in with_par if hints_win(rules, History(rules, found.deal).position))


def add_dailies(last: date, games: list[str]) -> None:
    wanted = []
    for game in games:
        list_path(game).touch()
        had = len(list_path(game).read_text("ascii").splitlines())
        wanted += [(FIRST_DAY + timedelta(n), game) for n in range(had, (last - FIRST_DAY).days + 1)]
    wanted.sort()
    for (day, game), found in zip(wanted, each(choose, wanted), strict=True):
        with list_path(game).open("a", encoding="ascii", newline="\n") as file:
            file.write(f"{day} {found.deal} {found.par}\n")


def _find(wanted: tuple[str, Level, int]) -> int | None:
    return fair_deal(GAMES[wanted[0]], *wanted[1:])


def write_reserve() -> None:
    wanted = list(product(GAMES, LEVELS, range(RESERVED)))
    reserve: dict[str, list[int | None]] = {}
    for (game, level, _), deal in zip(wanted, each(_find, wanted), strict=True):
        reserve.setdefault(f"{game} {level}", []).append(deal)
    lines = (f"  {json.dumps(key)}: {json.dumps(deals)}" for key, deals in reserve.items())
    (ROOT / "assets" / "reserve.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["reserve"]:
            write_reserve()
        case ["dailies", last, *games]:
            add_dailies(date.fromisoformat(last), games)
        case _:
            sys.exit(__doc__)
