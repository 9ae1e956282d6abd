"""The books of a game: every change in the chance is put down to a move, or to the cards that it showed."""

from functools import partial
from typing import NamedTuple

from engine.assist import is_safe
from engine.coach.outlook import Outlook, after_drawing, carried_on, outlook
from engine.history import History
from engine.moves import DRAW, UNDO, Move
from engine.position import Position
from engine.search.judge import Memo
from engine.search.view import masked
from engine.solver.budget import Spent, Stop


class Choice(NamedTuple):
    """A move that left the hints' line, and the two lines from the position before it."""

    best: Outlook
    played: Outlook


class Books:
    """A position goes by the number of the entry whose move led to it, so an undo comes back to the same one."""

    def __init__(self, history: History, sight: int | None = None, stop: Stop | None = None) -> None:
        self.history, self._rules, self._sight, self._stop = history, history.rules, sight, stop
        self._searched = Memo(partial(outlook, self._rules, sight=sight, stop=stop))
        self._meant = Memo[int, Outlook](lambda number: self._searched[masked(history.steps[number].position)])
        self._left: dict[int, float] = {}  # The chance that a move which shows a card leaves, before the card is seen.
        self.choices: dict[int, Choice] = {}

    def enter(self, number: int) -> None:
        """Each entry in turn. Raises Spent if stopped."""
        before, move = self.history.steps[number - 1], self.history.entries[number - 1].action
        if self._stop and self._stop():
            raise Spent
        if not isinstance(move, Move):
            return
        view, meant = masked(before.position), self._meant[before.line]
        left, best = self.weigh(view, move, meant)
        if best:
            self.choices[number] = Choice(best, left._replace(line=(move, *left.line)))
        if self.history.steps[number].position.unseen < view.unseen:
            self._left[number] = left.chance
        else:
            self._meant[number] = left

    def weigh(self, view: Position, move: Move, meant: Outlook) -> tuple[Outlook, Outlook | None]:
        """The outlook after a move; and the best one before it, unless the move is beyond blame."""
        if left := carried_on(self._rules, view, move, meant):
            return left, None
        hinted = self._searched[view]
        left = carried_on(self._rules, view, move, hinted)
        if left and (left.chance >= meant.chance or hinted.line[:1] == (move,)):
            return left, None
        best = max(hinted, meant, key=lambda found: found.chance)
        if move == DRAW:
            return after_drawing(self._rules, view, best, self._sight, self._stop), best
        return self._searched[self._rules.apply(view, move)], None if is_safe(self._rules, view, move) else best

    def close(self) -> tuple[list[float], list[float]]:
        """The chance at the start and after each entry, and each entry's loss. An undo gives its move's loss back.

        It goes backwards, since a position is worth what the player went on to make of it, if that is more than the
        search saw, and no card was shown between.
        """
        steps, entries = self.history.steps, self.history.entries
        moves = [number for number, entry in enumerate(entries, 1) if isinstance(entry.action, Move)]
        worth = Memo[int, float](lambda number: self._meant[number].chance)
        for number in reversed(moves):
            left = self._left.setdefault(number, worth[number])
            line, passed_up = steps[number - 1].line, 0.0
            if number in self.choices:
                best, played = self.choices[number]
                # A move is not blamed for what the hints themselves lost later in the turn.
                passed_up = max(best.chance - max(played.chance, left), 0)
            worth[line] = max(worth.get(line, 0), round(left + passed_up, 4))
        lost = {number: round(worth[steps[number - 1].line] - self._left[number], 4) for number in moves}
        losses = [
            0 - lost[before.line] if entry.action is UNDO else lost[after.line]
            for before, entry, after in zip(steps, entries, steps[1:], strict=False)
        ]
        return [worth[step.line] for step in steps], losses
