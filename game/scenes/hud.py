"""The figures and notices round a table."""

from bisect import bisect_right
from collections.abc import Sequence

from pygame import FRect

from engine import History
from engine.score import STREAK_STEPS, headway
from game.art.themes import BAD, GOOD, UNSURE
from game.scenes.scene import BAR
from game.ui.canvas import Point
from game.ui.kit import CENTRE, RIGHT, Kit
from game.ui.words import clock_text, counted

VERDICTS = {"winnable": GOOD, "lost": BAD, "unknown": UNSURE}
RACE_BAR = 40


def draw_heading(ui: Kit, history: History, x: float, limit: float, marks: Sequence[str] = ()) -> None:
    ui.text(history.rules.name, (x, 18), 19, "serif", ui.theme.accent)
    option = [history.rules.option] if history.rules.option else []
    ui.text(" · ".join([f"#{history.deal}", *option, *marks]), (x, 39), 13.5, colour=ui.theme.soft, limit=limit)


def draw_figures(ui: Kit, x: float, history: History, index: int, live: tuple[int, int] | None = None) -> None:
    """The figures after `index` entries, 340 wide and centred on x. `live` is a running clock and a rolling score."""
    clock, score = live or (history.clock_at(index), history.score_at(index))
    tally, moves = history.steps[index].tally, history.steps[index].depth
    ui.figure("Time", clock_text(clock), (x - 135, 25), 20)
    ui.figure("Score", f"{score:,}", (x - 42, 25), 24, ui.theme.accent)
    ui.figure("Moves", f"{moves:,}", (x + 135, 25), 20)
    level = tally.multiplier
    ui.figure("Streak", f"×{level}", (x + 48, 25), 20, ui.theme.accent if level > 1 else None)
    steps = (0, *STREAK_STEPS)
    share = (tally.streak - steps[level - 1]) / (steps[level] - steps[level - 1]) if level < len(steps) else 1
    ui.meter(FRect(x + 24, 47, 48, 4), share, ui.theme.accent)


def draw_lamp(ui: Kit, right: float, verdict: str | None) -> None:
    words = {"winnable": "Still winnable", "lost": "Lost", "unknown": "Not sure", None: "Looking…"}[verdict]
    ui.box(FRect(right - 122, 11, 14, 14), VERDICTS[verdict] if verdict else (0, 0, 0, 90), ui.theme.rule(120), 7)
    ui.text(words, (right - 102, 18), 15, "bold")
    ui.text("by the hidden cards", (right - 122, 39), 13.5, colour=ui.theme.soft)


def draw_race(ui: Kit, history: History, rival: History, clock: int) -> None:
    """How far along the player is, and where the rival stood at the same time on the clock."""
    ui.bar(FRect(0, BAR, ui.w, RACE_BAR))
    reached = bisect_right(rival.entries, clock, key=lambda entry: entry.at) if history.entries else 0
    start = headway(history.rules, history.steps[0].position)
    runners = ("You", history.steps[-1], ui.theme.accent), ("Ghost", rival.steps[reached], UNSURE)
    for row, (name, step, colour) in enumerate(runners):
        y = BAR + 9 + 18 * row
        ui.text(name, (62, y), 14, "bold", colour, RIGHT)
        share = (headway(history.rules, step.position) - start) / (1 - start)
        ui.meter(FRect(74, y - 3, ui.w - 210, 7), share, colour)
        standing = counted(step.tally.points, "point")
        if row and reached == len(rival.entries):
            standing = f"{'Won in' if rival.status == 'won' else 'Stopped at'} {clock_text(rival.clock)}"
        ui.text(standing, (ui.w - 124, y), 14, colour=ui.theme.soft)


def draw_laurel(ui: Kit, centre: Point) -> None:
    ui.artwork("laurel", FRect(centre[0] - 140, centre[1] - 70, 280, 140))
    ui.text("Won", (centre[0], centre[1] - 10), 50, "serif", ui.theme.accent, CENTRE)
