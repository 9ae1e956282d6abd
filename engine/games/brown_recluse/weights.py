"""Each feature's cost with a full stock, at its last card, and with none. build/fit_weights.py sets the numbers."""

WEIGHTS: dict[str, tuple[int, int, int]] = {
    "card": (5, 18, 16),
    "gap": (138, 144, 143),  # A card that does not continue the run beneath it.
    "gaps_squared": (46, 54, 69),
    "ace_on_king": (-28, -22, -18),  # On top of `gap`, as is the next.
    "king_on_ace": (-30, -14, -5),
    "corner": (9, 28, 43),  # A run that goes from Ace to King, and so must be split one day.
    "new_card": (-7, -46, -34),  # A pile that the stock has just refilled.
    "space": (-80, -75, -124),
    "rank_taken": (-42, -30, -26),  # Each rank that has somewhere to go.
    "stock_taken": (-334, -231, 0),  # Times the chance that the next card has.
    "spare_pile": (-29, -40, -45),  # A pile that is one run and could move away.
    "waste": (210, 122, 127),
    "waste_depth": (1, 9, 4),  # For each card beneath a waste card, up to twelve.
    "waste_chain": (-106, -87, -127),  # A waste card that takes the one beneath it.
}
