"""Rush: one board after another, against the clock."""

from datetime import date
from functools import partial

from engine import Rules
from engine.play import Board, Record, Turn
from engine.record.challenge import Challenge, run_challenge
from engine.rush import RUSH, VERSION, Run, Timing, day_of, seed_of
from engine.rush.run import LIVES
from game.modes.drill import Drill
from game.play import jobs
from game.play.hope import Hope
from game.play.mode import Mode
from game.play.ports import Question, Urgency
from game.play.services import Origin, Services
from game.progress import challenges
from game.progress.days import has_come
from game.progress.medals import RUSH_BOARDS, Metal
from game.store import Cards, GameRow
from game.text import N_, _
from game.text.dates import whole_date
from game.text.games import game_parts
from game.text.rush import lives_text, pay_text, run_marks, run_title

# Seconds for which the clock stands. A count is as quick as it can be without flashing more than three times a second.
COUNT, COUNTS = 0.35, 3
LAY_OUT, CELEBRATION = 0.4, 1.7
_AFTER = {Turn.MET: 0.9, Turn.MISSED: 1.6}
AHEAD = 4  # Boards that are looked for at a time.


class Rush(Mode):
    id = RUSH
    name = N_("Rush")
    secret = True
    boards_for_a_day = RUSH_BOARDS[Metal.BRONZE]
    record: Run

    def __init__(self, record: Run, services: Services) -> None:
        super().__init__(record, services)
        self.pause_before = COUNT * COUNTS
        self._paid, self._hope = len(record.pays), Hope(services.jobs)

    @classmethod
    def start(cls, services: Services, rules: Rules, seed: int | None = None, timing: Timing | None = None) -> None:
        """A new run, unless one of that seed is under way, and with that clock if one is asked for."""
        rows = [] if seed is None else services.journal.with_cards(Cards.of(Run(rules, seed)))
        under_way = sorted((row for row in rows if row.is_open), key=lambda row: (row.practice, -row.played))
        if same := [row for row in under_way if timing in (None, row.term("clock"))]:
            services.resume(same[0].id)
            return
        if seed is None:
            seed = _next_seed(services, rules)
            del services.ahead.found[f"seed {rules.id}"]
        run = Run(rules, seed, timing or services.preferences.settings.rush_clock)
        day = None if rules.option else day_of(seed)
        play = partial(services.play, run, Origin(daily=day if day and has_come(day, services.today()) else None))
        if under_way:
            text = _("You have a run of these boards under way. If you play them with another clock, neither counts.")
            services.help.look(_("Play with another clock?"), Cards.of(run), text, _("Play"), play)
        elif services.preferences.first_time(f"goals-{rules.family}"):
            _find(services, [(rules.id, seed, number) for number in range(AHEAD)])
            Drill.warm_up(services, rules, play)
        else:
            play()

    @classmethod
    def prepare(cls, services: Services, rules: Rules, day: date) -> None:
        """Find the first board of the game's next run, and of that day's."""
        _find(services, [(rules.id, _next_seed(services, rules), 0), (rules.family, seed_of(day), 0)])

    @classmethod
    def unplayed_day(cls, services: Services, rules: Rules, seed: int) -> date | None:
        """The day whose Daily Rush this is, if the player's run of it would still count."""
        day = None if rules.option else day_of(seed)
        return day if day and not services.journal.has_had(Cards.of(Run(rules, seed))) else None

    def begun(self, row: GameRow) -> None:
        if not day_of(self.record.seed):  # So that the menu leads back here.
            self.services.preferences.choose_game(row.rules)

    def welcome(self) -> None:
        if not self.record.timed and self.services.preferences.first_time("no clock"):
            words = _("There is no clock. You have three lives, and a miss or a skip costs one")
            self.services.announcer.say(words, "tip")

    def next_board(self) -> Board | None:
        run = self.record
        return _find(self.services, [(run.rules.id, run.seed, len(run.rounds) + later) for later in range(AHEAD)])

    def changed(self) -> None:
        run, announcer, now = self.record, self.services.announcer, self.record.rounds[-1]
        pays, self._paid = run.pays[self._paid :], len(run.pays)
        self._hope.follow(now)
        self.pause_before, self.pause_after = LAY_OUT, _AFTER.get(now.ending or Turn.END, 0)
        if run.over:
            self.prepare(self.services, self.next_game(), self.services.today())
        elif now.ending is Turn.MET:
            announcer.sound("win" if now.board.goal == "win" else "cleared")
            if pays:
                announcer.sound("gain")
            announcer.tell(", ".join(map(pay_text, pays)) or _("Board cleared"))
            if now.board.goal == "win" and not self.services.preferences.settings.reduced_motion:
                self.pause_after += CELEBRATION
        elif now.ending:
            announcer.sound("timeup" if run.out_of_lives else "penalty")
            announcer.tell(", ".join(map(pay_text, pays)))
            if not run.timed:
                announcer.say(lives_text(now.ending, LIVES - run.misses))
        else:
            self.next_board()

    def verdict(self) -> Turn | None:
        """A run of the first generator ends with the board that it has, since no more can be found."""
        run = self.record
        if run.out_of_lives or (run.version < VERSION and run.needs_board):
            return Turn.END
        return Turn.MISSED if self._hope.lost else None

    def close(self) -> list[Turn]:
        self._hope.close()
        return []

    def before_giving_up(self, row: GameRow) -> Question | None:
        if not (row.daily and row.counted):
            return None
        text = _("This is your one run of these boards that counts. It will count as it stands.")
        return Question("give_up", _("Give up the Daily Rush?"), text, _("Keep playing"), _("Give up"), True)

    def next_game(self) -> Rules:
        """The Daily Rush has no option, which says nothing of the player's."""
        return self.services.chosen(self.record.rules.family) if day_of(self.record.seed) else self.record.rules

    def follow(self, row: GameRow) -> bool:
        run = self.record
        if challenges.accepted(self.services.preferences, self.challenge(run, row)):
            self.services.play(Run(run.rules, run.seed, run.timing, rematch=True))
        else:
            self.start(self.services, self.next_game())
        return True

    @classmethod
    def title(cls, row: GameRow) -> str:
        return run_title(row.number) if day_of(row.number) else _("Rush, seed {seed}").format(seed=row.number)

    @classmethod
    def label(cls, row: GameRow) -> str:
        return run_title(row.number)

    @classmethod
    def heading(cls, row: GameRow) -> list[str]:
        title = _("Rematch") if row.term("rematch") else run_title(row.number)
        return [title, *game_parts(row.rules), *run_marks(row.term("clock"), row.term("generator"))]

    @classmethod
    def facts(cls, row: GameRow) -> list[str]:
        best = _("Best streak ×{multiplier}").format(multiplier=max(row.heat, 1))
        marks = run_marks(row.term("clock"), row.term("generator"), bool(row.term("rematch")))
        return [best, *marks, *([row.initials] if row.boards and row.initials else [])]

    @classmethod
    def challenge(cls, record: Record, row: GameRow) -> Challenge | None:
        return run_challenge(record) if isinstance(record, Run) and record.version == VERSION else None

    @classmethod
    def cost_of_watching(cls, services: Services, record: Record) -> str | None:
        if any(row.is_open and row.counted for row in services.journal.with_cards(Cards.of(record))):
            return _(
                "You have a run of these boards under way. After a look with the clock stopped, it will not count."
            )
        current = isinstance(record, Run) and record.version == VERSION
        if current and (day := cls.unplayed_day(services, record.rules, record.number)):
            words = _(
                "These are the boards of the Daily Rush of {date}. Once you have seen them, your run will not count."
            )
            return words.format(date=whole_date(day))
        return None


def _next_seed(services: Services, rules: Rules) -> int:
    """Chosen early, so that its first board can be found."""
    return int(services.ahead.found.setdefault(f"seed {rules.id}", jobs.any_number()))


def _find(services: Services, boards: list[tuple[str, int, int]]) -> Board | None:
    """Look for these boards and no others. Gives the first."""
    wanted = {f"board {board}": board for board in boards}
    services.ahead.forget("board ", but=wanted)
    first, *_later = [services.ahead.get(name, Urgency.SOON, jobs.board, *board) for name, board in wanted.items()]
    return first
