"""Whether thought beats clicking in Rush, and whether the generator keeps ahead of a quick player.

`python -m tests.benchmarks.rush [GAME ...] [--first SEED] [--count N] [--quick N]`

docs/rush-boards.md describes the players. They use the window's own clicks and Python's dice, not the generator's.
"""

import argparse
import random
import time
from functools import cache, lru_cache, partial
from itertools import count
from statistics import mean, median, quantiles

from engine import DRAW, GAMES, WASTE, rules_for
from engine.clicks import best_move
from engine.collector import collector_paused
from engine.events import Refilled
from engine.rush.generator import find_board
from engine.rush.run import MISS_COST, SECONDS, STREAK_STEPS, seconds_for
from engine.rush.search import PROOF, can_be_met, gain
from game.modes.rush import AHEAD

BETWEEN, GLANCE = 1.3, 200  # Seconds between boards, and the positions that are searched at once after a move.
USUAL = 12  # The boards of each seed on which the shares are measured.
TRIES, RUNS = 20, 10  # Of each board, and of each seed.
FINDING = {}  # CPU seconds, by game, seed and number.


@cache
def _board(rules, seed, number):
    began = time.process_time()
    board = find_board(rules, seed, number)
    FINDING[rules, seed, number] = time.process_time() - began
    return board


@cache
def _start(rules, board):
    return board.history(rules)


def _hope(board, history, positions=GLANCE):
    need, left = board.target - board.progress(history), board.allowance - history.move_count
    return can_be_met(history.rules, board.goal, history.position, need, left, positions)


@lru_cache(maxsize=10_000)
def _clicks(rules, position, goal):
    """Those that move something. A real masher loses time on the others too."""
    runs = ((source, rules.movable(position, source)) for source in (WASTE, *range(rules.piles)))
    click = partial(best_move, rules, position, homeward=goal in ("home", "win"))
    moves = (click(source, size) for source, run in runs if run for size in sorted({1, run}))
    return [*filter(None, moves), *[DRAW] * bool(position.stock)]


def clicker(rules, board, position):
    return _clicks(rules, position, board.goal)


def mover(rules, board, position):
    return list(rules.legal_moves(position))


def greedy(rules, board, position):
    """On a `win`, any card that goes home counts as a gain."""
    moves = _clicks(rules, position, board.goal)
    goal = "home" if board.goal == "win" else board.goal
    return [move for move in moves if gain(rules, goal, position, move)[1] > 0] or moves


def attempt(rules, board, player, dice, told=False):
    """Whether it meets the goal, and the moves that it made. One who is `told` stops when the board is hopeless."""
    history = _start(rules, board).upto(0)
    while history.move_count < board.allowance and (moves := player(rules, board, history.position)):
        history.play(dice.choice(moves))
        if board.progress(history) >= board.target:
            return True, history.move_count
        if told and _hope(board, history) is False:
            break
    return False, history.move_count


def masher(rules, board, dice):
    met, moves = attempt(rules, board, clicker, dice, told=True)
    return met, moves / 4


def thinker(pace, sight):
    """It looks for two moves' time. Each move after the first cuts its chance to see the solution, or else it grabs."""

    def play(rules, board, dice):
        sees = dice.random() < sight ** (len(board.solution) - 1)
        met, moves = (True, len(board.solution)) if sees else attempt(rules, board, greedy, dice, told=True)
        return met, (2 + moves) * pace

    return play


def run(rules, seed, player, dice):
    """The boards cleared, the seconds won, and the seconds waited for a board after the first."""
    clock, cleared, streak, won, waited = SECONDS, 0, 0, 0, 0
    now, found, shown = 0, 0, []  # Seconds since the click.
    for number in count():
        board = _board(rules, seed, number)
        found = max(found, shown[number - AHEAD] if number >= AHEAD else 0) + FINDING[rules, seed, number]
        waited += max(0, found - now) if number else 0
        shown.append(max(now, found))
        met, seconds = player(rules, board, dice)
        now, clock = shown[-1] + seconds + BETWEEN, clock - seconds
        if clock < 0:
            break
        change = seconds_for(number + 1, 1 + min(streak, len(STREAK_STEPS))) if met else -MISS_COST
        clock, cleared, streak, won = clock + change, cleared + met, (streak + 1) * met, won + change * met
        if clock <= 0:
            break
    return cleared, won, waited


