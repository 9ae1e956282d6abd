"""What each step of a lesson says. {card} is the card to move, and {onto} the one that it goes on."""

from game.text import N_

STEPS = {
    "join": (
        N_("Build down"),
        N_("A card goes on one a rank higher. Drag the {card} onto the {onto}, or just click it."),
    ),
    "run": (
        N_("Runs"),
        N_("One suit in order is a run, and moves as one. It can lie on any suit: move the {card} and its run."),
    ),
    "wrap": (N_("Round the corner"), N_("The ranks wrap, so a King goes on an Ace. Put the {card} on the {onto}.")),
    "stock": (
        N_("The stock"),
        N_("Did you see each emptied pile fill itself? When you need a new card, click the stock."),
    ),
    "hurry_waste": (
        N_("Now make a mistake"),
        N_("That card could be played. But click the stock again, and see what happens."),
    ),
    "undo_waste": (
        N_("Buried"),
        N_(
            "Only the waste's top card can be played, and there is no second pass. So never hurry the stock. Undo that."
        ),
    ),
    "waste": (N_("The waste"), N_("Now play the {card} from the waste onto the {onto}.")),
    "stock_again": (N_("The stock again"), N_("With the waste empty, a new card buries nothing. Turn one.")),
    "refill": (
        N_("Piles fill themselves"),
        N_("That card fits nowhere, but an emptied pile takes the waste's top card. Move the {card} away."),
    ),
    "unwrap": (
        N_("Much later"),
        N_("A suit leaves only when it runs from King to Ace. Now a space takes a King: move this one there."),
    ),
    "gather": (N_("Gather the suit"), N_("Put the {card} and its run on the {onto}.")),
    "finish": (N_("King to Ace"), N_("Now the {card} and the rest. This is the last of the eight runs.")),
    "build": (
        N_("Build down"),
        N_("A card goes on one a rank higher, of the other colour. Drag the {card} onto the {onto}, or just click it."),
    ),
    "sequence": (
        N_("Sequences"),
        N_("That turned up a card, which is what wins this game. A sequence moves as one: now move the {card}."),
    ),
    "clear": (N_("Make a space"), N_("Move the {card} onto the {onto}, to clear its pile.")),
    "king": (N_("Kings"), N_("Only a King can fill a space. Move the {card} there.")),
    "hurry_row": (
        N_("Now make a mistake"),
        N_("An Ace is ready to go home. But click the stock instead, and see what happens."),
    ),
    "undo_row": (
        N_("Buried"),
        N_("A row covers every pile, and the Ace with them. So make all your good moves before you deal. Undo that."),
    ),
    "ace": (N_("Going home"), N_("Each foundation starts with an Ace. Click the {card}.")),
    "two": (N_("Up in suit"), N_("The {card} can follow it. All 104 cards must go home like this.")),
    "row": (N_("The stock"), N_("Now no card can move, so it is time to deal a row.")),
    "last_cards": (N_("Much later"), N_("Only a few cards are still face down. Move the {card} to turn one up.")),
    "last_cards_again": (N_("Keep going"), N_("Now the {card}.")),
    "last_card": (N_("The last one"), N_("Move the {card}. Once nothing is hidden, the game finishes itself.")),
}
