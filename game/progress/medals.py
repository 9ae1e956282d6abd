"""The daily deal's medals, their streak, and the badges for whole months."""

from calendar import monthrange
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from datetime import date, timedelta
from enum import IntEnum

from engine import GAMES
from game.store import GameRow, GameSummary


class Metal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


def silver_limit(par: int) -> int:
    return par * 5 // 4


def medal_of(game: GameRow | GameSummary, par: int | None) -> Metal | None:
    """For a win of a daily deal that counts."""
    if not game.daily or game.result != "won" or game.why_not_counted:
        return None
    if game.helped or not par or game.moves > silver_limit(par):
        return Metal.BRONZE
    return Metal.GOLD if game.moves <= par and not game.hints else Metal.SILVER


def medals(games: Iterable[GameSummary], family: str) -> dict[date, Metal]:
    """Each day's best."""
    best: dict[date, Metal] = {}
    for game in games:
        if game.daily and GAMES[game.game].family == family and (won := medal_of(game, game.par)):
            best[game.daily] = max(won, best.get(game.daily, won))
    return best


def badges(won: Mapping[date, Metal]) -> dict[date, Metal]:
    """By the month's first day. A badge is of the best metal that half of its days have reached."""
    return {
        month: sorted(metals)[len(metals) // 2]
        for month, metals in by_month(won).items()
        if len(metals) == days_in(month)
    }


def by_month(won: Mapping[date, Metal]) -> dict[date, list[Metal]]:
    months = defaultdict(list)
    for day, metal in won.items():
        months[day.replace(day=1)].append(metal)
    return months


def days_in(month: date) -> int:
    return monthrange(month.year, month.month)[1]


def daily_streak(wins: Container[date], today: date) -> int:
    """Days won in a row, up to today, or up to yesterday while today's deal is still open."""
    last = today if today in wins else today - timedelta(1)
    streak = 0
    while last - timedelta(streak) in wins:
        streak += 1
    return streak
