"""The analysis board: trying other moves from any point of a replay, with the coach's best few beside them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from engine import IllegalMove, Move, Position
from engine.play import Reel
from game.play import jobs
from game.play.ports import Handler, Urgency
from game.play.services import Services
from game.replay.variations import LONGEST, Line, Variations
from game.replay.viewing import Viewing
from game.store import Cards
from game.text import _

if TYPE_CHECKING:
    from engine.coach.candidates import Candidate


class Row(NamedTuple):
    """A move in the list of variations."""

    frame: int  # The index of the one that its variation leaves from.
    root: Position
    line: Line
    depth: int


class Analysis:
    """A variation shows whatever cards it turns up, so all of this is help."""

    def __init__(self, viewing: Viewing, services: Services) -> None:
        self._viewing, self._services, self._topic = viewing, services, f"analysis {id(self)}"
        self.variations = Variations(viewing.record.history, services.journal)
        self._found: dict[Position, list[Candidate]] = {}
        self._asked: Position | None = None
        self._rows: dict[Reel, list[Row]] = {}

    @property
    def root(self) -> Position:
        return self._viewing.playback.position

    @property
    def line(self) -> Line:
        """The variation on the table, as far as it has come. It is empty on the game's own line."""
        side = self._viewing.side
        return side.moves if side else ()

    @property
    def candidates(self) -> list[Candidate] | None:
        """None until they have been found. On the game's own line, none has more than the graph gives."""
        found, most = self._found.get(self._viewing.position), self._viewing.chance
        if not found or self.line or most is None:
            return found
        return [candidate._replace(chance=min(candidate.chance, most)) for candidate in found]

    def chance_at(self, position: Position) -> float | None:
        """Of a position that has been looked at."""
        found = self._found.get(position)
        return None if found is None else found[0].chance if found else float(not any(position.tableau))

    def rows(self) -> list[Row]:
        """Every variation that leaves this view of the game, in order."""
        reel, variations = self._viewing.playback.reel, self.variations
        if reel not in self._rows:
            steps = enumerate(reel.record.history.steps) if variations.lines else ()
            roots = {step.position: index for index, step in steps if step.position in variations.lines}
            self._rows[reel] = [Row(at, root, *row) for root, at in roots.items() for row in variations.tree(root)]
        return self._rows[reel]

    def open(self, then: Handler = lambda: None) -> None:
        """A better line that is on the table becomes a variation."""

        def agreed() -> None:
            if not marked:  # A stray click on a card is enough to come here.
                self._services.announcer.say(_("The analysis board marks this deal as helped"))
            viewing.playback.playing = False
            viewing.layer = "analysis"
            if viewing.moment:
                self._keep()
                self.go(self.line)
            then()

        viewing = self._viewing
        marked = viewing.layer == "analysis" or self._services.journal.is_marked(Cards.of(viewing.record))
        if viewing.layer == "analysis":
            agreed()
        else:
            self._services.help.take(viewing.record.history, _("Analyse this game?"), agreed)

    def close(self) -> None:
        self._services.jobs.cancel(self._topic)

    def follow(self) -> None:
        """Have the best moves found for the position on the table."""
        viewing, position = self._viewing, self._viewing.position
        wanted = viewing.layer == "analysis" and not viewing.playback.playing
        if wanted and position != self._asked and position not in self._found:
            self._asked, job = position, (jobs.candidates, viewing.record.rules.id, position)
            answer = partial(self._found.__setitem__, position)
            self._services.jobs.ask(self._topic, *job, answer=answer, urgency=Urgency.SOON)

    def attempt(self, move: Move) -> None:
        """The game's own move just steps on. Raises IllegalMove."""
        viewing = self._viewing
        viewing.record.rules.decide(viewing.position, move)
        if len(self.line) >= LONGEST:
            raise IllegalMove(_("A variation can go no further. Use Play from here"))
        played = viewing.history.entries[viewing.playback.index :][:1]
        if not self.line and played and played[0].action == move:
            viewing.leave_side()
            viewing.playback.step(1)
        else:
            self.open(partial(self._play, move))

    def go(self, line: Line, index: int | None = None) -> None:
        """To a variation from that frame, or from this one."""
        self._viewing.branch(self._viewing.playback.index if index is None else index, line)
        if not line:
            self._viewing.leave_side()

    def step(self, way: int) -> Handler | None:
        """Along the variation."""
        if way < 0:
            return self._take_back
        return next((partial(self._play, line[-1]) for line in self.variations.after(self.root, self.line)), None)

    def switch(self, way: int) -> Handler | None:
        """To another move that was tried in place of the last; or, from the game, into a variation."""
        others = self.variations.after(self.root, self.line[:-1])
        if self.line not in others:
            return partial(self.go, others[0]) if others else None
        return partial(self.go, others[(others.index(self.line) + way) % len(others)]) if len(others) > 1 else None

    def drop(self) -> None:
        """The last move, and all that was tried after it."""
        self.variations.drop(self.root, self.line)
        self._rows.clear()
        self._take_back()

    def _play(self, move: Move) -> None:
        side = self._viewing.side or self._viewing.branch(self._viewing.playback.index)
        side.play(move)
        self._keep()

    def _keep(self) -> None:
        self.variations.keep(self.root, self.line)
        self._rows.clear()

    def _take_back(self) -> None:
        if side := self._viewing.side:
            side.take_back()
            if not side.moves:
                self._viewing.leave_side(show=False)
