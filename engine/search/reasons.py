"""What can be said for a move, or against it. `engine/explain.py` and `coach/faults.py` make sentences of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from engine.cards import Card
from engine.moves import Move
from engine.position import Position

Blame = tuple[str, Card, Card | None]  # A fault's code, its card, and the other card that it names.


class Lead(NamedTuple):
    move: Move
    card: Card  # The one that leads the cards that move.
    before: Position
    after: Position


class Reasons(ABC):
    """A game adds its own words to the two tables."""

    # Each deed's verb, as done and as planned, and the words after it.
    deeds: ClassVar = {"clear": ("clears", "clear", "a pile")}
    faults: ClassVar = {
        "took_place": "this took the {other}, which the {card} needed",
        "took_space": "this took the space, which the {card} needed",
        "other_place": "the {card} had a better place, on the {other}",
        "other_move": "the {card} had a better move",
        "covered": "this covered the {other}, which had somewhere to go",
        "left_alone": "the {card} was better left where it was, for now",
        "missed": "the {card} should have moved first",
    }

    @abstractmethod
    def deeds_of(self, view: Position, move: Move) -> list[str]:
        """What the move does that is good in itself: where it arrives, and then where it leaves."""

    def effect(self, view: Position, move: Move, under: Card, has_aim: bool) -> tuple[str, str]:
        """The code and the words for a move with no deeds, which comes off `under`."""
        return "uncover", f"uncovers the {under.name}"

    def why_draw(self, view: Position, moves: Sequence[Move]) -> tuple[str, str]:
        """The code and the words for using the stock, when those other moves are legal."""
        return ("idle", "no move looks worth making") if moves else ("stuck", "no card can move")

    @abstractmethod
    def fault_of_draw(self, view: Position, better: Sequence[Lead]) -> Blame: ...

    def fault_of_move(self, view: Position, move: Move, card: Card, better: Sequence[Lead]) -> Blame | None:
        """None if it spoils nothing that can be named. These are the ways of getting in a better move's way."""
        onto = top_card(view, move.target)
        for other, lead, at, _ in better:
            there = top_card(at, other.target)
            if lead == card and there and there != onto:
                return "other_place", card, there
            if other.target == move.target and there == onto and lead != card:
                return ("took_place", lead, onto) if onto else ("took_space", lead, None)
            if onto and other.source == move.target and at.pile(other.source)[-1] == onto:
                return "covered", card, onto
        return None


def top_card(view: Position, target: int) -> Card | None:
    """None for a space, and for HOME."""
    return view.tableau[target][-1] if target >= 0 and view.tableau[target] else None
