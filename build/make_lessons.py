"""Finds real deals that teach each game, and the boards that a first Rush opens with.

`PYTHONPATH=. python build/make_lessons.py` writes assets/lessons.json and assets/warm_ups.json.

A step is a name, whose words are in game/text/lessons.py, and a test of the move that it asks for.
"""

import json
from collections.abc import Callable, Sequence
from itertools import count

from selfplay import ROOT

from engine import DRAW, GAMES, HOME, UNDO, WASTE, Card, History, Move, Position, Rules
from engine.cards import ACE, KING
from engine.clicks import best_move
from engine.events import Refilled, Turned
from engine.rush.generator import find_board
from engine.solver.budget import Budget
from engine.solver.deals import pinned_line
from game.cli.rush import board_json


class Tried:
    """A legal move, with the words to say what kind it is."""

    def __init__(self, rules: Rules, position: Position, move: Move) -> None:
        self.move, self.before, self.events = move, position, rules.decide(position, move)
        self.after = rules.apply(position, move)
        self.card: Card | None = None if move == DRAW else position.pile(move.source)[-move.size]
        self.onto = position.tableau[move.target][-1] if move.target >= 0 and position.tableau[move.target] else None
        self.links = bool(self.card and self.onto and rules.links(self.onto, self.card))
        self.ranks = (self.card.rank, self.onto.rank) if self.card and self.onto else None
        self.plain = move.source >= 0 and self.ranks is not None and self.ranks[0] + 1 == self.ranks[1]
        self.turns = any(isinstance(event, Turned) for event in self.events)
        self.refill = next((event.source for event in self.events if isinstance(event, Refilled)), None)
        self.by_click = move == DRAW or best_move(rules, position, move.source, move.size) == move
        self.waste_plays = any(other.source == WASTE for other in rules.legal_moves(position))
        self.forced = list(rules.legal_moves(position)) == [move]
        self.ace_shows = any(cards[-1].rank == ACE for cards in position.tableau if cards)


Step = tuple[str, Callable[[Tried], bool] | None]  # With no test, it is an undo.
OPENINGS: dict[str, Sequence[Step]] = {
    "brown-recluse": (
        ("join", lambda t: t.plain and t.links and t.refill is not None),
        ("run", lambda t: t.plain and t.move.size == 2),
        ("wrap", lambda t: t.move.source >= 0 and t.ranks == (KING, ACE)),
        ("stock", lambda t: t.move == DRAW),
        ("hurry_waste", lambda t: t.move == DRAW and t.waste_plays),
        ("undo_waste", None),
        ("waste", lambda t: t.move.source == WASTE and t.ranks is not None and t.ranks[0] + 1 == t.ranks[1]),
        ("stock_again", lambda t: t.move == DRAW),
        ("refill", lambda t: t.plain and t.refill == WASTE and not t.waste_plays),
    ),
    "brazilian": (
        ("build", lambda t: t.plain and t.turns),
        ("sequence", lambda t: t.plain and t.move.size == 2 and t.turns),
        ("clear", lambda t: t.plain and not t.after.tableau[t.move.source]),
        ("king", lambda t: t.move.target >= 0 and not t.onto and t.turns),
        ("hurry_row", lambda t: t.move == DRAW and t.ace_shows),
        ("undo_row", None),
        ("ace", lambda t: t.move.target == HOME and bool(t.card and t.card.rank == ACE)),
        ("two", lambda t: t.move.target == HOME and bool(t.card and t.card.rank == 2)),
        ("row", lambda t: t.move == DRAW and t.forced),
    ),
}
ENDINGS: dict[str, Sequence[Step]] = {
    "brown-recluse": (
        ("unwrap", lambda t: t.move.target >= 0 and not t.onto and t.move.size < len(t.before.pile(t.move.source))),
        ("gather", lambda t: t.links and t.after.runs_home == t.before.runs_home),
        ("finish", lambda t: not any(t.after.tableau)),
    ),
    "brazilian": (
        ("last_cards", lambda t: t.move != DRAW and t.turns),
        ("last_cards_again", lambda t: t.move != DRAW and t.turns),
        ("last_card", lambda t: bool(GAMES["brazilian"].finishing_moves(t.after)) and t.turns),
    ),
}


def followed(game: History, steps: Sequence[Step]) -> list[tuple[str, str]] | None:
    """The moves that make those steps in turn, each of which a single click would make."""
    if not steps:
        return []
    (name, test), rules = steps[0], game.rules
    tried = (Tried(rules, game.position, move) for move in rules.legal_moves(game.position))
    for action in [t.move for t in tried if t.by_click and test(t)] if test else [UNDO]:
        later = game.upto(len(game.entries))
        later.play(action)
        if (rest := followed(later, steps[1:])) is not None:
            return [(name, str(action)), *rest]
    return None


def chapters(rules: Rules) -> list[dict[str, object]]:
    deal, opening = next((n, s) for n in count(1) if (s := followed(History(rules, n), OPENINGS[rules.id])))
    for last in count(1):
        game = History(rules, last)
        for move in pinned_line(rules, game.position, Budget()) or ():
            game.play(move)
            if not game.position.stock and (ending := followed(game, ENDINGS[rules.id])):
                return [
                    {"deal": deal, "moves": "", "steps": opening},
                    {"deal": last, "moves": game.notation, "steps": ending},
                ]
    raise AssertionError


def warm_up(rules: Rules) -> dict[str, object]:
    """The barest table of a few first boards. No run has their seeds."""
    firsts = filter(None, (find_board(rules, -seed, 0) for seed in range(1, 21)))
    return board_json(min(firsts, key=lambda board: (board.target < 2, sum(map(len, board.position(rules).tableau)))))


def main() -> None:
    lessons = {family: chapters(GAMES[family]) for family in OPENINGS}
    (ROOT / "assets" / "lessons.json").write_text(json.dumps(lessons) + "\n", "utf-8")
    warm_ups = {game: warm_up(rules) for game, rules in GAMES.items()}
    (ROOT / "assets" / "warm_ups.json").write_text(json.dumps(warm_ups) + "\n", "utf-8")


if __name__ == "__main__":
    main()
