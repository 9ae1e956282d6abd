"""Adds days to the lists of daily deals in engine/dailies/. A day that is there is never changed.

Run `PYTHONPATH=. python build/make_dailies.py LAST_DAY GAME...`. It can be stopped, and goes on from there.
"""

import sys
from datetime import date, timedelta
from zlib import crc32

from selfplay import each

from engine import GAMES, History
from engine.coach.levels import hints_win
from engine.dailies import FIRST_DAY, Daily, list_path
from engine.seeds import candidates
from engine.solver.deals import par


def choose(wanted: tuple[date, str]) -> Daily:
    """The first of the day's candidates that has a par, and that the hints win."""
    day, rules = wanted[0], GAMES[wanted[1]]
    deals = candidates(crc32(rules.id.encode()) << 32 | day.toordinal())
    with_par = (Daily(deal, moves) for deal in deals if (moves := par(rules, deal)))
    return next(found for found in with_par if hints_win(rules, History(rules, found.deal).position))


def main(last: date, games: list[str]) -> None:
    wanted = []
    for game in games:
        list_path(game).touch()
        had = len(list_path(game).read_text("ascii").splitlines())
        wanted += [(FIRST_DAY + timedelta(n), game) for n in range(had, (last - FIRST_DAY).days + 1)]
    wanted.sort()
    for (day, game), found in zip(wanted, each(choose, wanted), strict=True):
        with list_path(game).open("a", encoding="ascii", newline="\n") as file:
            file.write(f"{day} {found.deal} {found.par}\n")


if __name__ == "__main__":
    main(date.fromisoformat(sys.argv[1]), sys.argv[2:])
