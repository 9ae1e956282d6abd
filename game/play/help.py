"""Help, which uses the hidden cards, and advice, which does not: what each would cost, and its mark on the deal."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from engine import GAMES, History, Rules
from engine.dailies import day_of_deal
from engine.play import Record
from game.play.ports import Dialogs, Handler, Question
from game.store import Cards, Counts, GameRow, Journal
from game.text import _
from game.text.dates import whole_date

Tree = dict[str, "Tree"]  # The moves tried from a position, and from where each leads.


class Help:
    def __init__(self, journal: Journal, dialogs: Dialogs, today: Callable[[], date]) -> None:
        self._journal, self._dialogs, self._today = journal, dialogs, today

    def ask(self, game: History, title: str, then: Handler, besides: str = "") -> None:
        """Go on at once, unless a mark would cost something. What reveals anything must still call `mark`."""
        cards = Cards.of_deal(game.rules, game.deal)
        unmarked = [row for row in self._journal.with_cards(cards) if row.is_open and not row.helped]
        stake = (
            self._at_stake(game.rules, game.deal, unmarked) if unmarked or not self._journal.is_marked(cards) else ""
        )
        cost = _("What this shows of the hidden cards marks the deal as helped for good, and a helped win ranks last.")
        self._confirm(title, stake and f"{stake} {cost} {besides}".rstrip(), _("Use help"), then)

    def advise(self, rules: Rules, deal: int, title: str, then: Handler) -> None:
        """The same for advice, which counts as a hint. This marks the deal too."""

        def agreed() -> None:
            self._journal.mark(cards, advice=True)
            then()

        cards = Cards.of_deal(rules, deal)
        unaided = [row for row in self._journal.with_cards(cards) if row.is_open and not (row.helped or row.hints)]
        free = not unaided and (self._journal.is_marked(cards) or self._journal.hints_had(cards))
        stake = "" if free else self._at_stake(rules, deal, unaided)
        cost = _("The coach's advice counts as a hint on this deal, even after Restart.")
        self._confirm(title, stake and f"{stake} {cost}", _("Take advice"), agreed)

    def before_hint(self, game: History, then: Handler) -> None:
        """A hint is asked for outright, so there is a question only where it would cost a day's gold."""
        cards = Cards.of_deal(game.rules, game.deal)
        if (
            self._journal.hints_had(cards)
            or self._journal.is_marked(cards)
            or not self._at_stake(game.rules, game.deal, [])
        ):
            then()
        else:
            text = _("With a hint, this daily deal earns silver at best, even after Restart.")
            self._dialogs.confirm(Question("hint", _("Take a hint?"), text, _("No, thanks"), _("Hint")), then)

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
        unmarked = any(row.takes_marks and not row.helped for row in self._journal.with_cards(cards))
        if unmarked or not self._journal.is_marked(cards):
            self._journal.mark(cards)
        then()

    def _at_stake(self, rules: Rules, deal: int, open_games: list[GameRow]) -> str:
        """Why a mark on this deal would matter, if it would: it is a daily one with no gold yet, or it is under way."""
        rows, plain, today = self._journal.with_cards(Cards.of_deal(rules, deal)), GAMES[rules.family], self._today()
        day = day_of_deal(plain, deal, today) if plain.dealt_as == rules.dealt_as else None
        day = next((row.daily for row in rows if row.daily), day)
        wins = [row for row in rows if row.daily and row.result == "won" and Counts.UNAIDED in row.counts]
        if day and not any(row.moves <= (self._journal.par(row.game, deal) or 0) for row in wins):
            words = _("This is today's daily deal.") if day == today else _("This is the daily deal of {date}.")
            return words.format(date=whole_date(day))
        if any(row.entries and row.result == "playing" for row in open_games):
            return _("You have a game of this deal under way.")
        return ""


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
