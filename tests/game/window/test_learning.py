"""Lessons and puzzles, through real input events."""

import pytest

from engine import UNDO, Move
from game.midend.start import Start
from game.store import Filter
from game.text.lessons import STEPS
from tests.player import Player, start_puzzle


@pytest.mark.parametrize("family", ["brown-recluse", "brazilian"])
def test_a_lesson_is_offered_is_won_by_single_clicks_and_leads_to_a_game(launch, family):
    player = launch()
    player.press(f"{family}.lesson")
    lesson, named = player.scene.lesson, []
    while not lesson.over:
        player.settle()
        assert player.app.ui.cut == []
        if not lesson.step:
            player.press("go_on")
        elif lesson.step[1] is UNDO:
            player.press("undo")
        else:
            named.append(lesson.step[0])
            move, done = lesson.step[1], lesson.done
            assert player.table.ghost.source == player.table.run_rect(move.source, move.size)
            player.click(player.card(move.source, move.size))
            assert lesson.done == done + 1
    player.settle()
    assert (lesson.history.status, player.table.position) == ("won", lesson.history.position)
    assert set(named) <= set(STEPS) and any(name.startswith("hurry") for name in named)
    assert player.app.journal.games(Filter(), 0, 9) == []
    player.keys("return")
    assert (player.screen, player.history.rules.id) == ("Play", family)


def test_another_move_is_turned_back_and_a_lesson_can_be_skipped_and_found_again(launch):
    player = launch()
    player.press("brazilian.no_lesson", "brown-recluse.lesson")
    player.make("d")
    assert ("make the move that is shown" in player.message, player.scene.lesson.done) == (True, 0)
    player.press("back")
    player = launch()
    assert not [id for id in player.controls if id.endswith("lesson")]
    player.press("brazilian.rules", "lesson")
    assert player.screen == "Lesson"


def test_rated_puzzles_from_the_menu_a_solve_a_miss_and_the_solution(launch):
    player = launch(options=["brazilian-one-deck"])
    player.press("brazilian.puzzles", "rated")
    player.until(lambda: player.screen == "Puzzle")
    first = player.scene.puzzling
    player.make("d")
    assert first.history.entries == []
    for move in first.task.solution:
        player.wait(1)
        player.make(move)
    player.wait(1)
    assert (first.state, len(first.history.entries)) == ("solved", len(first.task.solution))
    player.keys("return")
    player.until(lambda: player.screen == "Puzzle" and player.scene.puzzling is not first)
    second = player.scene.puzzling
    player.press("solution")
    player.wait(1.5 * len(second.task.solution) + 2)
    assert (second.history.notation.split(), second.change < 0) == ([str(move) for move in second.task.solution], True)
    assert player.table.position == second.history.position
    player.keys("escape")
    assert player.scene.progress.ratings == [1000, first.rating, second.rating]


def test_running_out_of_moves_is_a_miss(launch):
    player = start_puzzle(launch(), "brown-recluse", 800, 0)
    puzzling = player.scene.puzzling
    rules = puzzling.task.rules
    while puzzling.state == "open":
        at = puzzling.history.position
        idle = (m for m in rules.legal_moves(at) if m.source >= 0 and len(rules.decide(at, m)) == 1)
        player.make(Move(*next(idle)))
    assert (puzzling.state, puzzling.moves_left) == ("missed", 0)
    player.keys("u")
    assert (puzzling.state, player.table.position) == ("open", puzzling.task.position)


def test_the_command_opens_a_puzzle_with_the_menu_behind_it(launch, home):
    rules = launch().app.games.chosen("brazilian")
    launch().close()
    player = Player(home, Start("puzzle", rules, seed=0, rating=1000))
    try:
        player.until(lambda: player.screen == "Puzzle")
        assert player.scene.puzzling.task.goal == "turn"
        player.keys("escape")
        assert player.screen == "Menu"
    finally:
        player.close()
