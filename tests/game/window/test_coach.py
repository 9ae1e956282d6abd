"""The fair review, hints and fair deals, through real input events."""

import json

from engine import DRAW, GAMES, History
from engine.coach.review import report
from engine.play import Game
from game.art.themes import GOOD
from game.modes.classic import Classic
from game.resources import ASSETS
from game.store import Cards
from tests.games import hasty_game, history_at, history_of, winning_game

HASTY = hasty_game()
(WORST,) = report(HASTY).moments(1)


def reviewed(player):
    player.until(lambda: (found := player.scene.viewing.coach.report) and found.done)
    player.app.step(0)
    return player


def test_lose_by_dealing_early_see_why_step_through_the_better_line_and_try_again(launch):
    player = launch(auto_home=False)
    Classic.start(player.app.launcher, HASTY.upto(0))
    for entry in HASTY.entries:
        player.make(entry.action)
    player.until(lambda: player.screen == "Stuck" and "Accuracy" in player.controls["graph"].value)
    player.press("graph")
    moments = reviewed(player).scene.viewing.coach.report.moments()
    player.press(f"moment.{moments.index(WORST)}")
    before = HASTY.steps[WORST.at - 1].position
    assert (player.table.position, player.table.ghost.source) == (before, player.table.run_rect(DRAW.source))

    player.press("better_line")
    while player.controls["line.step_on"].enabled:
        player.press("line.step_on")
    line = HASTY.upto(WORST.at - 1).play_text(" ".join(map(str, WORST.better[:-1])))
    assert (player.table.position, player.table.position.hidden) == (line.position, before.hidden)
    assert (player.table.suggested, player.table.ghost.arrow) == (WORST.better[-1], GOOD)
    player.keys("left", "escape")
    player.assert_shows_the_position()

    player.keys("n")
    while player.scene.viewing.moment.mistake != WORST:
        player.keys("n")
    player.keys("t")
    assert (player.screen, player.table.position, player.table.ghost) == ("Puzzle", before, None)
    player.make("d")
    player.until(lambda: player.mode.state == "missed")
    assert ("buried" in player.mode.reason, player.table.position) == (True, before)
    player.press("solution")
    player.until(lambda: player.table.ghost)
    assert player.table.suggested == WORST.better[-1]
    player.press("start_over")
    for move in WORST.better:
        player.make(move)
    player.until(lambda: player.mode.state == "solved")
    assert not player.app.journal.is_marked(Cards.of_deal(HASTY.rules, HASTY.deal))
    assert player.app.journal.mistakes_due("brazilian")[1:3] == (len(moments) - 1, 1)
    player.keys("escape")
    assert (player.screen, player.history.notation) == ("Replay", HASTY.notation)
    player.app.go.menu()
    player.press("library")
    assert [row.mode for row in player.scene.rows] == ["classic"]
    player.keys("escape")
    player.press("records", "tab.coach", "game.brazilian")
    assert ([game.accuracy for game in player.scene.games], player.scene.habits[0].kind) == (
        [report(HASTY).accuracy],
        "stock",
    )


def test_a_quick_deal_buries_no_card_that_was_about_to_go_home(launch):
    player = launch(history_at("brazilian", ["AS AH 6D", "7S", "2c 8D", "9C"], stock="3c 4c"))
    player.keys("1", "2", "d")
    assert player.moves == "1-2 1-f 1-f d"


def test_enter_sends_home_the_top_of_a_sequence_that_has_nowhere_to_go(launch):
    player = launch(history_at("brazilian", ["2c 3S 2H AC", "9S"], stock="3c 4c"), auto_home=False)
    player.keys("home", "return")
    assert player.moves == "1-f"


def test_the_win_has_its_graph_and_the_solver_is_asked_for_by_name(launch):
    won = history_of(winning_game("brazilian-one-deck"))
    player = launch(won, reduced_motion=True)
    player.until(lambda: player.screen == "Win" and "Accuracy" in player.controls["graph"].value)
    player.press("graph")
    viewing, cards = reviewed(player).scene.viewing, Cards.of_deal(won.rules, won.deal)
    player.press("layer.solver")
    assert (viewing.solver.state, player.app.journal.is_marked(cards)) == ("unasked", False)
    player.press("review")
    assert (viewing.solver.state != "unasked", player.app.journal.is_marked(cards)) == (True, True)


def test_h_again_offers_the_next_best_plan_and_then_the_best_once_more(launch):
    player, said = launch(history_at("brazilian", ["7S", "2c 6D", "6H", "9C"], stock="3c 4c"), auto_home=False), []
    for count in range(1, 4):
        player.keys("h")
        player.until(lambda count=count: player.scene.session.row.hints == count)
        said.append(player.message)
    assert [words.startswith("Next best") for words in said] == [False, True, False]
    assert (said[0], len(set(said))) == (said[2], 2)


def test_h_just_before_safe_cards_go_home_is_answered_once_they_have_gone(launch):
    player = launch(history_at("brazilian", ["AS AH 6D", "7S", "2c 8D", "9C"], stock="3c 4c"))
    player.make("1-2")
    player.keys("h")
    player.until(lambda: player.scene.session.row.hints)
    player.settle()
    assert (player.moves, player.scene.session.row.hints, bool(player.table.ghost)) == ("1-2 1-f 1-f", 1, True)


def test_a_first_launch_deals_at_once_from_the_reserve_and_never_from_the_old_levels(launch):
    reserve = json.loads((ASSETS / "reserve.json").read_text())["brazilian hard"]
    player, dealt = launch(deals="hard", next_deals={"brazilian hard": 77}), []
    player.app.worker.poll = lambda: False  # As if it were slow.
    player.press("game.brazilian", "play")
    for _ in reserve:
        dealt.append((player.screen, player.history.deal, player.scene.session.row.level))
        player.keys("n")
    assert (sorted(dealt), player.screen) == ([("Play", deal, "fair-hard") for deal in sorted(reserve)], "Waiting")


def test_the_statistics_count_the_old_levels_apart(launch):
    player = launch()
    for level in "easy", "fair-easy", "fair-easy":
        player.app.journal.begin(Game(History(GAMES["brown-recluse"], 1).play_text("d")), level=level)
    player.press("records")
    assert player.scene.figures.levels == {"easy": (1, 0), "fair-easy": (2, 0)}
