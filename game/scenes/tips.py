"""One-line lessons, each given the first time that it matters."""

from collections.abc import Iterator

from engine import DRAW, WASTE, History
from engine.cards import ACE, KING
from engine.events import Refilled
from game.table.painter import takes_only_kings
from game.table.view import TableView


def tips(history: History, table: TableView) -> Iterator[tuple[str, str]]:
    """The name and text of each tip that suits the position, the most pressing first."""
    rules, position = history.rules, history.position
    for event in history.entries[-1].events if history.entries else ():
        if isinstance(event, Refilled):
            source = "waste" if event.source == WASTE else "stock, since the waste is empty"
            yield "refill", f"An emptied pile refills itself, here from the {source}"
    if not all(position.tableau) and takes_only_kings(position, table.layout):
        yield "king", "A space marked K takes only a King, with any cards that follow it"
    for move in rules.legal_moves(position):
        if move != DRAW and move.target >= 0 and (onto := position.tableau[move.target]):
            ranks = position.pile(move.source)[-move.size].rank, onto[-1].rank
            if ranks == (KING, ACE):
                yield "wrap", "Building goes round the corner: a King may go on an Ace"
            elif ranks == (ACE, KING):
                yield "ace", "An Ace may go on a King too, though the two do not move together"
    if not rules.foundations and any(rules.movable(position, pile) >= 13 for pile in range(rules.piles)):
        yield "order", "Thirteen of a suit leave the table only when they run from the King down to the Ace"
    if max(map(len, position.tableau)) > 19:
        yield "spread", "Right-click a tall pile, or the waste, to spread it out"
