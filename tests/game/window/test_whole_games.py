import pytest

from engine import GAMES
from game.table.celebrations import CELEBRATIONS
from tests.games import history_of, winning_game


@pytest.mark.parametrize("game", GAMES)
def test_from_the_menu_to_the_win_and_through_the_replay(launch, game):
    rules, worked = GAMES[game], winning_game(game)
    expected, player = history_of(worked), launch(auto_home=False)
    player.press(f"game.{rules.family}", "options", *(["option"] if rules.option else []), "number")
    player.keys(*str(worked["deal"]))
    player.press("deal")
    for entry, step in zip(expected.entries, expected.steps[1:], strict=True):
        player.make(entry.action)
        assert player.history.position == step.position
        if rules.finishing_moves(step.position):
            break
        player.wait(0.05)  # So most moves are made while the one before is still in the air.
    player.until(lambda: player.screen == "Win")
    won = player.history
    assert type(player.scene.celebration) is CELEBRATIONS["carnival" if rules.foundations else "web"]
    player.settle()
    assert [row.score for row in player.scene.scores] == [won.score]

    player.press("watch")
    for _ in range(4):
        player.press("faster")
    playback = player.scene.playback
    while playback.playing:
        player.wait(0.05)
        assert player.table.position == won.steps[playback.index].position
    assert playback.index == len(won.entries)
    player.assert_shows_the_position()

    player.press("back")
    player.press("again")
    assert (player.screen, player.history.rules, player.moves) == ("Play", rules, "")
    assert player.app.journal.load(player.app.journal.high_scores(game)[0].id).history.notation == won.notation


def test_a_whole_game_by_keyboard_alone(launch):
    expected, player = history_of(winning_game("brazilian-one-deck")), launch(auto_home=False)
    for id in "game.brazilian", "options", "option", "number":
        for _ in range(20):
            player.keys(*([] if player.app.ui.controls.focused(id) else ["tab"]))
        player.keys("space")
    player.keys(*str(expected.deal), "return")
    keyboard = player.scene.keyboard
    for entry, step in zip(expected.entries, expected.steps[1:], strict=True):
        source, target, size = entry.action
        while keyboard.place != source or not keyboard.visible:
            player.keys("right")
        while keyboard.size != size:
            player.keys("down" if keyboard.size > size else "up")
        player.keys("space")
        while player.scene.hand.chosen:
            player.keys("space" if keyboard.place == target else "left")
        assert player.history.position == step.position
        if expected.rules.finishing_moves(step.position):
            break
    player.until(lambda: player.screen == "Win")
    player.keys("space", "return")
    assert (player.screen, player.moves) == ("Play", "")
