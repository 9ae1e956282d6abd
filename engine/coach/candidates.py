"""The best few moves in a position, each with the chance that it leaves."""

from itertools import islice
from typing import NamedTuple

from engine.coach.books import Books
from engine.coach.outlook import outlook
from engine.history import History
from engine.moves import Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules
from engine.search.view import masked
from engine.solver.budget import Spent, Stop
from engine.solver.hint import hints

__all__ = ["Candidate", "candidates"]


class Candidate(NamedTuple):
    move: Move
    chance: float  # Before any card that it shows is seen.
    reason: Phrase


def candidates(rules: Rules, position: Position, count: int = 3, stop: Stop | None = None) -> list[Candidate]:
    """The hint, and then other moves by their chances. It is empty if there is no hint, or if `stop` says so.

    The chance is that of following the hints, so a move that looks as good as the hint or better is given its chance.
    """
    view, books = masked(position), Books(History(rules, start=position), stop=stop)
    try:
        best = outlook(rules, view, stop=stop)
        found = [
            Candidate(move, min(books.weigh(view, move, best)[0].chance, best.chance), reason)
            for move, reason in islice(hints(rules, position, stop=stop), count)
            if move
        ]
    except Spent:
        return []
    return sorted(found, key=lambda candidate: -candidate.chance)
