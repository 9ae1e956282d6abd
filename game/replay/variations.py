"""The variations that have been tried on a deal. The journal keeps them, apart from any game."""

from collections.abc import Iterator
from contextlib import suppress

from engine import GameError, History, Move, Position, parse_action
from engine.position import packed, unpacked
from game.store import Journal

Line = tuple[Move, ...]
LONGEST = 100  # Moves. The journal's rows must stay short.


class Variations:
    """They go by the position that they leave from, so they show in either view, and in any game that met it."""

    def __init__(self, game: History, journal: Journal) -> None:
        self._rules, self._journal, self._deal = game.rules, journal, (game.rules.id, str(game.deal))
        # For each such position: every line and every start of one, the oldest first, with where it leads.
        self.lines: dict[Position, dict[Line, Position]] = {}
        # The rows are numbered as they were made, and a dropped one has 0. One that is damaged is passed over.
        rows = journal.notes("variations", "game = ? AND deal = ?", *self._deal)
        latest = {row[2:4]: row[4] for row in rows if row[:2] == self._deal and isinstance(row[4], int)}
        self._number = max(latest.values(), default=0)
        for root, moves in sorted(filter(latest.get, latest), key=latest.__getitem__):
            with suppress(GameError, ValueError, TypeError, AttributeError):
                line = tuple(move for move in map(parse_action, moves.split()) if isinstance(move, Move))
                self._add(unpacked(root, game.position), line)

    def after(self, root: Position, line: Line) -> list[Line]:
        """The lines that go one move further."""
        return [other for other in self.lines.get(root, ()) if other and other[:-1] == line]

    def tree(self, root: Position, line: Line = (), depth: int = 0) -> Iterator[tuple[Line, int]]:
        """As a book has them: a move, then those tried in its place, set in by one more, and then how it went on."""
        if following := self.after(root, line):
            yield following[0], depth
            for other in following[1:]:
                yield other, depth + 1
                yield from self.tree(root, other, depth + 1)
            yield from self.tree(root, following[0], depth)

    def keep(self, root: Position, line: Line) -> None:
        for new in self._add(root, line):
            self._number += 1
            self._note(root, new, self._number)

    def drop(self, root: Position, line: Line) -> None:
        """With all that follows it."""
        for other in [other for other in self.lines[root] if other[: len(line)] == line]:
            del self.lines[root][other]
            self._note(root, other, 0)

    def _add(self, root: Position, line: Line) -> list[Line]:
        """Gives those of its starts that are new."""
        known = self.lines.setdefault(root, {(): root})
        new = [line[:end] for end in range(1, len(line) + 1) if line[:end] not in known]
        for start in new:
            known[start] = self._rules.apply(known[start[:-1]], start[-1])
        return new

    def _note(self, root: Position, line: Line, number: int) -> None:
        self._journal.note("variations", (*self._deal, packed(root), " ".join(map(str, line)), number))
