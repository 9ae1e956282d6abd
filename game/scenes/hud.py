"""The figures and notices round a table."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect, Rect

from engine import History
from engine.score import STREAK_STEPS, headway
from game.art.themes import BAD, GOOD, UNSURE
from game.scenes.scene import BAR
from game.ui.kit import CENTRE, RIGHT, Kit, Style
from game.ui.words import clock_text, counted

if TYPE_CHECKING:
    from game.ui.zones import Action

VERDICTS = {"winnable": GOOD, "lost": BAD, "unknown": UNSURE}
RACE_BAR = 40
NOTICE = 72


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
    ui.text(f"×{level}", (x + 48, 18), 20, "bold", ui.theme.accent if level > 1 else ui.theme.soft, CENTRE)
    steps = (0, *STREAK_STEPS)
    share = (tally.streak - steps[level - 1]) / (steps[level] - steps[level - 1]) if level < len(steps) else 1
    ui.meter(FRect(x + 24, 38, 48, 5), share, ui.theme.accent)


def draw_lamp(ui: Kit, right: float, verdict: str | None) -> None:
    words = {"winnable": "Still winnable", "lost": "Lost", "unknown": "Not sure", None: "Looking…"}[verdict]
    ui.box(FRect(right - 122, 11, 14, 14), VERDICTS[verdict] if verdict else (0, 0, 0, 90), ui.theme.rule(120), 7)
    ui.text(words, (right - 102, 18), 15, "bold")
    ui.text("sees hidden cards", (right - 122, 39), 13.5, colour=ui.theme.soft)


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
        ui.meter(FRect(74, y - 3, ui.w - 260, 7), share, colour)
        standing = f"{step.position.home} home · {counted(step.tally.points, 'point')}"
        if row and reached == len(rival.entries):
            standing = f"{'Won in' if rival.status == 'won' else 'Stopped at'} {clock_text(rival.clock)}"
        ui.text(standing, (ui.w - 174, y), 14, colour=ui.theme.soft)


def draw_notice(
    ui: Kit, piles: Rect, title: str, text: str, buttons: Sequence[tuple[str, Action | None, float]]
) -> None:
    """A strip beneath the piles, which leaves the table in view. The last button is highlighted."""
    width = min(piles.w / ui.scale, 860)
    strip = FRect(piles.centerx / ui.scale - width / 2, ui.h - NOTICE, width, NOTICE - 8)
    ui.panel(strip, 245)
    x = strip.right - 4 - sum(width + 8 for _, _, width in buttons)
    ui.text(title, (strip.x + 18, strip.y + 21), 21, "serif", ui.theme.accent)
    ui.text(text, (strip.x + 18, strip.y + 45), 15, colour=ui.theme.soft, limit=x - strip.x - 24)
    for label, action, width in buttons:
        style: Style = "primary" if label == buttons[-1][0] else "plain"
        ui.button(FRect(x, strip.y + 11, width, 42), label, action, style=style, name=f"notice: {label}", size=16)
        x += width + 8
