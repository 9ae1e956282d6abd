"""Finding boards that are fair: the player who does not peek has won each, and its win is the solution.

A version's boards never change. They rest on the pinned beam and on the hints, and a test pins them: if the hints are
retuned, the old ones must be kept for this version.
"""

from collections.abc import Iterator, Sequence
from itertools import count, dropwhile
from zlib import crc32

from engine.assist import is_safe
from engine.history import History
from engine.moves import HOME, Move
from engine.play import Board
from engine.position import Position
from engine.rules import Rules
from engine.seeds import candidates
from engine.solver.budget import Budget, Spent, Stop
from engine.solver.deals import pinned_line
from engine.solver.hint import hint
from engine.solver.lines import replay

__all__ = ["SIZES", "boards", "find_board"]

# A board's size is the number of moves that the fair player chose to win it. Safe cards and the finish do not count.
SIZES = (3, 5, 7, 9, 12, 15, 18, 21, 24, 28, 32, 36, 40)
# In Brazilian the cards that go home make lengths uneven, so the first and the sixth are held apart by these.
_LONGEST_FIRST, _SHORTEST_SIXTH = 7, 14
_TRIES = 3  # Starts, ever further from the end of a deal's line.


def boards(rules: Rules, seed: int) -> Iterator[Board]:
    """Those of a run in which none is skipped."""
    return filter(None, (find_board(rules, seed, level) for level in count()))


def find_board(rules: Rules, seed: int, level: int, attempt: int = 0, stop: Stop | None = None) -> Board | None:
    """The board after `level` have been cleared, and `attempt` of its size left. None only if stopped."""
    size, budget = SIZES[min(level, len(SIZES) - 1)], Budget(stop=stop)
    try:
        for deal in candidates(crc32(f"{rules.id} {seed} {level} {attempt}".encode())):
            start = History(rules, deal).position
            line = pinned_line(rules, start, budget)
            board = _near_the_end(rules, deal, start, line, size, budget) if line else None
            if board and _in_proportion(board, level):
                return board
    except Spent:
        pass
    return None


def _near_the_end(
    rules: Rules, deal: int, start: Position, line: list[Move], size: int, budget: Budget
) -> Board | None:
    """Hints keep no memory, so from any point of the fair player's win it wins again in the same way."""
    positions = replay(rules, start, line)
    choices, back = _choices(rules, positions, line), size
    for _ in range(_TRIES):
        back = back * 5 // 4 + 2
        if back > len(choices):
            return None
        begun = choices[-back]
        win = _fair_win(rules, positions[begun], budget)
        if win is None:
            return None
        chosen = _choices(rules, replay(rules, positions[begun], win), win)
        if len(chosen) >= size:
            return Board(deal, (*line[:begun], *win[: chosen[-size]]), tuple(win[chosen[-size] :]))
    return None


def _choices(rules: Rules, positions: Sequence[Position], line: Sequence[Move]) -> list[int]:
    """Where in a winning line the player has to move."""
    choices = []
    for index, (position, move) in enumerate(zip(positions, line, strict=False)):
        if rules.finishing_moves(position):
            break
        if not is_safe(rules, position, move):
            choices.append(index)
    return choices


def _fair_win(rules: Rules, position: Position, budget: Budget) -> list[Move] | None:
    moves: list[Move] = []
    while rules.status(position) != "won":
        if finish := rules.finishing_moves(position):
            return moves + finish
        move = hint(rules, position, stop=budget.over).move
        if budget.over():
            raise Spent
        if move is None:
            return None
        moves.append(move)
        position = rules.apply(position, move)
    return moves


def _in_proportion(board: Board, level: int) -> bool:
    length = len(list(dropwhile(lambda move: move.target == HOME, reversed(board.solution))))
    if level == 0:
        return 1 <= length <= _LONGEST_FIRST
    return length >= _SHORTEST_SIXTH or level < 5
