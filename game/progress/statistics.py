"""Figures over the games of one id. SQLite does the adding up, so that years of play open as fast as a week's."""

import math
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby, pairwise
from typing import NamedTuple

from game.store import Counts, Journal
from game.store.counting import counting
from game.store.journal import Ask

BARS = 21
_PLAYED = f"FROM records WHERE mode = 'classic' AND game = ? AND {counting(Counts.PLAYED)} AND NOT dropped"


class _Alike(NamedTuple):
    """Games that are alike in the first four."""

    result: str
    counts: int
    level: str | None
    scoring: int
    games: int
    runs: int  # Finished runs or suits.
    clock: int  # These three are sums.
    moves: int
    score: int
    best_time: int
    best_moves: int
    best_score: int


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    best_time: int | None  # The three bests are of games won without help, and without hints if there are any such.
    best_moves: int | None
    best_score: int | None  # Under the latest scoring that any of them has, as is the mean.
    bars: list[tuple[date, int, int]]  # Each one's first day, games played and games won. They span every game.
    runs_cleared: int
    levels: dict[str | None, tuple[int, int]]  # Played and won.
    mean_time: int | None  # The three means are of all wins.
    mean_moves: int | None
    mean_score: int | None


def statistics(journal: Journal, game: str, today: date) -> Statistics:
    def read(ask: Ask) -> Statistics:
        figures = "count(*), sum(runs), sum(clock), sum(moves), sum(score), min(clock), min(moves), max(score)"
        sql = f"SELECT result, counts, level, scoring, {figures} {_PLAYED} GROUP BY 1, 2, 3, 4"
        played = [_Alike(*row) for row in ask(sql, game)]
        wins = [alike for alike in played if alike.result == "won"]
        unhelped = [win for win in wins if win.counts & Counts.UNHELPED]
        best = [win for win in wins if win.counts & Counts.UNAIDED] or unhelped
        scoring = max((win.scoring for win in best or wins), default=0)
        streak, best_streak = _streaks(ask, game)
        return Statistics(
            played=_games(played),
            won=_games(wins),
            streak=streak,
            best_streak=best_streak,
            best_time=min((win.best_time for win in best), default=None),
            best_moves=min((win.best_moves for win in best), default=None),
            best_score=max((win.best_score for win in best if win.scoring == scoring), default=None),
            bars=_bars(ask, game, today),
            runs_cleared=sum(alike.runs for alike in played if alike.result != "shown"),
            levels={level: (_games(played, level), _games(wins, level)) for level in {a.level for a in played}},
            mean_time=_mean(wins, "clock"),
            mean_moves=_mean(wins, "moves"),
            mean_score=_mean([win for win in wins if win.scoring == scoring], "score"),
        )

    return journal.read(read)


def runs(journal: Journal, game: str, terms: str) -> list[tuple[int, int]]:
    """The boards and score of each run with these terms, oldest first."""
    where = (
        f"mode = 'rush' AND game = ? AND terms = ? AND result = 'over' AND {counting(Counts.RESULT)} AND NOT dropped"
    )
    return journal.ask(f"SELECT boards + 0, score + 0 FROM records WHERE {where} ORDER BY played", game, terms)


def _games(among: Sequence[_Alike], *level: str | None) -> int:
    return sum(alike.games for alike in among if not level or alike.level in level)


def _mean(among: Sequence[_Alike], figure: str) -> int | None:
    return round(sum(getattr(alike, figure) for alike in among) / _games(among)) if among else None


def _streaks(ask: Ask, game: str) -> tuple[int, int]:
    """The latest and the longest. The last game that was begun ends neither while it is in play."""
    begun = "FROM records WHERE game = ? AND mode = 'classic' AND counts AND NOT dropped"
    won = [won for (won,) in ask(f"SELECT result = 'won' {begun} AND {counting(Counts.PLAYED)} ORDER BY turn", game)]
    last = f"SELECT result = 'playing' AND {counting(Counts.PLAYED)} {begun} ORDER BY turn DESC LIMIT 1"
    if ask(last, game).fetchone() == (1,):
        won.pop()
    streaks = [sum(games) for _, games in groupby(won)] or [0]
    return streaks[-1], max(streaks)


def _bars(ask: Ask, game: str, today: date) -> list[tuple[date, int, int]]:
    ends = (ask(f"SELECT played {_PLAYED} ORDER BY played {way} LIMIT 1", game).fetchone() for way in ("ASC", "DESC"))
    days = [today, *(date.fromtimestamp(end[0]) for end in ends if end)]
    span = math.ceil(((max(days) - min(days)).days + 1) / BARS)
    edges = [max(days) + timedelta(1 - span * left) for left in range(BARS, -1, -1)]
    sql = f"SELECT count(*), count(*) FILTER (WHERE result = 'won') {_PLAYED} AND played >= ? AND played < ?"
    counts = (ask(sql, game, _midnight(day), _midnight(after)).fetchone() for day, after in pairwise(edges))
    return [(day, played, won) for day, (played, won) in zip(edges, counts, strict=False)]


def _midnight(day: date) -> float:
    return datetime(day.year, day.month, day.day).timestamp() if day.year > 1970 else 0  # Windows refuses earlier.
