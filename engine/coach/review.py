"""A whole game reviewed: its chance move by move, its mistakes, and its luck. No clock is involved."""

from collections.abc import Iterator
from functools import partial
from math import prod

from engine.coach.chance import chance
from engine.coach.grade import grade
from engine.coach.report import Mistake, Report
from engine.explain import fault
from engine.history import History
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules
from engine.search.judge import Memo
from engine.search.view import masked
from engine.solver.budget import Spent, Stop

__all__ = ["Mistake", "Report", "report", "reports"]

_UPDATES = 12  # About how many reports the grades come in.


def report(history: History) -> Report:
    *_, last = reports(history)
    return last


def reports(history: History, stop: Stop | None = None) -> Iterator[Report]:
    """The first has the whole graph. Each after it has more grades. They just end if `stop` says so."""
    rules, length = history.rules, len(history.entries)
    chances = Memo(partial(chance, rules))
    graph: list[float] = []
    for step in history.steps:
        if stop and stop():
            return
        graph.append(chances[step.position])
    faults = Memo[tuple[Position, Move], Mistake | None](lambda key: mistake_in(rules, *key, stop))
    mistakes: list[Mistake] = []
    for number, entry in enumerate(history.entries):
        if number % (length // _UPDATES + 1) == 0:
            yield _report(history, tuple(graph), mistakes, number)
        try:
            if isinstance(entry.action, Move) and (found := faults[history.steps[number].position, entry.action]):
                mistakes.append(found._replace(at=number + 1))
        except Spent:
            return
    yield _report(history, tuple(graph), mistakes, length)


def mistake_in(rules: Rules, position: Position, move: Move, stop: Stop | None = None) -> Mistake | None:
    """Its `at` is 0. Raises Spent if stopped."""
    found = grade(rules, position, move, stop=stop)
    return Mistake(0, *found, fault(rules, masked(position), move, found.better)) if found else None


def _report(history: History, graph: tuple[float, ...], mistakes: list[Mistake], graded: int) -> Report:
    losses, steps = {mistake.at: mistake.loss for mistake in mistakes}, history.steps
    standing = [(n, min(losses.get(n, 0), graph[n - 1])) for n in history.standing() if n <= graded]
    kept = prod(1 - loss / graph[n - 1] for n, loss in standing if loss)
    lucky = ((n, loss) for n, loss in standing if steps[n].position.unseen < steps[n - 1].position.unseen)
    luck = sum(graph[n] - (graph[n - 1] - loss) for n, loss in lucky)
    return Report(graph, tuple(mistakes), graded, round(100 * kept), round(luck, 4))
