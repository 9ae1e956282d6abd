"""A game as an append-only log. Everything else about the game is read from it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from engine.cards import Pile
from engine.deals import shuffled_pack
from engine.errors import GameError, IllegalMove
from engine.events import Event, evolve
from engine.moves import REDO, UNDO, Action, Move, parse_action
from engine.position import Position
from engine.rules import Rules, Status
from engine.score import Tally, finishing_bonus, score_move


class Entry(NamedTuple):
    action: Action
    at: int  # Milliseconds on the game's clock, which the caller keeps.
    events: tuple[Event, ...]  # For an undo, the facts that it takes back.


class Step(NamedTuple):
    """The game after some entries."""

    position: Position
    tally: Tally
    line: int  # The number of the entry whose move led here; 0 for the deal.
    depth: int  # Moves that stand, undone ones not counted.


class History:
    """`steps[n]` is the fold of the first n entries, so seeking is a look-up."""

    def __init__(self, rules: Rules, deal: int, pack: Pile | None = None) -> None:
        self.rules = rules
        self.deal = deal
        self.pack = pack or shuffled_pack(deal, rules.decks)
        self.entries: list[Entry] = []
        self.steps = [Step(reduce(evolve, rules.opening(), rules.undealt(self.pack)), Tally(), 0, 0)]
        self.undos = 0
        self._undone: list[int] = []

    @property
    def position(self) -> Position:
        return self.steps[-1].position

    @property
    def status(self) -> Status:
        return self.rules.status(self.position)

    @property
    def clock(self) -> int:
        """The time of the last entry."""
        return self.clock_at(len(self.entries))

    @property
    def move_count(self) -> int:
        return self.steps[-1].depth

    @property
    def can_undo(self) -> bool:
        return self.move_count > 0

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def bonus(self) -> dict[str, int]:
        if self.status != "won":
            return {}
        return finishing_bonus(self.rules, self.clock, self.move_count, self.undos)

    @property
    def score(self) -> int:
        return self.steps[-1].tally.points + sum(self.bonus.values())

    @property
    def notation(self) -> str:
        return " ".join(str(entry.action) for entry in self.entries)

    def clock_at(self, count: int) -> int:
        return self.entries[count - 1].at if count else 0

    def score_at(self, count: int) -> int:
        """The score after `count` entries. The finishing bonus comes with the last."""
        return self.score if count == len(self.entries) else self.steps[count].tally.points

    def play(self, action: Action, at: int = 0) -> Entry:
        """Add an entry, no earlier than the last. Raises IllegalMove, and then changes nothing."""
        now = self.steps[-1]
        if isinstance(action, Move):
            events = self.rules.decide(now.position, action)
            position = reduce(evolve, events, now.position)
            tally = score_move(now.tally, self.rules, events, position)
            step = Step(position, tally, len(self.steps), now.depth + 1)
            self._undone.clear()
        elif action is UNDO:
            if not self.can_undo:
                raise IllegalMove("There is nothing to undo")
            step, events = self.steps[now.line - 1], self.entries[now.line - 1].events
            self._undone.append(now.line)
            self.undos += 1
        else:
            if not self.can_redo:
                raise IllegalMove("There is nothing to redo")
            line = self._undone.pop()
            step, events = self.steps[line], self.entries[line - 1].events
        entry = Entry(action, max(at, self.clock), events)
        self.entries.append(entry)
        self.steps.append(step)
        return entry

    def play_text(self, moves: str) -> History:
        """Play moves written in the notation. An error names the move that is wrong."""
        for number, word in enumerate(moves.split(), 1):
            try:
                self.play(parse_action(word))
            except IllegalMove as error:
                raise IllegalMove(f"move {number} ({word}) is illegal: {error}") from None
            except GameError as error:
                raise type(error)(f"move {number}: {error}") from None
        return self

    def standing(self, count: int | None = None) -> list[int]:
        """The numbers of the entries whose moves still stand after `count` entries (default: all), in order."""
        numbers = []
        number = self.steps[-1 if count is None else count].line
        while number:
            numbers.append(number)
            number = self.steps[number - 1].line
        return numbers[::-1]

    def move_at(self, number: int) -> tuple[Position, Move]:
        """The move that an entry makes, takes back or makes again, and the position that it is made from."""
        action = self.entries[number - 1].action
        if action in (UNDO, REDO):
            number = self.steps[number - (action is UNDO)].line
            action = self.entries[number - 1].action
        assert isinstance(action, Move)
        return self.steps[number - 1].position, action

    def played_from(self, count: int) -> Move | None:
        """The move that still stands from the position after `count` entries, which must stand too."""
        later = self.standing()[self.steps[count].depth :]
        return self.move_at(later[0])[1] if later else None

    def upto(self, count: int) -> History:
        """A separate game with the first `count` entries."""
        return self._with(self.entries[:count])

    def clean(self) -> History:
        """A separate game without the undone moves."""
        return self._with(self.entries[number - 1] for number in self.standing())

    def _with(self, entries: Iterable[Entry]) -> History:
        copy = History(self.rules, self.deal, self.pack)
        for entry in entries:
            copy.play(entry.action, entry.at)
        return copy
