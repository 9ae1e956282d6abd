"""The fair review, and fair deals."""

import json
import random
from itertools import islice

import pytest

from engine import DRAW, GAMES, REDO, UNDO, GameError, History, parse_action
from engine.coach.chance import chance
from engine.coach.grade import grade
from engine.coach.levels import fair_deal, hints_win, level_of
from engine.coach.review import report, reports
from engine.explain import fault
from engine.search.view import masked
from engine.solver.hint import hint, hints
from game.resources import ASSETS
from game.text import faults
from tests.games import careless_game, hasty_game, history_of, make_position, winning_game

RESERVE = json.loads((ASSETS / "reserve.json").read_text())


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


@pytest.mark.parametrize("game", GAMES)
def test_shuffling_the_unseen_cards_changes_no_chance_grade_or_hint(game):
    history = careless_game(game)
    other, found = with_other_unseen_cards(history, 1), report(history)
    assert found.mistakes
    assert report(other) == found
    assert list(hints(other.rules, other.position)) == list(hints(history.rules, history.position))


@pytest.mark.parametrize("game", GAMES)
def test_each_mistake_has_a_line_that_starts_with_the_hint_and_shows_no_card_before_its_end(game):
    history = careless_game(game)
    found = report(history)
    assert len(found.chance) == len(history.entries) + 1
    assert all(0 <= value <= 1 for value in found.chance)
    assert 0 <= found.accuracy < 100
    for at, loss, better, reason in found.mistakes:
        position, move = history.move_at(at)
        assert better[0] == hint(history.rules, position).move != move
        assert loss >= 0.03 and faults.fault_words(reason).lower() == f"{reason}.".lower()
        line = history.upto(at - 1).play_text(" ".join(map(str, better)))
        assert line.steps[-2].position.unseen == position.unseen


def test_a_row_dealt_too_soon_is_the_moment_that_mattered_and_its_cards_are_booked_as_luck():
    history = hasty_game()
    found = report(history)
    (worst,) = found.moments(1)
    assert (history.entries[worst.at - 1].action, worst.severity != "inaccuracy") == (DRAW, True)
    assert worst.reason.startswith("dealing now buried the ")
    before = report(history.upto(worst.at - 1))
    after = report(history.upto(worst.at))
    assert after.luck - before.luck == pytest.approx(
        found.chance[worst.at] - found.chance[worst.at - 1] + worst.loss, abs=1e-3
    )


@pytest.mark.parametrize("game", ["brown-recluse", "brazilian"])
def test_the_hints_are_never_faulted(game):
    history = History(GAMES[game], 3)
    for _ in range(60):
        if move := hint(history.rules, history.position).move:
            history.play(move)
    assert report(history)[1:4:2] == ((), 100)


def test_undo_and_redo_are_not_graded_and_an_undone_mistake_costs_no_accuracy():
    history = hasty_game()
    (worst,) = report(history).moments(1)
    before, history = report(history.upto(worst.at - 1)), history.upto(worst.at)
    for action in UNDO, REDO, UNDO:
        history.play(action)
    found = report(history)
    assert (found.mistakes, found.accuracy, found.luck) == ((*before.mistakes, worst), before.accuracy, before.luck)
    assert found.chance[-1] == found.chance[-3] == before.chance[-1]


def test_a_forced_move_is_not_graded_and_the_ends_are_certain():
    rules, won = GAMES["brazilian-one-deck"], history_of(winning_game("brazilian-one-deck"))
    assert (
        grade(
            rules, make_position(rules.id, ["9C", "9C", "4S", "4S", "7C", "7C", "QS"], stock="2c 3c"), DRAW, veto=False
        )
        is None
    )
    assert (chance(rules, won.position), chance(rules, make_position(rules.id, ["2c 9C"] * 2))) == (1, 0)


def test_the_whole_graph_comes_first_and_a_stop_ends_the_stream():
    history, asked = hasty_game(), iter(range(10**6))
    first, *_, last = reports(history)
    assert (first.chance, first.graded, first.done, last.done) == (last.chance, 0, False, True)
    assert not any(found.done for found in reports(history, lambda: next(asked) > len(history.steps) + 3))


@pytest.mark.parametrize(
    ("game", "piles", "rest", "played", "better", "reason"),
    [
        (
            "brazilian",
            ["2c 7S", "8H"],
            {},
            "d",
            "1-2",
            "the 7 of spades, which could have moved to turn up",
        ),
        ("brazilian", ["9H 7S"], {"homes": [0, 0, 6]}, "d", "1-f", "the 7 of spades, which was ready to go home"),
        (
            "brazilian",
            ["7S", "2c 6H"],
            {"homes": [0, 0, 6]},
            "1-f",
            "2-1",
            "the 6 of hearts could have been built on it",
        ),
        ("brazilian", ["7S", "6D", "2c 6H"], {}, "2-1", "3-1", "took the 7 of spades, which the 6 of hearts needed"),
        ("brazilian", ["9H KS", "2c KD"], {}, "1-3", "2-3", "took the space, which the King of diamonds needed"),
        ("brown-recluse", ["7S", "7H", "9C 6H"], {"waste": "2C"}, "3-1", "3-2", "a better place, on the 7 of hearts"),
        ("brown-recluse", ["7S"] + ["KD"] * 2, {"waste": "6S"}, "d", "w-1", "covered the 6 of spades in the waste"),
    ],
)
def test_a_reason_says_what_the_move_spoilt(game, piles, rest, played, better, reason):
    view = masked(make_position(game, piles, stock="3c 4c 5c", **rest))
    move, *line = map(parse_action, (played, better))
    assert reason in fault(GAMES[game], view, move, line)


def test_every_reason_has_words_for_the_window():
    assert {code for rules in GAMES.values() for code in rules.reasons().faults} == set(faults.FAULTS)


@pytest.mark.parametrize("game", GAMES)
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
