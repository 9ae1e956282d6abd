"""Achievements, and the looks that they unlock. Their words are in text/trophies.py.

Each is read from games that are won and runs that are over, which never change: so none can be lost.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from engine import GAMES
from engine.rush import day_of
from game.progress.medals import Metal, by_month, daily_streak, days_in, medals
from game.store import GameSummary
from game.store.rows import FAIR

Prize = tuple[str, str]  # A setting, and a value of it.
PRIZES: dict[str, Prize] = {
    "hard_web": ("back", "orb"),
    "hard_carnival": ("back", "palm"),
    "gold": ("back", "gilded"),
    "regular": ("theme", "lagoon"),
    "week": ("theme", "wine"),
    "no_undo": ("celebration", "cascade"),
    "rush_6": ("celebration", "fireworks"),
}
SWIFT_MINUTES = 10
_HARD = "hard", FAIR + "hard"


class Trophy(NamedTuple):
    id: str
    progress: int
    goal: int

    @property
    def earned(self) -> bool:
        return self.progress >= self.goal


def trophies(games: Sequence[GameSummary], runs: Sequence[GameSummary]) -> list[Trophy]:
    """From all classic games and all runs, oldest first."""
    every = *_classic([game for game in games if game.why_not_counted != "practice"]), *_daily(games), *_rush(runs)
    return [trophy._replace(progress=min(trophy.progress, trophy.goal)) for trophy in every]


def locked(standing: Iterable[Trophy]) -> dict[Prize, Trophy]:
    return {PRIZES[trophy.id]: trophy for trophy in standing if trophy.id in PRIZES and not trophy.earned}


def _classic(games: Sequence[GameSummary]) -> list[Trophy]:
    wins = [game for game in games if game.result == "won"]
    unaided = list(filter(_is_unaided_win, wins))

    def once(id: str, among: Iterable[GameSummary], test: Callable[[GameSummary], bool]) -> Trophy:
        return Trophy(id, 1 if any(map(test, among)) else 0, 1)

    def of(family: str) -> list[GameSummary]:
        return [game for game in unaided if GAMES[game.game].family == family]

    row = best_row = 0
    for game in games:
        row = row + 1 if _is_unaided_win(game) else 0
        best_row = max(best_row, row)
    return [
        once("web", wins, lambda game: GAMES[game.game].family == "brown-recluse"),
        once("carnival", wins, lambda game: GAMES[game.game].family == "brazilian"),
        Trophy("all_four", len({game.game for game in unaided}), len(GAMES)),
        once("hard_web", of("brown-recluse"), lambda game: game.level in _HARD),
        once("hard_carnival", of("brazilian"), lambda game: game.level in _HARD),
        once("no_undo", unaided, lambda game: not game.undos),
        once("swift", unaided, lambda game: GAMES[game.game].decks == 2 and 0 < game.clock < SWIFT_MINUTES * 60_000),
        Trophy("white_hot", max((game.heat for game in unaided), default=0), 5),
        Trophy("hat_trick", best_row, 3),
        Trophy("regular", _deals(wins), 10),
        Trophy("century", _deals(wins), 100),
    ]


def _daily(games: Sequence[GameSummary]) -> list[Trophy]:
    calendars = [medals(games, family) for family in {rules.family for rules in GAMES.values()}]
    golds = sum(metal is Metal.GOLD for won in calendars for metal in won.values())
    streaks = (daily_streak(won, day) for won in calendars for day in won if day + timedelta(1) not in won)
    months = [(len(days), days_in(month)) for won in calendars for month, days in by_month(won).items()]
    done, days = max(months, key=lambda month: month[0] / month[1], default=(0, 31))
    return [
        Trophy("gold", golds, 1),
        Trophy("week", max(streaks, default=0), 7),
        Trophy("month", done, days),
    ]


def _rush(every: Sequence[GameSummary]) -> list[Trophy]:
    runs = [run for run in every if run.result == "over" and not run.why_not_counted]
    # Speed takes the usual clock. The first generator's runs earned these on any, and keep them.
    timed = [run for run in runs if "clock: usual" in run.terms or "generator: 1" in run.terms]
    most = max((run.boards for run in timed), default=0)
    days = {day for run in runs if run.boards and (day := day_of(run.number)) and day <= date.fromtimestamp(run.played)}
    return [
        Trophy("rush_3", most, 3),
        Trophy("rush_6", most, 6),
        Trophy("rush_10", most, 10),
        Trophy("flawless", max(map(_flawless, runs), default=0), 5),
        Trophy("daily_rush", len(days), 5),
        Trophy("rush_100", sum(run.boards for run in runs), 100),
    ]


def _flawless(run: GameSummary) -> int:
    """The first generator's runs earned it by boards cleared with no slip at all."""
    if "generator: 1" in run.terms:
        return 0 if run.undos or run.misses else run.boards
    return run.heat


def _is_unaided_win(game: GameSummary) -> bool:
    return game.result == "won" and not (game.helped or game.hints)


def _deals(games: Iterable[GameSummary]) -> int:
    return len({(game.game, game.number) for game in games})
