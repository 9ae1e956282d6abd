"""Help that uses the hidden cards: what it would cost, and the mark that it leaves on the deal."""

from collections.abc import Callable, Iterable
from datetime import date

from engine import GAMES, History
from engine.rush import Reel, day_of
from engine.seeds import may_be_daily
from game.midend.ports import Dialogs, Handler, Question
from game.store import Cards, Journal
from game.text import _

Tree = dict[str, "Tree"]  # The moves tried from a position, and from where each leads.


class Help:
    def __init__(self, journal: Journal, dialogs: Dialogs, today: Callable[[], date]) -> None:
        self._journal, self._dialogs, self._today = journal, dialogs, today

    def ask(self, history: History, title: str, then: Handler, besides: str = "") -> None:
        """Go on at once, unless a mark would cost something. What reveals anything must still call `mark`."""
        if cost := self._cost(history):
            text = f"{cost} {besides}".rstrip()
            yes = _("Watch anyway") if isinstance(history, Reel) else _("Use help")
            self._dialogs.confirm(Question("help", title, text, _("No, thanks"), yes, wary=True), then)
        else:
            then()

    def mark(self, history: History) -> None:
        cards = _cards(history)
        unmarked = any(not row.helped and row.status != "won" for row in self._journal.with_cards(cards))
        if unmarked or not self._journal.is_marked(cards):
            self._journal.mark(cards)

    def take(self, history: History, title: str, then: Handler) -> None:
        """Ask, mark, and go on."""

        def agreed() -> None:
            self.mark(history)
            then()

        self.ask(history, title, agreed)

    def is_own(self, history: History) -> bool:
        """Whether it shows only what games in the journal show: as a copy does, be it early, clean or cut short."""
        if isinstance(history, Reel):  # Never, but once the player's own run is over, watching it costs nothing.
            return False
        logs = [moves for row, moves in self._journal.notations(_cards(history)) if row.game == history.rules.id]
        tried: Tree = {}
        for log in logs:
            _follow(tried, log.split())
        return bool(logs) and not _follow(tried, history.notation.split())

    def _cost(self, history: History) -> str | None:
        rules, deal, today = history.rules, history.deal, self._today()
        rows = self._journal.with_cards(_cards(history))
        open_games = [row for row in rows if not row.helped and row.status != "won"]
        if not open_games and self._journal.is_marked(_cards(history)):
            return None
        if isinstance(history, Reel):
            if any(not row.practice for row in open_games):
                return _(
                    "You have a run of these boards under way. After a look with the clock stopped, it will not count."
                )
            daily = not rows and day_of(history.run.seed) == today
            return (
                _("These are the boards of today's Daily Rush. Once you have seen them, your run will not count.")
                if daily
                else None
            )
        plain = GAMES[rules.family]
        daily = any(row.daily == today for row in rows) or (
            plain.dealt_as == rules.dealt_as and may_be_daily(plain, today, deal)
        )
        if daily and not any(row.daily == today and row.result == "won" and not row.practice for row in rows):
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


def _cards(history: History) -> Cards:
    if isinstance(history, Reel):
        return Cards.of_seed(history.rules, history.run.seed)
    return Cards.of_deal(history.rules, history.deal)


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
