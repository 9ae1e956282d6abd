"""Which puzzle comes next: of the rated series, of the day, or of the player's own mistakes."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple
from zlib import crc32

from engine import GAMES, GameError, History, Move, Rules, parse_action
from engine.coach.puzzle import HIGHEST, LOWEST, Puzzle
from engine.coach.report import Report
from engine.rush import seed_of
from game.midend import searches
from game.midend.dealer import any_deal
from game.midend.ports import Announcer, Jobs, Urgency
from game.midend.progress import Attempt, Kind, Slip, ratings, schedule
from game.midend.puzzling import Puzzling, Task
from game.midend.waits import Waits
from game.store import Journal
from game.store.rows import packed, unpacked
from game.store.trouble import Damaged
from game.text import _

DAILY_RATING = 1400
_AHEAD = 3


class PuzzleProgress(NamedTuple):
    """In one game, with or without its option."""

    ratings: list[int]
    solved: int
    daily: bool | None  # Whether today's was solved, if it has been tried.
    due: int
    later: int
    next_due: float | None


class Puzzles:
    """A part of Games."""

    def __init__(
        self, journal: Journal, jobs: Jobs, waits: Waits, announcer: Announcer, today: Callable[[], date]
    ) -> None:
        self._journal, self._jobs, self._waits, self._announcer, self._today = journal, jobs, waits, announcer, today
        self._ready: dict[str, tuple[tuple[int, int], Puzzle]] = {}  # By topic, with the rating and seed asked for.
        self._untried: dict[str, Task] = {}  # By game.
        self.now: Callable[[], float] = time.time
        self.on_puzzle: Callable[[Puzzling], object] = lambda puzzling: None  # For the front end to set.

    def progress(self, family: str) -> PuzzleProgress:
        attempts, today = self._attempts(family), self._today().isoformat()
        dues = [at for at, slip in schedule(self._slips(family), attempts)]
        later = [at for at in dues if at > self.now()]
        return PuzzleProgress(
            ratings=ratings(attempts),
            solved=sum(attempt.solved for attempt in attempts if attempt.kind == "rated"),
            daily=next((a.solved for a in attempts if (a.kind, a.name) == ("daily", today)), None),
            due=len(dues) - len(later),
            later=len(later),
            next_due=min(later, default=None),
        )

    def prepare(self, rules: Rules) -> None:
        for topic, question in (self._series(rules)[0], self._daily(rules), *self._series(rules)[1:]):
            if topic not in self._ready and not self._jobs.working(topic):
                keep = partial(self._keep, topic, question[1:])
                self._jobs.ask(topic, searches.puzzle, *question, answer=keep, urgency=Urgency.SHOWN)

    def rated(self, rules: Rules) -> None:
        """One that was left untried comes again, so that a hard one cannot be passed over."""
        if untried := self._untried.get(rules.id):
            self._begin(untried)
            return
        self.prepare(rules)
        topics = [topic for topic, question in self._series(rules)]
        self._when_ready(next((t for t in topics if t in self._ready), topics[0]), partial(self._set, rules, "rated"))

    def daily(self, rules: Rules) -> None:
        self.prepare(rules)
        self._when_ready(self._daily(rules)[0], partial(self._set, GAMES[rules.family], "daily"))

    def chosen(self, rules: Rules, rating: int, seed: int) -> None:
        if (rules.id, rating, seed) == self._daily(rules)[1]:
            self.daily(rules)
            return
        begin = partial(self._set, rules, "chosen", (rating, seed))
        self._waits.search(_("Finding a puzzle…"), searches.puzzle, rules.id, rating, seed, then=begin)

    def mistake(self, family: str) -> bool:
        """False if none is due."""
        dues = schedule(self._slips(family), self._attempts(family))
        if due := next((slip for at, slip in dues if at <= self.now()), None):
            self._begin(Task("mistake", due.name, GAMES[due.game], due.position, due.better, played=due.played))
        return due is not None

    def keep_mistakes(self, history: History, report: Report) -> None:
        """The few that mattered most in a game of the player's own."""
        for mistake in report.moments():
            position, move = history.move_at(mistake.at)
            line = " ".join(map(str, mistake.better[:40]))
            self._journal.note("mistakes", (history.rules.id, packed(position), str(move), line))

    def _series(self, rules: Rules) -> list[tuple[str, tuple[str, int, int]]]:
        rating = min(max(ratings(self._attempts(rules.family))[-1], LOWEST), HIGHEST)
        return [(f"puzzle {rules.id} {n}", (rules.id, rating, any_deal())) for n in range(_AHEAD)]

    def _daily(self, rules: Rules) -> tuple[str, tuple[str, int, int]]:
        return f"puzzle {rules.family} {self._today()}", (rules.family, DAILY_RATING, seed_of(self._today()))

    def _keep(self, topic: str, asked: tuple[int, int], puzzle: Puzzle) -> None:
        self._ready[topic] = asked, puzzle

    def _when_ready(self, topic: str, begin: Callable[[tuple[int, int], Puzzle], None]) -> None:
        def ready() -> None:
            if topic in self._ready:
                begin(*self._ready.pop(topic))

        if topic in self._ready:
            ready()
        else:
            self._waits.until(_("Finding a puzzle…"), topic, ready)

    def _set(self, rules: Rules, kind: Kind, asked: tuple[int, int], puzzle: Puzzle) -> None:
        name = self._today().isoformat() if kind == "daily" else str(puzzle.deal)
        self._begin(
            Task(kind, name, rules, puzzle.position(rules), puzzle.solution, puzzle.goal, puzzle.rating, asked=asked)
        )

    def _begin(self, task: Task) -> None:
        def record(solved: bool) -> int:
            if task.kind == "rated":
                self._untried.pop(task.rules.id, None)
            self._journal.note("attempts", (self.now(), task.rules.id, task.kind, task.name, task.rating, solved))
            return ratings(self._attempts(task.rules.family))[-1]

        if task.kind == "rated":
            self._untried[task.rules.id] = task
        rating = ratings(self._attempts(task.rules.family))[-1]
        self.on_puzzle(Puzzling(task, record, rating, self._jobs, self._announcer))
        self.prepare(task.rules)

    def _attempts(self, family: str) -> list[Attempt]:
        attempts = [Attempt._make(row) for row in self._journal.notes("attempts")]
        return [attempt._replace(solved=bool(attempt.solved)) for attempt in attempts if _is_of(attempt.game, family)]

    def _slips(self, family: str) -> list[Slip]:
        slips: dict[str, Slip] = {}
        for game, position, move, line in self._journal.notes("mistakes"):
            with suppress(GameError, Damaged, LookupError):  # One that has been damaged is passed over.
                if _is_of(game, family):
                    played, *better = (m for m in map(parse_action, f"{move} {line}".split()) if isinstance(m, Move))
                    name = f"{crc32(position):08x}"
                    slips[name] = Slip(game, name, unpacked(GAMES[game], position), played, tuple(better))
        return list(slips.values())


def _is_of(game: str, family: str) -> bool:
    return game in GAMES and GAMES[game].family == family
