"""The stored games, as the screens that list and count them need them."""

from datetime import date

from engine import Rules
from engine.rush import seed_of
from engine.score import SCORING
from game.midend import searches
from game.midend.ports import Dialogs, Jobs, Question, Urgency
from game.store import Cards, Filter, GameRow, Journal, Statistics
from game.text import _
from game.text.games import game_title

_BATCH = 100


class Library:
    def __init__(self, journal: Journal, jobs: Jobs, dialogs: Dialogs) -> None:
        self._journal, self._jobs, self._dialogs = journal, jobs, dialogs
        self.version = 0  # Rises with each change, so that a screen knows to read again.

    def unfinished(self, game: str) -> GameRow | None:
        return self._journal.unfinished(game)

    def page(self, filter: Filter, first: int, size: int) -> list[GameRow]:
        return self._journal.games(filter, first, size)

    def count(self, filter: Filter) -> int:
        return self._journal.count(filter)

    def statistics(self, game: str, timing: str = "usual") -> Statistics:
        return self._journal.statistics(game, timing)

    def high_scores(self, game: str, limit: int = 10, scoring: int = SCORING) -> list[GameRow]:
        return self._journal.high_scores(game, limit, scoring)

    def best_runs(self, rules: Rules, timing: str = "usual") -> list[GameRow]:
        return self._journal.best_runs(rules, timing)

    def unfinished_run(self, rules: Rules) -> GameRow | None:
        return self._journal.unfinished_run(rules)

    def stored(self, id: int | None) -> GameRow | None:
        return self._journal.row(id) if id else None

    def has_seen_daily_rush(self, rules: Rules, day: date) -> bool:
        return self._journal.is_marked(Cards.of_seed(rules, seed_of(day)))

    def daily_runs(self, rules: Rules, day: date) -> list[GameRow]:
        """The one that counts, if there is one, comes first."""
        rows = self._journal.with_cards(Cards.of_seed(rules, seed_of(day)))
        return sorted(rows, key=lambda row: row.practice or row.helped)

    def daily_begun(self, game: str, day: date) -> bool:
        row = self._journal.unfinished_daily(game, day)
        return row is not None and row.entries > 0

    def unsaved(self) -> str | None:
        """Why quitting now would lose something, if it would."""
        return self._journal.warning if self._journal.unsaved() else None

    def star(self, row: GameRow) -> None:
        self._journal.star(row.id, not row.starred)
        self.version += 1

    def delete(self, row: GameRow) -> None:
        def delete() -> None:
            self._journal.delete(row.id)
            self.version += 1

        title = _("Delete this run?") if row.is_run else _("Delete this game?")
        if row.is_run:
            text = _("This Rush run of {game} will leave the replays, the top ten and the statistics for good.")
        else:
            text = _("{game}, deal {deal}, will leave the replays and the statistics for good.")
        text = " ".join((text.format(game=game_title(row.rules), deal=row.deal), _("Medals and trophies stay.")))
        self._dialogs.confirm(Question("delete", title, text, _("Keep"), _("Delete"), True), delete)

    def start_afresh(self, rules: Rules) -> None:
        def start() -> None:
            self._journal.start_afresh(rules.id)
            self.version += 1

        text = _("The figures for {game} will count from now. Replays, high scores, medals and trophies all stay.")
        text = text.format(game=game_title(rules))
        self._dialogs.confirm(Question("afresh", _("Start afresh?"), text, _("Keep"), _("Start afresh"), True), start)

    def find_dead_ends(self) -> None:
        """Search the games that were left before their own search had ended."""
        if not self._jobs.working("dead ends"):
            self._search_more()

    def _search_more(self) -> None:
        def found(dead_ends: list[bool]) -> None:
            for row, dead_end in zip(rows, dead_ends, strict=True):
                self._journal.note_search(row, dead_end)
            self.version += 1
            if len(rows) == _BATCH:
                self._search_more()

        if rows := self._journal.unsearched(_BATCH):
            games = [(row.game, row.position) for row in rows]
            self._jobs.ask("dead ends", searches.dead_ends, games, answer=found, urgency=Urgency.SHOWN)
