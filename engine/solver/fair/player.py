"""The fair player: what it means to do next, at full strength or looking less far ahead."""

from typing import NamedTuple

from engine.assist import safe_move
from engine.moves import DRAW, Move
from engine.position import Position
from engine.rules import Rules
from engine.search.judge import Judge
from engine.search.view import masked
from engine.solver.budget import Stop
from engine.solver.fair.search import Plan, plan


class Outcome(NamedTuple):
    won: bool
    moves: list[Move]


def judge_of(rules: Rules, view: Position, sight: int | None = None) -> Judge:
    """`sight` is how many layouts it looks at. With no plan and no stock, it looks at ten times as many."""
    judge = rules.judge(view)
    if sight:
        judge.pace = judge.pace._replace(budget=sight, patience=10 * sight)
    return judge


def intention(judge: Judge, stop: Stop | None = None) -> Plan:
    """No moves means the stock, if there is one. Raises Spent if stopped."""
    found = plan(judge, stop=stop)
    if not found.moves and not judge.has_stock:
        return plan(judge, every_split=True, stop=stop)
    return found


def next_move(rules: Rules, position: Position, sight: int | None = None, stop: Stop | None = None) -> Move | None:
    """With no `sight`, this is the hint's move. Raises Spent if stopped."""
    view = masked(position)
    if move := safe_move(rules, view):
        return move
    found = intention(judge_of(rules, view, sight), stop)
    return found.moves[0] if found.moves else DRAW if view.stock else None


def play_out(
    rules: Rules, position: Position, sight: int | None = None, stop: Stop | None = None, to_the_last_card: bool = False
) -> Outcome:
    """Up to the win, or by default only to where the game would finish itself. Raises Spent if stopped."""
    moves: list[Move] = []
    while any(position.tableau) and (to_the_last_card or not rules.finishing_moves(position)):
        move = next_move(rules, position, sight, stop)
        if move is None:
            return Outcome(False, moves)
        moves.append(move)
        position = rules.apply(position, move)
    return Outcome(True, moves)
