"""Rush runs for tests."""

from functools import cache
from itertools import takewhile

from engine import GAMES
from engine.rush import Run, Turn
from engine.rush.generator import find_board


@cache
def board(game, seed, level=0, attempt=0):
    return find_board(GAMES[game], seed, level, attempt)


def attempt(run):
    return len(
        list(
            takewhile(lambda round: round.ending not in (None, Turn.MET), reversed([r for r in run.rounds if r.ending]))
        )
    )


def lay_out(run):
    """The next board. Gives its solution."""
    found = board(run.rules.id, run.seed, run.cleared, attempt(run))
    run.lay_out(found, run.clock)
    return found.solution


def clear(run, pace=1000):
    """Lay out the next board and win it. Gives what that paid."""
    paid = len(run.pays)
    for move in lay_out(run):
        if not run.needs_board:
            run.play(move, run.clock + pace)
    return run.pays[paid:]


def run_of(boards, game="brown-recluse", seed=7, over=True):
    run = Run(GAMES[game], seed)
    for _ in range(boards):
        clear(run)
    lay_out(run)
    if over:
        run.leave(Turn.END, run.deadline)
    return run
