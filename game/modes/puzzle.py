"""Puzzles: a rated series, one for the day, and any that is asked for by its seed."""

from functools import partial

from engine import DRAW, GAMES, Action, IllegalMove, Move, Rules
from engine.coach import puzzle
from engine.play import Record, Series
from engine.record.challenge import Challenge
from engine.rush import seed_of
from game.modes.tries import Tries
from game.play import jobs
from game.play.ports import Urgency
from game.play.services import Origin, Services
from game.progress.puzzle_rating import PUZZLE, Attempt, attempts, ratings
from game.store import Cards, GameRow
from game.text import N_, _
from game.text.games import game_parts
from game.text.puzzles import kind_name

DAILY_RATING = 1400
_AHEAD = 3


class Puzzle(Tries):
    """Its terms are its `kind`, its `rating`, and the rating that was `asked` for, which with its seed finds it."""

    id = PUZZLE
    name = N_("Puzzle")

    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(record, services)
        self.kind, self.rating = record.terms["kind"], int(record.terms["rating"])
        self._before = [tried for tried in attempts(services.journal, record.rules.family) if tried.seed != record.seed]

    @classmethod
    def prepare(cls, services: Services, rules: Rules) -> list[str]:
        """Have the next few found. Gives their names: the daily one's, and then the series'."""
        rating = ratings(attempts(services.journal, rules.family))[-1]
        rating, today = min(max(rating, puzzle.LOWEST), puzzle.HIGHEST), services.today()
        first, *later = [(f"puzzle {rules.id} {n}", rules.id, rating, jobs.any_number()) for n in range(_AHEAD)]
        daily = f"puzzle {rules.family} {today}", rules.family, DAILY_RATING, seed_of(today)
        for name, *search in first, daily, *later:
            services.ahead.get(name, Urgency.SHOWN, jobs.puzzle, *search)
        return [name for name, *search in (daily, first, *later)]

    @classmethod
    def rated(cls, services: Services, rules: Rules) -> None:
        """One that was left untried comes again, so that a hard one cannot be passed over."""
        for row in services.journal.unfinished_series(cls.id, rules):
            if row.term("kind") == "rated" and not (row.boards or row.misses):
                services.resume(row.id)
                return
        names = cls.prepare(services, rules)[1:]
        name = next((name for name in names if name in services.ahead.found), names[0])
        cls._when_found(services, name, rules, "rated")

    @classmethod
    def daily(cls, services: Services, rules: Rules) -> None:
        cls._when_found(services, cls.prepare(services, rules)[0], GAMES[rules.family], "daily")

    @classmethod
    def chosen(cls, services: Services, rules: Rules, rating: int, seed: int) -> None:
        if (rules.id, rating, seed) == (rules.family, DAILY_RATING, seed_of(services.today())):
            cls.daily(services, rules)
        else:
            begin = partial(cls._begin, services, rules, "chosen")
            services.blocking.search(_("Finding a puzzle…"), jobs.puzzle, rules.id, rating, seed, then=begin)

    @classmethod
    def _when_found(cls, services: Services, name: str, rules: Rules, kind: str) -> None:
        def begin() -> None:
            if name in services.ahead.found:
                cls._begin(services, rules, kind, services.ahead.found.pop(name))

        if name in services.ahead.found:
            begin()
        else:
            services.blocking.until(_("Finding a puzzle…"), name, begin)

    @classmethod
    def _begin(cls, services: Services, rules: Rules, kind: str, found: tuple[int, int, puzzle.Puzzle]) -> None:
        asked, seed, chosen = found
        record = Series(cls.id, rules, seed, {"kind": kind, "rating": str(chosen.rating), "asked": str(asked)})
        cls.set(services, record, chosen.board(rules), Origin(daily=services.today() if kind == "daily" else None))

    @property
    def own_rating(self) -> tuple[int, int]:
        """The player's, and what this puzzle has changed it by."""
        this = [] if self.counted is None else [Attempt(self.kind, self.rating, self.counted)]
        before, after = ratings(self._before)[-1], ratings([*self._before, *this])[-1]
        return after, after - before

    def begun(self, row: GameRow) -> None:
        self.prepare(self.services, row.rules)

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
        self.rated(self.services, self.services.chosen(row.rules.family) if self.kind == "daily" else row.rules)
        return True

    @classmethod
    def title(cls, row: GameRow) -> str:
        return f"{kind_name(row.term('kind'))} {row.term('rating')}"

    @classmethod
    def heading(cls, row: GameRow) -> list[str]:
        return [kind_name(row.term("kind")), *game_parts(row.rules)]

    @classmethod
    def challenge(cls, record: Record, row: GameRow) -> Challenge | None:
        asked = row.term("asked")
        return (
            Challenge("puzzle", row.rules, row.number, (cls.tries(row),), rating=int(asked))
            if asked.isdigit()
            else None
        )

    @classmethod
    def cost_of_watching(cls, services: Services, record: Record) -> str | None:
        rows = services.journal.with_cards(Cards.of(record))
        if record.seed == seed_of(services.today()) and not any(row.boards or row.misses for row in rows):
            return _("This is today's puzzle. Once you have seen it played, your own try is practice.")
        return None
