"""Figures over the games of one id."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from engine import Rules
from engine.position import unpacked
from game.store.counting import WHY_NOT
from game.store.trouble import Damaged


class Played(NamedTuple):
    result: str
    played: float
    entries: int
    clock: int
    moves: int
    score: int
    helped: bool
    hints: int
    scoring: int
    level: str | None
    runs: int  # Finished runs or suits.


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    best_time: int | None  # The three bests are of games won without help, and without hints if there are any such.
    best_moves: int | None
    best_score: int | None  # Under the latest scoring that any of them has, as is the mean.
    days: list[tuple[date, int, int]]  # Day, played and won; oldest first.
    runs_cleared: int
    levels: dict[str | None, tuple[int, int]]  # Played and won.
    mean_time: int | None  # The three means are of all wins.
    mean_moves: int | None
    mean_score: int | None
    rush: Sequence[tuple[int, int]] = ()  # Each run's boards and score, oldest first.
    since: date | None = None  # The last fresh start.


def read_statistics(db: Connection, table: str, rules: Rules, since: float | None, terms: str) -> Statistics:
    """Of runs, only those with these terms count."""
    where = f"FROM {table} WHERE game = ? AND started >= ? AND coalesce({WHY_NOT}, 'shown') = 'shown'"
    # Only in a game with foundations, stopped part of the way, does it take the position to count the suits.
    runs = "CASE WHEN home BETWEEN 13 AND ? AND status != 'won' THEN position ELSE home / 13 END"
    sql = f"SELECT {', '.join(Played._fields[:-1])}, {runs} {where} AND mode = 'classic' ORDER BY turn"
    rush = f"SELECT boards, score {where} AND mode = 'rush' AND result = 'over' AND terms = ? ORDER BY turn"
    try:
        rows = db.execute(sql, (52 * rules.decks if rules.foundations else 0, rules.id, since or 0)).fetchall()
        games = [
            Played._make((*facts, unpacked(runs, rules.undealt(())).runs_home if isinstance(runs, bytes) else runs))
            for *facts, runs in rows
        ]
        figures = [(int(boards), int(score)) for boards, score in db.execute(rush, (rules.id, since or 0, terms))]
        return statistics_of(games)._replace(rush=figures, since=date.fromtimestamp(since) if since else None)
    except (TypeError, ValueError, LookupError, OverflowError) as error:
        raise Damaged from error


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
    scoring = max((win.scoring for win in best or wins), default=0)
    won_by_level = Counter(win.level for win in wins)
    return Statistics(
        played=len(played),
        won=len(wins),
        streak=streak,
        best_streak=best_streak,
        best_time=min((win.clock for win in best), default=None),
        best_moves=min((win.moves for win in best), default=None),
        best_score=max((win.score for win in best if win.scoring == scoring), default=None),
        days=[(day, *days[day]) for day in sorted(days)],
        runs_cleared=sum(game.runs for game in played if game.result != "shown"),
        levels={level: (count, won_by_level[level]) for level, count in Counter(g.level for g in played).items()},
        mean_time=_mean([win.clock for win in wins]),
        mean_moves=_mean([win.moves for win in wins]),
        mean_score=_mean([win.score for win in wins if win.scoring == scoring]),
    )


def _mean(values: Sequence[int]) -> int | None:
    return round(sum(values) / len(values)) if values else None
