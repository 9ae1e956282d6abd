"""Puzzles: a rated series, one for the day, and any that is asked for by its seed."""

import math
from datetime import date
from functools import partial

from engine import DRAW, GAMES, Action, IllegalMove, Move, Rules
from engine.coach import puzzle
from engine.play import Record, Series, Turn
from engine.record.challenge import Challenge
from engine.rush import day_of, seed_of
from game.modes.tries import Tries
from game.play import jobs
from game.play.ports import Handler, Question, Urgency
from game.play.services import Origin, Services
from game.progress.days import DAILY_RATING, has_come, read_day
from game.store import GameRow
from game.store.rating import PUZZLE, ratings
from game.text import N_, _
from game.text.dates import day_and_month, whole_date
from game.text.games import game_parts
from game.text.puzzles import kind_name

_AHEAD = 3


class Puzzle(Tries):
    """Its terms are its `kind`, its `rating`, and the rating that was `asked` for, which with its seed finds it."""

    id = PUZZLE
    name = N_("Puzzle")

    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(record, services)
        self.kind, self.rating = record.terms["kind"], int(record.terms["rating"])
        self.leads_on = self.kind != "daily"
        if not self.leads_on and record.needs_board:  # The player is back for another try.
            self.pause_after = 0
        so_far = services.journal.ratings(record.rules.family)
        self._before = (so_far[:-1] or so_far) if self.kind == "rated" and self.counted is not None else so_far

    @classmethod
    def prepare(cls, services: Services, rules: Rules, rating: int) -> list[str]:
        """Have the next few of the rated series found, for a player of that rating. Gives their names."""
        names = [f"puzzle {rules.id} {number}" for number in range(_AHEAD)]
        for name in names:
            services.ahead.get(name, Urgency.SHOWN, jobs.puzzle, rules.id, puzzle.in_range(rating), jobs.any_number())
        return names

    @classmethod
    def prepare_daily(cls, services: Services, family: str, day: date) -> str:
        name = f"puzzle {family} {day}"
        services.ahead.get(name, Urgency.SHOWN, jobs.puzzle, family, DAILY_RATING, seed_of(day))
        return name

    @classmethod
    def rated(cls, services: Services, rules: Rules) -> None:
        """One that was left untried comes again, whatever the option is now, so that none can be passed over."""
        kin = (game for game in GAMES.values() if game.family == rules.family)
        for row in (row for game in kin for row in services.journal.unfinished_series(cls.id, game)):
            if cls.is_owed(row):
                services.resume(row.id)
                return
        names = cls.prepare(services, rules, services.journal.ratings(rules.family)[-1])
        name = next((name for name in names if name in services.ahead.found), names[0])
        cls._when_found(services, name, lambda: cls._begin(services, rules, "rated", services.ahead.found.pop(name)))

    @classmethod
    def daily(cls, services: Services, rules: Rules, day: date | None = None) -> None:
        """Today's, unless another day is given."""
        services.make_room(cls.id)
        found = read_day(services.journal, rules.family, day or services.today())
        if found.puzzle.under_way:
            services.resume(found.puzzle.under_way.id)
            return
        name, origin = cls.prepare_daily(services, rules.family, found.day), Origin(None, found.day, found.puzzle.spent)
        cls._when_found(
            services, name, lambda: cls._begin(services, found.rules, "daily", services.ahead.found[name], origin)
        )

    @classmethod
    def chosen(cls, services: Services, rules: Rules, rating: int, seed: int) -> None:
        day = cls.day_of(rules, rating, seed)
        if day and has_come(day, services.today()):
            cls.daily(services, rules, day)
        else:
            begin, search = partial(cls._begin, services, rules, "chosen"), (rules.id, puzzle.in_range(rating), seed)
            services.blocking.search(_("Finding a puzzle…"), jobs.puzzle, *search, then=begin)

    @classmethod
    def day_of(cls, rules: Rules, rating: int, seed: int) -> date | None:
        """The day whose puzzle this is, if any."""
        return day_of(seed) if rating == DAILY_RATING and not rules.option else None

    @classmethod
    def is_owed(cls, row: GameRow) -> bool:
        return row.term("kind") == "rated" and row.is_open and not (row.boards or row.misses)

    @classmethod
    def _when_found(cls, services: Services, name: str, begin: Handler) -> None:
        if name in services.ahead.found:
            begin()
        else:
            services.blocking.until(_("Finding a puzzle…"), name, lambda: name in services.ahead.found and begin())

    @classmethod
    def _begin(
        cls,
        services: Services,
        rules: Rules,
        kind: str,
        found: tuple[int, int, puzzle.Puzzle],
        origin: Origin | None = None,
    ) -> None:
        asked, seed, chosen = found
        record = Series(cls.id, rules, seed, {"kind": kind, "rating": str(chosen.rating), "asked": str(asked)})
        cls.set(services, record, chosen.board(rules), origin)

    @property
    def own_rating(self) -> tuple[int, int]:
        """The player's, and what this puzzle has changed it by."""
        after = ratings([] if self.counted is None else [(self.rating, self.counted)], self._before)[-1]
        return after, after - self._before[-1]

    def begun(self, row: GameRow) -> None:
        if self.leads_on:
            self.prepare(self.services, row.rules, self._before[-1])

    def changed(self) -> None:
        super().changed()
        self.pause_after = math.inf

    def before_solution(self, row: GameRow) -> Question | None:
        if self.leads_on or not row.counted:
            return None
        text = _("After a look at the solution, this daily puzzle cannot count as solved.")
        return Question("solution", _("Show the solution?"), text, _("Keep playing"), _("Solution"), wary=True)

    def close(self) -> list[Turn]:
        """The day's puzzle waits for another try, until it is solved or its solution has been shown."""
        spent = any(round.automatic or round.ending is Turn.MET for round in self.record.rounds)
        return [turn for turn in super().close() if self.leads_on or spent or turn is not Turn.END]

    def check(self, action: Action) -> None:
        super().check(action)
        history = self.record.history
        if action == DRAW:
            raise IllegalMove(_("The stock cannot be used in a puzzle"))
        if isinstance(action, Move):
            history.rules.decide(history.position, action)
            if puzzle.uses_unseen(history.steps[0].position, history.position, action):
                raise IllegalMove(_("A card that was unseen at the start cannot be played or built on"))

    def follow(self, row: GameRow) -> bool:
        if self.leads_on:
            self.rated(self.services, row.rules)
        return self.leads_on

    @classmethod
    def title(cls, row: GameRow) -> str:
        return f"{kind_name(row.term('kind'))} {row.term('rating')}"

    @classmethod
    def heading(cls, row: GameRow) -> list[str]:
        day = f", {day_and_month(row.daily)}" if row.daily else ""
        return [kind_name(row.term("kind")) + day, *game_parts(row.rules)]

    @classmethod
    def challenge(cls, record: Record, row: GameRow) -> Challenge | None:
        asked = row.term("asked")
        if not asked.isdigit():
            return None
        return Challenge("puzzle", row.rules, row.number, (cls.tries(row),), rating=puzzle.in_range(int(asked)))

    @classmethod
    def cost_of_watching(cls, services: Services, record: Record) -> str | None:
        asked = record.terms.get("asked", "")
        day = cls.day_of(record.rules, int(asked), record.number) if asked.isdigit() else None
        if day and not read_day(services.journal, record.rules.family, day).puzzle.spent:
            words = _("This is the daily puzzle of {date}. Once you have seen it played, your own try is practice.")
            return words.format(date=whole_date(day))
        return None
