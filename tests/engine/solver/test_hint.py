"""The hint never peeks, never circles, and says what is so."""

import pickle
import random
from functools import cache, reduce
from itertools import islice

import pytest

from engine import DRAW, GAMES, HOME, WASTE, History, parse_action
from engine.cards import SUIT_NAMES
from engine.deadend import is_dead_end
from engine.events import evolve
from engine.solver.hint import Hint, hint
from tests.games import make_position, random_game

WON_DEALS = {"brown-recluse": 1, "brown-recluse-strict": 2, "brazilian": 10, "brazilian-one-deck": 39}
FILLERS = [
    "5C",
    "5H",
    "5D",
    "5C",
    "5H",
    "5D",
    "TC",
    "TH",
    "TD",
]  # Piles that cannot move, as a space would be refilled.


def after(rules, position, move):
    return reduce(evolve, rules.decide(position, move), position)


def follow(rules, position):
    """Each position on the way and its hint, down to the one without a move."""
    met = set()
    while True:
        assert position not in met
        met.add(position)
        advice = hint(rules, position)
        yield position, advice
        if advice.move is None:
            return
        assert advice.move in rules.legal_moves(position)
        position = after(rules, position, advice.move)


@cache
def followed(game):
    return list(follow(GAMES[game], History(GAMES[game], WON_DEALS[game]).position))


def reshuffled(position, rng):
    """The unseen cards in new places, and every twin numbered at random."""

    def renumber(cards):
        return tuple(card._replace(twin=rng.randrange(2)) for card in cards)

    piles = list(zip(position.tableau, position.hidden, strict=True))
    unseen = [*position.stock, *(card for cards, hidden in piles for card in cards[:hidden])]
    rng.shuffle(unseen)
    pack = iter(unseen)
    tableau = tuple(renumber((*islice(pack, hidden), *cards[hidden:])) for cards, hidden in piles)
    return position._replace(tableau=tableau, stock=renumber(pack), waste=renumber(position.waste))


@pytest.mark.parametrize("game", GAMES)
def test_following_the_hints_can_win(game):
    position, advice = followed(game)[-1]
    assert GAMES[game].status(position) == "won"
    assert advice == Hint(None, "the game is won")


@pytest.mark.parametrize("game", GAMES)
def test_reshuffling_the_unseen_cards_never_changes_the_advice(game):
    rng = random.Random(1)
    for position, advice in followed(game)[::4]:
        assert hint(GAMES[game], reshuffled(position, rng)) == advice


@pytest.mark.parametrize("game", GAMES)
def test_hints_lead_out_of_a_random_mess_without_circling(game):
    mess = random_game(game, 7, 60, rewinds=0).position
    *_, (last, advice) = follow(GAMES[game], mess)  # Following checks each move, and that no position comes back.
    assert advice.move is None
    assert not last.stock


@pytest.mark.parametrize("game", GAMES)
def test_reasons_say_what_happens(game):
    rules = GAMES[game]
    for before, (move, reason) in followed(game)[:-1]:
        assert reason[0].islower()
        assert len(reason) <= 90
        if move == DRAW:
            assert reason.startswith("no card can move") == (list(rules.legal_moves(before)) == [DRAW])
            continue
        now, then = reason.partition(" and prepares to ")[0], after(rules, before, move)
        cards = before.pile(move.source)
        card, suit = cards[-move.size], SUIT_NAMES[cards[-1].suit]
        claims = {
            f"sends the {card.name} home": move.target == HOME,
            f"finishes a {suit} run": then.cards_home == before.cards_home + 13,
            f"plays the {card.name} from the waste": move.source == WASTE,
            "turns up a card": sum(then.hidden) < sum(before.hidden),
            "frees a pile for the waste": move.source != WASTE and len(then.waste) < len(before.waste),
            "frees a pile for a new card": not before.waste and len(then.stock) < len(before.stock),
            "clears a pile": not then.pile(move.source),
            f"joins the {suit} run": WASTE in rules.places and rules.movable(then, move.target) > move.size,
            f"splits the {suit} run": rules.movable(before, move.source) > move.size,
        }
        if then.pile(move.source):
            claims[f"uncovers the {then.pile(move.source)[-1].name}"] = move.source != WASTE
            claims[f"shifts part of a run to the other {then.pile(move.source)[-1].name}"] = (
                move.target != HOME
                and before.pile(move.target)
                and before.pile(move.target)[-1][:2] == then.pile(move.source)[-1][:2]
            )
        assert all(claims[words] for words in now.split(" and ")), reason
        assert ("turns up a card" in now) == claims["turns up a card"]


@pytest.mark.parametrize(
    ("game", "piles", "rest", "move", "reason"),
    [
        (
            "brown-recluse",
            ["8S", "7S", *["JD", "JC", "JH", "JS"] * 2],
            {"waste": "3H", "stock": "5c"},
            "2-1",
            "joins the spade run and frees a pile for the waste",
        ),
        (
            "brown-recluse",
            ["KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"],
            {"waste": "AH"},
            "w-1",
            "finishes a heart run and plays the Ace of hearts from the waste",
        ),
        ("brazilian", ["5c AH"], {}, "1-f", "sends the Ace of hearts home and turns up a card"),
        (
            "brazilian",
            ["2c 6H", "7S 9D", "TC"],
            {},
            "2-3",
            "uncovers the 7 of spades and prepares to turn up a card",
        ),
        (
            "brazilian",
            ["9C 3H 7S", "8D"],
            {"homes": [0, 0, 0, 0, 2]},
            "1-2",
            "uncovers the 3 of hearts and prepares to send it home",
        ),
        ("brazilian", ["2c 6H", "9S"], {"stock": "5c"}, "d", "no card can move, so deal a row"),
    ],
)
def test_plain_cases(game, piles, rest, move, reason):
    assert hint(GAMES[game], make_position(game, piles, **rest)) == Hint(parse_action(move), reason)


def test_only_the_default_wrap_puts_an_ace_on_a_king():
    position = make_position("brown-recluse", ["5S KH", *FILLERS], waste="AC")
    assert hint(GAMES["brown-recluse"], position).move == parse_action("w-1")
    assert hint(GAMES["brown-recluse-strict"], position).move is None


@pytest.mark.parametrize(
    ("game", "piles", "waste"),
    [("brazilian", ["2c 8S 7H", "3c 8C"], ""), ("brown-recluse", ["JD 8S 7H", "JC 8H", *FILLERS[1:]], "3C")],
)
def test_only_shuttling_left_gives_no_move(game, piles, waste):
    position = make_position(game, piles, waste=waste)
    assert GAMES[game].status(position) == "playing"
    assert is_dead_end(GAMES[game], position)
    assert hint(GAMES[game], position) == Hint(None, "only shuttling is left")


def test_lost_games_are_given_up_only_at_a_dead_end():
    rules = GAMES["brazilian-one-deck"]
    for deal in range(1, 25):
        for position, advice in follow(rules, History(rules, deal).position):
            assert (advice.move is None) == (position.cards_home == 52 or is_dead_end(rules, position))


def test_stop_ends_the_search():
    rules = GAMES["brown-recluse"]
    assert hint(rules, History(rules, 1).position, stop=lambda: True) == Hint(None, "the search was stopped")


def test_a_hint_can_be_sent_between_processes():
    advice = followed("brazilian")[0][1]
    assert pickle.loads(pickle.dumps(advice)) == advice
