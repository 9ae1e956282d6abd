"""Figures over the games of one id."""

from collections.abc import Container, Sequence
from datetime import date, timedelta
from typing import NamedTuple


class Played(NamedTuple):
    result: str
    played: float
    entries: int
    clock: int
    moves: int
    score: int
    helped: bool
    hints: int


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    best_time: int | None  # The three bests are of games won without help, and without hints if there are any such.
    best_moves: int | None
    best_score: int | None
    days: list[tuple[date, int, int]]  # Day, played and won; oldest first.


def statistics_of(games: Sequence[Played]) -> Statistics:
    """From games that are not practice, in the order in which they were last played."""
    played = [game for game in games if game.entries]
    wins = [game for game in played if game.result == "won"]
    streak = best_streak = 0
    days: dict[date, tuple[int, int]] = {}
    for game in played:
        won = game.result == "won"
        if game is not games[-1] or game.result != "playing":
            streak = streak + 1 if won else 0
            best_streak = max(best_streak, streak)
        day = date.fromtimestamp(game.played)
        day_played, day_won = days.get(day, (0, 0))
        days[day] = day_played + 1, day_won + 1 if won else day_won
    unhelped = [win for win in wins if not win.helped]
    best = [win for win in unhelped if not win.hints] or unhelped
    return Statistics(
        played=len(played),
        won=len(wins),
        streak=streak,
        best_streak=best_streak,
        best_time=min((win.clock for win in best), default=None),
        best_moves=min((win.moves for win in best), default=None),
        best_score=max((win.score for win in best), default=None),
        days=[(day, *days[day]) for day in sorted(days)],
    )


def daily_streak(wins: Container[date], today: date) -> int:
    """Days won in a row, up to today, or up to yesterday while today's deal is still open."""
    last = today if today in wins else today - timedelta(1)
    streak = 0
    while last - timedelta(streak) in wins:
        streak += 1
    return streak
