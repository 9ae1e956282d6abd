"""The names of cards."""

from engine import Card
from engine.cards import ACE, JACK, KING, QUEEN
from game.text import N_, _

_RANKS = {ACE: N_("Ace"), JACK: N_("Jack"), QUEEN: N_("Queen"), KING: N_("King")}
_WITH_ARTICLE = (
    N_("an Ace"), N_("a 2"), N_("a 3"), N_("a 4"), N_("a 5"), N_("a 6"), N_("a 7"),
    N_("an 8"), N_("a 9"), N_("a 10"), N_("a Jack"), N_("a Queen"), N_("a King"),
)  # fmt: skip
_OF_SUIT = {
    "C": N_("{rank} of clubs"),
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
}
_SUITS = {"C": N_("club"), "S": N_("spade"), "H": N_("heart"), "D": N_("diamond")}


def rank_name(rank: int) -> str:
    return _(_RANKS[rank]) if rank in _RANKS else str(rank)


def a_rank(rank: int) -> str:
    return _(_WITH_ARTICLE[rank - 1])


def card_name(card: Card) -> str:
    return _(_OF_SUIT[card.suit]).format(rank=rank_name(card.rank))


def a_card(card: Card) -> str:
    return _(_OF_SUIT[card.suit]).format(rank=a_rank(card.rank))


def suit_name(card: Card) -> str:
    """As in 'the spade run'."""
    return _(_SUITS[card.suit])
