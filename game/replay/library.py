"""The stored games, as the screens that list and count them need them."""

from contextlib import suppress
from datetime import date

from engine import GameError, Rules
from engine.play import CLASSIC, Turn
from engine.record.series import format_terms
from engine.rush import RUSH, VERSION, Run, seed_of
from engine.score import SCORING
from game.modes import mode_of
from game.play import jobs
from game.play.ports import Question, Urgency
from game.play.services import Services
from game.store import Cards, Filter, GameRow, Statistics
from game.text import _
from game.text.games import game_title

_BATCH = 100


class Library:
    def __init__(self, services: Services) -> None:
        self._journal, self._jobs, self._dialogs = services.journal, services.jobs, services.dialogs
        self.version = 0  # Rises with each change, so that a screen knows to read again.

    def unfinished(self, game: str) -> GameRow | None:
        return self._journal.unfinished(game)

    def page(self, filter: Filter, first: int, size: int) -> list[GameRow]:
        return self._journal.games(filter, first, size)

    def count(self, filter: Filter) -> int:
        return self._journal.count(filter)

    def statistics(self, game: str, timing: str = "usual", version: int = VERSION) -> Statistics:
        return self._journal.statistics(game, _terms(timing, version))

    def high_scores(self, game: str, limit: int = 10, scoring: int = SCORING, mode: str = CLASSIC) -> list[GameRow]:
        return self._journal.high_scores(game, limit, scoring, mode)

    def best_runs(self, rules: Rules, timing: str = "usual", version: int = VERSION) -> list[GameRow]:
        return self._journal.best_series(RUSH, rules, _terms(timing, version))

    def best_splits(self, like: Run) -> list[int]:
        """When the best run with that game and clock cleared each of its boards."""
        with suppress(GameError):  # One that cannot be read is no reason not to play.
            for row in self.best_runs(like.rules, like.timing)[:1]:
                return [round.ended for round in self._journal.load(row.id).rounds if round.ending is Turn.MET]
        return []

    def unfinished_run(self, rules: Rules) -> GameRow | None:
        return next(iter(self._journal.unfinished_series(RUSH, rules)), None)

    def stored(self, id: int | None) -> GameRow | None:
        return self._journal.row(id) if id else None

    def has_seen_daily_rush(self, rules: Rules, day: date) -> bool:
        return self._journal.is_marked(Cards.of_seed(RUSH, rules, seed_of(day), str(VERSION)))

    def daily_runs(self, rules: Rules, day: date) -> list[GameRow]:
        """The one that counts, if there is one, comes first."""
        rows = self._journal.with_cards(Cards.of_seed(RUSH, rules, seed_of(day), str(VERSION)))
        return sorted(rows, key=lambda row: bool(row.why_not_counted))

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

        title, text = _("Delete this replay?"), _("It will leave the replays, the tables and the statistics for good.")
        text = f"{game_title(row.rules)} · {mode_of(row.mode).title(row)}\n{text} {_('Medals and trophies stay.')}"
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
            self._jobs.ask("dead ends", jobs.dead_ends, games, answer=found, urgency=Urgency.SHOWN)


def _terms(timing: str, version: int) -> str:
    return format_terms({"clock": timing, "generator": str(version)})
