"""The ordinary hint: advice from a player who sees no more than you do."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.assist import safe_move
from engine.explain import explain, explain_draw
from engine.moves import DRAW, Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules
from engine.search.view import masked
from engine.solver.budget import Spent, Stop
from engine.solver.fair.player import intention, judge_of
from engine.solver.fair.search import plan

__all__ = ["Hint", "hint", "hints"]


class Hint(NamedTuple):
    move: Move | None  # None if nothing helps.
    reason: Phrase


def hint(rules: Rules, position: Position, *, stop: Stop | None = None) -> Hint:
    """The same advice for the same visible cards. Once `stop` returns true, it gives up and advises no move."""
    view = masked(position)
    status = rules.status(view)
    if status == "won":
        return Hint(None, Phrase("won", "the game is won"))
    if status == "lost":
        return Hint(None, Phrase("lost", "no card can move, and the stock is empty"))
    if move := safe_move(rules, view):
        return Hint(move, explain(rules, view, [move]))
    try:
        found = intention(judge_of(rules, view), stop)
    except Spent:
        return Hint(None, Phrase("stopped", "the search was stopped"))
    if found.moves:
        return Hint(found.moves[0], explain(rules, view, found.moves))
    if view.stock:
        return Hint(DRAW, explain_draw(rules, view))
    if found.complete:
        return Hint(None, Phrase("dead_end", "only shuttling is left"))
    return Hint(None, Phrase("no_way_found", "the stock is empty, and no way on was found"))


def hints(rules: Rules, position: Position, *, stop: Stop | None = None) -> Iterator[Hint]:
    """The hint, and then the best plans that start with other moves. Only the first is sure not to lead in a circle."""
    first = hint(rules, position, stop=stop)
    yield first
    if first.move is None:
        return
    view, given = masked(position), [first.move]
    judge = judge_of(rules, view)
    try:
        while moves := plan(judge, without=given, stop=stop).moves:
            yield Hint(moves[0], explain(rules, view, moves))
            given.append(moves[0])
    except Spent:
        return
    if view.stock and DRAW not in given:
        yield Hint(DRAW, Phrase(f"else_{rules.draw_name.code}", f"leave those moves, and {rules.draw_name}"))
