"""Help belongs to the deal."""

from datetime import date

import pytest

from engine import GAMES, History
from engine.play import Game
from engine.record import format_line
from engine.solver.deals import daily_deal
from game.modes.classic import Classic
from game.modes.start import Start, open_text, start
from game.play.services import Origin
from game.replay.viewing import Viewing
from game.store import Cards
from tests.games import LOST, history_of, random_game, winning_game

WON = history_of(winning_game("brazilian-one-deck"))
RULES, DAY = WON.rules, date(2026, 3, 1)
OPENING = WON.upto(60).notation


def watch(front):
    front.launcher.watch_so_far(front.session)
    return front.viewing


HELP = {
    "lamp": lambda front: front.hints.toggle_lamp(),
    "lamp in the settings": lambda front: (front.preferences.change(lamp=True), front.hints.check_lamp()),
    "way back": lambda front: front.hints.go_back(),
    "shown win": lambda front: front.hints.show_win(),
    "hidden cards": lambda front: watch(front).toggle_hidden(),
    "review": lambda front: watch(front).review(),
    "review by key": lambda front: watch(front).to_last_win(),
    "another's game": lambda front: open_text(front.launcher, format_line(WON)),
    "another's game, to play on": lambda front: start(
        front.launcher, Start("play", record=Game(WON.upto(70)), brought=True)
    ),
}


def under_way(front, moves=OPENING):
    Classic.start(front.launcher, WON.upto(0))
    front.make(moves)
    return front


@pytest.mark.parametrize("help", HELP)
def test_help_asks_first_in_a_game_under_way_and_then_marks_the_deal_for_good(run, help):
    front = under_way(run())
    HELP[help](front)
    front.settle()
    assert "under way" in front.question[0].text
    assert not (front.session.row.helped or front.hints.lamp_lit or front.reveal or front.session.showing)
    assert not front.viewing or front.viewing.solver.state == "unasked"
    front.agree()
    front.settle()
    assert front.rows()[0].helped and front.session.row.helped
    for row in front.rows():
        front.journal.delete(row.id)
    front.journal.rebuild()
    front = under_way(run(lamp=False), "d")
    assert front.session.row.helped
    HELP[help](front)
    assert front.question is None


@pytest.mark.parametrize("help", HELP)
def test_help_that_costs_nothing_asks_nothing(run, help):
    front = under_way(run(), "")
    HELP[help](front)
    front.settle()
    assert (front.question, front.journal.is_marked(Cards.of_deal(RULES, WON.deal))) == (None, True)


def test_what_is_no_help_marks_nothing(run):
    front = under_way(run(), OPENING + " u u r")
    early, clean = (format_line(game) for game in (WON.upto(9), front.session.history.clean()))
    whole = format_line(front.session.history)
    front.hints.hint()
    front.settle()
    front.make("u u")
    for copy in early, clean, whole, whole[:200]:
        front.viewing = None
        open_text(front.launcher, copy)
        front.viewing.set_clean(True)
    front.launcher.watch(1)
    Classic.play_on(front.launcher, front.viewing.so_far)
    front.restart()
    start(front.launcher, Start("play", record=Game(WON.upto(9)), brought=True))
    start(front.launcher, Start("play", record=Game(WON.upto(70))))
    front.settle()
    assert front.viewing.solver.state == "unasked"
    assert (front.question, front.journal.is_marked(Cards.of_deal(RULES, WON.deal)), front.rows()[0].hints) == (
        None,
        False,
        1,
    )


def test_a_copy_that_goes_one_move_further_is_not_ones_own(run):
    front = under_way(run())
    open_text(front.launcher, format_line(WON.upto(61)))
    assert (front.viewing, front.question[0].id) == (None, "help")


def test_the_two_brown_recluse_options_share_their_mark(run):
    front = run()
    open_text(front.launcher, format_line(random_game("brown-recluse-strict", 9, 5)))
    marked = []
    for rules in GAMES.values():
        Classic.start(front.launcher, History(rules, 9))
        marked.append(front.session.row.helped)
    assert marked == [True, True, False, False]


