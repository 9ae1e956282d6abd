"""A guided first game: a few moves of a real deal, and the last few of another. build/make_lessons.py finds them."""

import json

from engine import Action, History, IllegalMove, Move, Rules, parse_action
from engine.coach.puzzle import PuzzlePlay
from game.resources import ASSETS
from game.text import _


class Lesson:
    """Nothing of it is stored."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._chapters = json.loads((ASSETS / "lessons.json").read_text("utf-8"))[rules.id]
        self.length = sum(len(chapter["steps"]) for chapter in self._chapters)
        self.done = 0  # Steps.
        self.next_chapter()

    @property
    def step(self) -> tuple[str, Action] | None:
        """Its name, and what it asks for. None at the end of a chapter."""
        return (self._steps[0][0], parse_action(self._steps[0][1])) if self._steps else None

    @property
    def over(self) -> bool:
        return self.done == self.length

    def next_chapter(self) -> None:
        chapter = self._chapters.pop(0)
        position = History(self.rules, chapter["deal"]).play_text(chapter["moves"]).position
        self.history, self._steps = PuzzlePlay(self.rules, position, closed=False), chapter["steps"]

    def play(self, action: Action) -> None:
        """Raises IllegalMove with the rule, or for a legal move that is not the step's."""
        position = self.history.position
        if isinstance(action, Move):
            self.rules.decide(position, action)
        if not self.step or action != self.step[1]:
            raise IllegalMove(_("That is allowed, but for now make the move that is shown"))
        self.history.play(action)
        self.done += 1
        del self._steps[0]

    def finish(self) -> bool:
        """Send the rest home, if that is all that is left."""
        moves = self.rules.finishing_moves(self.history.position) if self.over else []
        for move in moves:
            self.history.play(move)
        return bool(moves)
