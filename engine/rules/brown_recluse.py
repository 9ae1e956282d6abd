"""Brown Recluse: build down round the corner, and clear eight runs of one suit."""

from engine.cards import ACE, KING, Card, Pile, a_rank
from engine.events import RUN_LENGTH, Dealt, Event, Moved, Refilled, RunRemoved, evolve
from engine.moves import STOCK, WASTE, Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules.base import Rules


def _below(rank: int) -> int:
    return KING if rank == ACE else rank - 1


class BrownRecluse(Rules):
    family = dealt_as = "brown-recluse"
    name = "Brown Recluse"
    decks = 2
    piles = 10
    has_waste = True
    broken_run = Phrase("not_a_run", "Only a run of one suit moves together")

    def __init__(self, strict: bool = False) -> None:
        self.strict = strict
        self.id = "brown-recluse-strict" if strict else self.family
        self.option = "Strict wrap" if strict else None

    def opening(self) -> tuple[Event, ...]:
        return tuple(Dealt(pile) for pile in range(self.piles))

    def draw(self, position: Position) -> tuple[Event, ...]:
        return (Dealt(WASTE),)

    def links(self, under: Card, card: Card) -> bool:
        return card.suit == under.suit and card.rank == _below(under.rank)

    def fits(self, under: Card, card: Card) -> bool:
        return card.rank == _below(under.rank) or (not self.strict and (under.rank, card.rank) == (KING, ACE))

    def misfit(self, under: Card, card: Card) -> Phrase:
        if (under.rank, card.rank) == (KING, ACE):
            return Phrase("strict_wrap", "With strict wrap, an Ace cannot go on a King")
        if under.rank == KING and not self.strict:
            return Phrase("needs_queen_or_ace", "Only a Queen or an Ace can go on a King")
        wanted = _below(under.rank)
        return Phrase("needs_rank", f"Only {a_rank(wanted)} can go on {a_rank(under.rank)}", wanted=wanted, under=under)

    def carry_out(self, position: Position, move: Move) -> tuple[Event, ...]:
        events: list[Event] = [Moved(*move)]
        position = evolve(position, events[-1])
        index = self._finished_run(position.tableau[move.target])
        if index is not None:
            events.append(RunRemoved(move.target, index, position.cards_home // RUN_LENGTH))
            position = evolve(position, events[-1])
        for pile, cards in enumerate(position.tableau):
            if not cards and (position.waste or position.stock):
                events.append(Refilled(pile, WASTE if position.waste else STOCK))
                position = evolve(position, events[-1])
        return tuple(events)

    def _finished_run(self, cards: Pile) -> int | None:
        """Where King down to Ace of one suit starts. A move joins cards at one place, so there is at most one."""
        for start in range(len(cards) - RUN_LENGTH + 1):
            run = cards[start : start + RUN_LENGTH]
            if run[0].rank == KING and all(map(self.links, run, run[1:])):
                return start
        return None
