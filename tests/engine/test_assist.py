import pytest

from engine import GAMES, WASTE, Move
from engine.assist import safe_move, taken_back
from engine.clicks import best_move
from engine.deadend import is_dead_end
from tests.games import history_at, make_position

FULL = ["KC"] * 2 + ["KS"] * 2 + ["KH"] * 2


@pytest.mark.parametrize(
    ("game", "piles", "best"),
    [
        ("brazilian", ["AH", "2S"], "1-f"),
        ("brazilian", ["2c KH", "5S"], "1-3"),
        ("brazilian", ["9H", "TH"], "None"),
        ("brown-recluse", ["7S", "8H", "8S"], "1-3"),
        ("brown-recluse", ["7S", "8S", "9S 8S"], "1-3"),
        ("brown-recluse", ["7S", "9H 8H", "8D"], "1-3"),
        ("brown-recluse", ["2C KS", "", "AH"], "1-2"),
        ("brown-recluse", ["KS", "", "AH"], "1-3"),
    ],
)
def test_the_best_place_for_a_click(game, piles, best):
    assert str(best_move(GAMES[game], make_position(game, piles), 0, 1)) == best


@pytest.mark.parametrize(
    ("piles", "best"),
    [
        (["2c 5H", "6S", "3c 4S"], "1-2"),
        (["4C 5H", "6S"], "1-2"),  # The card that it uncovers.
        (["4c 5H", "6S"], "1-f"),  # That card cannot be seen yet.
        (["2c 5H", "6S"], "1-f"),
        (["2c 5H", "6S", "5D 4S"], "1-f"),  # That 4 has its place.
        (["6C 5H", "6S", "3c 4S"], "1-f"),
    ],
)
def test_a_card_that_is_not_safe_at_home_stays_out_only_to_give_another_a_place(piles, best):
    position = make_position("brazilian", piles, homes=[0, 0, 0, 0, 4, 0, 0, 0])
    assert str(best_move(GAMES["brazilian"], position, 0, 1)) == best
    assert str(best_move(GAMES["brazilian"], position, 0, 1, homeward=True)) == "1-f"


def test_a_lone_king_that_can_go_home_does_not_slide_to_another_space():
    position = make_position("brazilian", ["KH", "jc QC"], homes=[0, 0, 0, 0, 12, 0, 0, 0])
    assert str(best_move(GAMES["brazilian"], position, 0, 1)) == "1-f"


def test_a_safe_card_always_goes_home():
    position = make_position("brazilian", ["3c 2H", "3S", "4c AS"], homes=[0, 0, 0, 0, 1, 1, 0, 0])
    assert str(best_move(GAMES["brazilian"], position, 0, 1)) == "1-f"


@pytest.mark.parametrize(
    ("piles", "waste", "hinted", "best"),
    [
        (["2D AS", "KH"], "", None, "None"),
        (["2D AS", "KH"], "", Move(0, 1), "1-2"),
        (["KD AS", "KH"], "", None, "None"),
        (["2S AS", "KH", "3S"], "", None, "None"),
        (["AS", "KH"], "", None, "1-2"),
        (["2D AS", "KH", "3D"], "", None, "1-2"),
        (["2D AS", "KH"], "AD", None, "1-2"),
        (["2D AS", "KH", "3S 2H"], "", None, "1-3"),
    ],
)
def test_a_click_puts_an_ace_on_a_king_only_to_some_purpose(piles, waste, hinted, best):
    position = make_position("brown-recluse", [*piles, *["7C", "7S", "7H", "7D"] * 2][:10], waste=waste)
    assert str(best_move(GAMES["brown-recluse"], position, 0, 1, lambda: hinted)) == best


def test_an_ace_from_the_waste_goes_on_a_king():
    position = make_position("brown-recluse", ["8H", "KH"], waste="AS")
    assert str(best_move(GAMES["brown-recluse"], position, WASTE, 1)) == "w-2"


def test_the_waste_can_be_clicked():
    position = make_position("brown-recluse", ["8H", "8S"], waste="7S")
    assert str(best_move(GAMES["brown-recluse"], position, WASTE, 1)) == "w-2"


@pytest.mark.parametrize(
    ("card", "homes", "safe"),
    [
        ("AH", [0] * 8, True),
        ("2H", [0, 0, 0, 0, 1, 1, 0, 0], True),
        ("2H", [0, 0, 0, 0, 1, 0, 0, 0], False),  # Its twin may need that foundation first.
        ("5H", [4, 4, 4, 4, 4, 4, 0, 0], True),
        ("5H", [4, 4, 4, 3, 4, 4, 4, 4], False),  # The second 4 of spades may need it.
        ("5H", [4, 4, 4, 4, 4, 3, 4, 4], False),
    ],
)
def test_safe_for_two_decks(card, homes, safe):
    assert bool(safe_move(GAMES["brazilian"], make_position("brazilian", [card], homes=homes))) == safe


def test_a_card_that_was_taken_back_is_held():
    history = history_at("brazilian", ["AH", "AS"]).play_text("1-f u")
    assert str(safe_move(history.rules, history.position, taken_back(history))) == "2-f"


def test_only_a_decided_game_finishes():
    rules, homes = GAMES["brazilian-one-deck"], [11, 11, 13, 13]
    decided = history_at(rules.id, ["KC QS", "KS QC"], homes=homes)
    for move in rules.finishing_moves(decided.position):
        decided.play(move)
    assert decided.status == "won"
    for piles in (["kc QS", "KS QC"], ["QS KS", "KC QC"]):
        assert rules.finishing_moves(make_position(rules.id, piles, homes=homes)) == []


@pytest.mark.parametrize(
    ("game", "piles", "rest", "dead"),
    [
        ("brazilian", ["2c 8S 7H", "3c 8C"], {}, True),
        ("brazilian", ["2c 8S 7H", "3c 8C"], {"stock": "kd"}, False),
        ("brazilian", ["2c 8S 7H", "3c 8C", "4c TC 9D"], {}, False),
        ("brazilian", ["AC 8S 7H", "3c 8C", "4c 5C"], {}, True),
        ("brazilian", ["AC 8S 7H", "3c 8C", "QC 9D"], {}, False),
        ("brown-recluse", ["8S 7H", "5D 8C", "5C", "5S", *FULL], {"waste": "2D"}, True),
        ("brown-recluse", ["8S 7H", "5D 8C", "5C", "5S", *FULL], {"waste": "6D"}, False),
    ],
)
def test_dead_ends(game, piles, rest, dead):
    assert is_dead_end(GAMES[game], make_position(game, piles, **rest)) == dead


def test_an_unfinished_search_claims_nothing():
    rules, position = GAMES["brazilian"], make_position("brazilian", ["2c 8S 7H", "3c 8C"])
    assert not is_dead_end(rules, position, budget=1)
    assert not is_dead_end(rules, position, stop=lambda: True)
