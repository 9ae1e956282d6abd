"""Classic: one whole game, from its deal to its win."""

from datetime import date

from engine import History, Move, Rules
from engine.play import CLASSIC, Game, Record
from engine.record.challenge import Challenge
from engine.score import SCORING, progress_made
from game.modes import deals
from game.play import jobs
from game.play.launcher import LONG_LOG
from game.play.mode import Aid, Mode
from game.play.services import Origin, Services
from game.progress.days import read_day
from game.store import GameRow
from game.store.rows import FAIR
from game.text import N_, _
from game.text.dates import day_and_month
from game.text.games import TEXTS, game_parts
from game.text.numbers import clock_text, moves_text, percent


class Classic(Mode):
    """Any other mode that is one whole game is a subclass."""

    id = CLASSIC
    name = N_("Classic")
    aids = frozenset[Aid]({"undo", "redo", "hint", "help", "automatic"})

    @classmethod
    def start(
        cls, services: Services, history: History, origin: Origin | None = None, advice: Move | None = None
    ) -> None:
        """Under the current scoring, whatever the game that it comes from had."""
        whence = origin or Origin()
        games = [history, whence.ghost] if whence.ghost else [history]

        def rescored() -> list[History]:
            return [game if game.scoring == SCORING else game.rescored(SCORING) for game in games]

        def begin(scored: list[History]) -> None:
            services.play(Game(scored[0], cls.id), whence._replace(ghost=whence.ghost and scored[1]), advice)

        long = sum(len(game.entries) for game in games if game.scoring != SCORING) > LONG_LOG
        services.blocking.open(rescored, begin, long)

    @classmethod
    def new_deal(cls, services: Services, rules: Rules) -> None:
        level = services.preferences.settings.deals

        def begin(deal: int) -> None:
            cls.start(services, History(rules, deal), Origin(level=None if level == "any" else FAIR + level))

        def unproved() -> None:
            cls.start(services, History(rules, jobs.any_number()))
            services.announcer.say(_("The solver is not working, so this deal may not be winnable"))

        if deal := deals.take(services, rules, level):
            begin(deal)
        else:
            job = jobs.fair_deal, rules.id, level, jobs.any_number()
            services.blocking.search(_("Finding a fair deal…"), *job, then=begin, failed=unproved)

    @classmethod
    def daily(cls, services: Services, rules: Rules, day: date | None = None) -> None:
        """Today's, unless another day is given."""
        found = read_day(services.journal, rules.family, day or services.today())
        if found.deal.under_way:
            services.resume(found.deal.under_way.id)
            return
        if found.daily.par:
            services.journal.note_par(found.rules.id, *found.daily)
        cls.start(services, History(found.rules, found.daily.deal), Origin(daily=found.day))

    @classmethod
    def play_on(cls, services: Services, history: History, advice: Move | None = None) -> None:
        """Practice, from the end of a copy of a game."""
        cls.start(services, history, Origin(practice=True), advice)

    @classmethod
    def race(cls, services: Services, ghost: History) -> None:
        cls.start(services, ghost.upto(0), Origin(practice=True, ghost=ghost))

    def restart(self, row: GameRow, ghost: History | None) -> None:
        origin = Origin(row.level, row.daily, row.practice, ghost, row.made_up)
        self.start(self.services, self.record.history.upto(0), origin)

    def begun(self, row: GameRow) -> None:
        if not (row.daily or row.practice):  # So that Continue on the menu leads back here.
            self.services.preferences.choose_game(row.rules)
        deals.stock_up(self.services, self.services.chosen(row.rules.family))

    def welcome(self) -> None:
        family = self.record.rules.family
        if not self.record.length and self.services.preferences.first_time(family):
            self.services.announcer.say(_(TEXTS[family].welcome), "tip")

    def clock_runs(self) -> bool:
        return self.record.length > 0

    def finish(self, history: History) -> list[Move]:
        return history.rules.finishing_moves(history.position, rearranging=True) if "automatic" in self.aids else []

    def follow(self, row: GameRow) -> bool:
        """The daily deal has no option, which says nothing of the player's."""
        self.new_deal(self.services, self.services.chosen(row.rules.family) if row.daily else row.rules)
        return True

    @classmethod
    def title(cls, row: GameRow) -> str:
        if row.daily:
            return _("Daily, {date}").format(date=day_and_month(row.daily))
        return " · ".join((*cls._own_name(), _("Deal {deal}").format(deal=row.deal)))

    @classmethod
    def label(cls, row: GameRow) -> str:
        if row.daily:
            return cls.title(row)
        return " · ".join((_("#{deal}").format(deal=row.deal), *cls._own_name()))

    @classmethod
    def heading(cls, row: GameRow) -> list[str]:
        game, *option = game_parts(row.rules)
        return [game, cls.label(row._replace(daily=None)), *option]

    @classmethod
    def outcome(cls, row: GameRow) -> str:
        share = percent(progress_made(row.rules, History(row.rules, row.deal).position, row.position))
        words = _("Stuck at {share}") if row.result == "lost" else _("{share} of the way")
        return _("Won") if row.status == "won" else words.format(share=share)

    @classmethod
    def facts(cls, row: GameRow) -> list[str]:
        return [*([clock_text(row.clock)] if row.clock else []), moves_text(row.moves)]

    @classmethod
    def challenge(cls, record: Record, row: GameRow) -> Challenge | None:
        score = record.score if record.scoring == SCORING else record.history.rescored(SCORING).score
        return Challenge("deal", row.rules, row.deal, (score,), row.daily) if cls.id == CLASSIC else None

    @classmethod
    def _own_name(cls) -> list[str]:
        return [] if cls.id == CLASSIC else [_(cls.name)]
