"""How long the cards' own movements take, in seconds at normal speed, and the curve on which they slow down.

An ornament, a fade or a message keeps its time beside its drawing.
"""

SHIFT = 0.16  # A card making room in its own pile.
MOVE_NEAR, MOVE_FAR = 0.12, 0.30
MOVE = 0.22  # What the next beat allows for a move.
FLIP = 0.24
LIFT = 0.07
SETTLE = 0.14
SHAKE = 0.3
TRAIL = 0.012  # Between the cards of a run in flight.
LAY_OUT = 0.006  # Between the cards of a game in progress being laid out again.
BOARD, SWEEP = 0.56, 1.2  # In Rush: laying out a board, and its automatic finish.
DEAL_GAP, LONGEST_DEAL = 0.055, 1.2
GLOW_LEAD = 0.3  # An emptied pile glows alone before its card sets off.
REFILL = 0.46
RUN_TRAIL, RUN = 0.03, 0.55
AUTO_GAP, AUTO_FASTEST = 0.22, 0.05  # Chained automatic moves speed up.
SHOWN_GAP = 0.25  # Between the moves of a winning line that is being shown.
READING = 0.7  # Of a banner, in a replay.
DOUBLE_CLICK = 0.4


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3
