"""What a review finds. It is apart from the search, so that the window need not load that."""

from typing import Literal, NamedTuple

from engine.moves import Move
from engine.phrases import Phrase

Severity = Literal["inaccuracy", "mistake", "blunder"]
MISTAKE, BLUNDER = 6, 15


class Mistake(NamedTuple):
    at: int  # The number of its entry, from 1.
    loss: float
    better: tuple[Move, ...]
    reason: Phrase

    @property
    def severity(self) -> Severity:
        points = round(100 * self.loss)  # As it is shown.
        return "blunder" if points >= BLUNDER else "mistake" if points >= MISTAKE else "inaccuracy"


class Report(NamedTuple):
    chance: tuple[float, ...]  # At the deal, and then after each entry.
    mistakes: tuple[Mistake, ...]  # In order. Those that were undone are among them.
    graded: int  # How many entries have been, so far.
    accuracy: int  # Of the chance that the standing moves could have kept, the percentage that they did.
    luck: float  # What the cards that the standing moves showed added to the chance, in all.

    @property
    def done(self) -> bool:
        return self.graded == len(self.chance) - 1

    def moments(self, count: int = 3) -> list[Mistake]:
        """The costliest mistakes, in the order in which they were made. Of one that was repeated, the last time."""
        distinct = {mistake[1:]: mistake for mistake in self.mistakes}.values()
        return sorted(sorted(distinct, key=lambda mistake: -mistake.loss)[:count])
