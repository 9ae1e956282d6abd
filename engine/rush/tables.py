"""Positions to make boards of. They come from the pinned beam's wins, which never change."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, takewhile

from engine.cards import KING, Pile
from engine.history import History
from engine.moves import DRAW, HOME, Move
from engine.play.board import Goal
from engine.position import Position
from engine.rules import WASTE_SEEN, Rules
from engine.solver.budget import Budget
from engine.solver.deals import pinned_line

Table = tuple[tuple[Move, ...], Position]  # The moves from the deal, and where they lead.

_OPENING = 12  # Moves before a game looks like one in progress.
_LOOSENINGS, _LOOSE_MOVES = 3, 8  # Ways to put off finishing each run, and their length.


def tables(rules: Rules, deal: int, goal: Goal, dice: Iterator[int], budget: Budget) -> list[Table]:
    """Those of one deal that may suit the goal. All have a stock, unless it is `win`."""
    start = History(rules, deal).position
    if goal == "win" and rules.foundations:
        found = _knotted(rules, start, budget)
    else:
        found = _won_game(rules, start, budget)[_OPENING:]
    if goal == "run":
        ripe = [table for table, (_, after) in pairwise(found) if after.stock and after.runs_home > table[1].runs_home]
        found = [loose for table in ripe * _LOOSENINGS for loose in _loosened(rules, *table, dice)]
    if goal == "win" and not rules.foundations:
        # The beam always ends by unwrapping its runs. So start from its last few tables, and tangle the suits.
        ends = [table for table in found if not table[1].stock and 0 < 4 * rules.decks - table[1].runs_home <= 3]
        found = [loose for table in ends * _LOOSENINGS for loose in _loosened(rules, *table, dice)]
    if goal == "waste":
        found = [_fanned(rules, *table) for table in found if len(table[1].waste) <= WASTE_SEEN]
    ways = {position: moves for moves, position in reversed(found)}
    return [(moves, position) for position, moves in ways.items() if bool(position.stock) != (goal == "win")]


def _won_game(rules: Rules, start: Position, budget: Budget) -> list[Table]:
    line = tuple(pinned_line(rules, start, budget) or ())
    return [(line[:count], position) for count, position in enumerate(accumulate(line, rules.apply, initial=start))]


def _loosened(rules: Rules, moves: tuple[Move, ...], position: Position, dice: Iterator[int]) -> Iterator[Table]:
    """The beam is so tidy that its runs end in a move or two. So leave one unfinished, and play a little worse."""

    def appeal(move: Move) -> int:
        splits = move.size < rules.movable(position, move.source)
        evens = len(position.tableau[move.source]) - move.size - len(position.tableau[move.target])
        return 6 * splits + evens + next(dice) % 12

    for _ in range(_LOOSE_MOVES):
        legal = sorted((move for move in rules.legal_moves(position) if move.source >= 0), key=appeal, reverse=True)
        move = next((move for move in legal if rules.apply(position, move).homes == position.homes), None)
        if not move:
            return
        moves, position = (*moves, move), rules.apply(position, move)
        yield moves, position


def _fanned(rules: Rules, moves: tuple[Move, ...], position: Position) -> Table:
    """With as many cards in the waste as can be seen."""
    while position.stock and len(position.waste) < WASTE_SEEN:
        moves, position = (*moves, DRAW), rules.apply(position, DRAW)
    return moves, position


def _knotted(rules: Rules, start: Position, budget: Budget) -> list[Table]:
    """The last few cards go home without a thought, unless one lies on a lower card of its suit.

    Only the deal can tie such a knot, and the beam undoes it early. So find one, and play on round it.
    """
    pile = next((pile for pile, cards in enumerate(start.tableau) if _is_knot(cards[:2])), None)
    if pile is None:
        return []
    knot = start.tableau[pile][:2]
    game = list(takewhile(lambda table: table[1].tableau[pile][:2] == knot, _won_game(rules, start, budget)))
    return [table for begun in game[:0:-6][:5] for table in _played_round(rules, knot, *begun)]


def _is_knot(cards: Pile) -> bool:
    """A King would simply go to a space."""
    return len(cards) == 2 and cards[0].suit == cards[1].suit and 10 <= cards[0].rank < cards[1].rank < KING


def _played_round(rules: Rules, knot: Pile, moves: tuple[Move, ...], position: Position) -> Iterator[Table]:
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
