"""Which cards can go home without costing the game."""

from engine.cards import ACE, Card
from engine.moves import HOME, Move
from engine.position import Position
from engine.rules import Rules


def is_safe(rules: Rules, position: Position, move: Move) -> bool:
    return move.target == HOME and is_safe_card(rules, position, position.pile(move.source)[-1])


def is_safe_card(rules: Rules, position: Position, card: Card) -> bool:
    if rules.foundation_for(position, card) is None:
        return False
    for suit, home in zip(rules.foundations, position.homes, strict=True):
        # The twin must keep a foundation to go to, and no card that could lie on this one may be left,
        # but for an Ace, which never needs a place.
        needed = suit == card.suit or (Card(ACE, suit).red != card.red and card.rank > 2)
        if needed and len(home) < card.rank - 1:
            return False
    return True
