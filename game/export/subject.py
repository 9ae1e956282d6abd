"""A game to be shown off, with all that is said of it."""

from typing import NamedTuple

from engine import Card, History
from engine.cards import ACE, KING, QUEEN
from engine.coach.report import Report
from engine.coach.review import report
from engine.rush import Reel
from game.midend.results import Credit, Result, course, result_of

LONGEST_REVIEWED = 5000  # Entries. A review of that many takes about half a minute.
HAND = Card(ACE, "S"), Card(KING, "D"), Card(QUEEN, "C")  # It gives no deal away.


class Subject(NamedTuple):
    history: History
    credit: Credit
    result: Result
    report: Report | None  # Only of a classic game that is over.
    caption: str  # Of the graph.
    graph: list[float]


def subject_of(history: History, credit: Credit) -> Subject:
    result = result_of(history, credit)
    reviewed = result.over and not isinstance(history, Reel) and len(history.entries) <= LONGEST_REVIEWED
    found = report(history) if reviewed else None
    return Subject(history, credit, result, found, *course(history, found.chance if found else ()))
