"""A board: a real deal, close to its end."""

from datetime import date
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from engine.deals import parse_deal
from engine.errors import NotationError, quoted
from engine.events import Event
from engine.history import History, Step
from engine.moves import Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules
from engine.score import SCORING, Tally

FINISH_POINTS = 10  # For each card of a board's automatic finish.


class Board(NamedTuple):
    deal: int
    moves: tuple[Move, ...]  # From the deal to the board.
    solution: tuple[Move, ...] = ()  # The fair player's, from the board to the win. A run does not store it.


def parse_seed(text: str) -> int:
    """Written as a deal number is, or 0."""
    try:
        return 0 if text.strip() == "0" else parse_deal(text)
    except NotationError:
        english = f"{quoted(text)} is not a seed: use a whole number from 0 to 10^20 - 1"
        raise NotationError(Phrase("not_a_seed", english, text=quoted(text))) from None


def seed_of(day: date) -> int:
    """The Daily Rush's: the date as one number, such as 20260301."""
    return int(day.strftime("%Y%m%d"))


def day_of(seed: int) -> date | None:
    """The day whose seed this is, if any."""
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100) if 2000_00_00 < seed < 2200_00_00 else None
    except ValueError:
        return None


class BoardPlay(History):
    """The moves on one board. It starts there, with the points and the streak that the run has so far."""

    midway = True

    def __init__(self, rules: Rules, board: Board, points: int = 0, streak: int = 0) -> None:
        super().__init__(rules, board.deal, scoring=SCORING)
        position = reduce(rules.apply, board.moves, self.position)
        shown = (cards[hidden:] for cards, hidden in zip(position.tableau, position.hidden, strict=True))
        joined = frozenset(card for cards in shown for under, card in pairwise(cards) if rules.links(under, card))
        self.steps = [Step(position, self.steps[0].tally._replace(points=points, streak=streak, joined=joined), 0, 0)]
        self.finished_from: int | None = None  # The number of entries after which it finished itself.

    @property
    def bonus(self) -> dict[str, int]:
        return {}

    def finish(self) -> None:
        """If only going home is left, do it. That is not play, so it leaves the streak alone."""
        if moves := self.rules.finishing_moves(self.position):
            self.finished_from = len(self.entries)
            for move in moves:
                self.play(move)

    def _scored(self, tally: Tally, events: tuple[Event, ...], after: Position) -> Tally:
        if self.finished_from is None:
            return super()._scored(tally, events, after)
        return tally._replace(points=tally.points + FINISH_POINTS, gained=0)
