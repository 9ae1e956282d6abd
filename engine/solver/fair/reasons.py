"""Why a move is advised. Every claim is read off the real rules as they play the plan.

A reason's code is a deed ("join"), two deeds ("join_and_play"), or an effect with the deed that it prepares
("uncover_to_join").
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import SUIT_NAMES, Card
from engine.events import Refilled, RunRemoved, Turned
from engine.moves import DRAW, HOME, WASTE, Move
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules

# Each deed's verb, as done and as planned, and the words after it.
_DEEDS = {
    "send": ("sends", "send", "the {card} home"),
    "send_it": ("sends", "send", "it home"),
    "finish": ("finishes", "finish", "a {suit} run"),
    "join": ("joins", "join", "the {suit} run"),
    "play": ("plays", "play", "the {card} from the waste"),
    "turn": ("turns", "turn", "up a card"),
    "refill_waste": ("frees", "free", "a pile for the waste"),
    "refill_stock": ("frees", "free", "a pile for a new card"),
    "clear": ("clears", "clear", "a pile"),
}
_CAUSES = {
    "stuck": "no card can move",
    "idle": "no move looks worth making",
    "wait": "emptying a pile can wait until there is a waste card for it to take",
}


class _Deed(NamedTuple):
    code: str
    card: Card  # The one that leads the move.

    def english(self, planned: bool = False) -> str:
        does, do, rest = _DEEDS[self.code]
        return f"{do if planned else does} {rest.format(card=self.card.name, suit=SUIT_NAMES[self.card.suit])}"


def explain(rules: Rules, view: Position, moves: Sequence[Move]) -> Phrase:
    """What the plan's first move achieves or, if that is nothing yet, what it prepares."""
    if deeds := _deeds(rules, view, moves[0]):
        code = "_and_".join(deed.code for deed in deeds)
        return Phrase(code, " and ".join(deed.english() for deed in deeds), card=deeds[0].card)
    source, target, size = moves[0]
    under = view.pile(source)[-size - 1]  # A move without deeds always leaves a face-up card behind.
    aim = _aim(rules, view, moves)
    if not (rules.has_waste and _splits(rules, view, moves[0])):
        code, effect = "uncover", f"uncovers the {under.name}"
    elif not aim and view.tableau[target][-1:] == (under,):
        code, effect = "shift", f"shifts part of a run to the other {under.name}"
    else:
        code, effect = "split", f"splits the {SUIT_NAMES[under.suit]} run"
    if not aim:
        return Phrase(code, effect, under=under)
    if aim.code == "send" and aim.card.name == under.name:
        aim = aim._replace(code="send_it")
    english = f"{effect} and prepares to {aim.english(planned=True)}"
    return Phrase(f"{code}_to_{aim.code}", english, under=under, card=aim.card)


def explain_draw(rules: Rules, view: Position) -> Phrase:
    moves = [move for move in rules.legal_moves(view) if move != DRAW]
    cause = "idle" if moves else "stuck"
    if rules.has_waste and not view.waste and any(move.size == len(view.pile(move.source)) for move in moves):
        cause = "wait"
    code, advice = ("turn_stock", "turn a card") if rules.has_waste else ("deal_row", "deal a row")
    return Phrase(f"{cause}_so_{code}", f"{_CAUSES[cause]}, so {advice}")


def _deeds(rules: Rules, view: Position, move: Move) -> list[_Deed]:
    """What the move does that is good in itself: where it arrives, and then where it leaves."""
    cards, events = view.pile(move.source), rules.decide(view, move)
    card = cards[-move.size]
    onto = () if move.target == HOME else view.tableau[move.target]
    codes = []
    if move.target == HOME:
        codes.append("send")
    elif any(isinstance(event, RunRemoved) for event in events):
        codes.append("finish")
    elif rules.has_waste and onto and rules.links(onto[-1], card) and not _splits(rules, view, move):
        codes.append("join")
    refill = next((event for event in events if isinstance(event, Refilled)), None)
    if move.source == WASTE:
        codes.append("play")
    elif any(isinstance(event, Turned) for event in events):
        codes.append("turn")
    elif refill:
        codes.append("refill_waste" if refill.source == WASTE else "refill_stock")
    elif move.size == len(cards):
        codes.append("clear")
    return [_Deed(code, card) for code in codes]


def _aim(rules: Rules, view: Position, moves: Sequence[Move]) -> _Deed | None:
    """The first deed in the plan that builds on its first move, through the piles that they share."""
    touched = {moves[0].source, moves[0].target}
    for move in moves:
        if move.source in touched or move.target in touched:
            if deeds := _deeds(rules, view, move):
                return deeds[0]
            touched |= {move.source, move.target}
        view = rules.apply(view, move)
    return None


def _splits(rules: Rules, view: Position, move: Move) -> bool:
    return move.size < rules.movable(view, move.source)
