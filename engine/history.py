"""A game as an append-only log. Everything else about the game is read from it."""

from __future__ import annotations

from copy import copy
from functools import reduce
from typing import NamedTuple

from engine.cards import Pile
from engine.deals import shuffled_pack
from engine.errors import GameError, located
from engine.events import Event, evolve
from engine.moves import REDO, UNDO, Action, Move, parse_action
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules, Status, refusal
from engine.score import SCORING, Tally, finishing_bonus, first_tally, score_move

_PASTEABLE = 1000  # Entries that a repr spells out.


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

    def __init__(
        self,
        rules: Rules,
        deal: int = 0,
        pack: Pile | None = None,
        *,
        scoring: int = SCORING,
        start: Position | None = None,
    ) -> None:
        """From a deal, or from any position as `start`. That needs no deal number, and a win there has no bonus."""
        self.rules, self.deal, self.scoring, self.start = rules, deal, scoring, start
        self.pack = pack or (start.cards if start else shuffled_pack(deal, rules.decks))
        position = start or reduce(evolve, rules.opening(), rules.undealt(self.pack))
        self.entries: list[Entry] = []
        self.steps = [Step(position, first_tally(rules, scoring, start), 0, 0)]
        self.undos = 0
        self._undone: list[int] = []

    def __repr__(self) -> str:
        dealt = not self.start and self.pack == shuffled_pack(self.deal, self.rules.decks)
        if dealt and len(self.entries) <= _PASTEABLE:
            scoring = "" if self.scoring == SCORING else f", scoring={self.scoring}"
            start = f"History({self.rules!r}, {self.deal}{scoring})"
            return f"{start}.play_text({self.notation!r})" if self.entries else start
        return f"<History {self.rules.id} {self.deal}: {len(self.entries)} entries, {self.status}>"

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
        if self.start or self.status != "won":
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
            tally = score_move(now.tally, self.rules, events, position, self.scoring)
            step = Step(position, tally, len(self.steps), now.depth + 1)
            self._undone.clear()
        elif action is UNDO:
            if not self.can_undo:
                raise refusal("nothing_to_undo", "There is nothing to undo")
            step, events = self.steps[now.line - 1], self.entries[now.line - 1].events
            self._undone.append(now.line)
            self.undos += 1
        elif action is REDO:
            if not self.can_redo:
                raise refusal("nothing_to_redo", "There is nothing to redo")
            line = self._undone.pop()
            step, events = self.steps[line], self.entries[line - 1].events
        else:
            raise TypeError(f"a Move, UNDO or REDO is needed, not {action!r}: play_text reads the notation")
        entry = Entry(action, max(at, self.clock), events)
        self.entries.append(entry)
        self.steps.append(step)
        return entry

    def play_text(self, moves: str) -> History:
        """Play moves written in the notation. An error names the move that is wrong."""
        for number, word in enumerate(moves.split(), 1):
            try:
                self.play(parse_action(word))
            except GameError as error:
                raise located(error, Phrase("move", f"move {number}", number=number), word) from None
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
            number = self.steps[number - 1 if action is UNDO else number].line
            action = self.entries[number - 1].action
        assert isinstance(action, Move)
        return self.steps[number - 1].position, action

    def played_from(self, count: int) -> Move | None:
        """The move that still stands from the position after `count` entries, which must stand too."""
        number = self.standing_after(count)
        return self.move_at(number)[1] if number else None

    def standing_after(self, count: int) -> int | None:
        """The number of that move's entry."""
        return next(iter(self.standing()[self.steps[count].depth :]), None)

    def upto(self, count: int) -> History:
        """A separate game with the first `count` entries."""
        entries = self.entries[:count]
        game = self._with(entries, self.steps[: len(entries) + 1])
        game.undos = sum(entry.action is UNDO for entry in entries)
        # Only the undos and redos since the last move say what can be redone.
        moved = next((n for n in range(len(entries), 0, -1) if isinstance(entries[n - 1].action, Move)), 0)
        for number in range(moved, len(entries)):
            if entries[number].action is UNDO:
                game._undone.append(self.steps[number].line)
            else:
                game._undone.pop()
        return game

    def clean(self) -> History:
        """A separate game without the undone moves."""
        numbers = self.standing()
        steps = [self.steps[number] for number in (0, *numbers)]
        renumbered = [Step(step.position, step.tally, step.depth, step.depth) for step in steps]
        return self._with([self.entries[number - 1] for number in numbers], renumbered)

    def rescored(self, scoring: int) -> History:
        """A separate game with the same entries, under that scoring."""
        game = History(self.rules, self.deal, self.pack, scoring=scoring, start=self.start)
        for entry in self.entries:
            game.play(entry.action, entry.at)
        return game

    def retally(self, tally: Tally) -> None:
        """Set the score as it stands, as a series does that carries it from board to board."""
        self.steps[-1] = self.steps[-1]._replace(tally=tally)

    def _with(self, entries: list[Entry], steps: list[Step]) -> History:
        """Entries and steps never change, so a copy shares them, and plays nothing again."""
        game = copy(self)
        game.entries, game.steps, game.undos, game._undone = entries, steps, 0, []
        return game
