"""The one place where records are started, resumed, put away and opened to watch."""

from collections.abc import Callable
from datetime import date
from functools import partial

from engine import Move
from engine.play import Record
from game.play.hints import Hints
from game.play.mode import Mode
from game.play.ports import Announcer, Dialogs, Handler, Jobs, Question
from game.play.preferences import Preferences
from game.play.services import Origin, Services
from game.play.session import Session
from game.store import Cards, Journal, Recording
from game.text import _
from game.text.phrases import worded

# A record this long takes some 30 ms to play through the rules. A longer one is opened on a thread.
LONG_LOG = 2000


class Launcher(Services):
    def __init__(
        self,
        mode_of: Callable[[str], type[Mode]],
        journal: Journal,
        preferences: Preferences,
        jobs: Jobs,
        announcer: Announcer,
        dialogs: Dialogs,
    ) -> None:
        super().__init__(journal, preferences, jobs, announcer, dialogs)
        self._mode_of = mode_of
        self._open: dict[Session, Hints] = {}
        # For the front end to set: how it shows a record to play, one to watch or review, and a day.
        self.on_play: Callable[[Session, Hints], object] = lambda session, hints: None
        self.on_watch: Callable[[Record, bool], object] = lambda record, review: None
        self.on_day: Callable[[date, str], object] = lambda day, family: None

    def play(self, record: Record, origin: Origin | None = None, advice: Move | None = None) -> Mode:
        self.make_room(record.mode)  # First, so that the game that is left is stored as the older one.
        cards, marks = Cards.of(record), (origin or Origin())._asdict()
        if marks["made_up"] is None:
            marks["made_up"] = self._is_past(marks["daily"])
        if record.game:
            marks["helped"], marks["hints"] = self.journal.is_marked(cards), self.journal.hints_had(cards)
        else:  # Only the first time with a seed counts, and not if the player has watched someone else's.
            marks["practice"] |= self.journal.has_had(cards)
            marks["initials"] = self.preferences.settings.initials
        mode, hints = self._sit_down(record, partial(self.journal.begin, record, **marks))
        if advice:
            hints.point_out(advice)
        return mode

    def resume(self, stored: int) -> None:
        def sit_down(recording: Recording) -> None:
            row = recording.row
            if self._is_past(row.daily) and row.boards < self._mode_of(row.mode).boards_for_a_day:
                row = row._replace(made_up=True)
            if row.seed is None and row.is_open:
                row = row._replace(hints=row.hints or self.journal.hints_had(Cards.of(row)))
            recording.row = row
            self._sit_down(recording.record, lambda: recording)

        row = self.journal.row(stored)
        if row:
            self.make_room(row.mode)
        # A race's ghost has to be read too, and may be of any length.
        long = row is not None and row.entries + self.journal.ghost_length(stored) > LONG_LOG
        self.blocking.open(partial(self.journal.resume, stored), sit_down, long)

    def abandon(self, session: Session, title: str, yes: str, then: Handler) -> None:
        """Go on to another game, but ask first if this one is under way."""
        if session.history.entries and not (session.stuck or session.over):
            text = _("This game will count as not won. It stays under Replays, where you can take it up again.")
            self.dialogs.confirm(Question("give_up", title, text, _("Keep playing"), yes), then)
        else:
            then()

    def give_up(self, session: Session) -> None:
        if question := session.mode.before_giving_up(session.row):
            self.dialogs.confirm(question, session.give_up)
        else:
            session.give_up()

    def leave(self, session: Session | None = None) -> None:
        """Put away that session, or all that are open."""
        for open in [open for open in self._open if session in (None, open)]:
            self._open.pop(open).close()
            open.close()

    def watch(self, stored: int) -> None:
        row = self.journal.row(stored)
        self.blocking.open(partial(self.journal.load, stored), self._watch_own, bool(row and row.entries > LONG_LOG))

    def watch_so_far(self, session: Session, review: bool = False) -> None:
        self._watch_own(session.record.upto(session.record.length), review)

    def watch_record(self, record: Record, notice: str | None = None) -> None:
        def watch() -> None:
            self.on_watch(record, False)
            if notice:
                self.announcer.say(worded(notice))

        self.unless_own(record, watch)

    def unless_own(self, record: Record, then: Handler) -> None:
        """Someone else's record shows cards that the player has not turned up."""
        mode = self._mode_of(record.mode)
        if not mode.secret and (not any(round.history.entries for round in record.rounds) or self.help.is_own(record)):
            then()
        elif record.game:
            self.help.take(record.game, _("Open someone else's game?"), then)
        else:
            cost = mode.cost_of_watching(self, record)
            self.help.look(_("Watch this replay?"), Cards.of(record), cost, _("Watch anyway"), then)

    def make_room(self, mode: str) -> None:
        """What is played aside leaves the game beneath it open."""
        for session in [session for session in self._open if session.mode.aside or not self._mode_of(mode).aside]:
            self.leave(session)

    def _is_past(self, day: date | None) -> bool:
        """It is asked as the player sits down, so a game that runs over midnight is still on its day."""
        return day is not None and day < self.today()

    def _watch_own(self, record: Record, review: bool = False) -> None:
        """There is no need to compare it with the journal, which takes 0.2 s for a very long game."""
        if self._mode_of(record.mode).secret:
            self.watch_record(record)
        else:
            self.on_watch(record, review)

    def _sit_down(self, record: Record, store: Callable[[], Recording]) -> tuple[Mode, Hints]:
        session = Session(self._mode_of(record.mode)(record, self), store)
        hints = self._open[session] = Hints(session)
        session.mode.begun(session.row)
        self.on_play(session, hints)
        hints.check_lamp()
        return session.mode, hints
