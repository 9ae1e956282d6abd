"""The coach's part in a game being played: hints, the lamp, dead ends and winning lines."""

from collections.abc import Callable
from functools import partial

from engine import UNDO, History, Move, Phrase, Position
from game.play import jobs
from game.play.ports import Urgency
from game.play.session import Change, Session
from game.store import Cards
from game.text import _, ngettext
from game.text.hints import hint_words
from game.text.moves import move_words
from game.text.numbers import number

_TOPICS = ("hint", "dead end", "lamp")
_LAMP_SECONDS, _SEARCH_SECONDS = 2.0, 8.0
Solved = tuple[str, tuple[Move, ...]]  # A verdict, and the way to win.


class Hints:
    def __init__(self, session: Session) -> None:
        services = session.mode.services
        self._session, self._help, self._preferences = session, services.help, services.preferences
        self._jobs, self._blocking, self._announcer = services.jobs, services.blocking, services.announcer
        self._game = session.record.rules.id
        self._solved: dict[Position, Solved] = {}
        self._lamp_allowed = self._lamp_asked = False  # For this deal, whatever the setting says.
        self._rank = 0  # Of the next hint in this position.
        self.owed = False  # Whether a hint is, once the cards have stopped moving by themselves.
        self.suggest: Callable[[Move], object] = lambda move: None  # For whoever shows the table to set.
        if session.record.game:
            session.watchers.append(self._moved)
            self._look()

    @property
    def _history(self) -> History:
        return self._session.history

    @property
    def can_hint(self) -> bool:
        return "hint" in self._session.mode.aids and self._session.running

    @property
    def can_help(self) -> bool:
        return "help" in self._session.mode.aids and self._session.running

    @property
    def lamp_lit(self) -> bool:
        return self._lamp_allowed and self._preferences.settings.lamp

    @property
    def verdict(self) -> str | None:
        """What the lamp shows. None while the search goes on."""
        known = self._solved.get(self._history.position) if self._solved else None
        return {"won": "winnable", "lost": "lost"}.get(self._session.row.status, known and known[0])

    def close(self) -> None:
        if self._session.record.game:  # Or they are those of the game beneath.
            self._jobs.cancel(*_TOPICS)

    def hint(self) -> None:
        """Asked again in the same position, it offers the next-best plan."""

        def show(advice: tuple[Move | None, Phrase, int]) -> None:
            move, reason, rank = advice
            words = hint_words(reason)
            self._rank = rank + 1
            self._announcer.say(_("Next best: {hint}").format(hint=words) if rank else words, "hint")
            self._announcer.sound("hint" if move else "stuck")
            if move:
                self._session.save(hinted=True)
                self._session.mode.services.journal.mark(Cards.of(self._session.record), advice=True)
                self.suggest(move)

        if self._session.safe_card_due:  # Its going would make the answer stale, and so cancel it.
            self.owed = True
            return
        search = jobs.hint, self._game, self._history.position, self._rank
        self._help.before_hint(self._history, lambda: self._jobs.ask("hint", *search, answer=show))

    def point_out(self, advice: Move) -> None:
        """A winning move that the solver has found."""
        words = move_words(self._history.rules, self._history.position, advice)
        self._announcer.say(_("The win begins with: {move}").format(move=words), "hint")
        self.suggest(advice)

    def check_lamp(self) -> None:
        """Light it if the setting is on. Where that would cost something, the player is asked, once."""
        if not self._preferences.settings.lamp:
            self._lamp_asked = False
        elif self._lamp_allowed:
            self._look()
        elif self.can_help and not self._lamp_asked:
            self._ask_for_lamp()

    def toggle_lamp(self) -> None:
        if self.lamp_lit:
            self._preferences.change(lamp=False)
        else:
            self._ask_for_lamp()

    def show_win(self) -> None:
        besides = _("A win with any shown move in it does not count at all.")
        self._help.ask(self._history, _("Show a win?"), self._find_win, besides)

    def go_back(self) -> None:
        def search() -> None:
            log = jobs.Log.of(self._history)
            self._blocking.search(_("Looking back…"), jobs.last_winnable, log, then=self._went_back)

        self._help.ask(self._history, _("Go back to a winnable position?"), search)

    def _moved(self, change: Change) -> None:
        history = self._history
        self._jobs.cancel(*_TOPICS)
        self._rank, self.owed = 0, self.owed and self._session.moved_itself
        if self.owed and self._session.row.status == "playing":
            self.owed = False
            self.hint()
        if self._solved and isinstance(move := history.entries[-1].action, Move):
            verdict, line = self._solved.get(history.steps[-2].position, ("", ()))
            if verdict == "lost" or line[:1] == (move,):
                self._solved[history.position] = verdict, line[1:]
        if self._session.row.status == "lost":
            self._announcer.sound("stuck")
        self._look()

    def _look(self) -> None:
        """Start the searches that this position calls for."""
        position, ask, working = self._history.position, self._jobs.ask, self._jobs.working
        if self._session.row.status != "playing":
            return
        if self._session.row.dead_end is None and not working("dead end"):
            ask("dead end", jobs.dead_end, self._game, position, answer=self._searched, urgency=Urgency.SOON)
        if self.lamp_lit and self.verdict is None and not working("lamp"):
            question, unsure = (self._game, position, _LAMP_SECONDS), partial(self._note, ("unknown", ()))
            ask("lamp", jobs.solve, *question, answer=self._note, urgency=Urgency.SHOWN, failed=unsure)

    def _ask_for_lamp(self) -> None:
        def light() -> None:
            self._lamp_allowed = True
            self._preferences.change(lamp=True)
            self._look()

        self._lamp_asked = True
        self._help.take(self._history, _("Light the lamp?"), light)

    def _find_win(self) -> None:
        position = self._history.position
        if position in self._solved and self.verdict != "unknown":
            self._show(self._solved[position])
        else:
            title = _("Looking for a win…")
            self._blocking.search(title, jobs.solve, self._game, position, _SEARCH_SECONDS, then=self._show)

    def _show(self, solved: Solved) -> None:
        self._help.mark(self._history)
        self._note(solved)
        verdict, line = solved
        if line:
            self._session.show(line)
        elif verdict == "lost":
            self._announcer.say(_("Even seeing the hidden cards, this position cannot be won"))
        else:
            self._announcer.say(_("No win was found in time, though there may be one"))

    def _went_back(self, undos: int | None) -> None:
        self._help.mark(self._history)
        if undos is None:
            self._announcer.say(_("No win was found from any earlier position, though there may be one"))
        elif not undos:
            self._announcer.say(_("This position can still be won, going by the hidden cards"))
        else:
            text = ngettext(
                "{count} move back, the game can still be won, going by the hidden cards",
                "{count} moves back, the game can still be won, going by the hidden cards",
                undos,
            )
            self._announcer.say(text.format(count=number(undos)))
            self._session.play_at_once([UNDO] * undos)

    def _note(self, solved: Solved) -> None:
        self._solved[self._history.position] = solved

    def _searched(self, dead_end: bool) -> None:
        self._session.save(dead_end=dead_end)
        if dead_end:
            self._announcer.sound("stuck")
