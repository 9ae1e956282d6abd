import pygame
import pytest
from PIL import Image

from engine import GAMES, History
from engine.play import Game, Reel
from engine.record import format_record
from game.replay.timeline_markers import markers
from game.store import Filter, Journal
from tests.games import history_of, random_game, replay_in, spoilt_game, winning_game


def store(home, *histories):
    journal = Journal(home)
    for history in histories:
        journal.begin(Game(history))
        journal.flush()
    journal.close()


def test_stepping_seeking_and_marks(launch):
    history = history_of(winning_game("brown-recluse"))
    player = launch(history, "replay")
    playback, line = player.scene.playback, player.controls["timeline"].area
    player.keys("right", "right", "right", "left")
    assert (playback.index, playback.playing) == (2, False)
    player.assert_shows_the_position()
    player.drag(line.midleft, line.center)
    assert playback.index == len(history.entries) // 2
    player.keys("down")
    marks = markers(playback.reel)
    assert playback.index == min(n for n in marks if n > len(history.entries) // 2)
    player.keys("end")
    assert player.table.position == history.position
    player.keys("home", "left", "up")
    assert playback.index == 0
    player.assert_shows_the_position()
    assert list(marks.values()).count("run") == 8
    assert set(markers(Reel(Game(history.play_text("u")))).values()) == {"deal", "refill", "run", "undo"}


@pytest.mark.parametrize(("keys", "moves"), [("", 3), ("+", 5), ("-", 2)])
def test_the_players_own_pace_with_long_pauses_cut(launch, keys, moves):
    history = History(GAMES["brown-recluse"], 1)
    for at in (1000, 2000, 600_000, 601_000, 603_000, 606_000):
        history.play(next(history.rules.legal_moves(history.position)), at)
    player = launch(history, "replay")
    player.press("own_pace")
    player.keys(*keys, "space", "space")
    player.wait(3.8)
    assert player.scene.playback.index == moves


def test_speed_runs_from_a_quarter_to_sixteen(launch):
    player = launch(random_game("brazilian", 1, 5), "replay")
    player.keys(*"-" * 9)
    assert player.scene.playback.speed == 0.25
    player.keys(*"+" * 9)
    assert player.scene.playback.speed == 16


def test_the_clean_view_keeps_the_place(launch):
    player = launch(History(GAMES["brown-recluse"], 1).play_text("d d u u d d d"), "replay")
    player.keys("end", "left")
    position = player.table.position
    player.press("view.clean")
    assert (player.moves, player.scene.playback.index, player.table.position) == ("d d d", 2, position)
    player.press("view.played")
    assert player.scene.playback.index == 6


def test_showing_the_hidden_cards_of_an_unfinished_game_marks_it_helped(launch):
    player = launch(History(GAMES["brazilian"], 1))
    play = player.scene
    player.keys("d")
    player.app.journal.flush()
    player.keys("escape")
    player.press("replay_so_far")
    assert not play.session.row.helped
    player.keys("space", "x")
    player.press("yes")
    player.assert_shows_the_position()
    assert all(sprite.turn == 1 for sprite in player.table.sprites.values())
    player.keys("escape", "d")
    assert player.app.journal.unfinished("brazilian").helped


def test_play_from_here_is_practice_and_leaves_the_original(launch, home):
    won = history_of(winning_game("brown-recluse"))
    store(home, won)
    player = launch()
    player.press("library")
    player.press("watch.0")
    player.keys("end", "left")
    player.press("play_on")
    player.make(won.entries[-1].action)
    player.until(lambda: player.screen == "Win")
    journal = player.app.journal
    assert [row.practice for row in journal.games(Filter(), 0, 9)] == [True, False]
    assert [journal.load(row.id).history.entries for row in journal.high_scores("brown-recluse")] == [won.entries]


def test_the_ghost_runs_on_the_players_clock(launch):
    won = history_of(winning_game("brazilian"))
    player = launch(won, "replay")
    player.press("race")
    assert (player.history.deal, player.moves) == (won.deal, "")

    def bar_lengths():
        ui, surface = player.app.ui, player.app.window.surface
        rows = [(ui.px(63), ui.theme.accent), (ui.px(81), (170, 170, 182))]
        return [sum(surface.get_at((x, y))[:3] == colour for x in range(60, 650)) for y, colour in rows]

    player.wait(5)
    assert bar_lengths() == [0, 0]
    player.keys("d")
    player.wait(60, frame=1)
    you, ghost = bar_lengths()
    assert ghost > you > 0


def test_the_review_leads_to_the_last_win_and_a_retry(launch):
    history = spoilt_game()
    player = launch(history, "replay", window=[1280, 720])
    review = player.scene.viewing.solver
    player.keys("end")
    player.press("layer.solver", "review")
    player.until(lambda: not player.app.worker.working())
    assert (review.found.verdicts[0], review.found.verdicts[-1]) == ("winnable", "lost")
    player.press("review")
    assert player.scene.playback.index == review.found.last_win
    player.press("review")
    assert player.table.ghost
    for move in review.found.line:
        player.history.play(move)
    assert player.history.status == "won"


def test_exports_say_where_they_went_and_overwrite_nothing(launch, home):
    history = random_game("brazilian", 7, 4)
    player = launch(history, "replay")
    player.press("share")
    saved = []
    for button in ("file", "file", "picture", "animation"):
        player.press(button)
        player.until(lambda: player.scene.progress is None)
        (new,) = set((home / "exports").iterdir()) - set(saved)
        assert player.scene.message == f"Saved as {new}"
        saved.append(new)
    assert replay_in(saved[1]).history.entries == history.entries
    assert [Image.open(path).format for path in saved[2:]] == ["PNG", "GIF"]


def test_copy_and_paste(launch):
    player = launch(History(GAMES["brazilian"], 77))
    player.keys("d", "u", "ctrl+c", "ctrl+v")
    assert (player.screen, player.history.deal, player.moves) == ("Replay", 77, "d u")
    pygame.scrap.put_text("hello")
    player.keys("ctrl+v")
    assert player.app.toast.tone == "refusal"
    assert len(player.app.scenes.stack) == 2


def test_dropped_files(launch, tmp_path):
    player, path = launch(), tmp_path / "mi réplica.RECLUSE"
    player.post(pygame.DROPFILE, file=str(path))
    assert (player.screen, player.app.toast.tone) == ("Menu", "refusal")
    text = format_record(random_game("brazilian", 7, 30))
    path.write_text(text[: len(text) - 60], encoding="utf-16")
    player.post(pygame.DROPFILE, file=str(path))
    assert player.screen == "Replay"
    assert "cut short" in player.message


def test_the_library_filters_sorts_stars_and_deletes(launch, home):
    store(home, history_of(winning_game("brazilian")), *(random_game("brown-recluse", n, 9) for n in range(1, 8)))
    player = launch()
    player.press("library")
    library = player.scene

    def deals():
        return [row.deal for row in library.rows]

    assert deals() == [7, 6, 5, 4, 3, 2]
    player.press("next_page")
    assert deals() == [1, 4133]
    player.press("sort")
    assert deals()[:2] == [4133, 1]
    player.press("star.1")
    player.press("starred")
    assert deals() == [1]
    player.press("delete.0")
    player.keys("return")
    assert deals() == [1]
    player.press("delete.0")
    player.press("yes")
    assert deals() == []
    player.press("starred")
    player.press("result.won")
    assert deals() == [4133]
    player.press("family.brown-recluse")
    assert deals() == []
    player.press("result.playing")
    player.press("continue.0")
    assert (player.screen, player.history.deal) == ("Play", 2)


def test_statistics_open_a_high_scores_replay(launch, home):
    store(home, random_game("brazilian", 1, 5), history_of(winning_game("brazilian")))
    player = launch()
    player.press("records")
    player.press("game.brazilian")
    assert player.scene.figures[:3] == (2, 1, 1)
    player.press("score.1")
    assert (player.screen, player.history.status) == ("Replay", "won")
