"""Why a move is advised, in a player's words. Each claim is read off the real rules as they play the plan."""

from collections.abc import Sequence
from functools import reduce

from engine.cards import SUIT_NAMES
from engine.events import Refilled, RunRemoved, Turned, evolve
from engine.moves import HOME, WASTE, Move
from engine.position import Position
from engine.rules import Rules


def explain(rules: Rules, view: Position, moves: Sequence[Move]) -> str:
    """What the plan's first move does or, if that is nothing yet, what it prepares."""
    for number, move in enumerate(moves):
        if deeds := _deeds(rules, view, move):
            words = " and ".join(deeds[:2])
            return f"prepares a move that {words}" if number else words
        view = reduce(evolve, rules.decide(view, move), view)
    return "leaves better cards on top"


def _deeds(rules: Rules, view: Position, move: Move) -> list[str]:
    card = view.pile(move.source)[-move.size]
    events = rules.decide(view, move)
    deeds = []
    if move.target == HOME:
        deeds.append(f"sends the {card.name} home")
    elif any(isinstance(event, RunRemoved) for event in events):
        deeds.append(f"finishes a {SUIT_NAMES[card.suit]} run")
    elif rules.has_waste and (onto := view.tableau[move.target]) and rules.links(onto[-1], card):
        deeds.append(f"joins the {SUIT_NAMES[card.suit]} run")
    if move.source == WASTE:
        deeds.append("plays the waste")
    if any(isinstance(event, Turned) for event in events):
        deeds.append("turns up a card")
    if any(isinstance(event, Refilled) for event in events):
        deeds.append("frees a pile")
    return deeds
