"""A way of playing: what is allowed, how the clock runs, when it ends and what comes next."""

from typing import Literal, Protocol

from engine import History, Rules
from engine.rules import Status
from game.midend.origin import Origin

Aid = Literal["undo", "hint", "help", "automatic"]  # Help is all that looks at the hidden cards.


class Starter(Protocol):
    def new_deal(self, rules: Rules) -> None: ...

    def chosen(self, family: str) -> Rules: ...


class Mode:
    """Classic play. Another mode overrides what differs."""

    aids: frozenset[Aid] = frozenset({"undo", "hint", "help", "automatic"})

    def clock_runs(self, history: History, status: Status) -> bool:
        return bool(history.entries) and status == "playing"

    def reading(self, clock: int) -> int:
        """What the player is shown after so many milliseconds."""
        return clock

    def is_over(self, status: Status, clock: int) -> bool:
        """A lost game is not over, as it can be undone."""
        return status == "won"

    def follow(self, games: Starter, history: History, origin: Origin) -> None:
        """Start what comes after this game. The daily deal has no option, which says nothing of the player's."""
        games.new_deal(games.chosen(history.rules.family) if origin.daily else history.rules)


CLASSIC = Mode()
