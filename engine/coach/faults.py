"""Why a move was a mistake, in a player's words. Every claim is read off the rules, from the visible cards."""

from collections.abc import Sequence

from engine.cards import SUIT_NAMES, Card
from engine.events import Refilled, RunRemoved, Turned
from engine.moves import DRAW, HOME, WASTE, Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules

_ENGLISH = {
    "buried_ready": "dealing now buried the {card}, which was ready to go home",
    "buried_turn": "dealing now buried the {card}, which could have moved to turn up a card",
    "buried_clear": "dealing now buried the {card}, which could have moved to clear its pile",
    "buried_way_to_turn": "dealing now buried the {card}, whose move would have led to turning up a card",
    "buried_way_home": "dealing now buried the {card}, whose move would have let the {other} go home",
    "buried_move": "dealing now buried the {card}, which had a better place to go",
    "covered_waste": "turning a card covered the {card} in the waste, which could have been played",
    "turned_early": "turning a card came too soon: the {card} should have moved first",
    "home_needed": "the {card} went home too soon: the {other} could have been built on it",
    "home_early": "the {card} went home too soon, while cards may still need to be built on it",
    "covered_ready": "this covered the {other}, which was ready to go home",
    "took_place": "this took the {other}, which the {card} needed more",
    "took_space": "this took the space, which the {card} needed more",
    "other_place": "the {card} had a better place, on the {other}",
    "locked_run": "this locked in the {other}, under a card of another suit",
    "split_run": "this split the {suit} run, and it cannot be joined again at once",
    "refilled_early": "emptying the pile took a new card from the stock, where it could have waited for the waste",
    "covered_mover": "this covered the {other}, which should have moved first",
    "left_alone": "the {card} was better left where it was, for now",
    "missed": "moving the {card} first would have left more to play",
}
FAULTS = tuple(_ENGLISH)


def fault(rules: Rules, view: Position, move: Move, better: Sequence[Move]) -> Phrase:
    code, card, other = _of_draw(rules, view, better) if move == DRAW else _of_move(rules, view, move, better)
    other = other or card
    english = _ENGLISH[code].format(card=card.name, other=other.name, suit=SUIT_NAMES[card.suit])
    return Phrase(code, english, card=card, other=other)


def _leads(rules: Rules, view: Position, line: Sequence[Move]) -> list[tuple[Move, Card, Position]]:
    """Each move of cards, with the card that leads it and the position that it is made from."""
    leads = []
    for move in line:
        if move != DRAW:
            leads.append((move, view.pile(move.source)[-move.size], view))
            view = rules.apply(view, move)
    return leads


def _of_draw(rules: Rules, view: Position, better: Sequence[Move]) -> tuple[str, Card, Card | None]:
    leads = _leads(rules, view, better)
    if rules.has_waste:
        played = any(
            move.source == WASTE or any(isinstance(e, Refilled) and e.source == WASTE for e in rules.decide(at, move))
            for move, _, at in leads
        )
        return ("covered_waste", view.waste[-1], None) if played else ("turned_early", leads[0][1], None)
    # Only of a card that the row does cover, and whose move could have been made at once.
    ready = [
        (move, card) for move, card, _ in leads if move in rules.legal_moves(view) and move.source < len(view.stock)
    ]
    for move, card in ready:
        if view.pile(move.source)[-move.size] == card:
            if move.target == HOME:
                return "buried_ready", card, None
            if any(isinstance(event, Turned) for event in rules.decide(view, move)):
                return "buried_turn", card, None
            if move.size == len(view.pile(move.source)):
                return "buried_clear", card, None
    (first, card, _), (last, _, end) = leads[0], leads[-1]
    if first.source >= len(view.stock):
        return "missed", card, None
    if any(isinstance(event, Turned) for event in rules.decide(end, last)):
        return "buried_way_to_turn", card, None
    home = next((lead for move, lead, _ in leads if move.target == HOME), None)
    return ("buried_way_home", card, home) if home else ("buried_move", card, None)


def _of_move(rules: Rules, view: Position, move: Move, better: Sequence[Move]) -> tuple[str, Card, Card | None]:
    cards, leads, events = view.pile(move.source), _leads(rules, view, better), rules.decide(view, move)
    card = cards[-move.size]
    if move.target == HOME:
        needy = (lead for other, lead, at in leads if other.target >= 0 and at.pile(other.target)[-1:] == (card,))
        return ("home_needed", card, lead) if (lead := next(needy, None)) else ("home_early", card, None)
    onto = next(iter(view.tableau[move.target][-1:]), None)
    if (
        onto
        and rules.foundation_for(view, onto) is not None
        and any(m.target == HOME and c == onto for m, c, _ in leads)
    ):
        return "covered_ready", card, onto
    for other, lead, at in leads:
        there = next(iter(at.pile(other.target)[-1:]), None) if other.target >= 0 else None
        if other.target == move.target and there == onto and other.source != move.source:
            return ("took_place", lead, onto) if onto else ("took_space", lead, None)
        if other.source == move.source and lead == card and there and there != onto:
            return "other_place", card, there
        if onto and other.source == move.target and at.pile(other.source)[-1] == onto:
            return "covered_mover", card, onto
    if rules.has_waste and not any(isinstance(event, RunRemoved) for event in events):
        if move.size < rules.movable(view, move.source):
            return "split_run", card, None
        if any(isinstance(event, Refilled) and event.source != WASTE for event in events):
            return "refilled_early", card, None
        if onto and onto.suit != card.suit:
            return "locked_run", card, onto
    return ("missed", leads[0][1], None) if leads else ("left_alone", card, None)
