"""Looking for moves that meet a goal: the shortest for a new board, and any at all for one in play."""

from functools import reduce

from engine.cards import Card
from engine.events import evolve
from engine.moves import DRAW, Move
from engine.play import GOALS, Goal
from engine.position import Position
from engine.rules import Rules
from engine.rush.bounds import Bounds
from engine.solver.budget import Budget, Spent, Stop

PROOF = 20_000  # Positions. It is about a second.
_DETOURS, _RUN_DETOURS = 3, 1  # Moves beyond the bound. That of a run leaves out little.


def can_be_met(
    rules: Rules, goal: Goal, position: Position, need: int, left: int, positions: int = PROOF, stop: Stop | None = None
) -> bool | None:
    """Whether `left` moves can gain `need`, with the unseen cards as they lie. None if it is too hard to tell."""
    try:
        return Search(rules, goal, position, left, Budget(positions=positions, stop=stop)).line(need, left) is not None
    except Spent:
        return None


def gain(rules: Rules, goal: Goal, position: Position, move: Move) -> tuple[Position, int]:
    """Where a move leads, and how much nearer the goal that is."""
    events = rules.decide(position, move)
    after = reduce(evolve, events, position)
    return after, GOALS[goal](position, after, events)


class Search:
    """Depth first, for at most `most` moves. With no cards `barred` it tries every move, so it can prove.

    With any, it does not draw, play one or build on one, and it splits few runs.
    """

    def __init__(
        self,
        rules: Rules,
        goal: Goal,
        start: Position,
        most: int,
        budget: Budget,
        barred: frozenset[Card] = frozenset(),
    ) -> None:
        self._rules, self._goal, self._start, self._most = rules, goal, start, most
        self._budget, self._barred = budget, barred
        self._bounds = Bounds(rules, goal, start, most, barred)
        self._failed: dict[object, int] = {}  # The most moves that were not enough.

    def shortest(self, need: int) -> tuple[Move, ...] | None:
        """Of those with few detours, which keeps the search small and the solution within a person's sight."""
        detours = _RUN_DETOURS if self._goal == "run" else _DETOURS
        best, left = None, min(self._most, self._bounds.fewest(self._start, need, self._most) + detours)
        while line := self.line(need, left):
            best, left = line, len(line) - 1
        return best

    def line(self, need: int, left: int) -> tuple[Move, ...] | None:
        """Moves that gain `need`, or None if `left` cannot. Raises Spent."""
        return self._from(self._start, need, left)

    def _from(self, position: Position, need: int, left: int) -> tuple[Move, ...] | None:
        if need <= 0:
            return ()
        if left <= 0 or self._bounds.fewest(position, need, left) > left:
            return None
        # Only what comes from the stock cares in which order the piles lie.
        piles = zip(position.tableau, position.hidden, strict=True)
        key = tuple(piles) if position.stock else frozenset(piles), position.waste, len(position.stock), need
        if self._failed.get(key, 0) >= left:
            return None
        for move in self._rules.legal_moves(position):
            if not self._barred or self._allowed(position, move):
                self._budget.spend()
                after, gained = gain(self._rules, self._goal, position, move)
                if (rest := self._from(after, need - gained, left - 1)) is not None:
                    return move, *rest
        self._failed[key] = left
        return None

    def _allowed(self, position: Position, move: Move) -> bool:
        if move == DRAW or position.pile(move.source)[-1] in self._barred:
            return False
        if move.target < 0:
            return True
        cards, onto = position.pile(move.source), position.tableau[move.target]
        if onto and onto[-1] in self._barred:
            return False
        if move.size == self._rules.movable(position, move.source):
            return True
        # Splitting a run multiplies the lines, and seldom helps but to free a card for home or to lengthen a suit.
        if self._goal == "run":
            return bool(onto) and self._rules.links(onto[-1], cards[-move.size])
        return self._rules.foundation_for(position, cards[-move.size - 1]) is not None
