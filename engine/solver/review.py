"""Looking back over a game: where could it still be won?"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.errors import IllegalMove
from engine.history import History
from engine.moves import DRAW, Move
from engine.position import Position
from engine.solver.budget import Budget, Stop
from engine.solver.lines import checked, trim
from engine.solver.search import Verdict, solve

__all__ = ["Review", "last_winnable", "review"]

Line = tuple[Move, ...]
Probe = tuple[int, int]  # A node to search, and how many positions to give it.

_FIRST_EFFORT = 2000
_PAUSE = 0.1  # Seconds between snapshots.


class Review(NamedTuple):
    verdicts: tuple[Verdict | None, ...]  # One for each of `History.steps`; None until it has been looked at.
    last_win: int | None  # The last step of the standing line from which a win was found.
    line: Line  # That win.


def review(history: History, *, seconds: float = 10, stop: Stop | None = None) -> Iterator[Review]:
    """What is known so far, again and again. The last is final, and comes early if nothing is left unknown."""
    budget, tidying = _budgets(seconds, stop)
    game = _Game(history)
    pause, shown = Budget(_PAUSE), None
    for _ in game.search(budget, game.branches):
        if pause.over() and (now := game.review(tidying)) != shown:
            shown = now
            yield now
            pause = Budget(_PAUSE)
    final = game.review(tidying)
    yield final._replace(verdicts=tuple(verdict or "unknown" for verdict in final.verdicts))


def last_winnable(history: History, *, seconds: float = 5, stop: Stop | None = None) -> int | None:
    """How many undos lead back to the last position from which a win is found: 0 for this one, None for none."""
    budget, _ = _budgets(seconds, stop)
    game = _Game(history)
    for _ in game.search(budget, []):
        pass
    depth = game.last_win()
    return None if depth is None else history.move_count - depth


def _budgets(seconds: float, stop: Stop | None) -> tuple[Budget, Budget]:
    """For searching, and a little longer for trimming the last line."""
    return Budget(seconds - min(seconds / 5, 0.2), stop=stop), Budget(seconds - 0.02, stop=stop)


class _Game:
    """The different positions of a game as numbered nodes, joined by the moves played, and what is known of them."""

    def __init__(self, history: History) -> None:
        self._rules = history.rules
        numbers: dict[Position, int] = {}
        self._nodes = [numbers.setdefault(step.position, len(numbers)) for step in history.steps]
        self._positions = list(numbers)
        self._onward: list[dict[int, Move]] = [{} for _ in numbers]
        self._back: list[dict[int, Move]] = [{} for _ in numbers]
        for number, entry in enumerate(history.entries, 1):
            if isinstance(entry.action, Move):
                before, after = self._nodes[number - 1], self._nodes[number]
                self._onward[before][after] = self._back[after][before] = entry.action
        self._standing = [0, *history.standing()]
        self._trunk = [self._nodes[step] for step in self._standing]
        self.branches = [[self._nodes[step] for step in steps] for steps in _undone(history, self._standing)]

        self._verdicts: list[Verdict | None] = [None] * len(numbers)
        self._effort = [0] * len(numbers)
        self._wins: dict[int, tuple[Line, int | None]] = {}  # Moves, and the node whose win goes on from them.
        self._trimmed: dict[int, Line] = {}
        for node, position in enumerate(self._positions):
            if position.cards_home == len(history.pack):
                self._won(node, ())

    def last_win(self) -> int | None:
        """How many standing moves led to it."""
        return max((depth for depth, node in enumerate(self._trunk) if node in self._wins), default=None)

    def review(self, budget: Budget) -> Review:
        verdicts = tuple(self._verdicts[node] for node in self._nodes)
        depth = self.last_win()
        if depth is None:
            return Review(verdicts, None, ())
        node = self._trunk[depth]
        if node not in self._trimmed:
            self._trimmed[node] = trim(self._rules, self._positions[node], self._line(node), budget.over)
        return Review(verdicts, self._standing[depth], self._trimmed[node])

    def search(self, budget: Budget, branches: list[list[int]]) -> Iterator[None]:
        """Yields after each search. The standing line gets twice the effort of all the branches together."""
        plans = [self._plan([self._trunk]), self._plan(branches)]
        spent = {0: 0, 1: 0}
        while spent and not budget.over():
            turn = min(spent, key=spent.__getitem__)
            probe = next(plans[turn], None)
            if probe is None:
                del spent[turn]
                continue
            node, effort = probe
            verdict, line, searched = solve(self._rules, self._positions[node], positions=effort, stop=budget.over)
            spent[turn] += searched * (1 + turn)
            self._effort[node] = effort
            if verdict == "winnable":
                self._won(node, line)
                self._carry(node, budget)
            elif verdict == "lost":
                self._lost(node)
            else:
                self._verdicts[node] = verdict
            yield

    def _plan(self, paths: list[list[int]]) -> Iterator[Probe]:
        """Rounds of growing effort. Along any path the winnable nodes come first and the lost ones last."""
        effort = _FIRST_EFFORT
        while paths := [path for path in map(self._undecided, paths) if path]:
            for path in paths:
                yield from self._edge(path[::-1], "lost", effort)
                # A win can be easier to find late than early, and then settles all that came before.
                rest = self._undecided(path)
                yield from self._edge(rest[len(rest) // 2 :][:1], "winnable", effort)
                yield from self._edge(self._undecided(path), "winnable", effort)
                for node in self._undecided(path):
                    self._verdicts[node] = "unknown"
            effort *= 3

    def _edge(self, path: Sequence[int], verdict: Verdict, effort: int) -> Iterator[Probe]:
        """Find how far the verdict holds from the start of the path: in growing strides, since failures cost most."""
        low, high, stride = -1, len(path), 1
        while high - low > 1:
            at = min(low + stride, (low + high) // 2)
            if self._undecided([path[at]]) and self._effort[path[at]] < effort:
                yield path[at], effort
            if self._verdicts[path[at]] == verdict:
                low, stride = at, stride * 4
            else:
                high = at

    def _undecided(self, path: list[int]) -> list[int]:
        return [node for node in path if self._verdicts[node] in (None, "unknown")]

    def _won(self, node: int, line: Line) -> None:
        """Whatever led to a winnable position is winnable."""
        self._wins[node] = line, None
        queue = deque([node])
        while queue:
            node = queue.popleft()
            self._verdicts[node] = "winnable"
            for earlier, move in self._back[node].items():
                if earlier not in self._wins:
                    self._wins[earlier] = (move,), node
                    queue.append(earlier)

    def _lost(self, node: int) -> None:
        """Whatever follows a lost position is lost."""
        stack = [node]
        while stack:
            node = stack.pop()
            self._verdicts[node] = "lost"
            stack += [later for later in self._onward[node] if self._verdicts[later] != "lost"]

    def _line(self, start: int) -> Line:
        moves: list[Move] = []
        node: int | None = start
        while node is not None:
            part, node = self._wins[node]
            moves += part
        return tuple(moves)

    def _carry(self, node: int, budget: Budget) -> None:
        """A win often survives the next move played: that move was in it anyway, or can be taken back."""
        stack = [node]
        while stack and not budget.over():
            node = stack.pop()
            line = self._line(node)
            for later in self._undecided(list(self._onward[node])):
                move = self._onward[node][later]
                guesses = [] if move == DRAW else [(Move(move.target, move.source, move.size), *line)]
                if move in line:
                    at = line.index(move)
                    guesses.insert(0, line[:at] + line[at + 1 :])
                for guess in guesses:
                    if later not in self._wins and self._is_win(later, guess):
                        self._won(later, guess)
                        stack.append(later)

    def _is_win(self, node: int, line: Line) -> bool:
        try:
            checked(self._rules, self._positions[node], line)
        except IllegalMove:
            return False
        return True


def _undone(history: History, standing: list[int]) -> Iterator[list[int]]:
    """The steps reached by moves that no longer stand, as paths, the latest first."""
    covered = set(standing)
    for step in reversed(history.steps):
        number, path = step.line, []
        while number not in covered:
            covered.add(number)
            path.append(number)
            number = history.steps[number - 1].line
        if path:
            yield path[::-1]
