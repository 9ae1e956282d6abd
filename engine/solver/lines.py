"""Playing a line through the real rules, and taking the detours out of it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from engine.errors import IllegalMove
from engine.moves import DRAW, HOME, Move
from engine.position import Position
from engine.rules import Rules
from engine.solver.budget import Stop


def replay(rules: Rules, position: Position, moves: Iterable[Move]) -> list[Position]:
    """The position before each move, and the one after the last. Raises IllegalMove."""
    return list(accumulate(moves, rules.apply, initial=position))


def checked(rules: Rules, position: Position, line: Iterable[Move]) -> list[Position]:
    """The same, for a line that must end in a win."""
    positions = replay(rules, position, line)
    if rules.status(positions[-1]) != "won":
        raise IllegalMove("The solver's line does not win")
    return positions


def trim(rules: Rules, position: Position, line: Sequence[Move], hurry: Stop) -> tuple[Move, ...]:
    """A winning line, checked, without the stop-overs of cards that could have waited or gone straight on.

    When `hurry` returns true the line is handed back as it stands: still a win, but perhaps not yet tidy.
    """
    moves, positions = list(line), checked(rules, position, line)
    length = None
    while length != len(moves):
        length = len(moves)
        for first in reversed(range(length)):
            if hurry():
                return tuple(moves)
            for end, shorter in _shortcuts(moves, positions, first):
                try:
                    passed = replay(rules, positions[first], shorter)
                except IllegalMove:
                    continue
                if passed[-1] == positions[end]:
                    moves[first:end], positions[first : end + 1] = shorter, passed
                    break
    return tuple(moves)


def _shortcuts(moves: list[Move], positions: list[Position], first: int) -> Iterator[tuple[int, list[Move]]]:
    """Guesses at fewer moves that do the work of `moves[first:end]`, each with its `end`."""
    if first >= len(moves) or moves[first] == DRAW or moves[first].target == HOME:
        return
    source, perch, size = moves[first]
    depth = len(positions[first].tableau[perch])
    touched: set[int] = set()
    for second in range(first + 1, len(moves)):
        move = moves[second]
        if move.source == perch and len(positions[second].tableau[perch]) - move.size <= depth:
            break
        touched.update(move[:2])
    else:
        return
    if len(positions[second].tableau[perch]) - move.size < depth:
        return  # The cards never move again by themselves.
    between = moves[first + 1 : second]

    def redirected(pile: int) -> list[Move]:
        return [Move(pile if a == perch else a, pile if b == perch else b, n) for a, b, n in between]

    if source not in touched:  # The cards could have waited where they were.
        onward = [] if source == move.target else [Move(source, move.target, move.size)]
        yield second + 1, redirected(source) + onward
    if source != move.target and (move.target not in touched or move.target == HOME):  # Or have gone straight there.
        yield (
            second + 1,
            [Move(source, move.target, size), *(between if move.target == HOME else redirected(move.target))],
        )
