"""The analysis board, through real input events."""

from engine import DRAW, GAMES, History
from engine.coach.candidates import candidates
from engine.record import format_line
from game.modes.classic import Classic
from game.modes.start import open_text
from game.store import Cards, Filter
from game.text.numbers import percent
from tests.games import hasty_game

HASTY = hasty_game()  # It opens with 9-5 8-7 6-1 6-f.
CARDS = Cards.of_deal(HASTY.rules, HASTY.deal)


def watch(player):
    """The player's own game, which is under way, from its start."""
    Classic.start(player.app.launcher, HASTY.upto(5))
    player.app.launcher.watch_so_far(player.session, review=True)
    player.keys("home")
    return player


def after(moves):
    return HASTY.upto(0).play_text(moves).position


def listed(player):
    return [(" ".join(map(str, row.line)), row.depth) for row in player.scene.analysis.rows()]


def test_a_card_that_is_moved_begins_a_variation_which_is_help_and_no_new_game(launch):
    player = watch(launch(auto_home=False))
    player.make("9-5")  # As the game went.
    assert (player.screen, player.scene.playback.index, player.app.journal.is_marked(CARDS)) == ("Replay", 1, False)
    player.make("6-1")
    player.press("no")
    assert (player.table.position, player.app.journal.is_marked(CARDS)) == (after("9-5"), False)
    player.make("6-1")
    player.press("yes")
    player.make("6-f")
    player.make("6-f")
    assert (player.table.position, player.app.journal.is_marked(CARDS)) == (after("9-5 6-1 6-f"), True)
    assert player.message  # The last of those was refused.
    player.until(lambda: "candidate.0" in player.controls)
    best = candidates(HASTY.rules, player.table.position)
    assert [player.controls[f"candidate.{n}"].value.split(".")[0] for n in range(len(best))] == [
        percent(found.chance) for found in best
    ]
    assert (player.table.suggested, player.controls["variation.1"].value) == (best[0].move, percent(best[0].chance))
    player.assert_shows_the_position()
    player.keys("escape")
    assert (player.screen, player.table.position, player.moves) == ("Replay", after("9-5"), HASTY.upto(5).notation)
    assert player.app.journal.count(Filter()) == 1


def test_variations_are_nested_switched_dropped_and_kept_by_keys_alone(launch):
    player = launch()
    open_text(player.app.launcher, format_line(HASTY))
    player.keys("home", "a", "8", "7", "d", "left", "6", "1", "6", "f", "escape", "d")
    assert listed(player) == [("8-7", 0), ("d", 1), ("8-7 d", 0), ("8-7 6-1", 1), ("8-7 6-1 6-f", 1)]
    player.keys("down", "right", "down", "right")
    assert player.table.position == after("8-7 6-1 6-f")
    player.keys("left", "delete")
    assert (listed(player), player.table.position) == ([("8-7", 0), ("d", 1), ("8-7 d", 0)], after("8-7"))
    player.close()

    player = launch()
    open_text(player.app.launcher, format_line(HASTY))
    player.keys("end", "c", "a")
    player.press("variation.2")
    assert (len(listed(player)), player.table.position, player.scene.playback.index) == (3, after("8-7 d"), 0)
    player.keys("p")
    assert (player.screen, player.moves.split()[:2], player.session.row.practice) == ("Play", ["8-7", "d"], True)


def test_the_better_line_becomes_a_variation_and_escape_first_puts_a_card_down(launch):
    player = launch()
    open_text(player.app.launcher, format_line(HASTY))
    player.until(lambda: player.scene.viewing.coach.done)
    player.keys("home", "n")
    mistake = player.scene.viewing.moment.mistake
    player.make(mistake.better[0])
    assert (player.scene.viewing.moment, player.scene.analysis.line) == (None, mistake.better[:1])
    player.keys("1", "escape")
    assert (player.scene.hand.chosen, player.scene.analysis.line) == (None, mistake.better[:1])


def test_a_variation_has_an_end_and_playing_on_leaves_it(launch, monkeypatch):
    monkeypatch.setattr("game.replay.analysis.LONGEST", 2)
    player, game = launch(), History(GAMES["brown-recluse"], 7588).play_text("1-4 d")
    open_text(player.app.launcher, format_line(game))
    player.keys("home", "a", "d", "d", "d")
    assert (player.scene.analysis.line, "no further" in player.message) == ((DRAW, DRAW), True)
    player.scene.offers()["play_pause"]()
    player.scene.offers()["play_pause"]()  # As two presses within one frame do.
    assert player.table.position == game.steps[0].position
    player.keys("right", "d", "space")
    player.wait(3)
    assert player.table.position == game.position
    player.assert_shows_the_position()


def test_the_bar_follows_a_variation_and_sharing_goes_back_to_the_game(launch):
    player = launch()
    open_text(player.app.launcher, format_line(HASTY))
    player.keys("home", "a", "8", "7", "g")
    assert player.message.startswith(f"{HASTY.upto(0).play_text('8-7').score} points")
    table = player.table
    player.keys("e")
    assert (player.screen, table.position) == ("Share", after(""))


def test_a_clean_view_of_a_game_with_no_undo_keeps_its_review(launch):
    player = launch()
    open_text(player.app.launcher, format_line(HASTY))
    player.until(lambda: player.scene.viewing.coach.done)
    player.keys("c")
    assert player.scene.viewing.coach.done
