"""How a record came out: for the result card, the web replay, and a few lines to post."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.deadend import is_dead_end
from engine.play import Record, Reel, Turn
from engine.record.challenge import Challenge
from engine.rush import RUSH, seed_of
from engine.score import progress_made
from game.modes import mode_of
from game.progress.days import Day, Task
from game.progress.medals import Metal, medal_of
from game.store import Cards, GameRow, Journal
from game.store.rows import new_row
from game.text import _
from game.text.dates import whole_date
from game.text.days import streak_text, task_name
from game.text.faults import whose_chance
from game.text.games import game_name, game_title
from game.text.numbers import hints_text, moves_text, points_text
from game.text.rush import timing_marks
from game.text.trophies import medal_name

_BARS, _STRIP, _MOST_SIGNS = "▁▂▃▄▅▆▇█", 12, 24
_MEDALS = {Metal.BRONZE: "🥉", Metal.SILVER: "🥈", Metal.GOLD: "🥇"}
_ENDINGS = {Turn.MET: "✅", Turn.MISSED: "❌", Turn.SKIP: "⏩", Turn.DEAD_END: "❌"}


class ResultDetails(NamedTuple):
    """A record's summary, with what only the journal knows of it."""

    row: GameRow
    medal: Metal | None = None


class Result(NamedTuple):
    title: str
    which: str  # The deal, the day or the seed.
    outcome: str
    facts: tuple[str, ...]
    over: bool


def marks_of(row: GameRow) -> list[str]:
    """What a record's rank depends on. Beside help, hints no longer matter."""
    marks = [] if row.counts else [_("Practice")]
    if row.helped and row.seed is None:
        return [*marks, _("Helped")]
    return [*marks, hints_text(row.hints)] if row.hints else marks


def details_of(record: Record, journal: Journal | None = None) -> ResultDetails:
    """From the stored record that this is a copy of, if there is one."""
    own = new_row(record)
    rows = journal.with_cards(Cards.of(record)) if journal else []
    alike = [row for row in rows if (row.game, row.entries, row.score) == (own.game, own.entries, own.score)]
    if not (journal and alike):
        return ResultDetails(own)
    row = max(alike, key=lambda row: row.played)
    return ResultDetails(row, medal_of(row, journal.par(row.game, row.deal)))


def result_of(details: ResultDetails) -> Result:
    """If the row does not say whether the game is stuck, finding that out can take seconds."""
    row, mode = details.row, mode_of(details.row.mode)
    if row.dead_end is None:
        row = row._replace(dead_end=is_dead_end(row.rules, row.position))
    facts = (*mode.facts(row), *([medal_name(details.medal)] if details.medal else []), *marks_of(row))
    over = row.over or row.result == "lost"
    return Result(game_title(row.rules), mode.title(row), mode.outcome(row), facts, over)


def course(reel: Reel, chance: Sequence[float] = ()) -> tuple[str, list[float]]:
    """What there is to draw of how it went, and its values from 0 to 1."""
    rules, game = reel.record.rules, reel.record.game
    if chance:
        return whose_chance(), list(chance)
    if game:
        return _("Progress"), [progress_made(rules, game.steps[0].position, step.position) for step in game.steps]
    timed = reel.time_left(0) is not None
    values = [max(reel.time_left(index) or 0, 0) if timed else reel[index].score for index in range(len(reel))]
    most = max(*values, 1)
    return _("Time left") if timed else _("Score"), [value / most for value in values]


def result_text(record: Record, details: ResultDetails, chance: Sequence[float] = ()) -> str:
    result, mode = result_of(details), mode_of(record.mode)
    if record.game:
        values = course(Reel(record), chance)[1]
        picked = (values[round(n * (len(values) - 1) / (_STRIP - 1))] for n in range(_STRIP))
        strip = "".join(_BARS[round(value * (len(_BARS) - 1))] for value in picked)
    else:
        signs = [
            _ENDINGS[round.ending] for round in record.rounds if round.ending in _ENDINGS and 1 not in round.automatic
        ]
        strip = "".join(signs if len(signs) <= _MOST_SIGNS else ["…", *signs[1 - _MOST_SIGNS :]])
        strip += "⏰" if record.time_left(record.clock) == 0 else ""
    strip += f" {_MEDALS[details.medal]}" if details.medal else ""
    facts = " · ".join((result.outcome, *([points_text(record.score)] if mode.scored else []), *result.facts))
    lines = f"Recluse · {result.title} · {result.which}", facts, strip, mode.challenge(record, details.row)
    return "\n".join(str(line) for line in lines if line)


def task_text(task: Task) -> str:
    """How one of a day's tasks came out, or how far it has come."""
    row = task.row or task.under_way
    if not row:
        return _("Seen, so it is practice") if task.spent else _("Not played yet")
    if row.seed is None and not (task.done or task.under_way):
        return _("Not won")
    facts = [moves_text(row.moves), *marks_of(row)] if row.seed is None else timing_marks(row.term("clock"))
    short = [_("No medal")] if row.mode == RUSH and task.spent and not task.medal else []
    return " · ".join((mode_of(row.mode).outcome(row), *facts, *short))


def day_text(day: Day, streak: int) -> str:
    lines = [f"Recluse · {game_name(day.rules.family)} · {whole_date(day.day)}"]
    for mode, task in day.tasks.items():
        sign = _MEDALS[task.medal] if task.medal else "✅" if task.done else "❌" if task.spent else "⬜"
        lines.append(f"{sign} {task_name(mode)} · {task_text(task)}")
    lines += [f"🔥 {streak_text(streak)}"] if streak else []
    return "\n".join([*lines, str(Challenge("day", day.rules, seed_of(day.day), ()))])
