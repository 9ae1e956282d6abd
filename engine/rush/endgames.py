"""The rules of a run of the first generator, whose boards were endgames. Stored runs are played through them."""

from engine.assist import is_safe
from engine.moves import REDO, UNDO, Action, Move
from engine.play import Round, Series
from engine.rules import refusal
from engine.rush.run import Run, Timing

_UNDO_COST = 3
_FINISH_POINTS = 10  # For each card of a board's automatic finish.
_HOT = 3  # The multiplier from which a streak pays,
_HOT_MOVES = {"brown-recluse": 5, "brazilian": 10}  # once in so many scoring moves.
_MOST_RUNS = 2  # That one move is paid for. Brazilian's finish completes all its suits at once.
# What is paid on the first board laid out, the second, and so on. After the last, nothing.
_PAYS = {
    "board": (4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    "run": (1, 1, 1, 1, 1, 1, 1, 1),
    "streak": (2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1),
}
_TIMING_WORDS: dict[str, Timing] = {"l": "long", "n": "none"}  # Its log names the clock in its first word.


class EndgameRun(Run):
    """Moves score as in classic play, undo costs seconds, and safe cards may go home by themselves."""

    version = 1
    _hot_moves = _most_points = _most_runs = 0  # The last two, so that nothing is paid twice.

    def feed(self, word: str, at: int) -> None:
        if word in _TIMING_WORDS and not self.log:
            self._set_timing(_TIMING_WORDS[word])
            self._note(word, 0)
        else:
            super().feed(word, at)

    def _allow(self, action: Action, automatic: bool) -> None:
        if action is REDO:
            raise refusal("no_redo", "There is no redo in Rush")
        if automatic and not (self.rounds and isinstance(action, Move) and self._goes_by_itself(action)):
            raise refusal("not_automatic", "Only a safe card goes home by itself, and only after a move")

    def _goes_by_itself(self, move: Move) -> bool:
        position = self.history.position
        legal = move in self.rules.legal_moves(position)
        return legal and self.history.move_count > 0 and is_safe(self.rules, position, move)

    def _carry_over(self, round: Round) -> None:
        Series._carry_over(self, round)
        self._most_points, self._most_runs = self.score, round.history.position.runs_home

    def _moved(self, now: Round, action: Action) -> None:
        if action is UNDO:
            self._pay("undo", -_UNDO_COST)
            return
        history, tally = now.history, self.tally
        if tally.points > self._most_points and tally.multiplier >= _HOT:
            self._hot_moves += 1
            self._pay_for("streak", self._hot_moves % _HOT_MOVES[self.rules.family] == 0)
        # Going home is all that is left. That is not play, so it has a flat rate and leaves the streak alone.
        for swept, move in enumerate(self.rules.finishing_moves(history.position), 1):
            now.finished_from = now.finished_from or len(history.entries)
            history.play(move)
            history.retally(tally._replace(points=tally.points + _FINISH_POINTS * swept, gained=0))
        runs = history.position.runs_home
        self._pay_for("run", min(max(runs - self._most_runs, 0), _MOST_RUNS))
        self._most_points, self._most_runs = max(self._most_points, tally.points), max(self._most_runs, runs)
        Series._moved(self, now, action)

    def _reward(self, now: Round) -> None:
        self._pay_for("board", 1)

    def _pay_for(self, cause: str, times: int) -> None:
        self._pay(cause, times * sum(_PAYS[cause][len(self.rounds) - 1 :][:1]))
