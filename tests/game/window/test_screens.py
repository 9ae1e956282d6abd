"""What holds for every screen."""

import pygame
import pytest

from engine import GAMES
from engine.record import format_line
from game.art.themes import THEMES
from tests.games import CONFORMANCE, history_of, winning_game

WON = winning_game("brazilian-one-deck")
LOST = next(game for game in CONFORMANCE if "lost" in game["covers"])
SCREENS = {
    "menu": lambda player: None,
    "play": lambda player: player.app.games.play(history_of(LOST)),
    "pause": lambda player: (player.app.games.play(history_of(LOST)), player.keys("escape")),
    "win": lambda player: (player.app.games.play(history_of(WON)), player.keys("space", "space")),
    "replay": lambda player: (player.app.games.watch_text(format_line(history_of(WON))), player.keys("space", "l")),
    "library": lambda player: (player.app.journal.begin(history_of(LOST)), player.press("library")),
    "statistics": lambda player: player.press("statistics"),
    "settings": lambda player: player.press("settings"),
    "daily": lambda player: player.press("brazilian.daily"),
    "rules": lambda player: player.press("brazilian.rules"),
    "controls": lambda player: player.keys("?"),
    "about": lambda player: player.press("about"),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_controls_fit_the_smallest_window_and_tab_shows_the_focus_on_each(launch, screen):
    player = launch(reduced_motion=True, lamp=screen == "play")
    SCREENS[screen](player)
    player.settle()
    zones = player.app.ui.controls
    areas = [zone.area for zone in zones.all.values()]
    assert all(player.app.ui.screen.contains(area) for area in areas)
    assert all(len(area.inflate(-3, -3).collidelistall(areas)) == 1 for area in areas)
    wanted, reached = {name for name, zone in zones.all.items() if zone.focusable}, set()
    for _ in wanted:
        player.keys("tab")
        reached.add(zones.focus)
        area, surface = zones.all[zones.focus].area, player.app.window.surface
        assert any(min(surface.get_at((area.centerx, area.top - up))[:3]) > 245 for up in range(1, 5)), zones.focus
    assert reached == wanted


def test_settings_take_effect_and_are_kept(launch):
    player = launch()
    player.press("settings")
    for name in ("theme.dusk", "four_colour", "speed.1.6", "left_handed", "muted", "volume"):
        player.press(name)
    player.resize((1100, 700))
    player = launch(history_of(WON, 3))
    app, slots = player.app, player.table.layout.slots
    assert (app.ui.theme, app.look.deck.four_colour, player.table.speed) == (THEMES["dusk"], True, 1.6)
    assert (app.audio.muted, app.audio.volume, app.ui.screen.size) == (True, 0.5, (1100, 700))
    assert slots[-1].x > slots[6].x > slots[0].x


def test_the_menus_table_plays_itself_and_stores_nothing(launch):
    player = launch()
    player.wait(0.3)
    before = player.scene.demo.index
    player.wait(4)
    assert player.scene.demo.index > before
    assert not any(map(player.app.journal.unfinished, GAMES))


@pytest.mark.parametrize("typed", ["?", "/", ""])
def test_the_question_mark_lists_the_controls_however_it_is_reported(launch, typed):
    player = launch()
    player.post(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_LSHIFT, unicode=typed)
    assert player.screen == "Controls"


def test_each_game_says_what_it_is_about_the_first_time(launch):
    player = launch(tips_seen=[])
    player.press("brazilian.play")
    assert "alternating colours" in player.message
    player.keys("n")
    player.settle()
    assert player.message == ""
