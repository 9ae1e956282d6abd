"""Telling that a board's goal is out of reach: at once if a glance proves it, or else when the worker has."""

from engine.play import Round
from game.play import jobs
from game.play.ports import Jobs, Urgency

_TOPIC = "hope"
_GLANCE = 200  # Positions. It is taken between two frames.


class Hope:
    def __init__(self, worker: Jobs) -> None:
        self._worker, self.lost = worker, False

    def follow(self, round: Round) -> None:
        from engine.rush.search import can_be_met  # Not before it is needed: the solver would slow every launch.

        self.close()
        board, history, made = round.board, round.history, [entry.action for entry in round.history.entries]
        if round.ending or not (board.goal and round.moves_left) or made == list(board.solution[: len(made)]):
            return
        question = board.goal, history.position, board.target - board.progress(history), round.moves_left
        answer = can_be_met(history.rules, *question, _GLANCE)
        self._hear(answer)
        if answer is None:  # Behind the boards: a more urgent job at every move would start their search afresh.
            self._worker.ask(_TOPIC, jobs.hope, history.rules.id, *question, answer=self._hear, urgency=Urgency.SHOWN)

    def close(self) -> None:
        self._worker.cancel(_TOPIC)
        self.lost = False

    def _hear(self, answer: bool | None) -> None:
        self.lost = answer is False
