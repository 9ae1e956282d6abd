"""The fair review, and fair deals."""

import json
import random
from itertools import islice, pairwise
from statistics import fmean

import pytest

from engine import DRAW, GAMES, REDO, UNDO, GameError, History
from engine.coach.candidates import candidates
from engine.coach.chance import Reading, chance_of, drawing_terms, stages, terms
from engine.coach.curves import CURVES
from engine.coach.levels import fair_deal, hints_win, level_of
from engine.coach.report import Mistake, accuracy
from engine.coach.review import report, reports
from engine.solver.hint import hint, hints
from game.resources import ASSETS
from tests.games import careless_game, hasty_game, history_at, history_of, winning_game

RESERVE = json.loads((ASSETS / "reserve.json").read_text())
# The options differ little here.
EACH_GAME = [pytest.param(id, marks=[pytest.mark.thorough] if rules.option else []) for id, rules in GAMES.items()]


def with_other_unseen_cards(history, seed):
    """The same game, from a pack in which the cards that it never showed have changed places."""
    end = history.position
    unseen = {
        *end.stock,
        *(card for cards, hidden in zip(end.tableau, end.hidden, strict=True) for card in cards[:hidden]),
    }
    others = iter(random.Random(seed).sample(sorted(unseen), len(unseen)))
    pack = tuple(next(others) if card in unseen else card for card in history.pack)
    assert pack != history.pack
    return History(history.rules, history.deal, pack).play_text(history.notation)


@pytest.mark.parametrize("game", EACH_GAME)
def test_shuffling_the_unseen_cards_changes_no_chance_grade_or_hint(game):
    history = careless_game(game)
    other, found = with_other_unseen_cards(history, 1), report(history)
    assert found.mistakes
    assert report(other) == found
    assert list(hints(other.rules, other.position)) == list(hints(history.rules, history.position))


@pytest.mark.parametrize("game", EACH_GAME)
def test_the_books_balance_and_only_a_card_that_shows_is_luck(game):
    history = careless_game(game).play_text("u u r u")
    history.play(next(iter(history.rules.legal_moves(history.position))))
    found, luck = report(history), 0
    assert len(found.chance) - 1 == len(found.losses) == len(history.entries)
    for (before, after), loss, entry, steps in zip(
        pairwise(found.chance), found.losses, history.entries, pairwise(history.steps), strict=True
    ):
        assert 0 <= after <= 1
        assert loss <= 0 if entry.action is UNDO else 0 <= loss <= before
        if steps[0].position.unseen == steps[1].position.unseen:
            assert after == pytest.approx(before - loss)
        luck += after - (before - loss)
    assert found.luck == pytest.approx(luck, abs=1e-3)
    assert all(mistake.loss == found.losses[mistake.at - 1] for mistake in found.mistakes)


def test_turning_the_stock_blindly_is_faulted_and_never_for_more_than_there_was():
    found = report(History(GAMES["brown-recluse"], 916000267).play_text("d " * 60))
    assert len(found.mistakes) > 10
    assert all(mistake.loss <= found.chance[mistake.at - 1] and len(mistake.better) <= 8 for mistake in found.mistakes)
    assert found.accuracy < 50


def test_luck_is_what_a_row_brings_beyond_other_rows():
    history = hasty_game().upto(5)
    found = [report(with_another_row(history, seed)) for seed in range(40)]
    assert len({one.losses for one in found}) == 1
    lucks = [one.chance[-1] - (one.chance[-2] - one.losses[-1]) for one in found]
    assert min(lucks) < -0.03 and max(lucks) > 0.03 and abs(fmean(lucks)) < 0.05


def with_another_row(history, seed):
    return with_other_unseen_cards(history.upto(len(history.entries) - 1), seed).play_text("d")


def test_a_row_dealt_too_soon_is_the_moment_that_mattered():
    history = hasty_game()
    (worst,) = report(history).moments(1)
    assert (history.entries[worst.at - 1].action, worst.kind, worst.loss > 0.06) == (DRAW, "stock", True)
    assert worst.reason.startswith("dealing now buried the ")


@pytest.mark.parametrize("game", ["brown-recluse", "brazilian"])
def test_the_hints_lose_nothing(game):
    history = History(GAMES[game], 3)
    for _ in range(60):
        if move := hint(history.rules, history.position).move:
            history.play(move)
    found = report(history)
    assert (found.mistakes, found.accuracy, set(found.losses)) == ((), 100, {0})


def test_undo_and_redo_are_not_graded_and_an_undone_mistake_costs_no_accuracy():
    history = hasty_game()
    (worst,) = report(history).moments(1)
    before, history = report(history.upto(worst.at - 1)), history.upto(worst.at)
    for action in UNDO, REDO, UNDO:
        history.play(action)
    found = report(history)
    assert (found.mistakes, found.accuracy, found.luck) == ((*before.mistakes, worst), before.accuracy, before.luck)
    assert found.losses[-4:] == (worst.loss, -worst.loss, worst.loss, -worst.loss)
    assert found.chance[-1] == found.chance[-3] == before.chance[-1]


def test_a_forced_move_loses_nothing_and_the_ends_are_certain():
    forced = history_at("brazilian-one-deck", ["9C", "9S", "4S", "4C", "7C", "7S", "QS"], stock="2c 3c").play_text("d")
    assert report(forced).losses == (0,)
    assert report(history_of(winning_game("brazilian-one-deck"))).chance[-1] == 1
    assert report(history_at("brazilian", ["2c 9C"] * 2)).chance == (0,)


