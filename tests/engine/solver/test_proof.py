"""A proof agrees with trying every legal move of the real rules."""

import copy
import random
from collections import Counter
from datetime import date
from functools import reduce

import pytest

from engine import GAMES, HOME, WASTE, Card, History, Move, Position
from engine.cards import RANKS, SUITS, format_pile, number_twins
from engine.events import evolve
from engine.solver import proof, solve
from engine.solver.budget import Budget
from engine.solver.deals import daily_deal
from engine.solver.lines import checked, replay
from tests.games import make_position


def brute_force(rules, start, limit=600):
    """Whether the position can be won; None if there are too many to try."""
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        if position.cards_home == 52 * rules.decks:
            return True
        for move in rules.legal_moves(position):
            after = reduce(evolve, rules.decide(position, move), position)
            if after not in seen:
                seen.add(after)
                stack.append(after)
        if len(seen) > limit:
            return None
    return False


def proved(rules, position):
    """The proof by itself, since a beam's win would hide a move that the proof lacks."""
    search = proof.Proof(rules.model(position))
    search.advance(10**6, Budget())
    if search.line is not None:
        checked(rules, position, search.line)
    assert search.lost == (search.line is None)
    return not search.lost


def narrowed(game, piles):
    """With few piles, small endgames are tight enough to be lost, and have several deals to come."""
    rules = copy.copy(GAMES[game])
    rules.piles = piles
    return rules


def small_table(game, piles, stock, homes):
    position, count = make_position(game, piles, stock, homes=homes), len(piles)
    return narrowed(game, count), position._replace(tableau=position.tableau[:count], hidden=position.hidden[:count])


def brazilian_endgame(game, rng):
    rules = narrowed(game, rng.choice((2, 3, 3, 4, 5)))
    left = [rng.randint(0, 6 // rules.decks + 1) for _ in rules.foundations]
    suits = list(zip(rules.foundations, left, strict=True))
    homes = [tuple(Card(rank, suit) for rank in range(1, 14 - count)) for suit, count in suits]
    cards = [Card(rank, suit) for suit, count in suits for rank in range(14 - count, 14)]
    rng.shuffle(cards)
    stock = [cards.pop() for _ in range(min(len(cards), rng.choice((0, 0, 2, 4, 7))))]
    piles = [[] for _ in range(rules.piles)]
    for card in cards:
        fitting = [pile for pile in piles if pile and rules.fits(pile[-1], card)]
        rng.choice(fitting if fitting and rng.random() < 0.6 else piles).append(card)
    hidden = tuple(rng.randrange(len(pile)) // 2 if pile else 0 for pile in piles)
    return rules, Position(tuple(map(tuple, piles)), hidden, tuple(stock), (), tuple(homes))


def brown_recluse_endgame(game, rng):
    """One or two suits, often the same one twice, cut into pieces."""
    rules = narrowed(game, rng.choice((2, 3, 3, 4)))
    suits = rng.choice(("S", "SS", "SS", "SH"))
    pieces = []
    for suit in suits:
        cuts = [0, *sorted(rng.sample(range(1, 13), rng.randint(2, 5))), 13]
        pieces += [[Card(13 - at, suit) for at in range(cuts[n], cuts[n + 1])] for n in range(len(cuts) - 1)]
    rng.shuffle(pieces)
    places = [[] for _ in range(rules.piles + 2)]
    for number, piece in enumerate(pieces):
        place = number if number < rules.piles else rng.randrange(len(places) if len(piece) < 3 else rules.piles)
        places[place] += piece
    *piles, stock, waste = map(tuple, places)
    done = [number_twins(Card(rank, SUITS[0]) for rank in range(13, 0, -1))] * (8 - len(suits))
    return rules, Position(tuple(piles), (0,) * rules.piles, stock, waste, (*done, *[()] * len(suits)))


def compare(game, seeds):
    endgame = brown_recluse_endgame if WASTE in GAMES[game].places else brazilian_endgame
    outcomes = Counter()
    for seed in seeds:
        rules, position = endgame(game, random.Random(seed))
        if WASTE in rules.places and any(RANKS[::-1] in format_pile(pile)[::3] for pile in position.tableau):
            continue  # Play never leaves a finished suit on the table.
        truth = brute_force(rules, position)
        if truth is not None:
            assert proved(rules, position) == truth, seed
            assert solve(rules, position).verdict == ("winnable" if truth else "lost"), seed
        outcomes[truth] += 1
    return outcomes


@pytest.mark.parametrize("game", GAMES)
def test_small_endgames_agree_with_brute_force(game):
    outcomes = compare(game, range(200))
    assert min(outcomes[True], outcomes[False]) >= 20


@pytest.mark.parametrize("order", [1, -1])
def test_both_twins_are_tried(order):
    """One foundation takes a Ten of spades, and only the Ten that covers the Nine frees the other."""
    rules = GAMES["brazilian"]
    piles = ["ks qs js TS", "ks qs js 9s TS"][::order]
    position = make_position("brazilian", piles, homes=[13, 13, 9, 8, 13, 13, 13, 13])
    wrong = Move(piles.index("ks qs js TS"), HOME)
    assert proved(rules, position)
    assert solve(rules, position).verdict == "winnable"
    assert solve(rules, replay(rules, position, [wrong])[-1]).verdict == "lost"


def test_the_option_decides_a_position_that_needs_an_ace_on_a_king():
    piles = ["3S KS QS JS KS", "TS 9S 8S 2S AS", "3S QS JS TS 9S 8S 7S 6S 5S 4S 7S 6S 5S 4S"]
    assert solve(*small_table("brown-recluse", piles, "2S AS", [13] * 6)).verdict == "winnable"
    assert solve(*small_table("brown-recluse-strict", piles, "2S AS", [13] * 6)).verdict == "lost"


@pytest.mark.parametrize(
    ("piles", "stock", "homes"),
    [
        pytest.param(
            ["9h js TH 7S KS QD", "", "qh QC JC KC", "KD 8S"], "8H TS KH JH TC 9S QS", [9, 6, 7, 11], id="tails"
        ),
        pytest.param(["8D QS", "QD KS", "9D JD"], "KD KH TD KC", [12, 11, 12, 7], id="not yet safe"),
    ],
)
def test_wins_that_a_bolder_pruning_would_miss(piles, stock, homes):
    """One needs the right cards on top before a deal; the other needs a card kept back from its foundation."""
    assert proved(*small_table("brazilian-one-deck", piles, stock, homes))


@pytest.mark.parametrize("game", ["brazilian", "brazilian-one-deck"])
def test_no_position_of_a_won_game_is_called_lost(game):
    """These are full size, with the low cards that small endgames lack."""
    rules = GAMES[game]
    for day in range(1, 5):
        start = History(rules, daily_deal(rules, date(2026, 1, day))).position
        for position in replay(rules, start, solve(rules, start).moves)[::2]:
            search = proof.Proof(rules.model(position))
            search.advance(60, Budget())
            assert not search.lost


def test_a_proof_that_runs_out_of_room_claims_nothing(monkeypatch):
    rules = GAMES["brazilian-one-deck"]
    position = History(rules, 11).position
    assert solve(rules, position, positions=10_000).verdict == "lost"
    monkeypatch.setattr(proof, "ROOM", 100_000)
    assert solve(rules, position, positions=10_000).verdict == "unknown"
