"""How a game, run or puzzle came out: for the result card, the web replay, and a few lines to post."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine import History
from engine.deadend import is_dead_end
from engine.record.challenge import Challenge
from engine.rush import Reel, Turn, day_of
from engine.score import SCORING, way_come
from game.midend.medals import Metal, medal
from game.midend.puzzling import Puzzling
from game.store import Cards, GameRow, Journal
from game.text import _, ngettext
from game.text.dates import day_and_month
from game.text.faults import whose_chance
from game.text.games import game_title
from game.text.numbers import clock_text, hints_text, moves_text, percent, points_text
from game.text.puzzles import goal_text, kind_name
from game.text.rush import boards_text, run_title, timing_marks
from game.text.trophies import medal_name

_BARS, _STRIP, _MOST_SIGNS = "▁▂▃▄▅▆▇█", 12, 24
_MEDALS = {Metal.BRONZE: "🥉", Metal.SILVER: "🥈", Metal.GOLD: "🥇"}
_ENDINGS = {"cleared": "✅", Turn.SKIP: "⏩", Turn.DEAD_END: "❌"}


class Credit(NamedTuple):
    """What the journal knows of a game, and its moves do not tell."""

    daily: date | None = None
    medal: Metal | None = None
    marks: tuple[str, ...] = ()
    initials: str = ""
    stuck: bool | None = None


class Result(NamedTuple):
    title: str
    which: str  # The deal, the day or the seed.
    outcome: str
    facts: tuple[str, ...]
    over: bool


def marks_of(row: GameRow) -> list[str]:
    """What a game's rank depends on. Beside help, hints no longer matter."""
    if row.is_run:
        return [_("Practice")] if row.practice or row.helped else []
    marks = [_("Practice")] if row.practice else []
    if row.helped:
        return [*marks, _("Helped")]
    return [*marks, hints_text(row.hints)] if row.hints else marks


def credit_for(journal: Journal, history: History) -> Credit:
    """From the stored game that this is a copy of, if there is one."""
    if isinstance(history, Reel):
        rows = [row for row in journal.with_cards(Cards.of_seed(history.rules, history.run.seed)) if row.is_run]
    else:
        rows = journal.with_cards(Cards.of_deal(history.rules, history.deal))
        rows = [row for row in rows if row.entries == len(history.entries)]
    same = (row for row in rows if (row.rules, row.score) == (history.rules, history.score))
    row = max(same, key=lambda row: row.played, default=None)
    if not row:
        return Credit()
    counts = row.daily and row.result == "won" and not row.practice and not row.is_run
    metal = medal(row.moves, journal.par(row.game, row.deal), row.helped, row.hints) if counts else None
    return Credit(row.daily, metal, tuple(marks_of(row)), row.initials, row.dead_end)


def result_of(history: History, credit: Credit) -> Result:
    """If the credit does not say whether the game is stuck, finding that out can take seconds."""
    rules, title = history.rules, game_title(history.rules)
    if isinstance(history, Reel):
        run = history.run
        which = run_title(run.seed) if day_of(run.seed) else _("Rush, seed {seed}").format(seed=run.seed)
        facts = (
            _("Best streak ×{multiplier}").format(multiplier=run.best_multiplier),
            *timing_marks(run.timing),
            credit.initials if run.cleared else "",
            *credit.marks,
        )
        return Result(title, which, boards_text(run.cleared), tuple(filter(None, facts)), run.over)
    which = _("Deal {deal}").format(deal=history.deal)
    if credit.daily:
        which = _("Daily, {date}").format(date=day_and_month(credit.daily))
    over = history.status != "playing" or (
        is_dead_end(rules, history.position) if credit.stuck is None else credit.stuck
    )
    share = percent(way_come(rules, history.steps[0].position, history.position))
    outcome = _("Stuck at {share}") if over else _("{share} of the way")
    timed = [clock_text(history.clock)] if history.clock else []
    won = [medal_name(credit.medal)] if credit.medal else []
    outcome = _("Won") if history.status == "won" else outcome.format(share=share)
    return Result(title, which, outcome, (*timed, moves_text(history.move_count), *won, *credit.marks), over)


def course(history: History, chance: Sequence[float] = ()) -> tuple[str, list[float]]:
    """What there is to draw of how it went, and its values from 0 to 1."""
    if isinstance(history, Reel) and not history.run.timed:
        return _("Score"), [step.tally.points / max(history.score, step.tally.points, 1) for step in history.steps]
    if isinstance(history, Reel):
        left = [max(history.time_left(count), 0) for count in range(len(history.steps))]
        most = max(*left, 1)
        return _("Time left"), [time / most for time in left]
    if chance:
        return whose_chance(history.rules.family), list(chance)
    start = history.steps[0].position
    return _("The way come"), [way_come(history.rules, start, step.position) for step in history.steps]


def game_text(history: History, credit: Credit, chance: Sequence[float] = ()) -> str:
    result = result_of(history, credit)
    if isinstance(history, Reel):
        run = history.run
        strip = _signs([_ENDINGS[round.ending] for round in run.rounds if round.ending]) + ("⏰" if run.timed else "")
        challenge = Challenge("rush", run.rules, run.seed, (run.cleared, run.score), timing=run.timing)
    else:
        values = course(history, chance)[1]
        picked = (values[round(n * (len(values) - 1) / (_STRIP - 1))] for n in range(_STRIP))
        strip = "".join(_BARS[round(value * (len(_BARS) - 1))] for value in picked)
        score = (history if history.scoring == SCORING else history.rescored(SCORING)).score
        challenge = Challenge("deal", history.rules, history.deal, (score,), credit.daily)
    strip += f" {_MEDALS[credit.medal]}" if credit.medal else ""
    facts = " · ".join((result.outcome, points_text(history.score), *result.facts))
    return f"Recluse · {result.title} · {result.which}\n{facts}\n{strip}\n{challenge}"


def puzzle_text(puzzling: Puzzling) -> str:
    """For one that has been tried, and that others can be given."""
    task, tries = puzzling.task, puzzling.solved_in
    assert task.asked
    outcome = tries_text(tries) if tries else _("Not solved")
    strip = _signs(["❌"] * (tries - 1) + ["✅"] if tries else ["❌"] * max(puzzling.tries, 1))
    challenge = Challenge("puzzle", task.rules, task.asked[1], (tries,), rating=task.asked[0])
    title = f"Recluse · {game_title(task.rules)} · {kind_name(task.kind)} {task.rating}"
    return f"{title}\n{goal_text(task.goal, len(task.solution))} · {outcome}\n{strip}\n{challenge}"


def tries_text(tries: int) -> str:
    return ngettext("Solved in {count} try", "Solved in {count} tries", tries).format(count=tries)


def _signs(signs: list[str]) -> str:
    return "".join(signs if len(signs) <= _MOST_SIGNS else ["…", *signs[1 - _MOST_SIGNS :]])
