import itertools
import pickle
import random

import pytest

from engine import GAMES, REDO, UNDO, History
from engine.solver import budget, solve
from engine.solver import review as module
from engine.solver.lines import checked
from engine.solver.review import last_winnable, review
from tests.games import history_of, random_game, winning_game

ONE_DECK = GAMES["brazilian-one-deck"]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Time passes by a millisecond at each look, so these tests do the same on any machine."""
    ticks = itertools.count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) / 1000)
    return lambda: next(ticks) / 1000


def thrown_away(good):
    """Part of a win, and then the whole stock dealt."""
    game = History(ONE_DECK, 2)
    for move in solve(ONE_DECK, game.position).moves[:good]:
        game.play(move)
    while game.position.stock:
        game.play_text("d")
    return game


def final(game, **limits):
    *_, last = review(game, **limits)
    assert len(last.verdicts) == len(game.steps)
    assert None not in last.verdicts
    if last.last_win is not None:
        assert last.last_win in [0, *game.standing()]
        checked(game.rules, game.steps[last.last_win].position, last.line)
    return last


def test_it_finds_where_the_game_was_lost():
    game = thrown_away(10)
    found = final(game)
    assert 10 <= found.last_win < game.move_count
    assert found.verdicts == ("winnable",) * (found.last_win + 1) + ("lost",) * (game.move_count - found.last_win)
    assert last_winnable(game) == game.move_count - found.last_win


@pytest.mark.parametrize("seed", range(4))
def test_every_step_of_a_game_with_undos_agrees_with_a_search_of_its_own(seed):
    game, rng = thrown_away(10), random.Random(seed)
    game.play_text("u u")
    for _ in range(30):
        moves = list(ONE_DECK.legal_moves(game.position))
        game.play(rng.choice(moves + [UNDO] * game.can_undo + [REDO] * game.can_redo))
    found = final(game, seconds=1000)
    truth = {position: solve(ONE_DECK, position).verdict for position in {step.position for step in game.steps}}
    assert list(found.verdicts) == [truth[step.position] for step in game.steps]
    undos = last_winnable(game, seconds=1000)
    for _ in range(undos):
        assert truth[game.position] == "lost"
        game.play(UNDO)
    assert game.position == game.steps[found.last_win].position


@pytest.mark.parametrize("name", GAMES)
def test_a_won_game_needs_no_search(name):
    game = history_of(winning_game(name))
    assert final(game, seconds=0) == (("winnable",) * len(game.steps), game.standing()[-1], ())
    assert last_winnable(game, seconds=0) == 0


def test_a_win_that_was_undone_still_counts():
    game = history_of(winning_game("brown-recluse")).play_text("u " * 50)
    found = final(game, seconds=0)
    assert set(found.verdicts) == {"winnable"}
    assert game.steps[found.last_win].position == game.position


def test_a_lost_deal_has_no_last_win():
    game = random_game(ONE_DECK.id, 1, 20)
    assert final(game) == (("lost",) * 21, None, ())
    assert last_winnable(game) is None


def test_no_win_found_is_not_lost(clock):
    game = History(GAMES["brazilian"], 1)
    assert final(game, seconds=0.1) == (("unknown",), None, ())
    assert clock() <= 0.1
    assert last_winnable(game, seconds=0.1) is None


def test_a_stopped_review_still_ends_with_a_verdict_for_every_step():
    assert set(final(thrown_away(10), stop=lambda: True).verdicts) == {"unknown"}


def test_snapshots_fill_in_and_never_go_back_on_a_verdict(clock):
    game = random_game("brown-recluse", 1, 200)
    shots = [(clock(), pickle.loads(pickle.dumps(shot))) for shot in review(game, seconds=2)]
    assert len(shots) > 2
    assert None in shots[0][1].verdicts
    for (then, early), (now, late) in itertools.pairwise(shots):
        assert now - then >= 0.1 or late is shots[-1][1]
        assert all(old in (None, "unknown", new) for old, new in zip(early.verdicts, late.verdicts, strict=True))


def test_a_line_is_reused_for_the_moves_that_follow_it(monkeypatch):
    game = thrown_away(30)
    searched = []

    def counted(rules, position, **limits):
        searched.append(position)
        return solve(rules, position, **limits)

    monkeypatch.setattr(module, "solve", counted)
    assert final(game).last_win >= 30
    assert len(searched) < 10
