import pygame
import pytest

from engine import GAMES, STOCK, WASTE, History
from game.table.effects import Glow, Popup, Thread
from tests.games import history_at, history_of, winning_game

FILLED = ["KC", "KC", "KS", "KS", "KH", "KH"]


def deal(game="brazilian", number=1):
    return History(GAMES[game], number)


def test_a_wrong_drop_glides_back_with_the_reason(launch):
    player = launch(deal())
    player.drag(player.card(0), player.card(1))
    assert (player.moves, player.message) == ("", "Nothing can go on an Ace")
    assert not player.table.at_rest
    player.assert_shows_the_position()


def test_a_refused_deal_shows_the_reason(launch):
    player = launch(deal().play_text("d d d d d"))
    player.click(player.card(STOCK))
    assert player.message == "The stock is empty, and there is no redeal"


@pytest.mark.parametrize(("middle", "towards", "move"), [("8H", 0.4, "1-2"), ("8H", 0.6, "1-3"), ("8S", 0.3, "1-3")])
def test_a_drop_goes_to_the_legal_pile_it_overlaps_most(launch, middle, towards, move):
    player = launch(history_at("brazilian", ["2c 7S", middle, "8D"]))
    (left, y), (right, _) = player.card(1), player.card(2)
    player.drag(player.card(0), (left + (right - left) * towards, y))
    assert player.moves == move


def test_legal_targets_are_lit_and_the_card_is_under_the_pointer_at_once(launch):
    player = launch(history_at("brazilian", ["2c 7S", "8H", "8S", "8D"]))
    player.settle()
    before = player.app.window.surface.copy()
    x, y = player.card(0)
    sprite = player.table.sprites[player.history.position.tableau[0][-1]]
    start = sprite.x, sprite.y
    player.down((x, y))
    player.point((x + 30, y + 300))
    assert (sprite.x, sprite.y) == pytest.approx((start[0] + 30, start[1] + 300), abs=1)
    edges = [(rect.centerx, rect.bottom + 1) for rect in map(player.table.run_rect, (1, 2, 3))]
    assert [player.app.window.surface.get_at(at) != before.get_at(at) for at in edges] == [True, False, True]


def test_a_slight_slow_drag_is_a_change_of_mind(launch):
    player = launch(history_at("brazilian", ["2c 7S", "8H"]))
    x, y = player.card(0)
    player.down((x, y))
    player.point((x + 12, y))
    player.wait(0.4)
    player.up((x + 12, y))
    assert (player.moves, player.message) == ("", "")


def test_a_double_click_never_plays_the_card_beneath(launch):
    player = launch(history_at("brazilian", ["2c 2H AH"]), auto_home=False)
    x, y = player.card(0)
    for _ in range(2):
        player.click((x, y + 5))
        player.wait(0.15)
    assert (player.moves, player.app.toast.tone) == ("1-f", "tip")
    player.wait(0.3)
    player.click((x, y + 5))
    assert player.moves == "1-f 1-f"


def test_a_double_click_never_plays_the_refill(launch):
    player = launch(history_at("brown-recluse", ["7S", "8S", "9D", "9D", *FILLED], waste="2C 6S"))
    at = player.card(0)
    player.click(at)
    player.click(at)
    assert player.moves == "1-2"


def test_a_click_meant_for_a_card_that_just_went_home_does_not_play_the_next(launch):
    player = launch(history_at("brazilian", ["2c 9S AH", "TH", "3c 5S", "6H"]))
    x, y = player.card(0)
    player.click(player.card(2))
    player.until(lambda: player.moves == "3-4 1-f")
    player.click((x, y + 5))
    assert player.moves == "3-4 1-f"


def test_face_down_cards_in_sequence_cannot_be_picked_up(launch):
    player = launch(history_at("brazilian", ["7s 6H", "8H"]))
    player.drag(player.card(0, 2), player.card(1))
    assert (player.moves, player.message) == ("", "Face-down cards cannot be moved")


def test_every_rapid_action_counts_once_while_cards_fly(launch):
    player = launch(deal("brown-recluse"))
    for _ in range(5):
        player.click(player.card(STOCK))
    player.keys("d", "ctrl+z", "u")
    player.press("undo")
    player.press("redo")
    player.keys("ctrl+y", "ctrl+shift+z")
    assert player.moves == "d d d d d d u u u r r r"
    player.assert_shows_the_position()
    player.keys("d", "n", "return", "d")
    assert player.moves == "d"
    player.assert_shows_the_position()


def test_holding_d_deals_once(launch):
    player = launch(deal())
    for _ in range(4):
        player.post(pygame.KEYDOWN, key=pygame.K_d, mod=0, unicode="d")
    assert player.moves == "d"


@pytest.mark.parametrize("size", [(1500, 640), (800, 1000)])
def test_a_resize_during_the_deal_lands_cards_in_the_new_layout(launch, size):
    player = launch(deal())
    player.wait(0.4)
    assert not player.table.at_rest
    player.resize(size)
    assert player.table.layout.area.w == size[0]
    player.assert_shows_the_position()
    assert not player.app.look.deck.blurred


