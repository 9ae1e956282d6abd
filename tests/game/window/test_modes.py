"""What every mode gets from the one session and the one frame for endings."""

from pathlib import Path

import pytest

from engine import GAMES, History, parse_action
from engine.play import Board, Series, Turn
from engine.record import format_line, parse
from game.modes import MODES
from game.play.mode import Mode
from game.replay.results import details_of, result_text
from tests import minute
from tests.game.store.playing import figures_of
from tests.game.window.screens import WON, playing, redrawn, solved_puzzle
from tests.games import DEAD_END
from tests.player import clear_board, start_rush


def test_the_example_in_the_manual_is_the_mode_that_is_tested():
    manual = (Path(__file__).parents[3] / "docs" / "architecture.md").read_text("utf-8")
    assert Path(minute.__file__).read_text("utf-8") in manual


def test_one_small_file_adds_a_mode_that_plays_saves_resumes_and_replays(launch, monkeypatch):
    monkeypatch.setitem(MODES, "minute", minute.Minute)
    player = launch(lamp=True, auto_home=False)
    minute.Minute.start(player.app.launcher, WON.upto(0))
    player.keys("d", "u", "h")
    player.wait(45)
    assert (player.moves, player.session.time_left, player.scene.display.seat.hints.lamp_lit) == ("d", 15_000, False)

    player = launch(auto_home=False)
    assert player.controls["play"].label == "Classic"
    player.press("library", "continue.0")
    assert (type(player.mode), player.session.time_left) == (minute.Minute, 15_000)
    player.keys("d")
    player.until(lambda: player.screen == "Stuck", frame=0.5)
    record = player.session.record
    assert (player.scene.title(), record.clock, player.controls["undo"].enabled) == ("Time's up", 60_000, False)
    assert "Minute" in result_text(record, details_of(record))
    player.press("again")
    assert (type(player.mode), player.moves) == (minute.Minute, "")

    player = launch()
    journal, again = player.app.journal, parse(format_line(record)).record
    assert (figures_of(journal, WON.rules.id).played, journal.trophies(), journal.rebuild()) == (0, set(), 2)
    assert (again.mode, again.words(), again.over) == ("minute", record.words(), True)
    player.press("library", "watch.0")
    player.keys("end")
    assert (player.screen, player.table.position) == ("Replay", record.history.position)


class TwoAces(Mode):
    id, name = "aces", "Two Aces"

    def next_board(self):
        return Board(1, goal="home", allowance=1)

    def verdict(self):
        return Turn.END if self.record.needs_board and len(self.record.rounds) == 2 else None


def test_a_series_needs_no_display_of_its_own(launch, monkeypatch):
    monkeypatch.setitem(MODES, "aces", TwoAces)
    player = launch()
    player.app.launcher.play(Series("aces", GAMES["brazilian"], 5))
    player.make(parse_action("2-f"))
    player.keys("d")
    player.until(lambda: player.screen == "Ending")
    record = player.session.record
    assert result_text(record, details_of(record)).splitlines()[1:] == ["1 board · 45 points", "✅❌"]
    player.press("watch")
    assert (player.screen, player.scene.playback.length) == ("Replay", 3)


def at_a_dead_end(player):
    playing(player, History(WON.rules, 254).play_text(DEAD_END[:-2])).wait(0.1)
    player.make("d")
    player.until(lambda: player.session.stuck)


def run_out(player):
    session = clear_board(start_rush(player, "brown-recluse")).session
    player.until(lambda: session.over, frame=2)


ENDINGS = {
    "Win": lambda player: playing(player, WON),
    "Stuck": at_a_dead_end,
    "Tally": run_out,
    "Puzzle": solved_puzzle,
}


@pytest.mark.parametrize("way", ["return", "space", "click"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ending_ignores_input_until_the_input_has_paused(launch, ending, way):
    player = launch(reduced_motion=True, auto_home=False)
    ENDINGS[ending](player)
    session, way_on = player.session, "next_puzzle" if ending == "Puzzle" else "again"
    player.until(lambda: player.screen == ending)
    for _ in range(12):
        if way == "click":
            player.click(player.controls[way_on].area.center)
        else:
            player.keys(way, hurried=True)
        player.wait(0.3)
    assert (player.screen, player.session) == (ending, session)
    player.wait(0.5)
    player.keys("return", hurried=True)
    player.until(lambda: getattr(player.scene, "session", session) is not session)


def test_a_key_that_skips_the_celebration_is_not_followed_through_the_panel(launch):
    player = playing(launch(), WON)
    player.until(lambda: player.screen == "Win")
    player.keys("return")
    player.wait(0.3)
    player.keys("return", hurried=True)
    assert (player.screen, "again" in player.controls) == ("Win", True)


def test_the_dead_end_is_told_once_with_the_clock_as_it_stands_and_leads_to_the_menu(launch):
    player = launch(auto_home=False)
    at_a_dead_end(player)
    table, session = player.scene, player.session
    assert not table.display.foot
    player.until(lambda: player.screen == "Stuck")
    player.wait(20)
    drawn = [words for words, _ in redrawn(player).app.ui.transcript.drawn]
    assert (drawn.count("Dead end"), table.display.figures().clock[1] in drawn) == (1, True)
    player.press("close")
    player.make(next(session.history.rules.legal_moves(session.history.position)))
    player.keys("u")
    player.until(lambda: session.stuck)
    player.wait(3)
    assert (player.screen, "notice.undo" in player.controls) == ("Play", True)
    at_a_dead_end(player)
    player.until(lambda: player.screen == "Stuck")
    player.press("menu")
    assert player.screen == "Menu"
