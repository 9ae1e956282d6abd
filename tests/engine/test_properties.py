from functools import reduce
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import DRAW, GAMES, HOME, REDO, UNDO, WASTE, History, IllegalMove, Move, parse_action
from engine.deals import MAX_DEAL
from engine.events import evolve
from engine.score import SCORINGS
from tests.games import CONFORMANCE, history_of, random_game

opening_games = st.builds(
    random_game, st.sampled_from(sorted(GAMES)), st.integers(1, MAX_DEAL), st.integers(0, 200), st.integers(0, 999)
)
# Random play never finishes a run, so half the games are worked ones, stopped anywhere.
games = opening_games | st.builds(history_of, st.sampled_from(CONFORMANCE), st.integers(0, 260))
games = st.builds(History.rescored, games, st.sampled_from(SCORINGS))


@given(games)
def test_no_card_is_lost_or_doubled(history):
    assert len(set(history.pack)) == 52 * history.rules.decks
    for position, *_ in history.steps:
        piles = [*position.tableau, position.stock, position.waste, *position.homes]
        assert sorted(card for pile in piles for card in pile) == sorted(history.pack)


@given(games)
def test_the_legal_list_and_the_verdict_agree(history):
    rules, position, accepted = history.rules, history.position, []
    places = range(rules.piles + 1)
    for move in [DRAW, *map(Move._make, product([WASTE, *places], [HOME, *places], range(1, 27)))]:
        try:
            rules.decide(position, move)
        except IllegalMove:
            continue
        accepted.append(move)
    assert sorted(accepted) == sorted(rules.legal_moves(position))
    assert [parse_action(str(move)) for move in accepted] == accepted


@given(games)
def test_folding_the_log_gives_the_live_position(history):
    line = [history.rules.opening()]
    for entry in history.entries:
        if entry.action is UNDO:
            assert line.pop() == entry.events
        else:
            line.append(entry.events)
    events = [event for group in line for event in group]
    assert reduce(evolve, events, history.rules.undealt(history.pack)) == history.position
    assert history.clean().position == history.position
    assert len(history.clean().entries) == history.move_count == len(line) - 1


@given(games, st.integers(0, 300))
def test_undo_then_redo_is_the_identity_and_only_adds_to_the_log(history, count):
    count, before, log = min(count, history.move_count), history.steps[-1], list(history.entries)
    for action in [UNDO] * count + [REDO] * count:
        history.play(action)
    assert history.steps[-1] == before
    assert history.entries[: len(log)] == log
    assert len(history.entries) == len(log) + 2 * count


@given(games)
def test_a_refused_move_changes_nothing(history):
    before = list(history.entries), list(history.steps), history.can_redo
    with pytest.raises(IllegalMove):
        history.play(Move(0, 1, 60))
    assert (history.entries, history.steps, history.can_redo) == before


@given(games)
def test_coming_back_to_a_position_and_going_round_again_earns_nothing(history):
    """Whatever a round trip earns, it earns once."""
    for there in list(history.rules.legal_moves(history.position)):
        back = Move(there.target, there.source, there.size)
        trip = history.upto(len(history.entries))
        trip.play(there)
        if min(there.source, there.target) < 0 or back not in trip.rules.legal_moves(trip.position):
            continue
        trip.play(back)
        if trip.position == history.position:
            once = trip.score
            trip.play_text(f"{there} {back} " * 4)
            assert trip.score == once


@given(games, st.lists(st.booleans(), max_size=30))
def test_undo_and_redo_earn_nothing(history, undos):
    while history.can_redo:
        history.play(REDO)
    best = history.score
    for undo in undos:
        if history.can_undo if undo else history.can_redo:
            history.play(UNDO if undo else REDO)
        assert history.score <= best
        assert history.steps[-1].tally == history.clean().steps[-1].tally
