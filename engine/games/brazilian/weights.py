"""Each feature's cost with a full stock, at its last card, and with none. build/fit_weights.py sets the numbers."""

WEIGHTS: dict[str, tuple[int, int, int]] = {
    "card": (70, 45, 17),
    "rank": (-11, -9, -7),  # For each rank above 7.
    "face_down": (417, 302, 350),
    "face_down_squared": (20, 38, 40),
    "turned": (-264, -417, -398),  # A pile whose next card the plan turns up.
    "space": (-65, -83, -26),
    "any_space": (-41, 41, 33),
    "king_base": (-115, -140, -116),
    "king_pile": (64, 98, 103),  # A pile that is one sequence from a King.
    "other_base": (117, -44, -81),
    "loose_king": (-121, -104, -180),  # A King on other cards.
    "king_depth": (9, 15, 3),  # For each face-down card and gap beneath it.
    "loose_king_on_top": (112, 69, 42),
    "gap": (117, 88, 82),  # A head on a face-up card.
    "gap_over_face_down": (34, 15, 20),
    "gap_depth": (1, 11, 12),
    "gap_over_own_suit": (-60, -3, 16),  # If a lower card of its suit is beneath.
    "gap_over_low_cards": (21, 14, 12),  # Twelfths of this for each rank below King of each card beneath.
    "parent_unseen": (3, -31, -45),  # For each of a head's parents, as are the next three.
    "parent_beneath": (26, -24, -58),
    "parent_home": (82, 48, 52),
    "parent_home_depth": (-7, -9, -12),
    "no_parent": (70, 80, 102),  # A head with no parent in sight, but beneath it.
    "rival": (5, -38, -33),  # For each card in sight of a head's kind, less its parents.
    "twin_beneath": (66, 28, 18),
    "suit_repeats": (-30, -35, -30),  # A card of the same suit as the one two before it in a sequence.
    "ready": (-10, -55, -65),  # A top card that could go home.
    "kind_taken": (17, -19, -51),  # Each kind that has somewhere to go.
    "free_head_taken": (54, -20, -12),
    "head_taken": (-30, -56, -46),
    "uneven_homes": (-15, -23, -26),  # For each rank between a suit's two foundations.
    "parents_short": (46, 41, 49),  # Parents gone home ahead of the cards that need them.
    "parents_short_squared": (9, 26, 23),
}
