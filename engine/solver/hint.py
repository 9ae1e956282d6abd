"""The ordinary hint: advice from a player who sees no more than you do."""

from collections.abc import Callable
from typing import NamedTuple

from engine.assist import safe_move
from engine.moves import DRAW, Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules
from engine.solver.fair.brazilian import BrazilianJudge
from engine.solver.fair.brown_recluse import BrownRecluseJudge
from engine.solver.fair.judge import Judge
from engine.solver.fair.reasons import explain, explain_draw
from engine.solver.fair.search import plan
from engine.solver.fair.view import masked

__all__ = ["Hint", "hint"]

_JUDGES: dict[str, Callable[[Rules, Position], Judge]] = {
    "brown-recluse": BrownRecluseJudge,
    "brazilian": BrazilianJudge,
}


class Hint(NamedTuple):
    move: Move | None  # None if nothing helps.
    reason: Phrase


def hint(rules: Rules, position: Position, *, stop: Callable[[], bool] | None = None) -> Hint:
    """The same advice for the same visible cards. Once `stop` returns true, it gives up and advises no move."""
    view = masked(position)
    status = rules.status(view)
    if status == "won":
        return Hint(None, Phrase("won", "the game is won"))
    if status == "lost":
        return Hint(None, Phrase("lost", "no card can move, and the stock is empty"))
    if move := safe_move(rules, view):
        return Hint(move, explain(rules, view, [move]))
    judge = _JUDGES[rules.family](rules, view)
    found = plan(judge, stop=stop)
    if found and not found.moves and not view.stock:
        found = plan(judge, every_split=True, stop=stop)
    if not found:
        return Hint(None, Phrase("stopped", "the search was stopped"))
    if found.moves:
        return Hint(found.moves[0], explain(rules, view, found.moves))
    if view.stock:
        return Hint(DRAW, explain_draw(rules, view))
    if found.complete:
        return Hint(None, Phrase("dead_end", "only shuttling is left"))
    return Hint(None, Phrase("no_way_found", "the stock is empty, and no way on was found"))
