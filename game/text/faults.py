"""The review's words. Each reason is a whole sentence, by the engine's code."""

from engine import Phrase
from game.text import N_, _
from game.text.cards import card_name, suit_name
from game.text.games import TEXTS

FAULTS = {
    "buried_ready": N_("Dealing now buried the {card}, which was ready to go home."),
    "buried_turn": N_("Dealing now buried the {card}, which could have moved to turn up a card."),
    "buried_clear": N_("Dealing now buried the {card}, which could have moved to clear its pile."),
    "buried_way_to_turn": N_("Dealing now buried the {card}, whose move would have led to turning up a card."),
    "buried_way_home": N_("Dealing now buried the {card}, whose move would have let the {other} go home."),
    "buried_move": N_("Dealing now buried the {card}, which had a better place to go."),
    "covered_waste": N_("Turning a card covered the {card} in the waste, which could have been played."),
    "turned_early": N_("Turning a card came too soon: the {card} should have moved first."),
    "home_needed": N_("The {card} went home too soon: the {other} could have been built on it."),
    "home_early": N_("The {card} went home too soon, while cards may still need to be built on it."),
    "covered_ready": N_("This covered the {other}, which was ready to go home."),
    "took_place": N_("This took the {other}, which the {card} needed more."),
    "took_space": N_("This took the space, which the {card} needed more."),
    "other_place": N_("The {card} had a better place, on the {other}."),
    "locked_run": N_("This locked in the {other}, under a card of another suit."),
    "split_run": N_("This split the {suit} run, and it cannot be joined again at once."),
    "refilled_early": N_("Emptying the pile took a new card from the stock, where it could have waited for the waste."),
    "covered_mover": N_("This covered the {other}, which should have moved first."),
    "left_alone": N_("The {card} was better left where it was, for now."),
    "missed": N_("Moving the {card} first would have left more to play."),
}
_SEVERITIES = {"inaccuracy": N_("Inaccuracy"), "mistake": N_("Mistake"), "blunder": N_("Blunder")}


def fault_words(reason: Phrase) -> str:
    card, other = reason.data["card"], reason.data["other"]
    return _(FAULTS[reason.code]).format(card=card_name(card), other=card_name(other), suit=suit_name(card))


def severity_name(severity: str) -> str:
    return _(_SEVERITIES[severity])


def whose_chance(family: str) -> str:
    return _(TEXTS[family].whose_chance)


def change_text(change: float) -> str:
    """Of the chance, in points of a hundred."""
    points = round(100 * change)
    return (_("−{percent}%") if points < 0 else _("+{percent}%")).format(percent=abs(points))
