"""Telling whether a board gives way to a player who does not look.

Its clicks are a rough copy of the window's, so that those can be improved and a seed still gives the same boards.
"""

from collections.abc import Iterator

from engine.moves import DRAW, HOME, Move
from engine.play.board import Goal
from engine.position import Position
from engine.rules import Rules
from engine.rush.search import gain

_TRIES = 16
_LUCKY = 2  # How many of them each player may win.


def resists(rules: Rules, start: Position, goal: Goal, target: int, allowance: int, dice: Iterator[int]) -> bool:
    """Against one who takes any click that gains at once, and one who clicks at random. Neither wastes a draw."""
    known: dict[Position, list[tuple[Position, int]]] = {}

    def meets(greedy: bool) -> bool:
        position, need = start, target
        for _ in range(allowance):
            if position not in known:
                known[position] = [gain(rules, goal, position, move) for move in clicks(rules, position)]
            options = [option for option in known[position] if greedy and option[1] > 0] or known[position]
            if not options:
                break
            position, gained = options[next(dice) % len(options)]
            need -= gained
            if need <= 0:
                return True
        return False

    for greedy in True, False:
        met = 0
        for _ in range(_TRIES):
            met += meets(greedy)
            if met > _LUCKY:
                return False
    return True


def clicks(rules: Rules, position: Position) -> list[Move]:
    """For each pile, its top card home, or else its whole run to the best place: on its own kind, and to the right."""

    def appeal(move: Move) -> tuple[int, int]:
        if move.target == HOME:
            return 2, 0
        onto = position.tableau[move.target]
        joins = bool(onto) and rules.links(onto[-1], position.pile(move.source)[-move.size])
        return joins, -((move.target - max(move.source, -1)) % (rules.piles + 1))

    places: dict[int, list[Move]] = {}
    for move in rules.legal_moves(position):
        if move != DRAW and (move.target == HOME or move.size == rules.movable(position, move.source)):
            places.setdefault(move.source, []).append(move)
    return [max(places[source], key=appeal) for source in sorted(places)]
