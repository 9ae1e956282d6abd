"""Results to post, the challenges in them, and what Share makes."""

import os
import textwrap
from datetime import date
from html import escape
from urllib.parse import quote

import pygame
import pytest

from engine import GameError
from engine.deals import MAX_DEAL
from engine.play import Game
from engine.record.challenge import Challenge, find_challenge
from game.progress.challenges import accepted
from game.progress.medals import Metal
from game.replay.results import ResultDetails, details_of, result_text
from game.system import clipboard
from tests.game.window.screens import WON, loss, playing, tally
from tests.games import random_game
from tests.player import start_puzzle
from tests.runs import run_of

CHALLENGE = Challenge("deal", WON.rules, WON.deal, (WON.rescored(2).score,))
CHATS = {
    "quoted": lambda text: "Ana wrote:\n" + textwrap.indent(text, "> ") + "\nBeat that!",
    "wrapped": lambda text: "\n".join(textwrap.wrap(text, 23)),
    "code": lambda text: f"```\n{text}\n```",
    "html": lambda text: f"<p>{escape(text)}</p>".replace("\n", "<br>"),
    "address": quote,
    "markdown": lambda text: text.replace("[", "\\[").replace("]", "\\]"),
}


@pytest.fixture
def board(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "write", texts.append)
    monkeypatch.setattr(clipboard, "read", lambda: texts[-1])
    return texts


@pytest.fixture
def downloads(monkeypatch, tmp_path):
    folder = tmp_path / "Down; loads $(here)"
    monkeypatch.setattr("game.scenes.replay.share.export_folder", lambda: folder)
    return folder


def won(launch):
    player = playing(launch(reduced_motion=True), WON.rescored(2))
    player.until(lambda: player.screen == "Win" and "share" in player.controls)
    return player


def test_the_longest_results_are_under_280_characters_and_name_no_card():
    run = run_of(3, "brown-recluse-strict", MAX_DEAL)
    for record in Game(random_game("brown-recluse-strict", MAX_DEAL, 400)), run:
        row = details_of(record).row._replace(practice=True, hints=128, initials="WWW", dead_end=True)
        for day in date(2026, 9, 30), None:
            text = result_text(record, ResultDetails(row._replace(daily=day), Metal.BRONZE))
            assert len(text) < 280 and not any(suit in text for suit in ("spades", "hearts", "clubs", "diamonds"))
            assert find_challenge(text).number == MAX_DEAL


@pytest.mark.parametrize("chat", CHATS)
def test_a_result_is_found_in_whatever_a_chat_puts_round_it(chat):
    assert find_challenge(CHATS[chat](result_text(Game(WON), details_of(Game(WON))))) == CHALLENGE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (str(CHALLENGE)[:-2], "cut short"),
        ("[Recluse: chess deal 1, beat 5]", "does not have"),
        ("[Recluse: brazilian deal 0, beat 5]", "does not have"),
        ("[Recluse: brazilian rush 1, beat 5]", "does not have"),
        ("[Recluse: brazilian puzzle 1 at 9, beat 1]", "does not have"),
    ],
)
def test_a_spoilt_result_is_refused_with_its_cause(launch, board, text, cause):
    player = launch()
    board.append(text)
    player.keys("ctrl+v")
    assert player.screen == "Menu" and cause in player.message


def test_a_pasted_win_offers_its_deal_with_the_score_to_beat_and_marks_nothing(launch, board):
    player = won(launch)
    player.press("copy_result")
    player.keys("ctrl+v")
    assert f"To beat: {CHALLENGE.beat[0]:,} points" in player.scene.text
    player.press("yes")
    row = player.scene.session.row
    assert (player.history.deal, player.history.entries, row.helped, row.practice) == (WON.deal, [], False, False)
    assert accepted(launch().app.preferences, CHALLENGE._replace(beat=(0,))) == CHALLENGE


def test_a_loss_a_run_and_a_puzzle_each_give_their_own_challenge(launch, board):
    player = launch(reduced_motion=True)
    loss(player)
    player.press("copy_result")
    assert "Stuck at" in board[-1] and find_challenge(board[-1]).number == 254
    tally(player, 1)
    player.until(lambda: player.screen == "Tally")
    player.press("copy_result")
    assert "✅" in board[-1] and find_challenge(board[-1])[2:4] == (20260930, (1, player.scene.session.record.score))
    task = start_puzzle(player, "brazilian-one-deck", 1200, 1).mode.board
    for move in task.solution:
        player.make(move)
        player.wait(0.1)
    player.press("copy_result")
    assert "Solved in 1 try" in board[-1]
    player = launch()
    player.keys("ctrl+v")
    player.press("yes")
    player.until(lambda: player.screen == "Puzzle")
    assert (player.table.rules, player.table.position) == (WON.rules, task.position(WON.rules))


def test_at_the_end_picture_gives_the_card(launch, downloads):
    player = won(launch)
    player.press("share", "picture")
    player.until(lambda: "open" in player.controls)
    assert pygame.image.load(player.scene.saved).get_size() == (1200, 630)


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname != "Linux", reason="stands in for xdg-open")
def test_two_clicks_from_a_win_give_a_page_which_the_desktop_is_asked_to_open(launch, downloads, monkeypatch, tmp_path):
    player = won(launch)
    player.press("share", "page")
    player.until(lambda: "open" in player.controls)
    (page,) = downloads.glob("*.html")
    assert str(page) in player.scene.message and b"<h2>Won</h2>" in page.read_bytes()
    monkeypatch.setenv("PATH", str(tmp_path))
    player.press("open")
    assert player.scene.failed and "could not be started" in player.scene.message
    opener, asked = tmp_path / "xdg-open", tmp_path / "asked"
    opener.write_text(f'#!/bin/sh\necho "$# $1" >> "{asked}"\n')
    opener.chmod(0o755)
    for count, id in enumerate(("open", "folder"), 1):
        player.press(id)
        player.until(lambda count=count: asked.exists() and asked.read_text().count("\n") == count)
    assert asked.read_text().splitlines() == [f"1 {page}", f"1 {downloads}"]
    player.post(pygame.DROPFILE, file=str(page))
    player.until(lambda: player.screen == "Replay")
    assert player.moves == WON.notation


def test_no_challenge_is_found_in_other_text():
    assert find_challenge("Recluse is a game") is None
    with pytest.raises(GameError):
        find_challenge("[Recluse: ")
