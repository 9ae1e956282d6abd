from itertools import combinations, pairwise

import pytest
from pygame import Rect

from engine import GAMES
from game.art.cards import STRIP
from game.table.layout import Layout
from tests.games import history_of, make_position, winning_game

AREAS = [
    Rect(0, 43, 800, 557),
    Rect(0, 54, 1280, 666),
    Rect(0, 43, 582, 464),
    Rect(0, 81, 3840, 519),
    Rect(0, 43, 800, 2000),
    Rect(0, 39, 720, 690),
]


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mirrored", [False, True])
def test_nothing_leaves_the_table_even_with_ninety_cards_in_a_pile(game, area, mirrored):
    layout = Layout(GAMES[game], area, mirrored, large=mirrored)
    assert all(area.contains(slot) for slot in layout.slots.values())
    assert not any(a.colliderect(b) for a, b in combinations(layout.slots.values(), 2))
    tall = " ".join("KQJT98765432A"[n % 13] + "SHDC"[n % 4] for n in range(90))
    for pile in (0, GAMES[game].piles - 1):
        position = make_position(game, [""] * pile + [tall], stock="2c " * 10)
        for spread in (None, pile):
            assert all(area.contains(spot.rect) for spot in layout.spots(position, spread=spread).values())


@pytest.mark.parametrize("game", GAMES)
def test_a_tall_table_gives_the_piles_its_whole_width_and_fans_them_further(game):
    position = make_position(game, ["2c 2c 9S 4H"])
    wide, tall = Layout(GAMES[game], Rect(0, 0, 720, 560)), Layout(GAMES[game], Rect(0, 0, 720, 1240))
    assert tall.piles.w > 0.95 * 720 and tall.homes.bottom < tall.top
    reach = [
        (layout.spots(position)[position.tableau[0][-1]].y - layout.top) / layout.height for layout in (wide, tall)
    ]
    assert reach[1] > 1.5 * reach[0]


def test_every_run_starts_and_ends_readably_in_the_game_that_reaches_35_cards():
    history = history_of(winning_game("brown-recluse", 762700649))
    rules, layout = history.rules, Layout(history.rules, AREAS[1])
    assert max(len(pile) for step in history.steps for pile in step.position.tableau) == 35
    for position, *_ in history.steps:
        spots = layout.spots(position)
        for pile in position.tableau:
            links = [False, *map(rules.links, pile, pile[1:])]
            for n, (card, cover) in enumerate(pairwise(pile)):
                inside = links[n] and links[n + 1]
                assert spots[cover].y - spots[card].y >= (4 if inside else int(STRIP * layout.height))


def test_face_down_cards_give_way_first_and_locked_cards_are_shaded():
    position = make_position("brazilian", ["2c " * 9 + "KS 4H 9S 9H 2S 5H 5S JH QD 3D 8C TS 9H 8S 7H 6S"])
    layout = Layout(GAMES["brazilian"], AREAS[1])
    spots = [layout.spots(position)[card] for card in position.tableau[0]]
    steps = [b.y - a.y for a, b in pairwise(spots)]
    assert max(steps[:9]) < 0.08 * layout.height
    assert min(steps[9:]) >= STRIP * layout.height
    assert [spot.shaded for spot in spots[9:]] == [True] * 11 + [False] * 5
