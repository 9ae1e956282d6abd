"""From a position to a verdict: ever wider beams, taking turns with a proof."""

from typing import Literal, NamedTuple

from engine.collector import collector_paused
from engine.moves import Move
from engine.position import Position
from engine.rules import Rules
from engine.seeds import noise
from engine.solver.beam import sweep
from engine.solver.budget import Budget, Spent, Stop
from engine.solver.lines import trim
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
    """Search until there is a verdict, a limit is reached or `stop` returns true. With no limit it may never end.

    With `positions` as the only limit, the result is the same on every machine.
    """
    # The last of the time is kept for checking and trimming a line, and for freeing the memory.
    budget = Budget(seconds and seconds - min(seconds / 5, 0.03 + seconds / 100, 0.5), positions, stop)
    tidying = Budget(seconds and seconds - 0.005, stop=stop)
    with collector_paused():  # A collection would also stall `stop`.
        verdict, line = _search(rules, position, budget)
    moves = trim(rules, position, line, tidying.over) if verdict == "winnable" else ()
    return Solution(verdict, moves, budget.searched)


def _search(rules: Rules, position: Position, budget: Budget) -> tuple[Verdict, list[Move]]:
    model, dice = rules.model(position), noise(0)
    width, proof = model.narrowest, None
    try:
        while True:
            before = budget.searched
            line, cut, ends = sweep(model, width, budget)
            if line is not None:
                return "winnable", line
            model.retry(dice, ends)
            del ends  # It would keep the old piles in memory.
            # When even a beam runs out of positions, a proof is the better hope.
            share = model.proof_share if cut else 1000
            proof = proof or Proof(rules.model(position))
            proof.advance((budget.searched - before) * share // 100 + 1, budget)
            if proof.line is not None:
                return "winnable", proof.line
            if proof.lost:
                return "lost", []
            width = min(width * 3 // 2, model.widest)
    except Spent:
        return "unknown", []
