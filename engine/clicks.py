"""Where a click sends cards. It goes only by the cards that can be seen."""

from collections.abc import Callable, Iterator

from engine.assist import is_safe
from engine.cards import ACE, KING
from engine.moves import HOME, WASTE, Move
from engine.position import Position
from engine.rules import Rules


def best_move(
    rules: Rules,
    position: Position,
    source: int,
    size: int,
    hinted: Callable[[], Move | None] = lambda: None,
    homeward: bool = False,
) -> Move | None:
    """For cards that can be picked up: home, the longest run, a space, or any card. None if it has to be dragged.

    `hinted` is asked only about an Ace with no better place than a King. With `homeward`, a card that can go home does.
    """
    cards = position.pile(source)

    def appeal(move: Move) -> tuple[int, int, int]:
        onto = position.tableau[move.target]
        # Ties go to the next pile on the right, so that clicking again tries the other place.
        nearness = -((move.target - max(source, -1)) % (rules.piles + 1))
        if not onto:  # A space is better than a stranger, which locks a run in, if going there uncovers a card.
            return 1 if size < len(cards) else 0, 0, nearness
        if rules.links(onto[-1], cards[-size]):
            return 2, rules.movable(position, move.target), nearness
        # Covering a run with a stranger locks it in, so cover the least.
        return 1, -rules.movable(position, move.target), nearness

    targets = list(rules.targets(position, source, size))
    moves = [Move(source, target, size) for target in targets if target != HOME]
    best = max((move for move in moves if not _parks_an_ace(rules, position, move)), key=appeal, default=None)
    if HOME in targets:
        home = Move(source, HOME)
        kept = best and not (homeward or is_safe(rules, position, home)) and _gives_a_place(rules, position, best)
        return best if kept else home
    if best or not moves:
        return best
    hint = hinted()
    return hint if hint in moves else None


def _gives_a_place(rules: Rules, position: Position, move: Move) -> bool:
    """Whether another card could then be built on it. One that is in a sequence, or only changes spaces, goes home."""
    cards = position.pile(move.source)
    if rules.movable(position, move.source) > 1 or (len(cards) == 1 and not position.tableau[move.target]):
        return False
    turns = position.hidden[move.source] == len(cards) - 1
    others = _whole_runs(rules, rules.apply(position, move))
    return any(other.target == move.target and not (turns and other.source == move.source) for other in others)


def _parks_an_ace(rules: Rules, position: Position, move: Move) -> bool:
    """Whether it puts an Ace on a King, and neither plays the waste, empties a pile, nor frees a move."""
    cards, onto = position.pile(move.source), position.tableau[move.target]
    if cards[-move.size].rank != ACE or not onto or onto[-1].rank != KING:
        return False
    if move.source == WASTE or move.size == len(cards):
        return False
    if move.size < rules.movable(position, move.source):
        return True
    # Moving the Ace on again, or putting a King on it, is no gain.
    others = _whole_runs(rules, rules.apply(position, move))
    return not any(move.source in other[:2] and move.target not in other[:2] for other in others)


def _whole_runs(rules: Rules, position: Position) -> Iterator[Move]:
    """The moves onto piles that split no run."""
    return (
        move
        for move in rules.legal_moves(position)
        if move.target >= 0 and move.size == rules.movable(position, move.source)
    )
