"""Brazilian: build down in alternating colours, and up in suit on the foundations."""

from engine.cards import ACE, SUIT_NAMES, SUITS, Card, a_rank, rank_name
from engine.events import Dealt, Event, Moved, SentHome, Turned
from engine.moves import HOME, Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules.base import Rules


class Brazilian(Rules):
    family = "brazilian"
    name = "Brazilian"
    has_waste = False
    broken_run = Phrase("not_a_sequence", "Only cards that go down in alternating colours move together")

    def __init__(self, one_deck: bool = False) -> None:
        self.id = self.dealt_as = "brazilian-one-deck" if one_deck else self.family
        self.option = "One deck" if one_deck else None
        self.decks, self.piles = (1, 7) if one_deck else (2, 10)
        self.foundations = "".join(suit * self.decks for suit in SUITS)

    def opening(self) -> tuple[Event, ...]:
        down = [Dealt(pile, face_up=False) for row in range(1, self.piles) for pile in range(row, self.piles)]
        return (*down, *(Dealt(pile) for pile in range(self.piles)))

    def draw(self, position: Position) -> tuple[Event, ...]:
        return tuple(Dealt(pile) for pile in range(min(self.piles, len(position.stock))))

    def links(self, under: Card, card: Card) -> bool:
        return card.rank == under.rank - 1 and card.red != under.red

    fits = links

    def misfit(self, under: Card, card: Card) -> Phrase:
        if under.rank == ACE:
            return Phrase("nothing_on_ace", "Nothing can go on an Ace")
        wanted, has = ("black", "red") if under.red else ("red", "black")
        english = f"Only a {wanted} {rank_name(under.rank - 1)} can go on a {has} {rank_name(under.rank)}"
        return Phrase("needs_black" if under.red else "needs_red", english, wanted=under.rank - 1, under=under)

    def not_home(self, position: Position, card: Card) -> Phrase:
        english = f"That card needs {a_rank(card.rank - 1)} of {SUIT_NAMES[card.suit]}s on top of a foundation"
        return Phrase("foundation_not_ready", english, wanted=card.rank - 1, card=card)

    def carry_out(self, position: Position, move: Move) -> tuple[Event, ...]:
        cards = position.tableau[move.source]
        home = self.foundation_for(position, cards[-1]) if move.target == HOME else None
        moved = Moved(*move) if home is None else SentHome(move.source, home)
        uncovers = 0 < len(cards) - move.size == position.hidden[move.source]
        return (moved, Turned(move.source)) if uncovers else (moved,)
