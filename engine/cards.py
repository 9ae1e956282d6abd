"""Cards, and how they are written."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.errors import NotationError, quoted
from engine.phrases import Phrase

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = "A23456789TJQK"
SUITS = "CSHD"
SUIT_NAMES = {"C": "club", "S": "spade", "H": "heart", "D": "diamond"}
_RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}


class Card(NamedTuple):
    rank: int
    suit: str
    twin: int = 0  # Tells the two copies of a card apart. No rule reads it.

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return (
            f"Card({self.rank}, {self.suit!r}, twin={self.twin})" if self.twin else f"Card({self.rank}, {self.suit!r})"
        )

    @property
    def red(self) -> bool:
        return self.suit in "HD"

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}s"


Pile = tuple[Card, ...]


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def a_rank(rank: int) -> str:
    """'a 7', 'an 8', 'an Ace'."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


def number_twins(cards: Iterable[Card]) -> Pile:
    """Number each card's copies in order of appearance, so that equal orders give equal packs."""
    seen: Counter[Card] = Counter()
    numbered = []
    for rank, suit, _ in cards:
        face = Card(rank, suit)
        numbered.append(Card(rank, suit, seen[face]))
        seen[face] += 1
    return tuple(numbered)


def parse_card(text: str) -> Card:
    upper = text.upper()
    if not text.isascii() or len(upper) != 2 or upper[0] not in RANKS or upper[1] not in SUITS:
        raise NotationError(Phrase("not_a_card", f"{quoted(text)} is not a card", text=quoted(text)))
    return Card(RANKS.index(upper[0]) + 1, upper[1])


def parse_pack(text: str) -> Pile:
    return number_twins(parse_card(word) for word in text.split())


def format_pile(cards: Pile, hidden: int = 0) -> str:
    """Bottom card first; the first `hidden` are face down, in lower case."""
    return " ".join(str(card).lower() if index < hidden else str(card) for index, card in enumerate(cards))
