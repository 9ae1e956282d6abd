"""The medals of the daily deal and the Daily Rush, and the badges for whole months."""

from calendar import monthrange
from collections.abc import Collection
from datetime import date
from enum import IntEnum

from engine.rush import RUSH
from game.store import Counts, GameRow


class Metal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


# Players keep their medals, so these may fall but never rise.
RUSH_BOARDS = {Metal.BRONZE: 3, Metal.SILVER: 6, Metal.GOLD: 10}


def silver_limit(par: int) -> int:
    return par * 5 // 4


def medal_of(row: GameRow, par: int | None = None) -> Metal | None:
    if not (row.daily and row.counted):
        return None
    if row.mode == RUSH:
        best = Metal.GOLD if row.term("clock") == "usual" else Metal.SILVER
        return max((min(metal, best) for metal, boards in RUSH_BOARDS.items() if row.boards >= boards), default=None)
    if row.result != "won":
        return None
    if Counts.UNHELPED not in row.counts or not par or row.moves > silver_limit(par):
        return Metal.BRONZE
    return Metal.GOLD if row.moves <= par and Counts.UNAIDED in row.counts else Metal.SILVER


def badge(month: date, medals: Collection[Metal]) -> Metal | None:
    """From each day's best. It is of the best metal that half of the days have reached."""
    return sorted(medals)[len(medals) // 2] if len(medals) == days_in(month) else None


def days_in(month: date) -> int:
    return monthrange(month.year, month.month)[1]
