"""From a position to a verdict: ever wider beams, taking turns with a proof."""

from itertools import count
from typing import Literal, NamedTuple

from engine.moves import Move
from engine.position import Position
from engine.rules import Rules
from engine.solver.beam import sweep
from engine.solver.budget import Budget, Spent, Stop
from engine.solver.lines import trim
from engine.solver.models import MODELS
from engine.solver.proof import Proof

Verdict = Literal["winnable", "lost", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]  # A winning line, if the verdict is "winnable".
    searched: int  # Positions whose moves were tried.


def solve(
    rules: Rules,
    position: Position,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    stop: Stop | None = None,
) -> Solution:
    """Search until there is a verdict, a limit is reached or `stop` returns true."""
    whole = Budget(seconds, stop=stop)
    budget = Budget(seconds and seconds - min(seconds / 10, 0.06), positions, stop)
    try:
        line = _search(rules, position, budget)
    except Spent:
        return Solution("unknown", (), budget.searched)
    if line is None:
        return Solution("lost", (), budget.searched)
    return Solution("winnable", trim(rules, position, line, whole.over), budget.searched)


def _search(rules: Rules, position: Position, budget: Budget) -> list[Move] | None:
    model = MODELS[rules.family]
    proof = Proof(model(rules, position))
    width = model.first_width
    for attempt in count():
        before = budget.searched
        line, cut = sweep(model(rules, position, attempt), width, budget)
        if line is not None:
            return line
        proof.advance((budget.searched - before) // 4 if cut else 20_000, budget)
        if proof.line is not None or proof.lost:
            break
        width = min(width * 3 // 2, 1000)
    return proof.line
