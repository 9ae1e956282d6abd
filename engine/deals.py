"""From a deal number to the order of the cards. Changing anything here would change every stored deal."""

import random
import re

from engine.cards import SUITS, Card, Pile, number_twins
from engine.errors import NotationError, quoted
from engine.phrases import Phrase

MAX_DEAL = 10**20 - 1
_SMALL = 32000
# Digits, perhaps grouped in threes by one kind of separator.
_NUMBER = re.compile(r"[0-9]{1,40}|[0-9]{1,3}([,._'’\s])[0-9]{3}(?:\1[0-9]{3}){0,12}")


def parse_deal(text: str) -> int:
    """Read a deal number as people type it: `12345`, `#12,345`, `12 345`."""
    digits = text.strip().removeprefix("#").strip()
    number = int(re.sub(r"[^0-9]", "", digits)) if _NUMBER.fullmatch(digits) else 0
    if not 1 <= number <= MAX_DEAL:
        raise _not_a_deal(quoted(text))
    return number


def shuffled_pack(deal: int, decks: int) -> Pile:
    """The pack for a deal. Cards are dealt from its end."""
    if not 1 <= deal <= MAX_DEAL:
        raise _not_a_deal(str(deal))
    if decks == 1 and deal < _SMALL:
        cards = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
    else:
        cards = [Card(rank, suit) for _ in range(decks) for suit in SUITS for rank in range(1, 14)]
    state, generator = deal, random.Random(deal)
    for n in range(len(cards) - 1, 0, -1):
        if deal < _SMALL:
            state = (state * 214013 + 2531011) % 2**31
            j = (state >> 16) % (n + 1)
        else:
            j = int(generator.random() * (n + 1))
        cards[n], cards[j] = cards[j], cards[n]
    return number_twins(cards)


def _not_a_deal(text: str) -> NotationError:
    english = f"{text} is not a deal number: use a whole number from 1 to 10^20 - 1"
    return NotationError(Phrase("not_a_deal", english, text=text))
