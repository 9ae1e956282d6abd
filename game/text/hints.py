"""Why a move is advised, by the engine's code. Each reason is a whole sentence, for the translator's sake."""

from engine import Phrase
from game.text import N_, _
from game.text.cards import card_name, suit_name

REASONS = {
    "send": N_("Sends the {card} home"),
    "finish": N_("Finishes a {suit} run"),
    "join": N_("Joins the {suit} run"),
    "play": N_("Plays the {card} from the waste"),
    "turn": N_("Turns up a card"),
    "refill_waste": N_("Frees a pile for the waste"),
    "refill_stock": N_("Frees a pile for a new card"),
    "clear": N_("Clears a pile"),
    "send_and_turn": N_("Sends the {card} home and turns up a card"),
    "send_and_clear": N_("Sends the {card} home and clears a pile"),
    "finish_and_play": N_("Finishes a {suit} run and plays the {card} from the waste"),
    "finish_and_refill_waste": N_("Finishes a {suit} run and frees a pile for the waste"),
    "finish_and_refill_stock": N_("Finishes a {suit} run and frees a pile for a new card"),
    "finish_and_clear": N_("Finishes a {suit} run and clears a pile"),
    "join_and_play": N_("Joins the {suit} run and plays the {card} from the waste"),
    "join_and_refill_waste": N_("Joins the {suit} run and frees a pile for the waste"),
    "join_and_refill_stock": N_("Joins the {suit} run and frees a pile for a new card"),
    "join_and_clear": N_("Joins the {suit} run and clears a pile"),
    "uncover": N_("Uncovers the {under}"),
    "uncover_to_send": N_("Uncovers the {under} and prepares to send the {card} home"),
    "uncover_to_send_it": N_("Uncovers the {under} and prepares to send it home"),
    "uncover_to_finish": N_("Uncovers the {under} and prepares to finish a {suit} run"),
    "uncover_to_join": N_("Uncovers the {under} and prepares to join the {suit} run"),
    "uncover_to_play": N_("Uncovers the {under} and prepares to play the {card} from the waste"),
    "uncover_to_turn": N_("Uncovers the {under} and prepares to turn up a card"),
    "uncover_to_refill_waste": N_("Uncovers the {under} and prepares to free a pile for the waste"),
    "uncover_to_refill_stock": N_("Uncovers the {under} and prepares to free a pile for a new card"),
    "uncover_to_clear": N_("Uncovers the {under} and prepares to clear a pile"),
    "split": N_("Splits the {under_suit} run"),
    "split_to_finish": N_("Splits the {under_suit} run and prepares to finish a {suit} run"),
    "split_to_join": N_("Splits the {under_suit} run and prepares to join the {suit} run"),
    "split_to_play": N_("Splits the {under_suit} run and prepares to play the {card} from the waste"),
    "split_to_refill_waste": N_("Splits the {under_suit} run and prepares to free a pile for the waste"),
    "split_to_refill_stock": N_("Splits the {under_suit} run and prepares to free a pile for a new card"),
    "split_to_clear": N_("Splits the {under_suit} run and prepares to clear a pile"),
    "shift": N_("Shifts part of a run to the other {under}"),
    "stuck_so_turn_stock": N_("No card can move, so turn a card"),
    "stuck_so_deal_row": N_("No card can move, so deal a row"),
    "idle_so_turn_stock": N_("No move looks worth making, so turn a card"),
    "idle_so_deal_row": N_("No move looks worth making, so deal a row"),
    "wait_so_turn_stock": N_("Emptying a pile can wait until there is a waste card for it to take, so turn a card"),
    "else_turn_stock": N_("Leave those moves, and turn a card"),
    "else_deal_row": N_("Leave those moves, and deal a row"),
    "won": N_("The game is won"),
    "lost": N_("No card can move, and the stock is empty"),
    "stopped": N_("The search was stopped"),
    "dead_end": N_("Only shuttling is left"),
    "no_way_found": N_("The stock is empty, and no way on was found"),
}


def hint_words(reason: Phrase) -> str:
    names: dict[str, str] = {}
    if card := reason.data.get("card"):
        names |= {"card": card_name(card), "suit": suit_name(card)}
    if under := reason.data.get("under"):
        names |= {"under": card_name(under), "under_suit": suit_name(under)}
    return _(REASONS[reason.code]).format(**names)
