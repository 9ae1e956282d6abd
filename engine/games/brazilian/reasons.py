"""Brazilian's own reasons for a hint, and its own kinds of mistake."""

from collections.abc import Sequence
from typing import ClassVar

from engine.cards import Card
from engine.events import Turned
from engine.moves import HOME, Move
from engine.position import Position
from engine.rules import Rules
from engine.search.reasons import Blame, Lead, Reasons, top_card


class BrazilianReasons(Reasons):
    deeds: ClassVar = Reasons.deeds | {
        "send": ("sends", "send", "the {card} home"),
        "send_it": ("sends", "send", "it home"),
        "turn": ("turns", "turn", "up a card"),
    }
    faults: ClassVar = Reasons.faults | {
        "buried_ready": "dealing now buried the {card}, which was ready to go home",
        "buried_turn": "dealing now buried the {card}, which could have moved to turn up a card",
        "buried_clear": "dealing now buried the {card}, which could have moved to clear its pile",
        "buried_way_to_turn": "dealing now buried the {card}, whose move would have led to turning up a card",
        "buried_way_home": "dealing now buried the {card}, whose move would have let the {other} go home",
        "buried_move": "dealing now buried the {card}, which had a better place to go",
        "home_needed": "the {card} went home too soon: the {other} could have been built on it",
        "home_early": "the {card} went home too soon, while cards may still need to be built on it",
        "covered_ready": "this covered the {other}, which was ready to go home",
    }

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def deeds_of(self, view: Position, move: Move) -> list[str]:
        deeds = ["send"] if move.target == HOME else []
        if any(isinstance(event, Turned) for event in self._rules.decide(view, move)):
            deeds.append("turn")
        elif move.size == len(view.pile(move.source)):
            deeds.append("clear")
        return deeds

    def fault_of_draw(self, view: Position, better: Sequence[Lead]) -> Blame:
        buried = {"send": "buried_ready", "turn": "buried_turn", "clear": "buried_clear"}
        for move, card, _ in better:
            # Only of a card that the row does cover, and whose move could have been made at once.
            ready = move.source < len(view.stock) and move in self._rules.legal_moves(view)
            if ready and view.pile(move.source)[-move.size] == card and (deeds := self.deeds_of(view, move)):
                return buried[deeds[0]], card, None
        (first, card, _), (last, _, end) = better[0], better[-1]
        if first.source >= len(view.stock):
            return "missed", card, None
        if "turn" in self.deeds_of(end, last):
            return "buried_way_to_turn", card, None
        home = next((lead for move, lead, _ in better if move.target == HOME), None)
        return ("buried_way_home", card, home) if home else ("buried_move", card, None)

    def fault_of_move(self, view: Position, move: Move, card: Card, better: Sequence[Lead]) -> Blame | None:
        if move.target == HOME:
            needy = next((lead for other, lead, at in better if top_card(at, other.target) == card), None)
            return ("home_needed", card, needy) if needy else ("home_early", card, None)
        onto, sent = top_card(view, move.target), [lead for other, lead, _ in better if other.target == HOME]
        if onto and onto in sent and self._rules.foundation_for(view, onto) is not None:
            return "covered_ready", card, onto
        return super().fault_of_move(view, move, card, better)
