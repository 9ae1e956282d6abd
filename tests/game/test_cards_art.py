import re
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from engine.cards import SUITS
from game.art import cards, svg
from game.art.deck import Deck
from game.art.themes import THEMES
from game.resources import ASSETS
from game.store.settings import BACKS

DECK = [(rank, suit) for suit in SUITS for rank in range(1, 14)]
COURTS = [(rank, suit) for rank, suit in DECK if rank > 10]
DRAWINGS = sorted(path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*.svg"))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def inked(surface, ink):
    return pygame.mask.from_threshold(surface, ink, (45, 45, 45, 255))


def contrast_ratio(one, other):
    def luminance(colour):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 if part > 10 else part / 3294 for part in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted((luminance(one), luminance(other)))
    return light / dark


@pytest.mark.parametrize("width", [1, 2, 7, 33, 60, 101, 333])
def test_every_kind_of_card_has_exactly_the_size_asked(width):
    drawn = [cards.face(rank, "H", width, contrast=on) for rank in (1, 10, 12) for on in (False, True)]
    assert {card.size for card in [*drawn, cards.back(width, "moss")]} == {(width, round(width * cards.ASPECT))}


def test_a_card_is_opaque_with_smooth_corners_and_a_darker_edge():
    for card in (cards.face(5, "S", 150), cards.face(13, "D", 150), cards.back(150, "dusk")):
        assert card.get_at((0, 0)).a == card.get_at((149, 209)).a == 0
        assert any(0 < card.get_at((x, 1)).a < 255 for x in range(12))
        assert pygame.mask.from_surface(card.subsurface(0, 12, 150, 186), 254).count() == 150 * 186
        assert contrast_ratio(card.get_at((75, 0)), card.get_at((75, 2))) > 2


@pytest.mark.parametrize("rank", range(2, 11))
@pytest.mark.parametrize("suit", SUITS)
def test_a_pip_card_shows_as_many_separate_pips_as_its_rank(rank, suit):
    card = cards.face(rank, suit, 200)
    strip = round(card.height * cards.STRIP)
    body = card.subsurface(0, strip, 200, card.height - 2 * strip)
    assert len(inked(body, cards.suit_colour(suit)).connected_components(20)) == rank


@pytest.mark.parametrize("width", [60, 100, 150, 300])
@pytest.mark.parametrize("rank", range(1, 14))
def test_the_index_is_large_and_lies_wholly_in_the_strip(rank, width):
    card = pygame.Surface((width, round(width * cards.ASPECT)), pygame.SRCALPHA)
    cards._draw_index(card, rank, "C", "#000000")
    index = card.subsurface(0, 0, width, card.height // 2).get_bounding_rect()
    strip = card.height * cards.STRIP
    assert index.bottom <= strip
    assert index.height >= 0.7 * strip


def test_the_top_of_the_strip_tells_every_card_apart_by_shape_alone():
    corner = (0, 0, 27, round(84 * cards.STRIP * 0.6))
    shapes = [inked(cards.face(*card, 60).subsurface(corner), cards.suit_colour(card[1])) for card in DECK]
    for one, other in combinations(shapes, 2):
        assert one.overlap_area(other, (0, 0)) < max(one.count(), other.count())


def test_courts_are_double_headed_and_have_twelve_different_heads():
    heads = set()
    for court in COURTS:
        card = cards.face(*court, 200, contrast=True)
        head = (100, 10, 60, 90)
        assert pixels(card.subsurface(head)) == pixels(pygame.transform.flip(card, True, True).subsurface(head))
        heads.add(pixels(card.subsurface(112, 52, 28, 36)))
    assert len(heads) == 12


def test_four_colours_still_show_red_against_black():
    inks = {suit: cards.suit_colour(suit, True) for suit in SUITS}
    assert len({tuple(ink) for ink in inks.values()}) == 4
    assert {suit for suit, ink in inks.items() if ink.r > 2 * ink.b} == {"H", "D"}
    for suit, ink in inks.items():
        assert inked(cards.face(9, suit, 100, four_colour=True), ink).count() > 1000


@pytest.mark.parametrize("rank", [11, 12, 13])
@pytest.mark.parametrize("suit", "SC")
def test_dark_courts_change_robes_in_the_four_colour_deck(rank, suit):
    robe = (50, 55, 40, 12)
    plain, four = (cards.face(rank, suit, 100, four_colour=on).subsurface(robe) for on in (False, True))
    assert pixels(plain) != pixels(four)


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize(("contrast", "least"), [(False, 3), (True, 4.5)])
def test_ink_stands_out_from_the_stock(four_colour, contrast, least):
    for suit in SUITS:
        card = cards.face(3, suit, 200, four_colour=four_colour, contrast=contrast)
        assert contrast_ratio(card.get_at((104, 140)), card.get_at((20, 140))) >= least


def test_every_theme_has_a_back_of_its_own():
    colours = [pygame.transform.average_color(cards.back(100, name)) for name in THEMES]
    assert all(sum(abs(a - b) for a, b in zip(*pair, strict=True)) > 30 for pair in combinations(colours, 2))


@pytest.mark.parametrize("width", [40, 200])
def test_every_back_differs_from_the_others(width):
    backs = [cards.back(width, "contrast", back) for back in BACKS]
    assert {back.size for back in backs} == {(width, round(width * cards.ASPECT))}
    colours = map(pygame.transform.average_color, backs)
    assert all(sum(abs(a - b) for a, b in zip(*pair, strict=True)) > 30 for pair in combinations(colours, 2))


@pytest.mark.parametrize("back", BACKS)
def test_only_the_tables_own_back_changes_with_the_table(back):
    moss, wine = (Deck(THEMES[table], False, 80, back).picture(None, 80) for table in ("moss", "wine"))
    assert (pixels(moss) != pixels(wine)) == (back == "table")


@pytest.mark.parametrize("back", BACKS)
def test_in_high_contrast_any_back_stands_out_from_the_table_and_from_a_face(back):
    card, face = cards.back(100, "contrast", back), cards.face(2, "S", 100, contrast=True)
    assert max(contrast_ratio(card.get_at((50, y)), THEMES["contrast"].centre) for y in range(4)) > 7
    strips = (pygame.transform.average_color(side, (4, 4, 92, 10)) for side in (card, face))
    assert contrast_ratio(*strips) > 2


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_stands_out_from_every_table(theme):
    for ground in (theme.centre, theme.edge, theme.panel):
        assert contrast_ratio(theme.ink, ground) >= 6
        assert contrast_ratio(theme.accent, ground) >= 4
        assert contrast_ratio(theme.soft, ground) >= 3.5


@pytest.mark.parametrize("size", [20, 160])
@pytest.mark.parametrize("kind", ["medal", "badge"])
def test_bronze_silver_and_gold_differ_in_outline(kind, size):
    drawn = (svg.render(f"identity/{kind}-{metal}.svg", (size, size)) for metal in ("bronze", "silver", "gold"))
    for one, other in combinations(map(pygame.mask.from_surface, drawn), 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > size * size / 16


def test_drawing_on_a_result_does_not_spoil_the_next():
    for draw in (
        lambda: cards.face(4, "C", 80),
        lambda: cards.back(80, "moss"),
        lambda: cards.suit_mark("S", 9, "red"),
    ):
        first = draw()
        before = pixels(first)
        first.fill("magenta")
        assert pixels(draw()) == before


def test_a_suit_mark_takes_its_colour_and_translucency():
    mark = cards.suit_mark("H", 40, (10, 200, 90, 128))
    assert (mark.size, mark.get_at((20, 20)), mark.get_at((0, 39)).a) == ((40, 40), (10, 200, 90, 128), 0)


def test_recolouring_swaps_each_colour_once():
    mark = svg.render("cards/suits/diamonds.svg", (40, 40), {"#000000": "#444444", "#444444": "#ff8000"})
    assert (mark.get_at((25, 20)), mark.get_at((15, 20))) == ((68, 68, 68, 255), (255, 128, 0, 255))


def test_a_drawing_keeps_its_shape_in_a_box_of_another():
    picture = svg.render("identity/brazilian.svg", (301, 100))
    drawn = picture.get_bounding_rect()
    assert picture.size == (301, 100)
    assert drawn.width == pytest.approx(drawn.height, abs=2)
    assert drawn.centerx == pytest.approx(150, abs=1)


def test_the_size_asked_overrules_the_drawings_own():
    markup = '<svg width="24" height="24" viewBox="0 0 24 24"><rect width="12" height="24" fill="#000000"/></svg>'
    assert svg.rasterise(markup, (90, 90)).get_bounding_rect() == (0, 0, 45, 90)


@pytest.mark.parametrize("path", DRAWINGS)
def test_drawings_use_only_what_the_loader_understands(path):
    """It skips or misreads the rest without a word."""
    root = ElementTree.parse(ASSETS / path).getroot()
    assert "viewBox" in root.attrib
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        assert tag not in {"use", "text", "pattern", "clipPath", "mask", "filter"}
        assert not (tag == "g" and "opacity" in element.attrib)
        for name in ("fill", "stroke", "stop-color"):
            assert re.fullmatch(r"none|#[0-9A-Fa-f]{6}|url\(#\w+\)", element.get(name, "none"))
    assert svg.render(path, (64, 64)).get_bounding_rect().width > 8
