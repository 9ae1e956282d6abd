"""The fair review on deals that it was not fitted on: its chances, its luck, its grades and its speed.

`PYTHONPATH=build python -m tests.benchmarks.review PART [GAME ...]`. The grades take hours, and the rest minutes.
"""

import argparse
import random
import time
from functools import partial
from itertools import pairwise, takewhile
from statistics import fmean, median, stdev

from selfplay import deals, each, games

from engine import DRAW, GAMES, WASTE, History, rules_for
from engine.coach.levels import hints_win
from engine.coach.outlook import outlook
from engine.coach.review import report, reports
from engine.search.view import masked
from engine.solver.fair.player import next_move

_BANDS = 0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01
_GRADES = "no fault", "slip", "inaccuracy", "mistake", "blunder"
_MOVES, _SHUFFLES = 150, 4  # For each grade, and for each of its moves.


def careless(rules, deal, length=300):
    """By a short-sighted player who makes one move in sixteen at random."""
    history, dice = History(rules, deal), random.Random(deal)
    while len(history.entries) < length and (move := next_move(rules, history.position, 12)):
        history.play(dice.choice(list(rules.legal_moves(history.position))) if dice.random() < 1 / 16 else move)
    return history


def shuffled(position, dice):
    """The unseen cards change places."""
    piles = list(zip(position.tableau, position.hidden, strict=True))
    unseen = [*position.stock, *(card for cards, down in piles for card in cards[:down])]
    dice.shuffle(unseen)
    tableau = tuple((*(unseen.pop() for _ in range(down)), *cards[down:]) for cards, down in piles)
    return position._replace(tableau=tableau, stock=tuple(unseen))


def points(values):
    """The mean, and its 95% interval."""
    return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / len(values) ** 0.5:.1f}" if len(values) > 1 else "none"


def _said_and_won(game, deal):
    rules, dice = GAMES[game], random.Random(deal)
    steps = careless(rules, deal).steps
    positions = [dice.choice(steps).position for _ in range(3)]
    return [(outlook(rules, masked(at)).chance, hints_win(rules, at)) for at in positions if at.unseen]


def chance(rules):
    """The hints take over at three points of each careless game."""
    pairs = [pair for found in each(partial(_said_and_won, rules.id), deals("chance held out", 600)) for pair in found]
    for low, high in pairwise(_BANDS):
        if band := [pair for pair in pairs if low <= pair[0] < high]:
            said, won = map(fmean, zip(*band, strict=True))
            print(f"  said {said:.0%}, won {won:.0%} ({len(band)} positions)")


def _lucks(game, deal):
    rules = GAMES[game]
    blind = History(rules, deal).play_text("d " * (60 if WASTE in rules.places else 4))
    return report(blind).luck, report(careless(rules, deal, 999)).luck


def luck(rules):
    blind, played = zip(*each(partial(_lucks, rules.id), deals("luck", 100)), strict=True)
    print(f"  luck, using the stock blindly: {points(blind)}; in the first dozen games {points(blind[:12])}")
    print(f"  luck in careless games: {points(played)}")


def _graded(game, deal):
    """Each move that lost something: its grade, its loss, its position, the better move, and itself."""
    history = careless(GAMES[game], deal)
    found = report(history)
    mistakes, graded = {mistake.at: mistake for mistake in found.mistakes}, []
    for at, loss in enumerate(found.losses, 1):
        position, move = history.move_at(at)
        if mistake := mistakes.get(at):
            graded.append((mistake.severity, loss, position, mistake.better[0], move))
        elif loss:
            graded.append(("no fault", loss, position, next_move(history.rules, position), move))
    return graded


def _planted(game, history):
    """The stock is used where five or more advised moves remain; in Brown Recluse, one of them from the waste."""
    rules, planted = GAMES[game], []
    for n, (position, *_) in enumerate(history.steps[:-1]):
        ahead = list(takewhile(lambda entry: entry.action != DRAW, history.entries[n:]))
        first = n == 0 or history.entries[n - 1].action == DRAW
        dug = len(history.steps[n + len(ahead)].position.waste) < len(position.waste)
        if first and position.stock and len(ahead) >= 5 and (dug or WASTE not in rules.places):
            found = report(History(rules, start=position).play_text("d"))
            grade = "planted, and found" if found.mistakes else "planted, and passed"
            planted.append((grade, found.losses[0], position, ahead[0].action, DRAW))
    return planted


def _played_out(game, numbered):
    """How much more often the hints win after the better move, with the same unseen cards after each."""
    rules, (number, (_, _, position, better, move)) = GAMES[game], numbered
    dice = random.Random(number)
    worlds = [shuffled(position, dice) for _ in range(_SHUFFLES if position.unseen else 1)]
    return fmean(hints_win(rules, rules.apply(at, better)) - hints_win(rules, rules.apply(at, move)) for at in worlds)


def grades(rules):
    count, dice = 100 if WASTE in rules.places else 600, random.Random(1)
    moves = [move for found in each(partial(_graded, rules.id), deals("grades", count)) for move in found]
    moves += [move for game, _ in games(rules.id, None, "planted", count // 5) for move in _planted(rules.id, game)]
    for grade in *_GRADES, "planted, and found", "planted, and passed":
        alike = [move for move in moves if move[0] == grade and move[3]]
        sample = dice.sample(alike, min(len(alike), _MOVES))
        lost = list(each(partial(_played_out, rules.id), enumerate(sample)))
        print(
            f"  {grade}: {len(alike)} moves; booked {points([move[1] for move in sample])}, played out {points(lost)}"
        )


def _after_clicks(game, clicks, deal):
    position = History(GAMES[game], deal).play_text("d " * clicks).position
    return outlook(GAMES[game], masked(position)).chance, hints_win(GAMES[game], position)


def clicks(rules):
    """What the hints make of a game that opens with blind clicks on the stock."""
    for count in (0, 16, 30, 45, 60) if WASTE in rules.places else (0, 1, 2):
        said, won = zip(*each(partial(_after_clicks, rules.id, count), deals("clicks", 400)), strict=True)
        print(f"  after {count}: said {fmean(said):.0%}, won {points(won)}")


def speed(rules):
    graphs, wholes = [], []
    hinted = [history for history, _ in games(rules.id, None, "speed", 5)]
    for history in hinted + [careless(rules, deal) for deal in deals("speed", 10)]:
        began, stream, scale = time.process_time(), reports(history), 300 / len(history.entries)
        next(stream)
        graphs.append((time.process_time() - began) * scale)
        list(stream)
        wholes.append((time.process_time() - began) * scale)
    for name, times in ("the graph", graphs), ("all", wholes):
        print(f"  {name}, for 300 moves: {median(times):.2f} s, at worst {max(times):.2f} s")


def main():
    parts = {part.__name__: part for part in (chance, luck, grades, clicks, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("games", nargs="*", default=["brown-recluse", "brazilian"])
    options = parser.parse_args()
    for rules in map(rules_for, options.games):
        print(rules.id, flush=True)
        parts[options.part](rules)


if __name__ == "__main__":
    main()
