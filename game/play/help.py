"""Help that uses the hidden cards: what it would cost, and the mark that it leaves on the deal."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from engine import GAMES, History
from engine.play import Record
from engine.seeds import may_be_daily
from game.play.ports import Dialogs, Handler, Question
from game.store import Cards, Journal
from game.text import _

Tree = dict[str, "Tree"]  # The moves tried from a position, and from where each leads.


class Help:
    def __init__(self, journal: Journal, dialogs: Dialogs, today: Callable[[], date]) -> None:
        self._journal, self._dialogs, self._today = journal, dialogs, today

    def ask(self, game: History, title: str, then: Handler, besides: str = "") -> None:
        """Go on at once, unless a mark would cost something. What reveals anything must still call `mark`."""
        cost = self._cost(game)
        self._confirm(title, cost and f"{cost} {besides}".rstrip(), _("Use help"), then)

    def mark(self, game: History) -> None:
        self._mark(Cards.of_deal(game.rules, game.deal))

    def take(self, game: History, title: str, then: Handler) -> None:
        """Ask, mark, and go on."""
        self.ask(game, title, partial(self._mark, Cards.of_deal(game.rules, game.deal), then))

    def look(self, title: str, seed: Cards, cost: str | None, yes: str, then: Handler) -> None:
        """The same for a look at a seed's boards."""
        self._confirm(title, cost, yes, partial(self._mark, seed, then))

    def is_own(self, record: Record) -> bool:
        """Whether it shows only what records in the journal show: as a copy does, be it early, clean or cut short."""
        logs = [words for row, words in self._journal.notations(Cards.of(record)) if row.game == record.rules.id]
        tried: Tree = {}
        for log in logs:
            _follow(tried, log.split())
        return bool(logs) and not _follow(tried, (word for word, _at in record.words()))

    def _confirm(self, title: str, cost: str | None, yes: str, then: Handler) -> None:
        if cost:
            self._dialogs.confirm(Question("help", title, cost, _("No, thanks"), yes, wary=True), then)
        else:
            then()

    def _mark(self, cards: Cards, then: Handler = lambda: None) -> None:
        unmarked = any(not (row.helped or row.over) for row in self._journal.with_cards(cards))
        if unmarked or not self._journal.is_marked(cards):
            self._journal.mark(cards)
        then()

    def _cost(self, game: History) -> str | None:
        rules, today, cards = game.rules, self._today(), Cards.of_deal(game.rules, game.deal)
        rows = self._journal.with_cards(cards)
        open_games = [row for row in rows if not (row.helped or row.over)]
        if not open_games and self._journal.is_marked(cards):
            return None
        plain = GAMES[rules.family]
        daily = any(row.daily == today for row in rows) or (
            plain.dealt_as == rules.dealt_as and may_be_daily(plain, today, game.deal)
        )
        if daily and not any(row.daily == today and row.result == "won" and not row.why_not_counted for row in rows):
            return _(
                "This is today's daily deal. What this shows of the hidden cards marks it as helped for good, and a "
                "helped win ranks below all others."
            )
        if any(row.entries and row.result == "playing" for row in open_games):
            return _(
                "You have a game of this deal under way. What this shows of the hidden cards marks the deal as helped "
                "for good, even after Restart, and a helped win ranks below all others."
            )
        return None


def _follow(tried: Tree, log: Iterable[str]) -> bool:
    """Add a log's moves to the tree. True if any was new."""
    path, undone, new = [tried], list[Tree](), False
    for action in log:
        if action == "u" and len(path) > 1:
            undone.append(path.pop())
        elif action == "r" and undone:
            path.append(undone.pop())
        else:
            new = new or action not in path[-1]
            path.append(path[-1].setdefault(action, {}))
            undone.clear()
    return new
