"""What the fair player's search needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from engine.position import Position

Layout = tuple[bytes, ...]  # The piles, and last whatever else the game keeps track of.
PlainMove = tuple[int, int, int]  # A move's source, target and size.

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Pace(NamedTuple):
    budget: int  # How many layouts to look at.
    patience: int  # The same, while there is neither a plan nor a stock.
    step: int  # What a move adds to a plan's score. At least 1, or plans could go in circles.
    first_step: int  # The same before the game opens up. It is more, so that plans learn first and tidy later.
    breadth: int  # How many times over the steps count in choosing the layout to look at next.


class Judge(ABC):
    """A game from one position on. Of that position, it may use only what no reversible move changes."""

    start: Layout
    has_stock: bool
    pace: Pace

    @abstractmethod
    def layout_of(self, view: Position) -> Layout: ...

    def drawn(self) -> Layout | None:
        """What can still be planned with after using the stock. None if it covers everything."""
        return None

    @abstractmethod
    def cost(self, layout: Layout) -> int:
        """How bad the layout looks."""

    @abstractmethod
    def children(self, layout: Layout, every_split: bool) -> Iterator[tuple[Layout, PlainMove]]:
        """Where each move leads, the stock's aside. Without `every_split`, runs are split only for a likely use."""

    @abstractmethod
    def gains(self, layout: Layout) -> bool:
        """Whether, since the start, a card has gone home, turned up or left the waste."""

    def opens_up(self, layout: Layout) -> bool:
        """Whether the thing to hurry towards has happened."""
        return self.gains(layout)


class Weights:
    """What each feature in a game's table costs with that share of the stock left. Its name is an attribute."""

    def __init__(self, table: dict[str, tuple[int, int, int]], stock_share: float) -> None:
        for name, (full, low, empty) in table.items():
            setattr(self, name, round(low + (full - low) * stock_share) if stock_share else empty)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> int: ...


class Memo(dict[_Key, _Value]):
    """A function's results, each worked out when it is first looked up."""

    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._function(key)
        return value
