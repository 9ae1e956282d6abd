"""What one move loses against the best, on what could be known when it was made."""

from itertools import islice
from typing import NamedTuple

from engine.assist import is_safe, safe_move
from engine.coach.chance import GLANCE, STALLED, curve
from engine.moves import DRAW, Move
from engine.position import Position
from engine.rules import Rules
from engine.search.judge import Judge
from engine.search.view import masked
from engine.solver.budget import Stop
from engine.solver.fair.player import intention, judge_of
from engine.solver.fair.search import plan

LEAST_LOSS = 0.03  # Of the chance of winning. Anything less is no fault.
_SUSPECT = LEAST_LOSS / 3  # What a glance must see for the move to be looked into.


class Fault(NamedTuple):
    loss: float
    better: tuple[Move, ...]  # It starts with the hint, and ends no later than where it would show a new card.


def grade(rules: Rules, position: Position, move: Move, *, veto: bool = True, stop: Stop | None = None) -> Fault | None:
    """None for a sound move. With `veto`, the hint's own always is. Raises Spent if stopped."""
    view = masked(position)
    if _is_harmless(rules, view, move):
        return None
    # Dealing a whole row matters most, and what could have been done first may be out of a glance's reach.
    if move != DRAW or rules.draw_size == 1:
        judge = judge_of(rules, view, GLANCE)
        if _loss(rules, view, move, judge, plan(judge, stop=stop).cost, stop) < _SUSPECT:
            return None
    judge = judge_of(rules, view)
    best = intention(judge, stop)
    loss = _loss(rules, view, move, judge, best.cost, stop)
    if loss < LEAST_LOSS:
        return None
    better = _line(rules, view, best.moves, stop)
    return Fault(loss, better) if better and not (veto and better[0] == move) else None


def _is_harmless(rules: Rules, view: Position, move: Move) -> bool:
    """Forced, safe, or as easily taken back by another move."""
    if not any(islice(rules.legal_moves(view), 1, 2)) or (move != DRAW and is_safe(rules, view, move)):
        return True
    if min(move.source, move.target) < 0:
        return False
    after, back = rules.apply(view, move), Move(move.target, move.source, move.size)
    return back in rules.legal_moves(after) and rules.apply(after, back) == view


def _loss(rules: Rules, view: Position, move: Move, judge: Judge, best: int | None, stop: Stop | None) -> float:
    """Both ends are judged alike, with any card that the move would show left a blank."""
    if best is None:
        return 0.0
    if move == DRAW:
        start, after = judge.drawn(), judge.cost(judge.start)
        if start:
            after += (plan(judge, start=start, stop=stop).cost or 0) - judge.cost(start)
        left = curve(rules, len(view.stock), after)
    else:
        start = judge.layout_of(rules.apply(view, move))
        cost = plan(judge, start=start, stop=stop).cost
        left = curve(rules, STALLED, judge.cost(start)) if cost is None else curve(rules, len(view.stock), cost)
    return round(max(curve(rules, len(view.stock), best) - left, 0), 4)


def _line(rules: Rules, view: Position, planned: list[Move], stop: Stop | None) -> tuple[Move, ...]:
    """As the hints would go: safe cards first, and then the plan."""
    line: list[Move] = []
    here = view
    while here.unseen == view.unseen and (move := safe_move(rules, here)):
        line.append(move)
        here = rules.apply(here, move)
    if line and here.unseen == view.unseen:
        planned = intention(judge_of(rules, here), stop).moves
    for move in planned:
        if here.unseen == view.unseen:
            line.append(move)
            here = rules.apply(here, move)
    return tuple(line) or ((DRAW,) if view.stock else ())
