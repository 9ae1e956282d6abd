"""What the engine refuses, notices and awards, by its code."""

from collections.abc import Callable
from typing import Any

from engine import GameError, Phrase
from game.text import N_, NP_, _, ngettext, pgettext
from game.text.cards import card_name, rank_name
from game.text.games import game_name
from game.text.numbers import number

# Sentences whose data goes in as it is.
_PLAIN = {
    "not_a_run": N_("Only a run of one suit moves together"),
    "not_a_sequence": N_("Only cards that go down in alternating colours move together"),
    "no_foundations": N_("Cards leave play only as a whole suit from King down to Ace"),
    "waste_empty": N_("The waste is empty"),
    "no_cards": N_("A move needs at least one card"),
    "waste_top_only": N_("Only the top card of the waste can be played"),
    "face_down": N_("Face-down cards cannot be moved"),
    "stock_empty": N_("The stock is empty, and there is no redeal"),
    "one_at_a_time": N_("Cards go to a foundation one at a time"),
    "not_to_waste": N_("Nothing goes back to the waste"),
    "same_pile": N_("The cards are already on that pile"),
    "kings_only": N_("Only a King can start an empty pile"),
    "nothing_on_ace": N_("Nothing can go on an Ace"),
    "strict_wrap": N_("With strict wrap, an Ace cannot go on a King"),
    "needs_queen_or_ace": N_("Only a Queen or an Ace can go on a King"),
    "nothing_to_undo": N_("There is nothing to undo"),
    "nothing_to_redo": N_("There is nothing to redo"),
    "bonus_speed": NP_("bonus", "Speed"),
    "bonus_moves": N_("Few moves"),
    "bonus_undos": N_("Few undos"),
    "not_a_card": N_("{text} is not a card"),
    "not_a_deal": N_("{text} is not a deal number: use a whole number from 1 to 10^20 - 1"),
    "not_a_move": N_("{text} is not a move (moves look like d, 3-5, 3-5x2, w-5, 3-f, u, r)"),
    "not_a_timed_move": N_("{text} is not a move with its time (like 3-5+1200)"),
    "not_a_time": N_("{text} is not a time (times look like 1:05.250)"),
    "unknown_game": N_("unknown game {text}: choose from {known}"),
    "unknown_level": N_("unknown level {text}: choose from {known}"),
    "move": N_("move {number}"),
    "line": N_("line {line}"),
    "line_and_move": N_("line {line}, move {number}"),
    "challenge_cut": N_("this result is cut short or changed: its last line names the challenge"),
    "challenge_unknown": N_("this result names a game or a deal that this Recluse does not have"),
    "challenge_old": N_("this challenge is from an older Recluse, whose Rush had other boards: ask for a new one"),
    "error_at": N_("{place}: {cause}"),
    "illegal_at": N_("{place} ({move}) is illegal: {cause}"),
    "timed_early": N_("{place} is timed before the move that it follows"),
    "timed_late": N_("{place} is timed impossibly late"),
    "empty": N_("not a replay: it is empty"),
    "no_replay": N_("not a replay: no line starts 'Recluse replay, format {format}' or '[Recluse {format};'"),
    "too_large": N_("too large for a replay: the limit is {megabytes} MB"),
    "newer_format": N_("replay format {format} needs a newer Recluse"),
    "no_such_format": N_("replay format {format} does not exist"),
    "expected": N_("expected {wanted} but found {text}"),
    "no_moves_label": N_("expected 'Moves:'"),
    "moves_after_end": N_("there are moves after 'End'"),
    "wrong_card": N_("card {number} of the pack is {text}, but deal {deal} has {wanted} there"),
    "unknown_scoring": N_("scoring {number} is not known: there are 1 to {last}"),
    "not_a_seed": N_("{text} is not a seed: use a whole number from 0 to 10^20 - 1"),
    "newer_generator": N_("generator {text} needs a newer Recluse"),
    "no_first_board": N_("the run ends before its first board"),
    "not_a_board": N_("{text} is not a board"),
    "goal_unmet": N_("The goal has not been met"),
    "no_moves_left": N_("This try is over"),
    "board_decided": N_("A board must need a move"),
    "way_has_undo": N_("The way to a board has no undo or redo in it"),
    "not_automatic": N_("Only a safe card goes home by itself, and only after a move"),
    "no_redo": N_("There is no redo in Rush"),
    "no_lives": N_("The third miss or skip has ended the run"),
    "no_undo": N_("In Rush every move is yours, and none is taken back"),
    "board_unasked": N_("A board of Rush has a goal, an allowance and a solution"),
    "time_up": N_("The time is up"),
    "no_board": N_("No board is laid out"),
    "board_in_play": N_("A board is laid out already"),
    "cut_before": N_("the replay is cut short before {wanted}"),
    "cut_in_deal": N_("the replay is cut short before the end of its deal number"),
    "cut_at_deal": N_("This replay was cut short: it opens at the deal, before any move."),
    "cut_short": N_("This replay was cut short: it opens up to move {number}, its last whole move."),
    "several_games": N_("There is more than one game here: this is the first."),
}
# Those whose data has to be put in words first.
_WORDED: dict[str, Callable[..., str]] = {
    "other": lambda text: text,
    "bonus_win": lambda: pgettext("bonus", "Win"),
    "no_waste": lambda family: _("{game} has no waste").format(game=game_name(family)),
    "pile_empty": lambda pile: _("Pile {pile} is empty").format(pile=pile + 1),
    "no_such_pile": lambda pile, piles: _("There is no pile {pile}: the piles are 1 to {last}").format(
        pile=pile + 1, last=piles
    ),
    "too_few_cards": lambda pile, count: ngettext(
        "Pile {pile} has only {count} card", "Pile {pile} has only {count} cards", count
    ).format(pile=pile + 1, count=count),
    "needs_rank": lambda wanted, under: _("Only {rank:a} can go on {higher_rank:a}").format(
        rank=rank_name(wanted), higher_rank=rank_name(under.rank)
    ),
    "needs_black": lambda wanted, under: _("Only a black {rank} can go on a red {higher_rank}").format(
        rank=rank_name(wanted), higher_rank=rank_name(under.rank)
    ),
    "needs_red": lambda wanted, under: _("Only a red {rank} can go on a black {higher_rank}").format(
        rank=rank_name(wanted), higher_rank=rank_name(under.rank)
    ),
    "foundation_not_ready": lambda wanted, card: _("That card needs {card:a} on top of a foundation").format(
        card=card_name(card._replace(rank=wanted))
    ),
    "too_long": lambda count: ngettext(
        "too long for a replay: the limit is {count} move", "too long for a replay: the limit is {count} moves", count
    ).format(count=number(count)),
    "too_many_boards": lambda count: ngettext(
        "too long for a replay: the limit is {count} board", "too long for a replay: the limit is {count} boards", count
    ).format(count=number(count)),
    "wrong_pack": lambda count, wanted: ngettext(
        "the pack has {count} card, not {wanted}", "the pack has {count} cards, not {wanted}", count
    ).format(count=count, wanted=wanted),
}
CODES = frozenset({*_PLAIN, *_WORDED})


def worded(said: GameError | str) -> str:
    """In the player's language. A plain string is taken to be in it already."""
    phrase = said.phrase if isinstance(said, GameError) else said
    if not isinstance(phrase, Phrase):
        return phrase
    if phrase.code in _WORDED:
        return _WORDED[phrase.code](**phrase.data)
    data: dict[str, Any] = {name: worded(part) if isinstance(part, str) else part for name, part in phrase.data.items()}
    return _(_PLAIN[phrase.code]).format(**data)


def sentence(text: str) -> str:
    """With a capital first letter. Unlike `capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]
