"""A guided first game: a few moves of a real deal, and the last few of another. build/make_lessons.py finds them."""

import json
import math

from engine import Action, History, IllegalMove, Move, Rules, parse_action
from engine.play import Board, Record, Series, Turn
from game.modes.classic import Classic
from game.play.mode import Aid, Mode
from game.play.services import Origin, Services
from game.resources import ASSETS
from game.store import GameRow
from game.text import N_, _


class Lesson(Mode):
    """Each chapter is a board, on which only the moves that are shown can be made."""

    id = "lesson"
    name = N_("Lesson")
    aids = frozenset[Aid]({"undo"})
    aside, listed, scored = True, False, False

    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(record, services)
        self.pause_after = math.inf
        self._chapters = json.loads((ASSETS / "lessons.json").read_text("utf-8"))[record.rules.id]

    @classmethod
    def start(cls, services: Services, rules: Rules) -> None:
        """One that was left goes on."""
        services.preferences.put_lesson_away(rules.family)
        if rows := services.journal.unfinished_series(cls.id, rules):
            services.resume(rows[0].id)
        else:
            services.play(Series(cls.id, rules, 0), Origin(practice=True))

    @property
    def step(self) -> tuple[str, Action] | None:
        """Its name, and what it asks for. None at the end of a chapter."""
        left = self._chapters[len(self.record.rounds) - 1]["steps"][len(self.record.history.entries) :]
        return (left[0][0], parse_action(left[0][1])) if left else None

    @property
    def share_done(self) -> float:
        steps = sum(len(chapter["steps"]) for chapter in self._chapters)
        return min(sum(len(round.history.entries) for round in self.record.rounds) / steps, 1)

    def next_board(self) -> Board:
        chapter = self._chapters[len(self.record.rounds)]
        way = History(self.record.rules, chapter["deal"]).play_text(chapter["moves"])
        return Board(way.deal, tuple(way.move_at(number)[1] for number in way.standing()), goal=None)

    def check(self, action: Action) -> None:
        """A move that the rules forbid is refused in their words."""
        if isinstance(action, Move):
            self.record.rules.decide(self.record.history.position, action)
        if not self.step or action != self.step[1]:
            raise IllegalMove(_("That is allowed, but for now make the move that is shown"))

    def finish(self, history: History) -> list[Move]:
        return [] if self.step else history.rules.finishing_moves(history.position)

    def verdict(self) -> Turn | None:
        if not self.record.rounds or self.step or self.finish(self.record.history):
            return None
        return Turn.END if len(self.record.rounds) == len(self._chapters) else Turn.MET

    def follow(self, row: GameRow) -> bool:
        Classic.new_deal(self.services, row.rules)
        return True
