"""Why a move is advised, in a player's words. Every claim is read off the real rules as they play the plan."""

from collections.abc import Sequence
from functools import reduce

from engine.cards import SUIT_NAMES
from engine.events import Refilled, RunRemoved, Turned, evolve
from engine.moves import DRAW, HOME, WASTE, Move
from engine.position import Position
from engine.rules import Rules

_Deed = tuple[str, str]  # A verb, and the words after it.


def explain(rules: Rules, view: Position, moves: Sequence[Move]) -> str:
    """What the plan's first move achieves or, if that is nothing yet, what it prepares."""
    if deeds := _deeds(rules, view, moves[0]):
        return " and ".join(f"{verb}{'es' if verb.endswith('sh') else 's'} {rest}" for verb, rest in deeds[:2])
    source, target, size = moves[0]
    under = view.pile(source)[-size - 1]  # A move without deeds always leaves a face-up card behind.
    aim = _aim(rules, view, moves)
    if not (rules.has_waste and _splits(rules, view, moves[0])):
        effect = f"uncovers the {under.name}"
    elif not aim and view.tableau[target][-1:] == (under,):
        effect = f"shifts part of a run to the other {under.name}"
    else:
        effect = f"splits the {SUIT_NAMES[under.suit]} run"
    if aim == ("send", f"the {under.name} home"):
        aim = "send", "it home"
    return f"{effect} and prepares to {' '.join(aim)}" if aim else effect


def explain_draw(rules: Rules, view: Position) -> str:
    moves = [move for move in rules.legal_moves(view) if move != DRAW]
    cause = "no move looks worth making" if moves else "no card can move"
    if rules.has_waste and not view.waste and any(move.size == len(view.pile(move.source)) for move in moves):
        cause = "emptying a pile can wait until there is a waste card for it to take"
    return f"{cause}, so {'turn a card' if rules.has_waste else 'deal a row'}"


def _deeds(rules: Rules, view: Position, move: Move) -> list[_Deed]:
    """What the move does that is good in itself, the best first."""
    cards, events = view.pile(move.source), rules.decide(view, move)
    card = cards[-move.size]
    onto = () if move.target == HOME else view.tableau[move.target]
    deeds = []
    if move.target == HOME:
        deeds.append(("send", f"the {card.name} home"))
    elif any(isinstance(event, RunRemoved) for event in events):
        deeds.append(("finish", f"a {SUIT_NAMES[card.suit]} run"))
    elif rules.has_waste and onto and rules.links(onto[-1], card) and not _splits(rules, view, move):
        deeds.append(("join", f"the {SUIT_NAMES[card.suit]} run"))
    refill = next((event for event in events if isinstance(event, Refilled)), None)
    if move.source == WASTE:
        deeds.append(("play", f"the {card.name} from the waste"))
    elif any(isinstance(event, Turned) for event in events):
        deeds.append(("turn", "up a card"))
    elif refill:
        deeds.append(("free", f"a pile for {'the waste' if refill.source == WASTE else 'a new card'}"))
    elif move.size == len(cards):
        deeds.append(("clear", "a pile"))
    return deeds


def _aim(rules: Rules, view: Position, moves: Sequence[Move]) -> _Deed | None:
    """The first deed in the plan that builds on its first move, through the piles that they share."""
    touched = {moves[0].source, moves[0].target}
    for move in moves:
        if move.source in touched or move.target in touched:
            if deeds := _deeds(rules, view, move):
                return deeds[0]
            touched |= {move.source, move.target}
        view = reduce(evolve, rules.decide(view, move), view)
    return None


def _splits(rules: Rules, view: Position, move: Move) -> bool:
    return move.size < rules.movable(view, move.source)
