"""A day's three tasks, and the one streak that any of them keeps."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from engine import GAMES, Rules
from engine.dailies import Daily, daily
from engine.play import CLASSIC
from engine.rush import RUSH, VERSION, seed_of
from game.progress.medals import RUSH_BOARDS, Metal, medal_of
from game.store import Cards, Counts, GameRow, Journal
from game.store.counting import counting
from game.store.journal import Ask
from game.store.rating import PUZZLE

# For SQL: a day's task that has a medal, and one that is done. The '+' keeps SQLite on the index of days.
MEDALLED = f"(+mode = '{CLASSIC}' AND result = 'won' OR +mode = '{RUSH}' AND boards >= {RUSH_BOARDS[Metal.BRONZE]})"
_DONE = f"({MEDALLED} OR +mode = '{PUZZLE}' AND boards > 0)"
DAILY_RATING = 1400  # Of the puzzle.
_A_DAY = timedelta(1)


class Task(NamedTuple):
    row: GameRow | None = None  # The best that counts, or else the latest, once there is one to tell of.
    medal: Metal | None = None
    done: bool = False
    under_way: GameRow | None = None
    spent: bool = False  # Whether its cards have been seen, so that playing it again is practice.


class Day(NamedTuple):
    day: date
    rules: Rules
    daily: Daily  # Its deal and par. A day that was played under an earlier release keeps those that it had.
    deal: Task
    rush: Task
    puzzle: Task
    reach: Metal = Metal.GOLD  # The best that the deal can still earn, after any hints or help.

    @property
    def tasks(self) -> dict[str, Task]:
        """By mode."""
        return {CLASSIC: self.deal, RUSH: self.rush, PUZZLE: self.puzzle}

    @property
    def tasks_done(self) -> int:
        return sum(task.done for task in self.tasks.values())

    @property
    def medal(self) -> Metal | None:
        return max(filter(None, (self.deal.medal, self.rush.medal)), default=None)

    @property
    def played(self) -> bool:
        return any(task.row or task.under_way for task in self.tasks.values())


class Streak(NamedTuple):
    days: int
    last: date | None  # It stays alive through the day after.

    def has(self, day: date) -> bool:
        return self.last is not None and 0 <= (self.last - day).days < self.days


def has_come(day: date, today: date) -> bool:
    """Tomorrow is today somewhere: for a friend in another time zone, or for oneself before a flight."""
    return day <= today + _A_DAY


def read_day(journal: Journal, family: str, day: date) -> Day:
    found, rules, seed = read_days(journal, family, day, day)[day], GAMES[family], seed_of(day)
    seen = {
        "rush": Cards.of_seed(RUSH, rules, seed, str(VERSION)),
        "puzzle": Cards.of_seed(PUZZLE, rules, seed, str(DAILY_RATING)),
    }
    for name, cards in seen.items():
        task = getattr(found, name)
        if not task.under_way and journal.is_marked(cards):
            found = found._replace(**{name: task._replace(spent=True)})
    deal = Cards.of_deal(rules, found.daily.deal)
    reach = Metal.BRONZE if journal.is_marked(deal) else Metal.SILVER if journal.hints_had(deal) else Metal.GOLD
    return found._replace(reach=reach)


def read_days(journal: Journal, family: str, first: date, last: date) -> dict[date, Day]:
    rows, rules, days = journal.dailies(family, first, last), GAMES[family], {}
    for day in (first + timedelta(n) for n in range((last - first).days + 1)):
        deals, runs, puzzles = (
            [row for row in rows if (row.daily, row.mode) == (day, mode)] for mode in (CLASSIC, RUSH, PUZZLE)
        )
        begun = [row for row in deals if Counts.PLAYED in row.counts]
        listed = daily(rules, day)
        if begun and begun[0].deal != listed.deal:
            listed = Daily(begun[0].deal, journal.par(begun[0].game, begun[0].deal) or 0)
        days[day] = Day(day, rules, listed, _deal(journal, begun), _rush(runs), _puzzle(puzzles))
    return days


def streak(journal: Journal, today: date) -> Streak:
    def read(ask: Ask) -> Streak:
        # There are two if tomorrow's task has been done before today's.
        alive = takewhile(lambda found: found.last and found.last >= today - _A_DAY, streaks(ask, today + _A_DAY))
        return max(alive, key=lambda found: found.days, default=Streak(0, None))

    return journal.read(read)


def streaks(ask: Ask, until: date = date.max) -> Iterator[Streak]:
    """Days in a row on which a task of either game was done, on its own day. The latest first."""
    where = f"daily <= ? AND {counting(Counts.ON_THE_DAY)} AND {_DONE}"
    days, last = 0, until
    for (text,) in ask(f"SELECT DISTINCT daily FROM records WHERE {where} ORDER BY daily DESC", until.isoformat()):
        day = date.fromisoformat(text)
        if days and (last - day).days > days:
            yield Streak(days, last)
            days = 0
        days, last = days + 1, last if days else day
    if days:
        yield Streak(days, last)


def _deal(journal: Journal, rows: Sequence[GameRow]) -> Task:
    latest = max(rows, key=lambda row: row.played, default=None)
    task = Task(latest, under_way=latest if latest and latest.is_open else None)
    wins = [(medal, row) for row in rows if medal_of(row) and (medal := medal_of(row, journal.par(row.game, row.deal)))]
    if not wins:
        return task
    medal, best = max(wins, key=lambda win: (win[0], -win[1].moves))
    return task._replace(row=best, medal=medal, done=True)


def _rush(rows: Sequence[GameRow]) -> Task:
    counted = [row for row in rows if row.counted]
    best = max(counted, key=lambda row: (medal_of(row) or 0, row.boards), default=None)
    medal, under_way = best and medal_of(best), next((row for row in counted if row.is_open), None)
    return Task(best, medal, medal is not None, under_way, spent=bool(rows) and not under_way)


def _puzzle(rows: Sequence[GameRow]) -> Task:
    """It can be tried again until it is solved, or its solution has been shown."""
    played = [row for row in rows if Counts.PLAYED in row.counts]
    first = next((row for row in played if row.counted and row.boards), played[0] if played else None)
    if not first:
        return Task(spent=bool(rows))
    done, under_way = first.counted and first.boards > 0, first.counted and first.is_open and not first.boards
    told = first if first.boards or first.misses else None
    return Task(told, done=done, under_way=first if under_way else None, spent=not under_way)
