"""What the journal keeps beside the moves: help, hints, shown wins, dead ends and ghosts."""

import sqlite3
from contextlib import closing
from datetime import date

from engine import GAMES, History
from engine.play import Game
from game.store import Cards, Filter
from game.store.database import FILE_NAME
from tests.game.store.playing import begin, figures_of, medals_of, play
from tests.games import DEAD_END, history_of, random_game, winning_game

WON = history_of(winning_game("brazilian-one-deck"))


def helped(journal):
    return [row.helped for row in journal.games(Filter(sort="oldest"), 0, 99)]


def test_a_mark_reaches_every_game_with_those_cards_that_is_not_won(journal):
    journal.begin(Game(WON))
    journal.begin(Game(WON.upto(5)))
    for game in GAMES:
        begin(journal, "d", game, WON.deal)
    begin(journal, "d", deal=WON.deal + 1)
    journal.mark(Cards.of_deal(WON.rules, WON.deal))
    assert helped(journal) == [False, True, False, False, False, True, False]
    journal.mark(Cards.of_deal(GAMES["brown-recluse-strict"], WON.deal))
    assert helped(journal) == [False, True, True, True, False, True, False]
    assert [journal.is_marked(Cards.of_deal(rules, WON.deal)) for rules in GAMES.values()] == [True, True, False, True]


def test_a_game_that_is_won_just_after_the_mark_is_helped(journal):
    live = journal.begin(Game(WON.upto(-1)))
    journal.mark(Cards.of_deal(WON.rules, WON.deal))
    play(live, str(WON.entries[-1].action))
    assert helped(journal) == [True]


def test_another_copys_mark_reaches_a_game_in_play_and_a_new_one(opened):
    one, other = opened(), opened()
    live = one.begin(Game(WON.upto(-1)))
    one.flush()
    other.mark(Cards.of_deal(WON.rules, WON.deal))
    other.flush()
    play(live, str(WON.entries[-1].action))
    one.begin(Game(WON.upto(3)))
    assert helped(one) == [True, True]


def test_a_delete_takes_the_log_and_the_ghost_and_leaves_the_mark(opened, home):
    journal = opened()
    gone = begin(journal, "d d", ghost=WON)
    begin(journal, "d", deal=2)
    journal.mark(Cards.of_deal(gone.record.history.rules, 1))
    journal.flush()
    journal.delete(gone.id)
    assert (journal.rebuild(), journal.count(Filter()), journal.warning) == (1, 1, None)
    assert opened().is_marked(Cards.of_deal(gone.record.history.rules, 1))
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        assert db.execute("SELECT id FROM log UNION SELECT id FROM ghosts").fetchall() == [(2,)]


def test_wins_rank_by_help_then_hints_then_score(journal):
    def win(pace, hinted=False, helped=False):
        game = History(WON.rules, pace, WON.pack)
        for entry in WON.entries:
            game.play(entry.action, entry.at * pace)
        journal.begin(Game(game), helped=helped).save(hinted=hinted)

    win(1, hinted=True, helped=True)
    win(2, helped=True)
    win(3, hinted=True)
    assert figures_of(journal, WON.rules.id).best_time == 3 * WON.clock
    win(5)
    win(4)
    assert [row.deal for row in journal.high_scores(WON.rules.id)] == [4, 5, 3, 1, 2]
    assert figures_of(journal, WON.rules.id).best_time == 4 * WON.clock


def test_a_shown_win_earns_nothing(journal):
    journal.begin(Game(WON))
    journal.begin(Game(WON), daily=date(2026, 3, 1)).save(shown=True)
    assert figures_of(journal, WON.rules.id)[:4] == (2, 1, 0, 1)
    assert (len(journal.high_scores(WON.rules.id)), medals_of(journal, "brazilian")) == (1, {})
    assert [row.result for row in journal.games(Filter(sort="time"), 0, 9)] == ["won", "shown"]
    assert journal.count(Filter(result="won")) == 1


def test_a_dead_end_is_lost_until_it_is_undone(journal):
    journal.begin(Game(WON))
    live = journal.begin(Game(History(WON.rules, 254).play_text(DEAD_END)))
    assert (len(journal.unsearched()), figures_of(journal, WON.rules.id).streak) == (1, 1)
    journal.search_now()
    (row,) = journal.games(Filter(result="lost"), 0, 9)
    assert (row.status, row.dead_end, journal.unsearched()) == ("playing", True, [])
    assert figures_of(journal, WON.rules.id).streak == 0
    live = journal.resume(row.id)
    play(live, " ".join(["u"] * len(DEAD_END.split())))
    journal.note_search(row, True)  # An answer that comes too late.
    assert journal.count(Filter(result="lost")) == 0


def test_a_ghost_of_any_length_is_kept_with_its_race(opened):
    ghost, journal = random_game("brown-recluse", 1, 700), opened()
    begin(journal, "d", ghost=ghost)
    journal.close()
    assert opened().resume(1).ghost.entries == ghost.entries