def test_losing_the_focus_drops_the_card_back(launch):
    player = launch(deal())
    player.down(player.card(0))
    player.point(player.card(2))
    player.post(pygame.WINDOWFOCUSLOST)
    player.up(player.card(2))
    assert player.moves == ""
    player.assert_shows_the_position()


def test_clicks_land_on_a_dense_screen(launch):
    """There the window counts half as many units as it has pixels."""

    class Dense:
        def __init__(self, real):
            self.real = real
            self.size = real.size[0] // 2, real.size[1] // 2

        def __getattr__(self, name):
            return getattr(self.real, name)

    player = launch(deal(), window=[3200, 1800], auto_home=False, reduced_motion=True)
    player.app.window.native = Dense(player.app.window.native)
    player.drag(*[(x / 2, y / 2) for x, y in (player.card(8), player.card(3))])
    assert player.moves == "9-4"
    assert player.app.look.deck.width == player.table.layout.width > 240


def test_the_refill_glows_then_turns_over_in_flight_and_undoes_backwards(launch):
    player = launch(deal("brown-recluse", 7588))
    player.settle()
    sprite, stock = player.table.sprites[player.history.position.stock[-1]], player.table.layout.slots[STOCK]

    def watch():
        seen = []
        while player.app.step(0.02):
            kinds = {type(effect) for effect in player.table.effects}
            state = "stock" if stock.collidepoint(sprite.x, sprite.y) and not sprite.flying else "pile"
            state = "turning" if sprite.flying and 0 < sprite.turn < 1 else state
            if {Glow, Thread} <= kinds and (not sprite.flying or state == "turning") and state not in seen:
                seen.append(state)
        return seen

    player.make("9-10")
    assert any(isinstance(effect, Popup) for effect in player.table.effects)
    assert watch()[:2] == ["stock", "turning"]
    assert "refill" in player.app.settings.tips_seen
    refilled = player.history.position
    player.keys("u")
    assert watch()[0] == "turning"
    assert sprite.turn == 0
    player.keys("r")
    assert player.history.position == refilled


def test_a_tip_is_given_once(launch):
    for expected in ("An emptied pile refills itself, here from the stock, since the waste is empty", ""):
        player = launch(deal("brown-recluse", 7588))
        player.app.settings.tips_seen += ["wrap", "ace"]
        player.make("9-10")
        assert player.message == expected


def test_the_pitch_rises_along_a_streak(launch):
    player = launch(history_at("brazilian", ["2c 3H 2H AH"]), auto_home=False)
    for _ in range(3):
        player.make("1-f")
    assert [streak for name, streak in player.sounds if name == "score"] == [1, 2, 3]


def test_click_then_click(launch):
    player = launch(history_at("brazilian", ["2c 7S", "8H", "8D", "4S"]), two_clicks=True)
    player.click(player.card(3))
    player.click(player.card(0))
    assert (player.moves, player.scene.hand.chosen) == ("", (0, 1))
    player.click(player.card(2))
    assert player.moves == "1-3"
    player.wait(0.5)
    for _ in range(2):
        player.click(player.card(2))
    assert player.moves == "1-3 3-2"


def test_piles_by_number(launch):
    player = launch(history_at("brown-recluse", ["9S 8S 7S", "9H", "8D", "2C", *FILLED], waste="QD 6H"))
    player.keys("1", "2", "w", "2")
    assert player.moves == "1-2x2 w-2"


def test_a_spread_pile_can_be_read_and_played_from(launch):
    worked = history_of(winning_game("brown-recluse", 762700649))
    tallest = max(range(len(worked.steps)), key=lambda n: max(map(len, worked.steps[n].position.tableau)))
    player, move = launch(worked.upto(tallest), window=[1280, 720]), worked.entries[tallest].action
    pile = max(range(10), key=lambda pile: len(player.history.position.tableau[pile]))
    for place in (pile, WASTE if player.history.position.waste else pile):
        player.click(player.card(place), button=3)
        for card in player.history.position.pile(place):
            spot = player.table.spots[card]
            assert player.table.spot_at((spot.x + 5, spot.y + spot.rect.h * 0.18)) == spot
        player.assert_shows_the_position()
        player.keys("escape")
    player.click(player.card(move.source), button=3)
    player.make(move)
    assert (player.history.position, player.table.spread) == (worked.steps[tallest + 1].position, None)


def test_a_still_table_paints_nothing(launch):
    player = launch(deal())
    player.settle()
    frames = []
    player.app.window.show_frame = lambda: frames.append(1)
    player.wait(3)
    assert frames == []
    player.keys("d")
    assert frames


def test_reduced_motion_moves_no_card_through_the_air(launch):
    player = launch(deal("brown-recluse", 7588), reduced_motion=True)
    player.make("9-10")
    assert player.table.at_rest
    assert any(isinstance(effect, Glow) for effect in player.table.effects)
    player.assert_shows_the_position()
