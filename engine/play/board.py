"""A board: where play starts, what it asks for, and in how many moves."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Literal, NamedTuple

from engine.events import Event, Refilled
from engine.history import History
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules

Goal = Literal["win", "run", "waste", "refill", "turn", "home", "space"]
# How much of each goal is done, from the board's start, the position now, and the events between them.
GOALS: dict[Goal, Callable[[Position, Position, Iterable[Event]], int]] = {
    "win": lambda start, now, events: 0 if any(now.tableau) or now.waste or now.stock else 1,
    "run": lambda start, now, events: now.runs_home - start.runs_home,
    "waste": lambda start, now, events: len(start.waste) - len(now.waste),
    "refill": lambda start, now, events: sum(isinstance(event, Refilled) for event in events),
    "turn": lambda start, now, events: sum(start.hidden) - sum(now.hidden),
    "home": lambda start, now, events: now.cards_home - start.cards_home,
    "space": lambda start, now, events: now.tableau.count(()) - start.tableau.count(()),
}


class Board(NamedTuple):
    deal: int  # 0 if it has only a `start`.
    moves: tuple[Move, ...] = ()  # From the deal to the board.
    solution: tuple[Move, ...] = ()
    goal: Goal | None = "win"  # With none, the mode judges the moves.
    target: int = 1  # How much of the goal is asked for. For `waste`, it is all the cards that lie there.
    allowance: int | None = None  # Moves.
    start: Position | None = None

    def position(self, rules: Rules) -> Position:
        return self.start or reduce(rules.apply, self.moves, History(rules, self.deal).position)

    def history(self, rules: Rules) -> History:
        """With no move made."""
        return History(rules, self.deal, start=self.position(rules))

    def progress(self, history: History, count: int | None = None) -> int:
        """After `count` entries of the board's history, or all of them."""
        events = (event for number in history.standing(count) for event in history.entries[number - 1].events)
        now = history.steps[-1 if count is None else count].position
        return GOALS[self.goal](history.steps[0].position, now, events) if self.goal else 0
