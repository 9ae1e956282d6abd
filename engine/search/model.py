"""What the searches need to know about a game, and tools for telling them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, ClassVar

from engine.cards import SUITS, Card
from engine.moves import Move

# A packed position: its stage (draws made since the search began), its piles, and whatever else the game needs.
State = tuple[int, Any, Any]
Steps = tuple[tuple[int, int, int], ...]  # Moves as plain tuples, which are quicker to make.
Child = tuple[State, Steps, int]  # Where some moves lead, and a price for them that keeps lines short.
Trail = tuple["Trail", Steps] | None  # How a state was reached, last steps first.


class Model(ABC):
    """One search's view of a game. It reckons in whole numbers only, so that every machine searches alike.

    A new model is *pinned*: daily deals and Rush boards are defined by what it wins, so its weights, its good
    moves and their order must never change. Tuning belongs in `retry`, which neither of them calls.
    """

    # A beam's width is the number of positions that it searches in a stage.
    pinned_width: ClassVar[int]  # Of the beam that finds daily deals and Rush boards.
    last_stage: ClassVar[int]  # How many times the width the stage with no stock gets. Pinned.
    narrowest: ClassVar[int]  # The first beam of a search.
    widest: ClassVar[int]  # The widest beam that stays well inside the memory limit.

    start: State
    stages: int
    packed: dict[int, Any]  # Every different pile that is held in memory.
    proof_share: int  # Positions for the proof, for every 100 that the beams search.

    @abstractmethod
    def retry(self, dice: Iterator[int], ends: Sequence[State]) -> None:
        """Start again with another opinion. `ends` are some of the last states of the beam that failed."""

    @abstractmethod
    def won(self, state: State) -> bool: ...

    @abstractmethod
    def good_moves(self, state: State) -> list[Child]:
        """The moves worth trying. These may miss a win."""

    @abstractmethod
    def cost(self, state: State) -> int | None:
        """How far from a win the state looks, or None if one much like it has been costed before."""

    @abstractmethod
    def all_moves(self, state: State) -> list[Child]:
        """Enough moves to keep a win if there is one. Proofs rest on this and the next two."""

    @abstractmethod
    def identity(self, state: State) -> Hashable:
        """Equal for two states of a stage only if each can be turned into the other, or its like."""

    def hopeless(self, state: State) -> bool:
        """True only if the state is certainly lost."""
        return False


def code(card: Card) -> int:
    """13 × suit + rank, both from 0. Twins share a code."""
    return 13 * SUITS.index(card.suit) + card.rank - 1


def shaken(weights: Iterable[int], percent: int, dice: Iterator[int]) -> list[int]:
    """Each weight, moved up or down by at most `percent`."""
    return [weight * (100 - percent + next(dice) % (2 * percent + 1)) // 100 for weight in weights]


def unwind(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, steps = trail
        moves += [Move(*step) for step in reversed(steps)]
    return moves[::-1]
