"""Each feature's cost with a full stock, at its last card, and with none. build/fit_weights.py sets the numbers."""

WEIGHTS: dict[str, tuple[int, int, int]] = {
    "card": (63, 35, 15),
    "gap": (168, 229, 218),  # A card that does not continue the run beneath it.
    "gaps_squared": (80, 73, 64),
    "ace_on_king": (-30, -51, -9),  # On top of `gap`, as is the next.
    "king_on_ace": (10, -8, 6),
    "corner": (73, 85, 158),  # A run that goes from Ace to King, and so must be split one day.
    "new_card": (-35, 21, -2),  # A pile that the stock has just refilled.
    "space": (-6, 13, 4),
    "rank_taken": (-107, -99, -26),  # Each rank that has somewhere to go.
    "stock_taken": (21, 19, 5),  # Times the chance that the next card has.
    "spare_pile": (-85, -104, -36),  # A pile that is one run and could move away.
    "waste": (160, 164, 162),
    "waste_depth": (27, 23, 17),  # For each card beneath a waste card, up to twelve.
    "waste_chain": (-7, -8, -7),  # A waste card that takes the one beneath it.
}