def test_a_win_thrown_away_with_every_card_in_view_is_the_whole_chance():
    # Only the 9 of spades can take the 8 of hearts off the 7.
    piles = ["KH QH JH TH 9H 7H 8H", "KS QS JS TS", "9S"]
    found = report(history_at("brazilian-one-deck", piles, homes=[13, 8, 6, 13]).play_text("3-f"))
    (mistake,) = found.mistakes
    assert (found.chance, found.losses, found.luck, found.accuracy) == ((1, 0), (1,), 0, 0)
    assert mistake.reason.startswith("the 9 of spades went home too soon: the 8 of hearts needed it to lie on. ")
    assert mistake.reason.endswith("From there the hints win; after this move they get stuck")


def test_a_sketch_of_the_whole_graph_comes_first_and_a_stop_ends_the_stream():
    history, asked = hasty_game(), iter(range(10**6))
    first, *_, last = reports(history)
    assert (len(first.chance), first.graded, first.done, last) == (len(last.chance), 0, False, report(history))
    assert not any(found.done for found in reports(history, lambda: next(asked) > len(history.steps) + 3))


@pytest.mark.parametrize(
    ("faults", "faulty_turns", "turns", "expected"),
    [
        ([], 0, 0, 100),
        ([(0.5, 0.1)], 1, 10, 85),  # Half of 80 and 90.
        ([(0.4, 0.1), (0.2, 0.1), (0.8, 0.16)], 2, 4, 40),  # 3/4 × 1/2 × 4/5 is 30, and 50.
        ([(1, 1)], 1, 50, 49),
    ],
)
def test_accuracy(faults, faulty_turns, turns, expected):
    assert accuracy(faults, faulty_turns, turns) == expected


def test_accuracy_counts_the_turns_in_which_there_was_something_to_do():
    history = hasty_game().upto(5)  # Four moves each show a card, and then a row is dealt too soon.
    found = report(history)
    (mistake,) = found.mistakes
    assert found.accuracy == round(50 * (1 - mistake.loss / found.chance[4]) + 50 * (1 - 1 / 5))


def test_the_grades_go_by_the_points_that_are_shown():
    losses = 0.0249, 0.0251, 0.0549, 0.0551, 0.1449, 0.1451
    grades = "slip", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"
    assert tuple(Mistake(1, loss, (), "").severity for loss in losses) == grades


def test_the_chance_is_a_logistic_curve_between_two_stages(monkeypatch):
    weights = {"level at 12": 1, "level at 28": 3, "cost at 12": -1, "cost at 28": -0.5, "shown": 0.25, "waste": -1}
    monkeypatch.setitem(CURVES, "brown-recluse", weights | {"lost at 0": 0.3, "lost at 94": 1.24})
    rules = GAMES["brown-recluse"]
    # Half way between them the odds' logarithm is 2 - 0.75 for each thousand: here 2 - 1.5 + 0.5 - 1, and 2.
    # Drawing loses 0.3, and 0.01 more for each card in the stock: here half.
    poor, good = Reading(stock=20, cost=2000, shown=2, waste=10), Reading(20, 0, 0, 0)
    assert [chance_of(rules, *tables) for tables in ([poor], [good], [poor, good])] == [0.5, 0.8808, 0.7311]


@pytest.mark.parametrize("rules", GAMES.values())
def test_every_term_has_been_fitted(rules):
    tables = [Reading(stock, 0, 0, 0) for stock in stages(rules)]
    assert set(CURVES[rules.id]) == {*drawing_terms(rules, tables[0])}.union(*(terms(rules, t) for t in tables))


@pytest.mark.parametrize("game", EACH_GAME)
def test_the_candidates_start_with_the_hint_and_do_not_peek(game):
    history = careless_game(game)
    counts = set()
    for count in range(0, len(history.entries), 9):
        rules, position = history.rules, history.steps[count].position
        found = candidates(rules, position)
        assert found[0][::2] == hint(rules, position)
        assert found[0].chance == report(History(rules, start=position)).chance[0]
        assert [one.chance for one in found] == sorted((one.chance for one in found), reverse=True)
        counts.add(len({one.move for one in found} & set(rules.legal_moves(position))))
    assert max(counts) == 3
    other = with_other_unseen_cards(history, 1)
    assert candidates(rules, other.position) == candidates(rules, history.position)


@pytest.mark.parametrize("game", EACH_GAME)
def test_later_hints_are_other_legal_moves(game):
    history = careless_game(game)
    offered = [
        [found.move for found in islice(hints(history.rules, step.position), 4)] for step in history.steps[:40:4]
    ]
    for moves, step in zip(offered, history.steps[::4], strict=False):
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(history.rules.legal_moves(step.position))
    assert max(map(len, offered)) > 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.thorough
def test_the_reserve_is_won_by_the_hints_and_the_first_is_of_its_level(game, level):
    rules, (first, *others) = GAMES[game], RESERVE[f"{game} {level}"]
    assert level_of(rules, first) == level
    assert [hints_win(rules, History(rules, deal).position) for deal in others] == [True, True]


def test_a_seed_gives_one_fair_deal_and_the_search_can_be_stopped():
    rules = GAMES["brazilian-one-deck"]
    assert fair_deal(rules, "easy", 0) == RESERVE["brazilian-one-deck easy"][0]
    assert len({deal for deals in RESERVE.values() for deal in deals}) == 36
    assert fair_deal(rules, "hard", 5, lambda: True) is None
    with pytest.raises(GameError, match="unknown level"):
        fair_deal(rules, "any", 1)
