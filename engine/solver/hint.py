"""The ordinary hint: advice from a player who sees no more than you do."""

from collections.abc import Callable
from typing import NamedTuple

from engine.moves import DRAW, Move
from engine.position import Position
from engine.rules import Rules
from engine.solver.fair.brazilian import BrazilianModel
from engine.solver.fair.brown_recluse import BrownRecluseModel
from engine.solver.fair.reasons import explain
from engine.solver.fair.search import plan
from engine.solver.fair.view import masked


class Hint(NamedTuple):
    move: Move | None  # None if nothing helps.
    reason: str


def hint(rules: Rules, position: Position, *, stop: Callable[[], bool] | None = None) -> Hint:
    """The same advice for the same visible cards. Once `stop` returns true, it gives up and advises no move."""
    view = masked(position)
    if rules.status(view) == "won":
        return Hint(None, "the game is won")
    model = BrownRecluseModel(view, bool(rules.option)) if rules.has_waste else BrazilianModel(view, rules.decks)
    found = plan(model, must_gain=not view.stock, stop=stop)
    if found is None:
        return Hint(None, "the search was stopped")
    if found.moves:
        return Hint(found.moves[0], explain(rules, view, found.moves))
    if view.stock:
        return Hint(DRAW, "nothing on the table helps, so use the stock")
    return Hint(None, "only shuttling is left" if found.complete else "no way forward was found")
