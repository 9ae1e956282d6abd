"""What the searches need to know about a game, and tools for telling them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import Any, ClassVar, TypeVar

from engine.cards import SUITS, Card
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules

# A packed position: its stage (draws made since the search began), its piles, and whatever else the game needs.
State = tuple[int, Any, Any]
Steps = tuple[tuple[int, int, int], ...]  # Moves as plain tuples, which are quicker to make.
Trail = tuple["Trail", Steps] | None  # How a state was reached, last steps first.

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Model(ABC):
    """One search's view of a game. All its sums are in whole numbers, so every machine searches alike."""

    first_width: ClassVar[int]  # Positions searched per stage at the first attempt.
    last_stage: ClassVar[int]  # How many times that number the stage with no stock gets.

    move_cost: int  # Added for each move made, which keeps lines short.
    start: State
    stages: int

    @abstractmethod
    def __init__(self, rules: Rules, position: Position, attempt: int = 0) -> None:
        """Each attempt may weigh positions differently."""

    @abstractmethod
    def won(self, state: State) -> bool: ...

    @abstractmethod
    def good_moves(self, state: State) -> list[tuple[State, Steps]]:
        """The moves worth trying. These may miss a win."""

    @abstractmethod
    def cost(self, state: State) -> int | None:
        """How far from a win the state looks, or None if one much like it has been costed before."""

    @abstractmethod
    def all_moves(self, state: State) -> list[tuple[State, Steps]]:
        """Enough moves to keep a win if there is one. Proofs rest on this."""

    @abstractmethod
    def identity(self, state: State) -> Hashable:
        """Equal for two states of a stage only if both can be won or neither can. Proofs rest on this too."""


class Memo(dict[_Key, _Value]):
    """A function's results. Looking one up costs far less than a call."""

    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._function(key)
        return value


def code(card: Card) -> int:
    """13 × suit + rank, both from 0. Twins share a code."""
    return 13 * SUITS.index(card.suit) + card.rank - 1


def noise(seed: int) -> Iterator[int]:
    """32-bit numbers that look random, and are the same in every version of Python."""
    while True:
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        yield seed >> 32


def unwind(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, steps = trail
        moves += [Move(*step) for step in reversed(steps)]
    return moves[::-1]
