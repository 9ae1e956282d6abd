"""Nothing is had that was not earned, and nothing that was earned is lost."""

import random
import shutil
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from engine import GAMES, History
from engine.play import Game, Turn
from engine.rush import seed_of
from game.modes.classic import Classic
from game.modes.mistake import Mistake
from game.modes.puzzle import Puzzle
from game.modes.rush import Rush
from game.progress import trophies
from game.replay.results import marks_of
from game.store import Cards, Counts, Journal
from game.store.counting import counts_for
from game.store.database import FILE_NAME, open_writable
from game.store.rating import ratings
from game.store.upgrades import catch_up
from tests.game.play.test_awards import earned
from tests.game.play.test_puzzles import rated, solve
from tests.game.store.test_recovery import edit
from tests.game.store.test_versions import spoil
from tests.games import LOST, hasty_game, history_of, winning_game
from tests.runs import puzzle_of, run_of

WON = history_of(winning_game("brazilian-one-deck", 254))
RULES, YEAR = WON.rules, 365 * 86_400
PLAYED, RESULT, UNHELPED, UNAIDED, ON_THE_DAY = Counts


@pytest.fixture
def clock(monkeypatch):
    """Sets the computer's date so many seconds off."""
    real = time.time

    def clock(off):
        monkeypatch.setattr(time, "time", lambda: real() + off)
        monkeypatch.setattr(time, "time_ns", lambda: int((real() + off) * 1e9))

    return clock


@pytest.mark.parametrize(
    ("facts", "lacks"),
    [
        ({}, Counts(0)),
        ({"begun": False}, PLAYED),
        ({"made_up": True}, ON_THE_DAY),
        ({"hints": 1}, UNAIDED),
        ({"helped": True}, UNAIDED | UNHELPED),
        ({"shown": True}, ~PLAYED),
        ({"shown": True, "series": True, "mode": "puzzle"}, ~PLAYED),
        ({"shown": True, "series": True, "mode": "rush"}, Counts(0)),
        ({"practice": True}, ~Counts(0)),
        ({"helped": True, "series": True, "mode": "rush"}, ~Counts(0)),
    ],
)
def test_what_a_record_counts_for(facts, lacks):
    plain = {"mode": "classic", "series": False, "begun": True, "practice": False, "helped": False, "hints": 0}
    assert counts_for(**plain | {"shown": False, "made_up": False} | facts) == ~lacks


def hint(front):
    front.hints.hint()
    front.settle()


def hint_in_practice(front):
    Classic.play_on(front.launcher, WON.upto(2))
    hint(front)


@pytest.mark.parametrize("then", ["restart", "delete", "go back to the first game"])
@pytest.mark.parametrize("advice", [hint, hint_in_practice])
def test_hints_stay_with_the_deal(run, advice, then):
    front = run()
    Classic.start(front.launcher, WON.upto(0))
    front.make("d u")
    advice(front)
    for row in front.rows() if then == "delete" else ():
        front.journal.delete(row.id)
    front = run()
    front.journal.rebuild()
    if then == "go back to the first game":
        front.launcher.resume(1)
    else:
        Classic.start(front.launcher, WON.upto(0))
    front.make(WON.notation)
    assert (front.session.row.result, marks_of(front.session.row), earned(front)) == ("won", ["1 hint"], {"carnival"})


@pytest.mark.parametrize("where", ["the review", "your mistakes"])
def test_the_coachs_advice_asks_first_and_counts_as_a_hint(run, where):
    front, game = run(), hasty_game().upto(5)
    Classic.start(front.launcher, game.upto(0))
    front.make(game.notation)
    front.launcher.watch_so_far(front.session, review=True)
    assert front.viewing.coach
    front.settle()
    assert front.session.row.hints == 0  # The graph and the grades are free.
    if where == "the review":
        front.viewing.look_at(front.viewing.next_mistake())
    else:
        Mistake.next_due(front.launcher, "brazilian")
    assert (front.viewing.moment, front.session.record.game is not None, front.rows()[0].hints) == (None, True, 0)
    front.agree()
    Classic.start(front.launcher, game.upto(0))
    assert (front.rows()[0].hints, front.session.row.hints, front.session.row.helped) == (1, 1, False)


