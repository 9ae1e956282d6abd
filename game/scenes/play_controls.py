"""The buttons and notices round a game being played."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine import REDO, UNDO
from game.art.themes import WHITE
from game.scenes import hud
from game.scenes.scene import BAR
from game.ui.kit import CENTRE, Kit, Style
from game.ui.zones import Action

if TYPE_CHECKING:
    from game.scenes.play import PlayScene

NOTICE = 72
_Button = tuple[str, Action | None, float]  # With its width.


def draw_bar(ui: Kit, play: PlayScene) -> None:
    recording, history, lamp = play.session.recording.row, play.history, play.app.settings.lamp
    ui.bar(FRect(0, 0, ui.w, BAR))
    ui.button(FRect(8, 8, 42, 38), "", play.back, "menu", "quiet", "Menu", "Pause and menu (Esc)")
    commands: list[tuple[str, Action | None, str, str]] = [
        ("Rules", partial(play.app.go.rules, history.rules), "book", "How to play"),
        ("New", play.new_deal, "cards", "New deal (N)"),
        ("Hint", play.advisor.hint, "hint", "Hint (H)"),
        ("Undo", partial(play.attempt, UNDO) if history.can_undo else None, "undo", "Undo (Ctrl+Z)"),
        ("Redo", partial(play.attempt, REDO) if history.can_redo else None, "redo", "Redo (Ctrl+Y)"),
    ]
    roomy = ui.w > 1100 + 130 * lamp
    width = 84 if roomy else 44
    left = ui.w - 4 - len(commands) * (width + 5)
    for n, (label, command, icon, tip) in enumerate(commands):
        place = FRect(left + n * (width + 5), 8, width, 38)
        ui.button(place, label * roomy, command, icon, name=label, tip=tip, size=16)
    if lamp:
        hud.draw_lamp(ui, left - 6, play.advisor.verdict)
    middle = min(ui.w / 2, left - 180 - 130 * lamp)
    kind = f"Daily, {recording.daily:%d %b}" if recording.daily else (recording.level or "").capitalize()
    marks = [mark for mark in (kind, "Practice" * recording.practice, "Helped" * recording.helped) if mark]
    hud.draw_heading(ui, history, 58, middle - 222, marks)
    hud.draw_figures(ui, middle, history, len(history.entries), (play.session.clock, round(play.score)))


def draw_notice(ui: Kit, play: PlayScene) -> None:
    if play.showing:
        speed = ("Slower" if play.pace > 1 else "Faster", play.toggle_pace, 82)
        buttons = [speed, ("Skip to the end", play.finish, 136), ("Take over", play.take_over, 110)]
        _draw_strip(ui, play, "Watch", "This win was found by looking at the hidden cards.", buttons)
    elif play.stuck:
        lost = play.session.status == "lost"
        words = ("No moves left", "The stock is empty.") if lost else ("Dead end", "Cards can only go back and forth.")
        ways: list[_Button] = [
            ("Undo", partial(play.attempt, UNDO), 70),
            ("Back to winnable", play.advisor.go_back, 150),
            ("Review", partial(play.watch, review=True), 82),
            ("Restart", play.restart, 82),
            ("New deal", play.new_deal, 104),
        ]
        _draw_strip(ui, play, *words, ways)


def draw_pile_numbers(ui: Kit, play: PlayScene) -> None:
    """The key for each pile, for one who plays by keyboard."""
    for pile in range(play.history.rules.piles):
        slot = play.table.layout.slots[pile]
        badge = FRect(slot.right / ui.scale - 20, slot.top / ui.scale - 7, 20, 20)
        ui.box(badge, ui.theme.panel, WHITE, 6)
        ui.text(str((pile + 1) % 10), badge.center, 14, "bold", align=CENTRE)


def _draw_strip(ui: Kit, play: PlayScene, title: str, text: str, buttons: Sequence[_Button]) -> None:
    """Beneath the piles, which leaves the table in view. The last button is highlighted."""
    piles = play.table.layout.piles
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
