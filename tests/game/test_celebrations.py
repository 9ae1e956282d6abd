from functools import cache
from itertools import combinations

import pygame
import pytest
from pygame import Rect, Vector2

from game.art.backdrop import backdrop
from game.art.deck import Deck
from game.art.themes import THEMES
from game.table.celebrations import CELEBRATIONS, HUNG, base
from game.table.view import TableView
from game.ui.canvas import Canvas
from tests.games import history_of, winning_game

WINS = "brown-recluse", "brazilian", "brazilian-one-deck"
PANEL = Rect((0, 0), Vector2(base.PANEL) * 0.8).move_to(center=(400, 300))  # The score panel, in a small window.
every_celebration = pytest.mark.parametrize("name", CELEBRATIONS)


@cache
def won(game):
    return history_of(winning_game(game))


@cache
def deck(theme):
    pygame.font.init()
    return Deck(THEMES[theme], False)


class Show:
    def __init__(self, name, game="brazilian", theme="moss", size=(800, 600), mirrored=False):
        self.screen, self.canvas = pygame.Surface(size, depth=32), Canvas()
        self.table = TableView(won(game).rules, won(game).position, deck(theme), self.screen.get_rect())
        self.table.fit(self.screen.get_rect(), deck(theme), mirrored)
        while deck(theme).blurred:
            deck(theme).sharpen()
        self.celebration = CELEBRATIONS[name](self.table, backdrop(size, THEMES[theme]))

    def paint(self, covered=None):
        self.celebration.draw(self.canvas, covered or Rect())
        self.canvas.paint(self.screen)
        return self.screen

    def frames(self, dt):
        while self.celebration.update(dt):
            assert self.celebration.age < HUNG + 5, "it never came to rest"
            yield self.paint()

    def still(self):
        self.celebration.finish()
        return self.paint()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def paper(screen):
    """Where the picture has the colour of a card's face."""
    return pygame.mask.from_threshold(screen, (250, 246, 236), (14, 16, 30, 255))


def share_changed(one, other):
    return 1 - pygame.mask.from_threshold(one, 0, (24, 24, 24, 255), other).count() / (one.width * one.height)


def most_flashes_in_a_second(levels, rate):
    """A flash is a rise and a fall of a tenth of full luminance."""
    turns, extreme, direction = [], levels[0], 0
    for frame, level in enumerate(levels):
        if (level - extreme) * direction > 0:
            extreme = level
        elif abs(level - extreme) >= 0.1:
            extreme, direction = level, level - extreme
            turns.append(frame)
    return max((sum(start <= turn < start + rate for turn in turns) for start in turns), default=0) // 2


@every_celebration
@pytest.mark.parametrize("game", WINS)
def test_it_comes_to_rest_on_the_picture_that_reduced_motion_shows(name, game):
    show = Show(name, game)
    assert len({hash(pixels(frame)) for frame in show.frames(0.2)}) > 12
    assert not show.celebration.update(1)
    assert share_changed(show.paint(), Show(name, game).still()) < 0.001


@every_celebration
@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("game", WINS)
def test_it_begins_with_the_cards_where_the_game_left_them(name, game, mirrored):
    show = Show(name, game, mirrored=mirrored)
    homes = pygame.Mask((800, 600))
    for spot in show.table.spots.values():
        homes.draw(pygame.Mask(spot.rect.inflate(4, 4).size, fill=True), spot.rect.inflate(4, 4).topleft)
    cards = paper(show.paint())
    assert cards.count() == cards.overlap_area(homes, (0, 0)) > homes.count() / 20


@every_celebration
@pytest.mark.parametrize("theme", THEMES)
def test_cards_show_round_the_score_panel_on_every_table(name, theme):
    screen = Show(name, "brazilian-one-deck", theme).still()
    screen.fill("black", PANEL)
    assert paper(screen).count() > 5000


@every_celebration
@pytest.mark.parametrize("size", [(1000, 1400), (2560, 1080), (3840, 2160)])
def test_cards_show_in_a_window_of_any_shape(name, size):
    assert paper(Show(name, size=size).still()).count() > size[0] * size[1] / 100


@every_celebration
def test_the_pattern_is_whole_before_the_panel_covers_it(name):
    show = Show(name)
    show.celebration.update(HUNG)
    # Seen from afar, since the cards may still sway, and small ornaments follow.
    now, last = (pygame.transform.smoothscale(screen, (8, 6)) for screen in (show.paint(), Show(name).still()))
    assert share_changed(now, last) < 0.1


@every_celebration
def test_one_made_midway_carries_on_from_the_same_picture(name):
    """As after a resize."""
    first, second = Show(name), Show(name)
    next(frame for frame in first.frames(0.1) if first.celebration.age > 1.15)
    second.celebration.age = first.celebration.age
    assert share_changed(first.screen, second.paint()) < 0.01


@every_celebration
def test_what_is_left_out_under_the_panel_is_not_missed(name):
    whole, show = Show(name).still(), Show(name)
    show.celebration.finish()
    for screen in (whole, show.paint(PANEL)):
        screen.fill("black", PANEL)
    assert pixels(show.screen) == pixels(whole)


@every_celebration
@pytest.mark.parametrize("game", WINS)
def test_no_ninth_of_the_window_flashes_more_than_three_times_a_second(name, game):
    ninths = []
    for frame in Show(name, game, "contrast").frames(1 / 30):
        small = pygame.transform.grayscale(pygame.transform.smoothscale(frame, (30, 30)))
        light = [(value / 255) ** 2.2 for value in pixels(small)[::3]]
        corners = [30 * y + x for y in range(0, 21, 5) for x in range(0, 21, 5)]
        ninths.append([sum(sum(light[at + 30 * y :][:10]) for y in range(10)) / 100 for at in corners])
    assert max(most_flashes_in_a_second(levels, 30) for levels in zip(*ninths, strict=True)) <= 3


def test_no_two_end_alike():
    for one, other in combinations([Show(name).still() for name in CELEBRATIONS], 2):
        assert share_changed(one, other) > 0.4