@pytest.mark.parametrize("written", [False, True])
def test_deleting_changes_no_figure_and_no_table(run, written, monkeypatch):
    front = run()
    if not written:
        monkeypatch.setattr("game.store.backlog.Backlog.write", lambda self, db: None)
    for record in Game(WON), Game(History(RULES, 254).play_text(LOST)), Game(WON.upto(80)), Game(WON), run_of(2):
        front.journal.begin(record)

    def records():
        tables = front.library.high_scores(RULES.id), front.library.best_runs(GAMES["brown-recluse"])
        places = [[(row.score, row.played) for row in table] for table in tables]
        return front.library.statistics(RULES.id), front.library.runs("brown-recluse"), places

    before = records()
    assert before[0][:4] == (4, 2, 1, 1)
    for row in front.rows():
        front.journal.delete(row.id)
    assert (records(), front.rows(), front.library.unfinished(RULES.id)) == (before, [], None)


def test_an_untried_rated_puzzle_cannot_be_passed_over_by_changing_the_option(run):
    front = run()
    first = rated(front)
    front.launcher.leave = lambda: None
    front = run()
    Puzzle.rated(front.launcher, GAMES["brazilian"])
    assert (front.session.mode.board, Puzzle.is_owed(front.session.row)) == (first.board, True)


def test_a_miss_outlives_a_kill(run):
    front = run()
    rated(front)
    front.session.leave(Turn.SKIP)
    front.launcher.leave = lambda: None
    assert run().journal.ratings("brazilian")[-1] < 1000


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Kiritimati"])
def test_a_flight_takes_no_trophy_away(run, monkeypatch, zone):
    with monkeypatch.context() as patch:
        patch.setattr("game.modes.rush.AHEAD", 1)
        patch.setenv("TZ", "Australia/Sydney")
        time.tzset()
        front = run(tips_seen=["goals-brown-recluse"])
        for day in range(1, 6):
            patch.setattr(time, "time", lambda day=day: time.mktime((2027, 1, day, 8, 0, 0, 0, 0, -1)))
            front.launcher.today = lambda day=day: date(2027, 1, day)
            Rush.start(front.launcher, GAMES["brown-recluse"], seed_of(date(2027, 1, day)))
            front.settle()
            front.session.tick(5)
            front.make(" ".join(map(str, front.session.record.rounds[0].board.solution)))
            front.session.give_up()
        patch.setenv("TZ", zone)
        time.tzset()
        found = earned(run())
    time.tzset()
    assert found == {"daily_rush"}


def test_no_later_release_takes_a_trophy_away(run, monkeypatch):
    front = run()
    for game in GAMES:
        front.journal.begin(Game(history_of(winning_game(game))))
    monkeypatch.setitem(GAMES, "klondike", RULES)
    before = earned(front)
    assert "all_four" in before
    monkeypatch.setitem(trophies._TROPHIES, "web", (9, "SELECT 0"))
    assert earned(run()) == before


@pytest.mark.parametrize("off", [YEAR, -YEAR])
def test_start_afresh_goes_by_what_has_been_played_and_not_by_the_date(run, clock, off):
    front = run()
    front.journal.begin(Game(WON))
    clock(off)
    front.journal.start_afresh(RULES.id)
    assert front.library.statistics(RULES.id).played == 0
    clock(0)
    front.journal.begin(Game(WON.upto(3)))
    assert run().library.statistics(RULES.id)[:2] == (1, 0)


def test_games_that_a_fresh_start_in_the_future_has_hidden_come_back(run, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "samples" / "journal-4.sqlite3", home / FILE_NAME)
    edit(home, f"INSERT INTO fresh_starts VALUES ({time.time() + YEAR}, '{RULES.id}')")
    front = run()
    assert (front.library.statistics(RULES.id).won > 0, front.library.counted_since(RULES.id)) == (True, None)


