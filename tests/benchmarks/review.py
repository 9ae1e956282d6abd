"""The fair review on deals that it was not fitted on: calibration, false alarms, planted slips and speed.

`PYTHONPATH=build python -m tests.benchmarks.review [GAME ...]`. The games are played once, and kept in .work/.
"""

import argparse
import statistics
import time
from bisect import bisect_left, bisect_right
from itertools import pairwise, takewhile

from selfplay import deals, games

from engine import DRAW, GAMES, WASTE, History, rules_for
from engine.coach.chance import chance
from engine.coach.grade import grade
from engine.coach.review import reports
from engine.solver.fair.player import play_out

COUNTS = {"brown-recluse": 300, "brown-recluse-strict": 300, "brazilian": 300, "brazilian-one-deck": 1000}
_BANDS = 0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01
_HINTED = 20  # Games in which every move is graded.


def calibration(rules, played):
    pairs = [(chance(rules, step.position), won) for history, won in played for step in history.steps[::20]]
    for low, high in pairwise(_BANDS):
        if band := [pair for pair in pairs if low <= pair[0] < high]:
            said, won = map(statistics.mean, zip(*band, strict=True))
            print(f"  said {said:.0%}, won {won:.0%} ({len(band)} positions)")


def foretelling(rules, played):
    """At Brazilian's third row, or with half of Brown Recluse's stock left."""
    stock = 47 if WASTE in rules.places else max(len(played[0][0].steps[0].position.stock) - 3 * rules.piles, 0)
    seen = {True: [], False: []}
    for history, won in played:
        if position := next((s.position for s in history.steps if len(s.position.stock) <= stock), None):
            seen[won].append(chance(rules, position))
    lost = sorted(seen[False])
    area = statistics.mean((bisect_left(lost, c) + bisect_right(lost, c)) / 2 / len(lost) for c in seen[True])
    print(f"  AUC with {stock} cards in the stock: {area:.2f} ({len(seen[True])} won, {len(lost)} lost)")


def false_alarms(rules, hinted):
    moves = [history.move_at(n) for history in hinted for n in range(1, len(history.entries) + 1)]
    alarms = sum(bool(grade(rules, *move, veto=False)) for move in moves)
    print(f"  false alarms with the veto off: {alarms} in {len(moves)} moves of {len(hinted)} hinted games")


def slips(rules, hinted):
    """The stock is used where five or more advised moves remain; in Brown Recluse, one of them from the waste."""
    planted = []
    for history in hinted:
        for n, step in enumerate(history.steps[:-1]):
            ahead = list(takewhile(lambda entry: entry.action != DRAW, history.entries[n:]))
            first = n == 0 or history.entries[n - 1].action == DRAW
            wasted = len(history.steps[n + len(ahead)].position.waste) < len(step.position.waste)
            if first and step.position.stock and len(ahead) >= 5 and (wasted or WASTE not in rules.places):
                planted.append(step.position)
    found = [grade(rules, position, DRAW) for position in planted]
    alive = [fault for fault, position in zip(found, planted, strict=True) if chance(rules, position) >= 0.1]
    print(f"  planted slips found: {sum(map(bool, found)) / len(found):.0%} of {len(found)}", end="")
    print(f"; where the chance was at least 10%: {sum(map(bool, alive)) / max(len(alive), 1):.0%} of {len(alive)}")


def speed(histories):
    graphs, wholes = [], []
    for history in histories:
        began, stream = time.process_time(), reports(history)
        next(stream)
        graphs.append((time.process_time() - began) * 300 / len(history.entries))
        list(stream)
        wholes.append((time.process_time() - began) * 300 / len(history.entries))
    figures = (
        f"{name} {statistics.median(t):.2f} s, at worst {max(t):.2f} s"
        for name, t in (("graph", graphs), ("all", wholes))
    )
    print("  for 300 moves:", "; ".join(figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    for rules in map(rules_for, parser.parse_args().games):
        played = games(rules.id, rules.chance_sight, "review", COUNTS[rules.id])
        print(f"{rules.id}: {sum(won for _, won in played)} of {len(played)} won", flush=True)
        calibration(rules, played)
        foretelling(rules, played)
        hinted = [
            history for history, _ in games(rules.id, None, "review", _HINTED * (1 if WASTE in rules.places else 4))
        ]
        false_alarms(rules, hinted[:_HINTED])
        slips(rules, hinted)
        weak = [History(rules, deal) for deal in deals("speed", 5)]
        weak = [game.play_text(" ".join(map(str, play_out(rules, game.position, 12).moves))) for game in weak]
        speed([game for game in hinted[:5] + weak if len(game.entries) > 40] or hinted[:5])


if __name__ == "__main__":
    main()
