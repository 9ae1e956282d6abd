"""The solver's figures. Budgets are in this process's CPU time, so other work on the machine matters less.

`python -m tests.benchmarks.solver JOB [GAME ...] [--first DEAL] [--count N] [--seconds S]`
"""

import argparse
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean, median
from time import perf_counter, process_time

from engine import DRAW, GAMES, HOME, WASTE, History, rules_for
from engine.solver import solve
from engine.solver.review import review
from game.worker.survey import Totals, wilson


def _share(count, total):
    low, high = wilson(count, total)
    return f"{count} = {count / total:.1%} ({low:.1%} to {high:.1%})"


def _cpu_limit(seconds):
    end = process_time() + seconds
    return lambda: process_time() >= end


def survey(rules, deals, seconds):
    """Verdicts. One run gives the figures for 2 s as well, since a search does not depend on its limit."""
    tallies = {limit: Totals() for limit in (min(2, seconds), seconds)}
    lengths, searched, began = [], 0, process_time()
    for deal in deals:
        position, start = History(rules, deal).position, process_time()
        solution = solve(rules, position, stop=_cpu_limit(seconds))
        took = process_time() - start
        for limit, tally in tallies.items():
            tally.add(solution.verdict if took <= limit else "unknown", took)
        lengths += [len(solution.moves)] * (solution.verdict == "winnable")
        searched += solution.searched
    for limit, tally in tallies.items():
        found = tally.survey()
        print(f"  in {limit:g} s: won {_share(found.won, found.total)}, lost {found.lost}, unknown {found.unknown}")
        print(f"    decided {_share(found.won + found.lost, found.total)}; median win {found.median_seconds} s")
        print("    winnable {:.1%} to {:.1%}".format(*found.winnable))
    print(
        f"  median line {median(lengths or [0]):g} moves; {searched / (process_time() - began):.0f} positions a second"
    )


def _peak_megabytes():
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def _growth(rules, position, seconds):
    before = _peak_megabytes()
    solve(rules, position, stop=_cpu_limit(seconds))
    return _peak_megabytes() - before


def memory(rules, deals, seconds):
    """Peak memory above the interpreter's (Linux only), and timekeeping, on a hard position from each deal's game."""
    for deal in deals:
        steps = _casual_game(rules, deal, random.Random(deal)).steps[::20]
        hard = (step.position for step in steps if solve(rules, step.position, positions=30_000).verdict == "unknown")
        if position := next(hard, None):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                grew = fresh.submit(_growth, rules, position, seconds).result()
            began = perf_counter()
            solve(rules, position, seconds=2)
            print(f"  deal {deal}: {grew:.0f} MB in {seconds:g} s; a 2 s limit took {perf_counter() - began:.2f} s")


def _casual_game(rules, deal, rng):
    """A player who looks no move ahead: home, else the waste, else a whole run to a better place, else the stock."""
    history = History(rules, deal)

    def appeal(move):
        position = history.position
        if move == DRAW or move.target == HOME:
            return 1 if move == DRAW else 5
        cards, onto = position.pile(move.source), position.tableau[move.target]
        joins = bool(onto) and rules.links(onto[-1], cards[-move.size])
        if move.source == WASTE:
            return 3 + joins
        if move.size < rules.movable(position, move.source) or (not onto and move.size == len(cards)):
            return 0
        placed = len(cards) > move.size + position.hidden[move.source] and rules.fits(*cards[-move.size - 1 :][:2])
        return 4 if joins else 0 if placed else 2

    while moves := [move for move in rules.legal_moves(history.position) if appeal(move)]:
        history.play(max(moves, key=lambda move: appeal(move) + rng.random()))
    return history


def reviews(rules, deals, seconds):
    """How much of a casual player's game a review decides."""
    decided = []
    for deal in deals:
        game = _casual_game(rules, deal, random.Random(deal))
        *_, final = review(game, seconds=3600, stop=_cpu_limit(seconds))
        decided.append(1 - final.verdicts.count("unknown") / len(final.verdicts))
    print(f"  {mean(decided):.0%} of the steps decided; all of them in {decided.count(1)} games of {len(decided)}")


def main():
    jobs = {job.__name__: job for job in (survey, memory, reviews)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=2)
    options = parser.parse_args()
    deals = range(options.first, options.first + options.count)
    for rules in map(rules_for, options.games):
        print(f"{rules.id}, {deals[0]}-{deals[-1]}", flush=True)
        jobs[options.job](rules, deals, options.seconds)


if __name__ == "__main__":
    main()
