"""Rush: one board after another, against the clock."""

from collections.abc import Iterable
from datetime import date
from itertools import takewhile

from engine import Rules
from engine.play import Board, Record, Turn
from engine.record.challenge import Challenge
from engine.rush import RUSH, TIMINGS, Run, Timing, day_of, seed_of
from engine.rush.run import LIVES
from game.play import jobs
from game.play.mode import Aid, Mode
from game.play.ports import Question, Urgency
from game.play.services import Services
from game.store import Cards, GameRow
from game.text import N_, _
from game.text.games import game_parts
from game.text.rush import lives_text, pay_text, run_title, timing_marks

# Seconds for which the clock stands. A count is as quick as it can be without flashing more than three times a second.
COUNT, COUNTS = 0.35, 3
LAY_OUT, CLEARING = 0.4, 0.55
_DEAD_END = "rush dead end"


class Rush(Mode):
    id = RUSH
    name = N_("Rush")
    aids = frozenset[Aid]({"undo", "automatic"})
    secret = True
    record: Run

    def __init__(self, record: Run, services: Services) -> None:
        super().__init__(record, services)
        self.pause_before = COUNT * COUNTS
        self._paid, self._dead_end = len(record.pays), False

    @classmethod
    def start(cls, services: Services, rules: Rules, seed: int | None = None, timing: Timing | None = None) -> None:
        """A new run, unless one of that seed is under way."""
        under_way = [row for row in services.journal.unfinished_series(RUSH, rules) if row.seed == seed]
        if under_way:
            services.resume(min(under_way, key=lambda row: row.practice).id)
            return
        if seed is None:
            seed = _next_seed(services, rules)
            del services.ahead.found[f"seed {rules.id}"]
        services.play(Run(rules, seed, timing=timing or services.preferences.settings.rush_clock))

    @classmethod
    def prepare(cls, services: Services, games: Iterable[Rules], day: date | None = None) -> None:
        """Find the first board of each game's next run, or of that day's."""
        _find(services, [(rules.id, seed_of(day) if day else _next_seed(services, rules), 0, 0) for rules in games])

    def begun(self, row: GameRow) -> None:
        if not day_of(self.record.seed):  # So that the menu leads back here.
            self.services.preferences.choose_game(row.rules)

    def welcome(self) -> None:
        """The clock will be running, so it is short."""
        first_time, say = self.services.preferences.first_time, self.services.announcer.say
        if not self.record.timed and first_time("no clock"):
            say(_("There is no clock. You have three lives, and a skip or a dead end costs one"), "tip")
        elif first_time(f"rush-{self.record.rules.family}"):
            if self.record.rules.foundations:
                say(_("Click a card to play it. Get every card home, and the next board follows"), "tip")
            else:
                say(_("Join each suit from King to Ace. Click a King to move it, and all on it, to a space"), "tip")

    def next_board(self) -> Board | None:
        """With those that may follow it, the soonest needed first."""
        run = self.record
        left = len(list(takewhile(lambda round: round.ending not in (None, Turn.MET), reversed(run.rounds))))
        steps = (0, left), (1, 0), (0, left + 1), (2, 0), (0, left + 2), (1, 1), (3, 0)
        return _find(self.services, [(run.rules.id, run.seed, run.cleared + up, attempt) for up, attempt in steps])

    def changed(self) -> None:
        run, announcer = self.record, self.services.announcer
        pays, self._paid = run.pays[self._paid :], len(run.pays)
        ending = run.rounds[-1].ending if run.rounds else Turn.END
        self.pause_before, self.pause_after = LAY_OUT, 0 if ending is Turn.SKIP else CLEARING
        if pays:
            announcer.sound("gain" if pays[0].seconds > 0 else "penalty")
            announcer.tell(", ".join(map(pay_text, pays)))
        if run.needs_board and ending is Turn.MET:
            announcer.sound("cleared")
            announcer.tell("" if any(pay.cause == "board" for pay in pays) else _("Board cleared"))
        elif run.needs_board and ending and not run.timed:
            announcer.sound("timeup" if run.out_of_lives else "penalty")
            announcer.say(lives_text(ending, LIVES - run.misses))
        if run.over:
            self.prepare(self.services, [self.next_game()])
        self.close()
        self._dead_end = not ending and run.history.status == "lost"
        if not (ending or self._dead_end or run.history.position.stock):
            # Behind the boards: a more urgent job at every move would start their search afresh each time.
            question = run.rules.id, run.history.position
            self.services.jobs.ask(_DEAD_END, jobs.dead_end, *question, answer=self._hear, urgency=Urgency.SHOWN)

    def verdict(self) -> Turn | None:
        return Turn.END if self.record.out_of_lives else Turn.DEAD_END if self._dead_end else None

    def close(self) -> list[Turn]:
        self.services.jobs.cancel(_DEAD_END)
        return []

    def before_giving_up(self, row: GameRow) -> Question | None:
        if day_of(self.record.seed) != self.services.today() or row.why_not_counted:
            return None
        text = _("This is your one run of today's boards that counts. It will count as it stands.")
        return Question("give_up", _("Give up the Daily Rush?"), text, _("Keep playing"), _("Give up"), True)

    def next_game(self) -> Rules:
        """The Daily Rush has no option, which says nothing of the player's."""
        return self.services.chosen(self.record.rules.family) if day_of(self.record.seed) else self.record.rules

    def follow(self, row: GameRow) -> bool:
        self.start(self.services, self.next_game())
        return True

    def _hear(self, dead_end: bool) -> None:
        self._dead_end = dead_end

    @classmethod
    def title(cls, row: GameRow) -> str:
        return run_title(row.number) if day_of(row.number) else _("Rush, seed {seed}").format(seed=row.number)

    @classmethod
    def label(cls, row: GameRow) -> str:
        return run_title(row.number)

    @classmethod
    def heading(cls, row: GameRow) -> list[str]:
        title = _("Daily Rush") if day_of(row.number) else _("Rush")
        return [title, *game_parts(row.rules), *timing_marks(row.term("clock"))]

    @classmethod
    def facts(cls, row: GameRow) -> list[str]:
        best = _("Best streak ×{multiplier}").format(multiplier=max(row.heat, 1))
        return [best, *timing_marks(row.term("clock")), *([row.initials] if row.boards and row.initials else [])]

    @classmethod
    def challenge(cls, record: Record, row: GameRow) -> Challenge | None:
        timing = next(timing for timing in TIMINGS if timing == row.term("clock"))
        return Challenge("rush", row.rules, row.number, (row.boards, row.score), timing=timing)

    @classmethod
    def cost_of_watching(cls, services: Services, record: Record) -> str | None:
        if any(not (row.over or row.why_not_counted) for row in services.journal.with_cards(Cards.of(record))):
            return _(
                "You have a run of these boards under way. After a look with the clock stopped, it will not count."
            )
        if day_of(record.number) == services.today() and not services.journal.has_had(Cards.of(record)):
            return _("These are the boards of today's Daily Rush. Once you have seen them, your run will not count.")
        return None


def _next_seed(services: Services, rules: Rules) -> int:
    """Chosen early, so that its first board can be found."""
    return int(services.ahead.found.setdefault(f"seed {rules.id}", jobs.any_number()))


def _find(services: Services, boards: list[tuple[str, int, int, int]]) -> Board | None:
    """Look for these boards and no others. Gives the first."""
    wanted = {f"board {board}": board for board in boards}
    services.ahead.forget("board ", but=wanted)
    return [services.ahead.get(name, Urgency.SOON, jobs.board, *board) for name, board in wanted.items()][0]  # noqa: RUF015
