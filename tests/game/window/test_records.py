"""The ways in which a player might shed a mark or be misled by a count, tried through the window."""

import os
import subprocess
import sys

import pygame
import pytest

from engine import GAMES, History
from game.store import Filter
from game.store.database import FILE_NAME
from tests.games import LOST, history_of, random_game, spoilt_game, winning_game

WON = history_of(winning_game("brazilian-one-deck"))


def rows(player):
    return player.app.journal.games(Filter(sort="oldest"), 0, 99)


def test_the_hidden_cards_of_a_pasted_copy_mark_the_game(launch):
    player = launch(WON.upto(0))
    player.keys("d", "ctrl+c", "ctrl+v")
    assert (player.screen, rows(player)[0].helped) == ("Replay", False)
    player.keys("x", "return")  # Enter alone says no.
    assert (player.table.reveal, rows(player)[0].helped) == (False, False)
    player.keys("x")
    player.press("yes")
    assert (player.table.reveal, rows(player)[0].helped) == (True, True)


@pytest.mark.parametrize("way", ["race", "play_on"])
def test_a_game_begun_from_the_viewer_is_helped_and_restart_keeps_that(launch, way):
    player = launch(WON, "replay")
    player.press(way)
    player.keys("d", "ctrl+r", "return", "d")
    assert [(row.moves, row.helped, row.practice) for row in rows(player)] == [(1, True, True)] * 2


def test_the_daily_is_still_helped_when_it_is_deleted_and_opened_again(launch):
    player = launch(lamp=True)
    player.press("game.brown-recluse", "today", "classic")
    player.until(lambda: player.screen == "Dialog")
    player.press("yes")
    player.keys("d")
    player = launch(lamp=False)
    player.press("library", "delete.0", "yes", "back", "game.brown-recluse", "today", "classic")
    player.until(lambda: player.screen == "Play")
    assert (player.moves, player.scene.session.row.helped) == ("", True)


def test_a_lost_game_is_reviewed_only_when_asked_and_is_then_helped(launch):
    player = launch(History(WON.rules, 254).play_text(LOST), window=[1280, 720])
    player = launch()
    player.press("library", "watch.0")
    assert (player.scene.viewing.solver.state, rows(player)[0].helped) == ("unasked", False)
    player.press("layer.solver", "review", "back", "continue.0")
    assert player.scene.session.row.helped


def test_closing_the_window_during_the_finish_wins(launch):
    decided = next(n for n, step in enumerate(WON.steps) if WON.rules.finishing_moves(step.position))
    player = launch(WON.upto(decided - 1), auto_home=False)
    player.make(WON.entries[decided - 1].action)
    player.wait(0.6)
    player.post(pygame.WINDOWCLOSE)
    assert (player.app.running, player.history.status) == (False, "playing")
    assert rows(launch())[0].result == "won"


def test_the_viewer_counts_the_moves_that_stand(launch):
    player = launch(History(GAMES["brown-recluse"], 1).play_text("d d d u u d"), "replay")
    places = []
    for key in "home", *["right"] * 6:
        player.keys(key)
        places.append(player.controls["timeline"].value)
    assert places == ["0 of 2", "1 of 2", "2, undone later", "3, undone later", "2, undone later", "1 of 2", "2 of 2"]


@pytest.mark.parametrize("deaths", [1, 2])
def test_a_review_whose_worker_dies_starts_again_or_says_so(launch, deaths):
    player = launch(spoilt_game(), "replay", window=[1280, 720])
    reviewer, worker, killed = player.scene.viewing.solver, player.app.worker, [None]
    player.until(lambda: not worker.working())
    player.press("layer.solver", "review")
    for _ in range(deaths):
        player.until(lambda: worker.pid not in (None, killed[-1]))
        killed.append(worker.pid)
        os.kill(killed[-1], 9)
    player.until(lambda: not worker.working())
    if deaths == 2:
        assert "stopped before" in reviewer.summary(player.history)
        assert reviewer.found.verdicts == ()
        player.press("review")
        player.until(lambda: not worker.working())
    assert (reviewer.state, reviewer.found.verdicts[-1]) == ("done", "lost")


@pytest.mark.skipif(sys.platform != "linux", reason="is about POSIX locks")
@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", "link", "hard link"])
def test_the_journal_is_refused_as_a_drop_and_later_moves_are_kept(launch, home, name):
    player = launch(random_game("brown-recluse", 1, 0))
    player.keys("d")
    player.app.journal.flush()
    (home / "link").symlink_to(home / FILE_NAME)
    (home / "hard link").hardlink_to(home / FILE_NAME)
    player.post(pygame.DROPFILE, file=str(home / name))
    assert "own journal" in player.message

    def listed():
        """Without our locks, another program takes itself for the last, and deletes the write-ahead log."""
        return subprocess.run(
            [sys.executable, "-m", "game", "history", "--json"], capture_output=True, text=True
        ).stdout

    listed()
    player.keys("d")
    player.app.journal.flush()
    assert '"moves": "d d"' in listed()
