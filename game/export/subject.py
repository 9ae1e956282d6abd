"""A game to be shown off, with all that is said of it."""

from typing import NamedTuple

from engine import Card
from engine.cards import ACE, KING, QUEEN
from engine.coach.report import Report
from engine.coach.review import report
from engine.play import Record, Reel
from game.replay.results import Result, ResultDetails, course, result_of

LONGEST_REVIEWED = 5000  # Entries. A review of that many takes about half a minute.
HAND = Card(ACE, "S"), Card(KING, "D"), Card(QUEEN, "C")  # It gives no deal away.


class Subject(NamedTuple):
    reel: Reel
    details: ResultDetails
    result: Result
    report: Report | None  # Only of a whole game that is over.
    caption: str  # Of the graph.
    graph: list[float]


def subject_of(record: Record, details: ResultDetails) -> Subject:
    reel, result = Reel(record), result_of(details)
    found = report(record.game) if record.game and result.over and reel.last <= LONGEST_REVIEWED else None
    return Subject(reel, details, result, found, *course(reel, found.chance if found else ()))
