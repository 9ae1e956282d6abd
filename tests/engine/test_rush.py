import random
from datetime import date
from functools import reduce
from itertools import dropwhile
from pathlib import Path
from zlib import crc32

import pytest

from engine import GAMES, HOME, REDO, UNDO, GameError, History, IllegalMove
from engine.assist import safe_move
from engine.record import format_line, format_record, parse
from engine.rush import Board, Pay, Reel, Run, Turn, day_of, seed_of
from engine.rush.run import seconds_for
from engine.solver.hint import hint
from tests.runs import board, clear, lay_out, run_of

SAMPLE = (Path(__file__).parents[1] / "samples" / "run-1.recluse").read_text()
# The first six boards of seed 7 in version 1. If these change, so do the boards of every seed that has been shared.
PINNED = {
    "brown-recluse": (147818949, 2435432071),
    "brown-recluse-strict": (726264454, 1014562676),
    "brazilian": (283807026, 2497661922),
    "brazilian-one-deck": (541104450, 2557531880),
}


@pytest.mark.parametrize("game", GAMES)
def test_boards_are_pinned_real_fair_and_ever_further_from_the_win(game):
    rules, boards = GAMES[game], [board(game, 7, level) for level in range(6)]
    lines = [(" ".join(map(str, moves + solution)), len(moves)) for _, moves, solution, *_ in boards]
    assert (boards[0].deal, crc32(repr(lines).encode())) == PINNED[game]
    for deal, moves, solution, *_ in boards:
        position = reduce(rules.apply, moves, History(rules, deal).position)
        assert rules.status(position) == "playing"
        assert not rules.finishing_moves(position)
        for move in solution:
            assert rules.finishing_moves(position) or move == hint(rules, position).move
            position = rules.apply(position, move)
        assert rules.status(position) == "won"
    first, sixth = (len(list(dropwhile(lambda move: move.target == HOME, boards[n].solution[::-1]))) for n in (0, 5))
    assert sixth >= 2 * first > 0


def test_a_cleared_board_and_its_runs_add_seconds():
    run = Run(GAMES["brown-recluse"], 7)
    pays = clear(run)
    runs = 8 - run.rounds[0].history.steps[0].position.runs_home
    assert pays == [Pay("run", 1)] * runs + [Pay("board", 4)]
    assert (run.cleared, run.needs_board, run.deadline) == (1, True, 184_000 + 1000 * runs)


def test_a_hot_streak_carries_over_boards_and_pays():
    run = Run(GAMES["brown-recluse"], 7)
    pays = [pay for _ in range(5) for pay in clear(run)]
    assert Pay("streak", 2) in pays
    assert run.seconds_won == sum(pay.seconds for pay in pays) == run.deadline / 1000 - 180


@pytest.mark.parametrize("turn", [Turn.SKIP, Turn.DEAD_END])
def test_leaving_a_board_costs_seconds_and_the_streak_and_brings_one_of_the_same_size(turn):
    run = run_of(2, over=False)
    deadline, score = run.deadline, run.score
    assert run.tally.streak
    run.leave(turn, run.clock)
    assert run.pays[-1].seconds == -10
    assert (run.deadline, run.cleared, run.misses, run.tally.streak, run.score) == (deadline - 10_000, 2, 1, 0, score)
    lay_out(run)
    assert run.rounds[-1].history.deal != run.rounds[-2].history.deal


def test_undo_costs_seconds_and_nothing_is_paid_twice():
    run = run_of(3, over=False)
    for move in board("brown-recluse", 7, 3).solution[:-1]:
        run.play(move, run.clock)
        deadline, score = run.deadline, run.score
        run.play(UNDO, run.clock)
        run.play(move, run.clock)
        assert run.pays[-1] == Pay("undo", -3)
        assert (run.deadline, run.score) == (deadline - 3000, score)


def test_one_undo_takes_back_a_move_and_the_safe_cards_that_followed_it():
    run = Run(GAMES["brazilian-one-deck"], 7)
    while True:
        lay_out(run)
        play = run.rounds[-1].history
        while not run.needs_board:
            before = play.position
            run.play(hint(run.rules, before).move, 0)
            if (move := safe_move(run.rules, play.position)) and not run.needs_board:
                run.play(move, 0, automatic=True)
                run.play(UNDO, 0)
                assert (run.pays[-1], play.position) == (Pay("undo", -3), before)
                assert parse(format_line(run)).record.rounds[-1].history.position == before
                return


def test_what_is_refused_changes_nothing():
    run = run_of(0, over=False)
    first, log = board("brown-recluse", 7), list(run.log)
    for refused in (
        lambda: run.play(first.solution[0], 180_001),
        lambda: run.play(first.solution[0], 0, automatic=True),
        lambda: run.play(UNDO, 0),
        lambda: run.play(REDO, 0),
        lambda: run.lay_out(first, 0),
        lambda: Run(run.rules, 1).lay_out(Board(first.deal, first.moves + first.solution), 0),
    ):
        with pytest.raises(IllegalMove):
            refused()
    assert (run.log, run.deadline) == (log, 180_000)


def test_every_run_ends_since_the_seconds_shrink_to_nothing():
    for cause in "board", "run", "streak":
        pays = [seconds_for(cause, number) for number in range(1, 40)]
        assert pays == sorted(pays, reverse=True)
        assert pays[0] > pays[12] == 0


def test_the_automatic_finish_is_one_leap_of_the_reel_at_a_flat_rate():
    run = run_of(2, "brazilian-one-deck")
    reel, first = Reel(run), run.rounds[0]
    before, after = first.history.steps[first.finished_from], first.history.steps[-1]
    assert after.tally[:2] == (before.tally.points + 10 * (52 - before.position.cards_home), before.tally.streak)
    leaps = [(frame.board, frame.kind) for frame in reel if frame.kind != "entry"]
    assert leaps == [(1, "start"), (1, "finish"), (2, "start"), (2, "finish"), (3, "start")]
    assert (reel[reel.last].score, reel[reel.last].moves, reel.time_left(0)) == (run.score, run.move_count, 180_000)


def test_format_1_opens_whole_without_the_generator(monkeypatch):
    monkeypatch.delattr("engine.rush.generator.find_board")
    run, notice = parse(SAMPLE)
    assert (run.seed, run.cleared, run.score, run.seconds_won, run.over, notice) == (20260301, 3, 6405, 24, True, None)
    assert (run.misses, run.clock, parse(format_record(run)).record.log) == (1, 191_000, run.log)
    assert parse(f"Beat this!\n> {format_line(run)}\n\nAnn").record.log == run.log


def test_a_run_that_is_cut_or_garbled_anywhere_opens_in_part_or_is_refused():
    whole, chance = parse(SAMPLE).record, random.Random(1)
    for end in range(0, len(SAMPLE) - 2, 23):
        try:
            run, notice = parse(SAMPLE[:end])
        except GameError:
            assert end < SAMPLE.index("\nb") + 20
        else:
            assert notice and run.log == whole.log[: len(run.log)]
    refused = 0
    for _ in range(150):
        at = chance.randrange(len(SAMPLE))
        try:
            Reel(parse(SAMPLE[:at] + chance.choice("0159abdeusx:.,+-;") + SAMPLE[at + 1 :]).record)
        except GameError:
            refused += 1
    assert refused > 100


def test_a_days_seed_is_its_date():
    assert day_of(seed_of(date(2028, 2, 29))) == date(2028, 2, 29)
    assert [day_of(seed) for seed in (0, 20260230, 10**8, 10**19)] == [None] * 4
