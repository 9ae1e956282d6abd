"""A puzzle: one goal, to be met in so many moves with the cards that are in sight."""

from collections.abc import Callable
from functools import reduce
from typing import Literal, NamedTuple

from engine.cards import Card
from engine.history import Entry, History, Step
from engine.moves import DRAW, Action, Move
from engine.position import Position
from engine.rules import Rules, refusal

Goal = Literal["run", "win", "waste", "turn", "space"]
LOWEST, HIGHEST = 800, 2000
# Each takes the position at the start, and a later one.
GOALS: dict[Goal, Callable[[Position, Position], bool]] = {
    "run": lambda start, now: now.runs_home > start.runs_home,
    "win": lambda start, now: not (any(now.tableau) or now.waste or now.stock),
    "waste": lambda start, now: not now.waste,
    "turn": lambda start, now: sum(now.hidden) < sum(start.hidden),
    "space": lambda start, now: not all(now.tableau),
}


class Puzzle(NamedTuple):
    deal: int
    moves: tuple[Move, ...]  # From the deal to the position.
    goal: Goal
    solution: tuple[Move, ...]  # One of the shortest. Any other that is as short counts too.
    rating: int

    def position(self, rules: Rules) -> Position:
        return reduce(rules.apply, self.moves, History(rules, self.deal).position)


class PuzzlePlay(History):
    """Moves from a position. With `closed`, the stock and any card that was unseen at the start are out of play."""

    midway = True

    def __init__(self, rules: Rules, position: Position, closed: bool = True) -> None:
        super().__init__(rules, 1)
        self.steps = [Step(position, self.steps[0].tally, 0, 0)]
        down = (cards[:hidden] for cards, hidden in zip(position.tableau, position.hidden, strict=True))
        self.unseen: frozenset[Card] = frozenset(sum(down, position.stock) if closed else ())
        self._closed = closed

    def uses_unseen(self, move: Move) -> bool:
        """For a legal move of cards."""
        onto = self.position.tableau[move.target][-1:] if move.target >= 0 else ()
        return not self.unseen.isdisjoint(self.position.pile(move.source)[-move.size :] + onto)

    def play(self, action: Action, at: int = 0) -> Entry:
        if self._closed and action == DRAW:
            raise refusal("no_stock_in_puzzle", "The stock cannot be used in a puzzle")
        if isinstance(action, Move) and action != DRAW:
            self.rules.decide(self.position, action)
            if self.uses_unseen(action):
                raise refusal("unseen_in_puzzle", "A card that was unseen at the start cannot be played or built on")
        return super().play(action, at)
