"""Telling whether a board gives way to a player who does not look.

Its clicks are a rough copy of the window's, so that those can be improved and a seed still gives the same boards.
"""

from collections.abc import Iterator
from functools import cache

from engine.moves import DRAW, HOME, Move
from engine.play.board import Goal
from engine.position import Position
from engine.rules import Rules
from engine.rush.search import gain

_TRIES, _LUCKY = 16, 2  # For each player, and how many of them it may win.
# Whether it takes any click that gains at once, and whether it also clicks the stock and the top cards of runs.
_PLAYERS = (True, False), (True, True), (False, False)


def resists(rules: Rules, start: Position, goal: Goal, target: int, allowance: int, dice: Iterator[int]) -> bool:
    @cache
    def choices(position: Position, greedy: bool, anywhere: bool) -> list[tuple[Position, int]]:
        outcomes = [gain(rules, goal, position, move) for move in clicks(rules, position, anywhere)]
        return [outcome for outcome in outcomes if greedy and outcome[1] > 0] or outcomes

    def meets(greedy: bool, anywhere: bool) -> bool:
        position, need, left = start, target, allowance
        while need > 0 and left and (outcomes := choices(position, greedy, anywhere)):
            position, gained = outcomes[next(dice) % len(outcomes)]
            need, left = need - gained, left - 1
        return need <= 0

    return all(sum(meets(*player) for _ in range(_TRIES)) <= _LUCKY for player in _PLAYERS)


def clicks(rules: Rules, position: Position, anywhere: bool = False) -> list[Move]:
    """Each run goes home, or onto the longest run that it joins, or where it covers least. Ties go to the right."""

    def appeal(move: Move) -> tuple[int, int]:
        if move.target == HOME:
            return 100, 0
        onto, covered = position.tableau[move.target], rules.movable(position, move.target)
        joins = onto and rules.links(onto[-1], position.pile(move.source)[-move.size])
        return covered if joins else -covered, -((move.target - max(move.source, -1)) % (rules.piles + 1))

    places: dict[tuple[int, int], list[Move]] = {}
    for move in sorted(set(rules.legal_moves(position)) - {DRAW}):
        if move.target == HOME or move.size == rules.movable(position, move.source) or (anywhere and move.size == 1):
            places.setdefault((move.source, move.size), []).append(move)
    return [max(moves, key=appeal) for moves in places.values()] + [DRAW] * bool(anywhere and position.stock)
