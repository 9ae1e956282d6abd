"""Lessons and puzzles, through real input events."""

import pytest

from engine import UNDO, Move
from game.modes.start import Start
from game.text.lessons import STEPS
from tests.player import Player, start_puzzle


@pytest.mark.parametrize("family", ["brown-recluse", "brazilian"])
def test_a_lesson_is_offered_is_won_by_single_clicks_and_leads_to_a_game(launch, family):
    player = launch()
    player.press(f"game.{family}", "lesson")
    lesson, named = player.mode, []
    while lesson.share_done < 1:
        player.settle()
        assert player.app.ui.cut == []
        if not lesson.step:
            player.press("go_on")
        elif lesson.step[1] is UNDO:
            player.press("undo")
        else:
            named.append(lesson.step[0])
            move, done = lesson.step[1], lesson.share_done
            assert player.table.ghost.source == player.table.run_rect(move.source, move.size)
            player.click(player.card(move.source, move.size))
            assert lesson.share_done > done
    player.settle()
    assert (lesson.record.history.status, player.table.position) == ("won", lesson.record.history.position)
    assert set(named) <= set(STEPS) and any(name.startswith("hurry") for name in named)
    assert (player.session.over, player.app.journal.notations()) == (True, [])
    player.keys("return")
    assert (player.screen, player.history.rules.id) == ("Play", family)


def test_another_move_is_turned_back_and_a_lesson_can_be_left_and_found_again(launch):
    player = launch()
    player.press("lesson")
    player.make("d")
    assert ("make the move that is shown" in player.message, player.mode.share_done) == (True, 0)
    player.make("9-8")
    player.press("back")
    player = launch()
    assert player.scene.lit == "rush"
    player.press("game.brazilian", "rules", "lesson")
    assert player.screen == "Lesson"
    player.press("back", "back", "game.brown-recluse", "rules", "lesson")
    assert (player.mode.step[0], player.session.history.notation) == ("run", "9-8")


def test_rated_puzzles_from_the_menu_a_solve_a_miss_and_the_solution(launch):
    player = launch(options=["brazilian-one-deck"])
    player.press("game.brazilian", "puzzles", "rated")
    player.until(lambda: player.screen == "Puzzle")
    first = player.mode
    player.make("d")
    assert first.record.history.entries == []
    for move in first.board.solution:
        player.wait(1)
        player.make(move)
    player.wait(1)
    assert (first.state, len(first.record.history.entries)) == ("solved", len(first.board.solution))
    player.keys("return")
    player.until(lambda: player.screen == "Puzzle" and player.mode is not first)
    second = player.mode
    player.press("solution")
    player.wait(1.5 * len(second.board.solution) + 2)
    assert (second.record.history.notation.split(), second.own_rating[1] < 0) == (
        [str(move) for move in second.board.solution],
        True,
    )
    assert player.table.position == second.record.history.position
    player.keys("escape")
    assert player.scene.ratings == [1000, first.own_rating[0], second.own_rating[0]]


def test_running_out_of_moves_is_a_miss(launch):
    player = start_puzzle(launch(), "brown-recluse", 800, 0)
    puzzle = player.mode
    rules = puzzle.record.rules
    while puzzle.state == "open":
        at = puzzle.record.history.position
        idle = (m for m in rules.legal_moves(at) if m.source >= 0 and len(rules.decide(at, m)) == 1)
        player.make(Move(*next(idle)))
    assert (puzzle.state, puzzle.record.rounds[-1].moves_left) == ("missed", 0)
    player.keys("u")
    assert (puzzle.state, player.table.position) == ("open", puzzle.record.history.steps[0].position)


def test_the_command_opens_a_puzzle_with_the_menu_behind_it(launch, home):
    rules = launch().app.launcher.chosen("brazilian")
    launch().close()
    player = Player(home, Start("puzzle", rules, seed=0, rating=1000))
    try:
        player.until(lambda: player.screen == "Puzzle")
        assert player.mode.board.goal == "turn"
        player.keys("escape")
        assert player.screen == "Menu"
    finally:
        player.close()