def test_a_mistake_that_was_tried_under_a_wrong_date_still_comes_back(run, clock):
    front, game = run(), hasty_game().upto(5)
    front.journal.begin(Game(game), hints=1)
    front.launcher.watch(1)
    assert front.viewing.coach
    front.settle()
    clock(YEAR)
    Mistake.next_due(front.launcher, "brazilian")
    solve(front)
    front.launcher.leave()
    assert front.journal.mistakes_due("brazilian")[1:3] == (0, 1)
    clock(0)
    assert front.journal.mistakes_due("brazilian")[1:3] == (1, 0)


def test_a_recovery_keeps_the_order_of_attempts_and_games_whatever_their_dates(run, home, clock):
    front, rng = run(), random.Random(1)
    for number in range(60):
        clock(rng.randrange(-YEAR, YEAR))
        front.journal.begin(puzzle_of(number, "rated", rng.choice((Turn.MET, Turn.MISSED)), rating=800 + 20 * number))
        front.journal.begin(Game(WON if number > 55 else WON.upto(1)))
        front.journal.flush()
    front.journal.delete(7)
    before = front.journal.ratings("brazilian"), front.library.statistics(RULES.id)
    front.journal.close()
    spoil(home)
    front = run()
    assert "damaged" in front.journal.warning
    assert (front.journal.ratings("brazilian"), front.library.statistics(RULES.id)) == before
    assert (len(before[0]), before[1].streak) == (40, 4)


@pytest.mark.parametrize("written", [False, True])
def test_the_ratings_that_the_rows_keep_are_those_of_all_attempts_in_order(run, monkeypatch, written):
    front, rng = run(), random.Random(2)
    tried = [(rng.randrange(800, 2000), rng.random() < 0.5) for _ in range(70)]
    for seed, (rating, solved) in enumerate(tried):
        if seed == 65 and not written:
            front.journal.flush()
            monkeypatch.setattr("game.store.backlog.Backlog.write", lambda self, db: None)
        game = "brazilian" if seed % 3 else RULES.id
        front.journal.begin(puzzle_of(seed, "rated", Turn.MET if solved else Turn.MISSED, rating=rating, game=game))
    assert (front.journal.ratings("brazilian"), front.journal.ratings("brown-recluse")) == (
        ratings(tried)[-40:],
        [1000],
    )


def test_a_game_from_before_hints_stayed_with_the_deal_has_them_when_it_is_continued(run):
    front = run()
    front.journal.begin(Game(WON.upto(2)), hints=2)
    front.journal.begin(Game(WON.upto(1)))
    front.launcher.resume(2)
    assert front.session.row.hints == 2


def test_a_recovery_from_the_logs_alone_gives_no_gold_and_no_day_of_the_streak(run, home):
    front, day = run(), date.today()
    front.journal.note_par(RULES.id, WON.deal, 999)
    front.journal.mark(Cards.of_deal(RULES, WON.deal), advice=True)
    front.journal.begin(Game(WON), daily=day, made_up=True, hints=1)
    front.journal.close()
    edit(home, "PRAGMA secure_delete = ON; DROP TABLE games")
    front = run()
    assert (front.awards.day("brazilian", day).medal.name, front.awards.streak().days) == ("SILVER", 0)


def test_old_runs_with_an_option_keep_their_trophy_and_are_no_daily_rush(run, home):
    front = run()
    for day in range(1, 6):
        front.journal.begin(run_of(1, RULES.id, seed_of(date(2026, 3, day))))
    front.journal.flush()
    with closing(open_writable(home / FILE_NAME)) as db:
        db.execute("UPDATE games SET dropped = NULL")
        catch_up(db)
    assert (earned(front), front.awards.day("brazilian", date(2026, 3, 1)).played) == ({"daily_rush"}, False)


def test_a_run_that_another_window_deletes_in_play_still_counts_once(run, home):
    front = run()
    live = front.journal.begin(run_of(1, over=False))
    front.journal.flush()
    with closing(Journal(home)) as other:
        other.delete(live.id)
    live.record.leave(Turn.END, live.record.clock)
    live.save()
    assert len(front.library.runs("brown-recluse")) == len(front.rows()) == 1
