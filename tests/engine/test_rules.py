import pytest

from engine import GAMES, History, IllegalMove, NotationError, parse_action, rules_for
from engine.deals import parse_deal
from tests.games import make_position

REFUSALS = [
    ("brazilian", ["5H", ""], "1-2", "Only a King can start an empty pile"),
    ("brazilian", ["5H", "6D"], "1-2", "Only a black 5 can go on a red 6"),
    ("brazilian", ["KH", "AS"], "1-2", "Nothing can go on an Ace"),
    ("brazilian", ["6s 5H", "7D"], "1-2x2", "Face-down cards cannot be moved"),
    ("brazilian", ["6D 5H", "7S"], "1-2x2", "Only cards that go down in alternating colours move together"),
    ("brazilian", ["2S AH"], "1-fx2", "Cards go to a foundation one at a time"),
    ("brazilian", ["9H"], "1-f", "That card needs an 8 of hearts on top of a foundation"),
    ("brazilian", ["9H"], "w-1", "Brazilian has no waste"),
    ("brazilian", ["9H"], "d", "The stock is empty, and there is no redeal"),
    ("brazilian", ["9H"], "2-1", "Pile 2 is empty"),
    ("brazilian", ["9H"], "1-1", "The cards are already on that pile"),
    ("brazilian", ["9H"], "1-2x3", "Pile 1 has only 1 card"),
    ("brazilian-one-deck", ["9H"], "1-8", "There is no pile 8: the piles are 1 to 7"),
    ("brown-recluse", ["5H", "9S"], "1-2", "Only an 8 can go on a 9"),
    ("brown-recluse", ["5H", "KS"], "1-2", "Only a Queen or an Ace can go on a King"),
    ("brown-recluse", ["KS AS", "AH"], "1-2x2", "Only a run of one suit moves together"),
    ("brown-recluse", ["AS"], "1-f", "Cards leave play only as a whole suit from King down to Ace"),
    ("brown-recluse", ["AS"], "w-1", "The waste is empty"),
    ("brown-recluse-strict", ["AH", "KS"], "1-2", "With strict wrap, an Ace cannot go on a King"),
]


@pytest.mark.parametrize(("game", "piles", "move", "reason"), REFUSALS)
def test_a_refusal_says_why(game, piles, move, reason):
    with pytest.raises(IllegalMove) as refusal:
        GAMES[game].decide(make_position(game, piles), parse_action(move))
    assert str(refusal.value) == reason


@pytest.mark.parametrize("text", ["12345", "#12,345", " 12 345 ", "12.345", "# 12345", "012345"])
def test_deal_numbers_as_people_type_them(text):
    assert parse_deal(text) == 12345


@pytest.mark.parametrize("text", ["", "0", "-1", "1.5", "12,34", "1,234.567", "1e3", "١٢", str(10**20), "9" * 5000])
def test_what_is_no_deal_number(text):
    with pytest.raises(NotationError, match="not a deal number"):
        parse_deal(text)


def test_unreadable_and_illegal_moves_are_told_apart_and_numbered():
    with pytest.raises(NotationError, match="move 2: '3-' is not a move"):
        History(GAMES["brazilian"], 1).play_text("d 3-")
    with pytest.raises(IllegalMove, match=r"move 3 \(u\) is illegal: There is nothing to undo"):
        History(GAMES["brazilian"], 1).play_text("d u u")


def test_an_unknown_game_is_named_without_its_control_characters():
    with pytest.raises(NotationError, match=r"unknown game 'spi\?der'"):
        rules_for("spi\x1bder")
