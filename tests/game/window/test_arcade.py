"""How a classic game feels: its heat, its banners, its endings, and what a win leads to."""

from datetime import date

import pytest

from engine import History
from game.modes.classic import Classic
from game.play.services import Origin
from game.table.banner import Banner
from tests.games import DEAD_END, LOST, history_at, history_of, winning_game

WON = history_of(winning_game("brazilian-one-deck", 254))
WEB = history_of(winning_game("brown-recluse"))
EVERY_ENDING = {"menu", "copy_result", "share", "watch", "again"}


def glow(player):
    area = player.table.layout.area
    return player.app.window.surface.get_at((area.right - 2, area.bottom - 2))[:3]


@pytest.mark.parametrize("calm", [False, True])
def test_the_streak_glows_and_its_loss_is_seen_and_heard(launch, calm):
    piles = ["8H 7H 6H 5H 4H 3H 2H AH", "TS 9D", "TC", "KS"]
    player = launch(
        history_at("brazilian", piles, stock="2c 3c 4c 5c 6c 7c 8c 9c jc qc"), auto_home=False, reduced_motion=calm
    )
    player.settle()
    cold = glow(player)
    for _ in range(8):
        player.make("1-f")
    player.settle()
    assert glow(player)[0] > cold[0] + 10
    assert player.scene.heat.shown == player.history.steps[-1].tally.heat > 2
    player.make("2-3")
    player.make("3-2")
    player.make("2-3")
    player.app.step(0.05)
    assert ([name for name, _ in player.sounds].count("cool"), player.scene.heat.cooling) == (1, not calm)
    player.settle()
    assert glow(player) == cold


def test_a_finished_run_gets_a_banner(launch):
    done = next(n for n, step in enumerate(WEB.steps) if step.position.runs_home == 1)
    player = launch(WEB.upto(done - 1))
    player.make(WEB.entries[done - 1].action)
    assert [effect.text for effect in player.table.effects if isinstance(effect, Banner)] == ["1 of 8"]


def test_brown_recluse_finishes_itself_once_only_joining_is_left(launch):
    decided = next(n for n, step in enumerate(WEB.steps) if WEB.rules.finishing_moves(step.position, rearranging=True))
    position = WEB.steps[decided].position
    assert not position.stock + position.waste
    assert len(WEB.entries) - decided > 3
    player = launch(WEB.upto(decided - 2))
    player.make(WEB.entries[decided - 2].action)
    player.settle()
    assert len(player.history.entries) == decided - 1
    player.make(WEB.entries[decided - 1].action)
    player.until(lambda: player.screen == "Win")
    assert type(player.scene.celebration).__name__ == "Web"


@pytest.mark.parametrize("moves", [LOST, DEAD_END])
def test_a_loss_gets_an_ending_once_and_leads_on(launch, moves):
    *before, last = moves.split()
    player = launch(History(WON.rules, 254).play_text(" ".join(before)), auto_home=False)
    player.make(last)
    player.until(lambda: player.screen == "Stuck")
    assert set(player.controls) == {"undo", "go_back", "graph", "close", "restart"} | EVERY_ENDING
    player.press("close")
    player.wait(3)
    assert (player.screen, "notice.undo" in player.controls) == ("Play", True)
    player.keys("u", "u", "u", "u", "u", "r", "r", "r", "r", "r")
    player.until(lambda: player.screen == "Stuck")
    player.keys("return")
    assert (player.screen, player.moves) == ("Play", "")


def test_a_daily_win_shows_its_medal_there_and_on_the_menu_and_unlocks_a_back(launch):
    player = launch()
    player.press("settings", "looks", "back.gilded")
    assert (player.app.settings.back, "gold medal" in player.message) == ("table", True)
    Classic.start(player.app.launcher, WON, Origin(daily=date.today()))
    player.until(lambda: player.screen == "Win" and player.scene.par)
    assert type(player.scene.celebration).__name__ == "Carnival"
    player.keys("space")
    assert player.controls["today"][2:4] == ("Gold medal", "Today · 1 of 3 done · 1-day streak")
    assert "new trophies" in player.controls["trophies"].label
    player.press("trophies")
    assert player.controls["trophy.gold"].on
    player.press("looks", "back.gilded", "celebration.cascade", "theme.wine")
    player = launch()
    assert (player.app.look.deck.back, player.app.ui.theme.id) == ("gilded", "moss")
    player.press("game.brazilian")
    assert player.controls["today"].value == "1 of 3 done, 1-day streak"
    Classic.start(player.app.launcher, WON)
    player.until(lambda: player.screen == "Win")
    assert type(player.scene.celebration).__name__ == "Cascade"


def test_the_music_has_its_own_volume_which_is_heard_while_it_is_set(launch):
    player = launch()
    player.press("settings")
    player.click(player.controls["music"].area.move(-1, 0).midright)
    player.wait(1)
    assert (player.app.audio.music_volume > 0.9, player.app.audio.volume, player.music) == (True, 0.7, 2)
    player.keys("escape")
    assert player.music is None
