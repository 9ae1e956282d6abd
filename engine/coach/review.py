"""A whole game reviewed: its chance move by move, its mistakes, and its luck. No clock is involved."""

from collections.abc import Iterator
from math import fsum

from engine.coach.books import Books
from engine.coach.faults import mistake_in
from engine.coach.report import Mistake, Report, accuracy
from engine.history import History
from engine.moves import DRAW
from engine.solver.budget import Spent, Stop

__all__ = ["Mistake", "Report", "report", "reports"]

_GLANCE = 60  # Layouts looked at for the first sketch of the graph.
_UPDATES = 12  # About how many reports tell of progress.


def report(history: History) -> Report:
    books = Books(history)
    for number in range(1, len(history.steps)):
        books.enter(number)
    return _closed(books)


def reports(history: History, stop: Stop | None = None) -> Iterator[Report]:
    """The last is the `report`. Those before it have a sketch of the graph. They just end if `stop` says so."""
    sketch, books, length = Books(history, _GLANCE, stop), Books(history, stop=stop), len(history.entries)
    try:
        for number in range(1, length + 1):
            sketch.enter(number)
        graph = tuple(sketch.close()[0])
        for number in range(length):
            if number % (length // _UPDATES + 1) == 0:
                yield Report(graph, graded=number)
            books.enter(number + 1)
        yield _closed(books)
    except Spent:
        return


def _closed(books: Books) -> Report:
    history, (chance, losses) = books.history, books.close()
    mistakes = {}
    for at, choice in books.choices.items():
        if found := mistake_in(history.rules, history.steps[at - 1].position, choice, chance[at - 1], losses[at - 1]):
            mistakes[at] = found._replace(at=at)
    standing, unseen = history.standing(), [step.position.unseen for step in history.steps]
    # A turn goes by how many cards were unseen in it. One that only used the stock, and lost nothing, is left out.
    turns = {unseen[at - 1] for at in standing if history.entries[at - 1].action != DRAW or losses[at - 1]}
    faults = [at for at in standing if at in mistakes]
    score = accuracy(
        ((chance[at - 1], losses[at - 1]) for at in faults), len({unseen[at - 1] for at in faults}), len(turns)
    )
    whole = Report(tuple(chance), tuple(mistakes.values()), len(losses), score, losses=tuple(losses))
    return whole._replace(luck=round(fsum(whole.luck_at(at) for at in standing if unseen[at] < unseen[at - 1]), 4))