def _refills(rules, board):
    history = _start(rules, board).upto(0)
    return any(isinstance(event, Refilled) for move in board.solution for event in history.play(move).events)


def _needs_no_drag(rules, board):
    history = _start(rules, board).upto(0)
    homeward = board.goal in ("home", "win")
    clicked = (best_move(rules, history.position, move.source, move.size, homeward=homeward) for move in board.solution)
    return all(click == move and history.play(move) for click, move in zip(clicked, board.solution, strict=True))


def _verdicts(rules, board, dice):
    """After each careless move: the CPU that `can_be_met` takes, what it says, and what a far longer search says."""
    history = _start(rules, board).upto(0)
    while history.move_count < board.allowance - 1 and (moves := greedy(rules, board, history.position)):
        history.play(dice.choice(moves))
        if board.progress(history) >= board.target:
            return
        with collector_paused():  # Or it would be charged for going through all that this script keeps.
            began = time.process_time()
            hope = _hope(board, history)
            cost = time.process_time() - began
        yield cost, hope, _hope(board, history, PROOF) if hope is None else hope


def measure(rules, seeds, quick):
    dice = random.Random(f"{rules.id} {seeds}")
    usual = [_board(rules, seed, number) for seed in seeds for number in range(USUAL)]
    yield "Boards with a stock", f"{mean(bool(_start(rules, board).position.stock) for board in usual):.0%}"
    yield "With a refill in the solution", f"{mean(_refills(rules, board) for board in usual):.0%}"
    yield "With a solution that needs no drag", f"{mean(_needs_no_drag(rules, board) for board in usual):.0%}"
    later = [board for index, board in enumerate(usual) if index % USUAL >= 2]
    for name, player in ("random clicks", clicker), ("random legal moves", mover), ("greedy clicks", greedy):
        tries = [(board.goal, attempt(rules, board, player, dice)[0]) for board in later for _ in range(TRIES)]
        goals = sorted({board.goal for board in later})
        each = ", ".join(f"{goal} {mean(met for kind, met in tries if kind == goal):.0%}" for goal in goals)
        yield f"Met by {name}, boards 3 to {USUAL}", f"{mean(met for _, met in tries):.0%} ({each})"
    costs, hopes, truths = zip(*(verdict for board in usual for verdict in _verdicts(rules, board, dice)), strict=True)
    yield (
        "Hopeless positions told at once",
        f"{hopes.count(False)} of {truths.count(False)}; undecided {truths.count(None)}",
    )
    yield "CPU to tell, 99% / worst", f"{1000 * quantiles(costs, n=100)[-1]:.0f} / {1000 * max(costs):.0f} ms"
    for name, player, some, times in (
        ("Masher", masher, seeds, RUNS),
        ("Middling", thinker(3, 0.9), seeds, RUNS),
        ("Quick", thinker(1, 0.98), seeds[:quick], 2),
    ):
        if some:
            cleared, won, waited = zip(
                *(run(rules, seed, player, dice) for seed in some for _ in range(times)), strict=True
            )
            yield f"{name}: boards cleared (seconds won)", f"{mean(cleared):.1f} ({mean(won):.0f})"
            yield f"{name}: longest wait in a run", f"{max(waited):.1f} s"
    for name, numbers in ("board 1", range(1)), (f"boards 2 to {USUAL}", range(1, USUAL)), ("later", range(USUAL, 999)):
        costs = [cost for (game, _, number), cost in FINDING.items() if game is rules and number in numbers]
        yield f"CPU for {name}, median / worst", f"{median(costs):.2f} / {max(costs):.2f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--quick", type=int, default=2, help="seeds for the quick player, which needs many boards")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.count)
    for rules in map(rules_for, options.games):
        print(f"{rules.id}, seeds {seeds[0]} to {seeds[-1]}")
        for name, figure in measure(rules, seeds, options.quick):
            print(f"  {name:44}{figure}", flush=True)


if __name__ == "__main__":
    main()
