"""The one place where games are started, resumed, opened to watch, and marked."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from engine import History, Move, Rules
from engine.coach.report import Mistake, Report
from engine.record import Opened, parse_to_watch
from engine.record.challenge import Challenge
from engine.rush import Reel, Run, Timing, day_of, seed_of
from engine.score import SCORING
from game.midend import searches
from game.midend.advisor import Advisor
from game.midend.challenges import Challenges, question
from game.midend.coach import Coach
from game.midend.dealer import Dealer, any_deal
from game.midend.help import Help
from game.midend.honours import Honours
from game.midend.mode import CLASSIC, Mode
from game.midend.origin import Origin
from game.midend.playback import Stage
from game.midend.ports import Announcer, Dialogs, Handler, Jobs, Question
from game.midend.preferences import Preferences
from game.midend.progress import FIRST_RATING
from game.midend.puzzles import Puzzles
from game.midend.results import Credit, credit_for
from game.midend.runs import Runs
from game.midend.rush import RushSession
from game.midend.session import Session
from game.midend.start import Start
from game.midend.viewing import Viewing
from game.midend.waits import Waits
from game.store import Cards, Journal, Recording
from game.store.rows import FAIR
from game.text import _
from game.text.phrases import worded

# A game this long takes some 30 ms to play through the rules. A longer one is opened on a thread.
_LONG_LOG, _LONG_TEXT = 2000, 20_000


class Games:
    def __init__(
        self, journal: Journal, preferences: Preferences, jobs: Jobs, announcer: Announcer, dialogs: Dialogs
    ) -> None:
        self._journal, self._preferences, self._jobs = journal, preferences, jobs
        self._announcer, self._dialogs = announcer, dialogs
        self.today: Callable[[], date] = date.today
        self._waits = Waits(jobs, dialogs, announcer)
        self._help = Help(journal, dialogs, lambda: self.today())
        self._dealer = Dealer(jobs, preferences, journal)
        self._runs = Runs(journal, preferences, jobs, announcer)
        self.honours = Honours(journal, jobs, lambda: self.today())
        self.puzzles = Puzzles(journal, jobs, self._waits, announcer, lambda: self.today())
        self.challenges = Challenges(preferences)
        self._playing: tuple[Session, Advisor] | None = None
        self._rushing: RushSession | None = None
        # For the front end to set: how it shows a game to play, and one to watch, with or without its review.
        self.on_play: Callable[[Session, Advisor], object] = lambda session, advisor: None
        self.on_rush: Callable[[RushSession], object] = lambda session: None
        self.on_watch: Callable[[History, bool], object] = lambda history, review: None

    def start(self, start: Start) -> None:
        """What the command line asked for."""
        history = start.history
        if start.scene == "replay" and history:
            self._watch_opened(Opened(history, start.notice))
        elif start.scene == "puzzle" and start.rules:
            if start.seed is None and start.rating is None:
                self.puzzles.rated(start.rules)
            else:
                self.puzzles.chosen(
                    start.rules, start.rating or FIRST_RATING, any_deal() if start.seed is None else start.seed
                )
        elif start.scene == "rush" and start.rules:
            self.rush(start.rules, start.seed)
        elif start.scene == "play" and start.stored is not None:
            self.resume(start.stored)
        elif start.scene == "play" and history:
            play = partial(self.play_on, history) if history.entries else partial(self.play, history)
            if start.brought and history.entries:
                self._unless_own(history, play)
            else:
                play()
        elif start.scene == "play" and start.rules:
            self.new_deal(start.rules)
        if start.notice and start.scene != "replay":
            self._announcer.say(worded(start.notice))

    def chosen(self, family: str) -> Rules:
        return self._preferences.chosen_games()[family]

    def stock_up(self) -> None:
        """Have ready whatever the menu can start."""
        self.prepare_rush(*self._preferences.chosen_games().values())
        self._dealer.stock_up(self._preferences.chosen_games().values())

    def prepare_rush(self, *games: Rules, day: date | None = None) -> None:
        self._runs.prepare(games, day)

    def choose_level(self, level: str) -> None:
        self._preferences.change(deals=level)
        self.stock_up()
        unproved = level == "any"
        self._announcer.say(
            _("Shuffled at random: some cannot be won") if unproved else _("Each can be won without peeking")
        )

    def play(
        self, history: History, origin: Origin | None = None, mode: Mode = CLASSIC, advice: Move | Mistake | None = None
    ) -> None:
        """Under the latest scoring, whatever the game that it comes from had."""
        origin = origin or Origin()
        games = [history, origin.ghost] if origin.ghost else [history]

        def begin(scored: list[History]) -> None:
            self.leave()  # First, so that the game that is left is stored as the older one.
            recording = self._journal.begin(
                scored[0],
                practice=origin.practice,
                helped=self._journal.is_marked(Cards.of_deal(history.rules, history.deal)),
                daily=origin.daily,
                level=origin.level,
                ghost=scored[1] if origin.ghost else None,
            )
            self._sit_down(recording, mode)
            if advice and self._playing:
                self._playing[1].advise(advice)

        long = sum(len(game.entries) for game in games if game.scoring != SCORING) > _LONG_LOG
        self._waits.open(lambda: [g if g.scoring == SCORING else g.rescored(SCORING) for g in games], begin, long)

    def rush(self, rules: Rules, seed: int | None = None, timing: Timing | None = None) -> None:
        """A new run, unless one of that seed is under way."""
        self.leave()
        if seed is not None and (row := self._runs.unfinished(rules, seed)):
            self.resume(row.id)
        else:
            self._rush(self._runs.begin(rules, seed, timing or self._preferences.settings.rush_clock))

    def daily_rush(self, rules: Rules) -> None:
        self.rush(rules, seed_of(self.today()))

    def give_up_run(self, session: RushSession) -> None:
        row = session.row
        if row and day_of(row.deal) == self.today() and not (row.practice or row.helped):
            text = _("This is your one run of today's boards that counts. It will count as it stands.")
            asked = Question("give_up", _("Give up the Daily Rush?"), text, _("Keep playing"), _("Give up"), True)
            self._dialogs.confirm(asked, session.give_up)
        else:
            session.give_up()

    def after(self, run: Run) -> Rules:
        """The game of the next run. The Daily Rush has no option, which says nothing of the player's."""
        return self.chosen(run.rules.family) if day_of(run.seed) else run.rules

    def new_deal(self, rules: Rules) -> None:
        level = self._preferences.settings.deals

        def begin(deal: int) -> None:
            self.play(History(rules, deal), Origin(level=None if level == "any" else FAIR + level))

        def unproved() -> None:
            self.play(History(rules, any_deal()))
            self._announcer.say(_("The solver is not working, so this deal may not be winnable"))

        if deal := self._dealer.take(rules, level):
            begin(deal)
        else:
            job = searches.fair_deal, rules.id, level, any_deal()
            self._waits.search(_("Finding a fair deal…"), *job, then=begin, failed=unproved)

    def daily(self, rules: Rules, day: date | None = None) -> None:
        """Today's, unless another day is given."""
        day = day or self.today()

        def begin(deal: int) -> None:
            self.play(History(rules, deal), Origin(daily=day))

        if row := self._journal.unfinished_daily(rules.id, day):
            self.resume(row.id)
        elif deal := self.honours.daily_deals.get((rules.id, day)):
            begin(deal)
        else:
            self._waits.search(_("Finding the day's deal…"), searches.daily_deal, rules.id, day, then=begin)

    def resume(self, stored: int) -> None:
        def sit_down(recording: Recording[Any]) -> None:
            if isinstance(recording.history, Run):
                self._rush(self._runs.resume(recording))
            else:
                self._sit_down(recording, CLASSIC)

        self.leave()
        row = self._journal.row(stored)
        # A race's ghost has to be read too, and may be of any length.
        long = row is not None and row.entries + self._journal.ghost_length(stored) > _LONG_LOG
        self._waits.open(partial(self._journal.resume, stored), sit_down, long)

    def play_on(self, history: History, advice: Move | Mistake | None = None) -> None:
        """Practice, from the end of a copy of a game: with a move pointed out, or to do better than a mistake."""
        self.play(history, Origin(begun_midway=True), advice=advice)

    def try_again(self, game: History, mistake: Mistake) -> None:
        self.play_on(game.upto(mistake.at - 1), mistake)
        if self._playing and (retry := self._playing[1].retry):
            retry.review = partial(self.on_watch, game, True)

    def race(self, ghost: History) -> None:
        self.play(ghost.upto(0), Origin(ghost=ghost))

    def offer(self, challenge: Challenge) -> None:
        def accept() -> None:
            self.challenges.accept(challenge)
            if challenge.kind == "puzzle":
                self.puzzles.chosen(challenge.rules, challenge.rating, challenge.number)
            elif challenge.kind == "rush":
                self.rush(challenge.rules, challenge.number, challenge.timing)
            elif challenge.day and challenge.day <= self.today() and not challenge.rules.option:
                self.daily(challenge.rules, challenge.day)
            else:
                self.play(History(challenge.rules, challenge.number))

        self._dialogs.confirm(question(challenge), accept)

    def credit(self, history: History) -> Credit:
        return credit_for(self._journal, history)

    def restart(self, session: Session) -> None:
        again = partial(self.play, session.history.upto(0), session.origin, session.mode)
        self._give_up(session, _("Restart?"), _("Restart"), again)

    def next_game(self, session: Session) -> None:
        follow = partial(session.mode.follow, self, session.history, session.origin)
        self._give_up(session, _("New deal?"), _("New deal"), follow)

    def leave(self, session: Session | RushSession | None = None) -> None:
        """Put away the game or run in play, or only if it is that one."""
        if self._rushing and session in (None, self._rushing):
            rushing, self._rushing = self._rushing, None
            rushing.close()
        if self._playing and session in (None, self._playing[0]):
            (session, advisor), self._playing = self._playing, None
            advisor.close()
            session.close()

    def watch(self, stored: int) -> None:
        def watch(history: History) -> None:
            if isinstance(history, Reel):
                self._watch_opened(Opened(history))
            else:
                self.on_watch(history, False)

        row = self._journal.row(stored)
        self._waits.open(partial(self._journal.load, stored), watch, row is not None and row.entries > _LONG_LOG)

    def watch_run(self, session: RushSession) -> None:
        self._watch_opened(Opened(Reel(session.run)))

    def watch_so_far(self, session: Session, review: bool = False) -> None:
        self.on_watch(session.history.upto(len(session.history.entries)), review)

    def watch_text(self, text: str) -> None:
        self._waits.open(partial(parse_to_watch, text), self._watch_opened, len(text) > _LONG_TEXT)

    def watch_file(self, path: Path, read: Callable[[Path], Opened]) -> None:
        if self._journal.owns(path):
            self._announcer.say(_("That is Recluse's own journal, not a replay. Its games are in Replays"), "refusal")
            return
        try:
            long = path.stat().st_size > _LONG_TEXT or not (path.is_file() or path.is_dir())
        except (OSError, ValueError):  # Reading it will say why.
            long = False
        self._waits.open(partial(read, path), self._watch_opened, long)

    def coach(self, history: History) -> Coach:
        """What it finds in a game of the player's own comes back as puzzles."""

        def done(history: History, report: Report) -> None:
            if self._help.is_own(history):
                self.puzzles.keep_mistakes(history, report)

        return Coach(history.upto(len(history.entries)), self._jobs, done)

    def viewing(self, history: History, stage: Stage) -> Viewing:
        return Viewing(history, stage, self._help, self._jobs, self.coach)

    def _watch_opened(self, opened: Opened) -> None:
        def watch() -> None:
            self.on_watch(opened.history, False)
            if opened.notice:
                self._announcer.say(worded(opened.notice))

        self._unless_own(opened.history, watch)

    def _unless_own(self, history: History, then: Handler) -> None:
        """Someone else's game shows cards that the player has not turned up."""
        if self._help.is_own(history):
            then()
        else:
            title = _("Watch this run?") if isinstance(history, Reel) else _("Open someone else's game?")
            self._help.take(history, title, then)

    def _rush(self, session: RushSession) -> None:
        self._rushing = session
        if not day_of(session.run.seed):  # So that the menu leads back here.
            self._preferences.choose_game(session.run.rules)
        self.on_rush(session)

    def _sit_down(self, recording: Recording[History], mode: Mode) -> None:
        session = Session(recording, mode, self._preferences)
        advisor = Advisor(session, self._help, self._preferences, self._jobs, self._waits, self._announcer)
        self._playing = session, advisor
        if not session.origin.daily:  # So that Continue on the menu leads back here.
            self._preferences.choose_game(session.history.rules)
        self.on_play(session, advisor)
        advisor.check_lamp()
        self._dealer.stock_up([self.chosen(session.history.rules.family)])

    def _give_up(self, session: Session, title: str, yes: str, then: Handler) -> None:
        if session.under_way:
            text = _("This game will count as not won. It stays under Replays, where you can take it up again.")
            self._dialogs.confirm(Question("give_up", title, text, _("Keep playing"), yes), then)
        else:
            then()