def test_a_win_stays_unhelped_when_it_is_reviewed_and_the_next_game_is_helped(run):
    front = run()
    front.journal.begin(Game(WON))
    front.launcher.watch(1)
    front.viewing.review()
    under_way(front, "d")
    assert [row.helped for row in front.rows()] == [False, True]


def test_a_lost_game_that_is_reviewed_is_helped_when_it_is_continued(run):
    front = run()
    front.journal.begin(Game(History(RULES, 254).play_text(LOST)))
    front.launcher.watch(1)
    front.viewing.review()
    front = run()
    front.launcher.resume(1)
    assert front.session.row.helped


def test_restart_keeps_every_mark(run):
    front = run()
    Classic.start(front.launcher, WON.upto(5), Origin("hard", DAY, practice=True))
    Viewing(Game(WON), front, front.launcher).toggle_hidden()
    front.agree()
    front.restart()
    front.agree()
    front.make("d")
    assert [(row.level, row.daily, row.practice, row.helped) for row in front.rows()] == [("hard", DAY, True, True)] * 2


def test_the_lamp_asks_before_todays_daily_and_stays_dark_if_refused(run):
    front = run(lamp=True)
    front.launcher.today = lambda: DAY
    Classic.daily(front.launcher, GAMES["brown-recluse"])
    front.settle()
    assert "today's daily" in front.question[0].text
    front.question = None
    front.make("d")
    front.hints.check_lamp()
    front.settle()
    assert (front.question, front.hints.lamp_lit, front.hints.verdict) == (None, False, None)
    assert not front.session.row.helped
    Classic.daily(front.launcher, GAMES["brown-recluse"], date(2026, 2, 1))
    assert "daily deal of 1 Feb 2026" in front.question[0].text
    front.agree()
    front.settle()
    assert (front.question, front.hints.verdict, front.session.row.helped) == (None, "winnable", True)


@pytest.mark.parametrize("game", ["brown-recluse", "brown-recluse-strict"])
def test_a_friends_game_of_todays_daily_asks_though_the_daily_was_never_opened(run, game):
    front = run()
    front.launcher.today = lambda: DAY
    open_text(front.launcher, format_line(random_game(game, daily_deal(GAMES["brown-recluse"], DAY), 5)))
    assert (front.viewing, "today's daily" in front.question[0].text) == (None, True)
    front.agree()
    Classic.daily(front.launcher, GAMES["brown-recluse"])
    front.settle()
    assert front.session.row.helped


@pytest.mark.parametrize("ending", ["watched", "skipped", "taken over", "taken back"])
def test_a_win_that_was_shown_in_any_part_earns_nothing(run, ending):
    front = run()
    Classic.start(front.launcher, WON.upto(0), Origin(daily=DAY))
    front.make(OPENING)
    front.session.show(entry.action for entry in WON.entries[60:])
    if ending == "skipped":
        front.session.skip_to_the_end()
    elif ending != "watched":
        front.session.play_automatic()
        front.make(" ".join(["u r"] if ending == "taken back" else []))
        front.make(" ".join(WON.notation.split()[61:]))
    front.settle()
    assert (front.session.row.status, front.rows()[0].result) == ("won", "shown")
    library = front.library
    assert (library.statistics(RULES.id)[:4], library.high_scores(RULES.id)) == ((1, 0, 0, 0), [])
    assert front.awards.day(RULES.family, DAY).medal is None


def test_a_shown_win_that_is_taken_over_before_its_first_move_is_only_helped(run):
    front = under_way(run())
    front.hints.show_win()
    front.agree()
    while front.jobs:
        job, args, answer = front.jobs.popitem()[1]
        answer(next(job(lambda: False, *args)))
    front.waits.pop()[1]()
    assert front.session.showing
    front.make(" ".join(WON.notation.split()[60:]))
    assert [(row.result, row.helped) for row in front.rows()] == [("won", True)]
