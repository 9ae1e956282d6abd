"""The ordinary hint: advice from a player who sees no more than you do."""

from collections.abc import Callable
from typing import NamedTuple

from engine.assist import safe_move
from engine.moves import DRAW, Move
from engine.position import Position
from engine.rules import Rules
from engine.solver.fair.brazilian import BrazilianModel
from engine.solver.fair.brown_recluse import BrownRecluseModel
from engine.solver.fair.model import Model
from engine.solver.fair.reasons import explain, explain_draw
from engine.solver.fair.search import plan
from engine.solver.fair.view import masked

_MODELS: dict[str, Callable[[Rules, Position], Model]] = {
    "brown-recluse": BrownRecluseModel,
    "brazilian": BrazilianModel,
}


class Hint(NamedTuple):
    move: Move | None  # None if nothing helps.
    reason: str


def hint(rules: Rules, position: Position, *, stop: Callable[[], bool] | None = None) -> Hint:
    """The same advice for the same visible cards. Once `stop` returns true, it gives up and advises no move."""
    view = masked(position)
    if (status := rules.status(view)) != "playing":
        return Hint(None, "the game is won" if status == "won" else "no card can move, and the stock is empty")
    if move := safe_move(rules, view):
        return Hint(move, explain(rules, view, [move]))
    model = _MODELS[rules.family](rules, view)
    found = plan(model, stop=stop)
    if found and not found.moves and not view.stock:
        found = plan(model, every_split=True, stop=stop)
    if not found:
        return Hint(None, "the search was stopped")
    if found.moves:
        return Hint(found.moves[0], explain(rules, view, found.moves))
    if view.stock:
        return Hint(DRAW, explain_draw(rules, view))
    return Hint(None, "only shuttling is left" if found.complete else "the stock is empty, and no way on was found")
