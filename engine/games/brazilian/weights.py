"""Each feature's cost with a full stock, at its last card, and with none. build/fit_weights.py sets the numbers."""

WEIGHTS: dict[str, tuple[int, int, int]] = {
    "card": (23, 43, 59),
    "rank": (-30, -23, -18),  # For each rank above 7.
    "face_down": (353, 756, 368),
    "face_down_squared": (91, 84, 99),
    "turned": (-203, -58, -94),  # A pile whose next card the plan turns up.
    "space": (-76, -54, -58),
    "any_space": (30, -142, -37),
    "king_base": (-45, -104, -102),
    "king_pile": (84, 128, 161),  # A pile that is one sequence from a King.
    "other_base": (185, 123, 2),
    "loose_king": (26, -7, -157),  # A King on other cards.
    "loose_king_on_top": (61, 38, 83),
    "gap": (178, 178, 129),  # A head on a face-up card.
    "gap_over_face_down": (79, 51, 40),
    "gap_depth": (3, -5, 3),
    "gap_over_lower": (6, -6, 9),  # Halves of this for each lower card beneath.
    "near_covered": (
        68,
        61,
        64,
    ),  # Thirds of this for each step by which a card beneath a head is within three of home.
    "head_rank": (19, -4, -14),  # Thirds of this for each rank above 7, for a head that lies on other cards.
    "head_far_and_deep": (
        45,
        49,
        24,
    ),  # Tenths of this for its steps from home, times the cards and gaps that it holds up.
    "parent_unseen": (3, 0, 18),  # For each of a head's parents, as are the next two.
    "parent_beneath": (61, 32, 26),
    "parent_home": (109, 4, 116),
    "no_parent": (-21, -18, 193),  # A head with no parent in sight, but beneath it.
    "rival": (-34, -67, -88),  # For each card in sight of a head's kind, less its parents.
    "suit_repeats": (-19, -18, -3),  # A card of the same suit as the one two before it in a sequence.
    "ready": (-29, -7, -28),  # A top card that could go home.
    "kind_taken": (-60, -68, -93),  # Each kind that has somewhere to go.
    "turned_taken": (-242, -271, -214),  # Thirds of this for each unseen card that has, once the plan turns one up.
    "free_head_taken": (-34, -1, -37),
    "head_taken": (-75, -55, -117),
    "uneven_homes": (-98, -85, -93),  # For each rank between a suit's two foundations.
    "parents_short": (147, 138, 134),  # Parents gone home ahead of the cards that need them.
    "parents_short_squared": (81, 50, 24),
}
