"""Figures over the games of one id."""

from collections.abc import Container, Sequence
from datetime import date, timedelta
from typing import NamedTuple


class Result(NamedTuple):
    status: str
    played: float
    entries: int
    clock: int
    moves: int
    score: int
    helped: bool


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    best_time: int | None  # The three bests are of games won without help.
    best_moves: int | None
    best_score: int | None
    days: list[tuple[date, int, int, int]]  # Day, played, won and best score of any game; oldest first.


def statistics_of(results: Sequence[Result]) -> Statistics:
    """From games that are not practice, in the order in which they were last played."""
    played = [result for result in results if result.entries]
    wins = [result for result in played if result.status == "won"]
    streak = best_streak = 0
    days: dict[date, tuple[int, int, int]] = {}
    for result in played:
        won = result.status == "won"
        if result is not results[-1] or result.status != "playing":
            streak = streak + 1 if won else 0
            best_streak = max(best_streak, streak)
        day = date.fromtimestamp(result.played)
        day_played, day_won, best = days.get(day, (0, 0, 0))
        days[day] = day_played + 1, day_won + won, max(best, result.score)
    return Statistics(
        len(played),
        len(wins),
        streak,
        best_streak,
        min((win.clock for win in wins if not win.helped), default=None),
        min((win.moves for win in wins if not win.helped), default=None),
        max((win.score for win in wins if not win.helped), default=None),
        [(day, *days[day]) for day in sorted(days)],
    )


def daily_streak(wins: Container[date], today: date) -> int:
    """Days won in a row, up to today, or up to yesterday while today's deal is still open."""
    last = today if today in wins else today - timedelta(1)
    streak = 0
    while last - timedelta(streak) in wins:
        streak += 1
    return streak
