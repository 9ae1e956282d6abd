"""Positions to make boards of. They come from the pinned beam's wins, which never change."""

from collections.abc import Iterator
from itertools import accumulate, takewhile

from engine.cards import KING, Pile
from engine.history import History
from engine.moves import DRAW, HOME, Move
from engine.play.board import Goal
from engine.position import Position
from engine.rules import Rules
from engine.rush.recipes import RECIPES, WASTE_SEEN
from engine.solver.budget import Budget
from engine.solver.deals import pinned_line

Table = tuple[tuple[Move, ...], Position]  # The moves from the deal, and where they lead.

_OPENING = 12  # Moves before a game looks like one in progress.


def tables(rules: Rules, deal: int, goal: Goal, budget: Budget) -> list[Table]:
    """Those of one deal that may suit the goal. All have a stock, unless it is `win`."""
    recipe, start = RECIPES[rules.family], History(rules, deal).position
    if goal == "win" and not recipe.in_runs:
        found = _knotted(rules, start, budget)
    else:
        found = _won_game(rules, start, budget)[_OPENING:]
    if goal == "waste":
        found = [_fanned(rules, *table) for table in found if len(table[1].waste) <= WASTE_SEEN]
    return [
        (moves, position)
        for position, moves in {position: moves for moves, position in reversed(found)}.items()
        if bool(position.stock) != (goal == "win") and 0 < max(map(len, position.tableau)) <= recipe.tallest
    ]


def _won_game(rules: Rules, start: Position, budget: Budget) -> list[Table]:
    line = tuple(pinned_line(rules, start, budget) or ())
    return [(line[:count], position) for count, position in enumerate(accumulate(line, rules.apply, initial=start))]


def _fanned(rules: Rules, moves: tuple[Move, ...], position: Position) -> Table:
    while position.stock and len(position.waste) < WASTE_SEEN:
        moves, position = (*moves, DRAW), rules.apply(position, DRAW)
    return moves, position


def _knotted(rules: Rules, start: Position, budget: Budget) -> list[Table]:
    """The last few cards go home without a thought, unless one lies on a lower card of its suit.

    Only the deal can tie such a knot, and the beam undoes it early. So find one, and play on round it.
    """
    for pile, cards in enumerate(start.tableau):
        knot = cards[:2]
        if len(knot) == 2 and knot[0].suit == knot[1].suit and 10 <= knot[0].rank < knot[1].rank < KING:
            game = list(takewhile(lambda table: table[1].tableau[pile][:2] == knot, _won_game(rules, start, budget)))
            return [table for begun in game[:-40:-8] for table in _round(rules, knot, *begun)]
    return []


def _round(rules: Rules, knot: Pile, moves: tuple[Move, ...], position: Position) -> Iterator[Table]:
    """Always go after the lowest card, and deal when nothing else is left."""

    def advances(move: Move) -> bool:
        if move == DRAW:
            return False
        cards = position.tableau[move.source]
        whole = rules.movable(position, move.source) == move.size < len(cards)
        return cards[-move.size] not in knot and (whole or move.target == HOME)

    def urgency(move: Move) -> tuple[int, bool, Move]:
        cards = position.tableau[move.source]
        return min(card.rank for card in cards), move.target != HOME, move

    while True:
        move = min(filter(advances, rules.legal_moves(position)), key=urgency, default=DRAW)
        if move == DRAW and not position.stock:
            return
        moves, position = (*moves, move), rules.apply(position, move)
        yield moves, position
