"""Sets of cards, and Brazilian's foundations, as whole numbers.

A set of cards has one bit for each card's code (see `model.code`). The foundations have four bits for each height:
a suit's higher foundation, then its lower one, then the next suit's.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

_RANKS, _SUITS = 13, 4
DECK = _RANKS * _SUITS
KING = _RANKS - 1  # Ranks count from 0 here.
_THREE = 2

RANK_OF = [card % _RANKS for card in range(DECK)]
_SUIT_OF = [card // _RANKS for card in range(DECK)]
BITS = [1 << card for card in range(DECK)]

_SAME_COLOUR = (1, 0, 3, 2)  # Suits go clubs, spades, hearts, diamonds.
_OTHER_COLOUR = ((2, 3), (2, 3), (0, 1), (0, 1))

_HEIGHT_BITS = 4
_HEIGHT_MASK = (1 << _HEIGHT_BITS) - 1
_HIGHER = [2 * suit * _HEIGHT_BITS for suit in range(_SUITS)]  # Where each suit's heights start.
_LOWER = [shift + _HEIGHT_BITS for shift in _HIGHER]


def _for_each_card(related: Callable[[int, int], bool]) -> list[int]:
    return [sum(BITS[other] for other in range(DECK) if related(card, other)) for card in range(DECK)]


def _takes(under: int, card: int) -> bool:
    return RANK_OF[card] == RANK_OF[under] - 1 and _SUIT_OF[card] in _OTHER_COLOUR[_SUIT_OF[under]]


KINGS = sum(BITS[card] for card in range(DECK) if RANK_OF[card] == KING)
CHILDREN = _for_each_card(_takes)  # The cards that may lie on it,
PARENTS = _for_each_card(lambda card, other: _takes(other, card))  # that it may lie on,
LOWER = _for_each_card(lambda card, other: _SUIT_OF[other] == _SUIT_OF[card] and other < card)  # or that go home first.


def heights_number(suits: Sequence[Sequence[int]]) -> int:
    """From the heights of each suit's foundations. With one deck, the missing one is taken to be full."""
    number = 0
    for suit, heights in enumerate(suits):
        higher = max(heights) if len(heights) > 1 else _RANKS
        number |= (higher << _HIGHER[suit]) | (min(heights) << _LOWER[suit])
    return number


ALL_HOME = heights_number([[_RANKS, _RANKS]] * _SUITS)


def sent_home(home: int, card: int) -> int:
    """The foundations once they have taken a card that they want."""
    suit = _SUIT_OF[card]
    on_higher = (home >> _HIGHER[suit]) & _HEIGHT_MASK == RANK_OF[card]
    return home + (1 << (_HIGHER[suit] if on_higher else _LOWER[suit]))


@lru_cache(maxsize=4096)
def wanted_home(home: int) -> tuple[int, int]:
    """The cards that can go home, and those of them that it cannot hurt to send.

    Those are the cards whose twin keeps a foundation, and whose children, and their children, can go home as soon
    as they show, so that nothing will ever need to lie on them.
    """
    lower = [(home >> shift) & _HEIGHT_MASK for shift in _LOWER]
    wanted = safe = 0
    for suit, rank in enumerate(lower):
        wanted |= _next_card(suit, rank) | _next_card(suit, (home >> _HIGHER[suit]) & _HEIGHT_MASK)
        children = min(lower[other] for other in _OTHER_COLOUR[suit])
        grandchildren = lower[_SAME_COLOUR[suit]]
        if rank < _THREE or children >= rank or (children >= rank - 1 and grandchildren >= rank - 2):
            safe |= _next_card(suit, rank)
    return wanted, safe


def _next_card(suit: int, height: int) -> int:
    return BITS[suit * _RANKS + height] if height < _RANKS else 0
