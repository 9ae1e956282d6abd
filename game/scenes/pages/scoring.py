"""The rules pages that explain the score, and Rush. Their numbers come from the engine."""

from collections.abc import Sequence

from pygame import FRect

from engine import Rules
from engine.rush import run
from engine.score import JOIN_POINTS, finishing_bonus
from game.scenes.pages.tile import draw_tile, tiles
from game.table.heat import heat_colour
from game.text import _, ngettext, pgettext
from game.text.games import TEXTS
from game.text.numbers import number
from game.text.phrases import worded
from game.text.rush import seconds_text
from game.ui.kit import Kit
from game.ui.pen import CENTRE, RIGHT

_ROW = 40


def draw_scoring(ui: Kit, room: FRect, rules: Rules) -> None:
    points, streak, winning = tiles(room)
    own = [(_(name), value) for name, value in TEXTS[rules.family].points]
    rows = [(name, number(value)) for name, value in [(_("A card joins a run"), JOIN_POINTS), *own]]
    text = _("Only progress scores. A card scores for joining a run just once, and Undo takes the points back.")
    _draw_panel(ui, points, "cards", _("Points"), text, rows)
    text = _(
        "Each move that scores adds one to the streak, which multiplies your points. The stock leaves it alone, "
        "as does freeing a King to a space. Any other move cools it, and the longer it is, the more."
    )
    steps = rules.streak_steps
    names = (ngettext("A streak of {count}", "A streak of {count}", step).format(count=step) for step in steps)
    rows = [(name, f"×{level}") for level, name in enumerate(names, 2)]
    for level, line in enumerate(_draw_panel(ui, streak, "flame", _("Streak"), text, rows), 2):
        ui.icon("flame", (line.right - 44, line.centery), 20, heat_colour(level))
    text = _("A win adds these, at the most. The last three shrink with each second, each move and each undo.")
    rows = [(worded(name), number(value)) for name, value in finishing_bonus(rules, 0, 0, 0).items()]
    _draw_panel(ui, winning, "trophy", _("Winning"), text, rows)


def draw_rush(ui: Kit, room: FRect, rules: Rules) -> None:
    boards, gains, costs = tiles(room)
    text = _(
        "You have three minutes. Each board is from the middle of a real deal, and sets a goal and the moves that you "
        "have for it. They get harder."
    )
    rest = _(
        "No goal needs luck. The top ten goes by boards cleared, then points. In the Daily Rush, your first run is the "
        "one that counts."
    )
    _draw_panel(ui, boards, "bolt", _("Boards"), text, [])
    ui.paragraph(rest, (boards.centerx, boards.y + 262), boards.w - 44, 17, align=CENTRE, limit=170)
    levels = 1, 3, len(run.STREAK_STEPS) + 1
    rows = [(_("Streak ×{multiplier}").format(multiplier=n), seconds_text(run.seconds_for(1, n))) for n in levels]
    text = _("A goal that you meet adds time and raises your streak. Later boards pay less, so every run ends.")
    _draw_panel(ui, gains, "clock", _("Seconds won"), text, rows)
    text = _(
        "A board is missed once its goal is out of reach. That puts out your streak. There is no undo, and no hint."
    )
    names = pgettext("what costs seconds", "Miss"), pgettext("what costs seconds", "Skip")
    _draw_panel(ui, costs, "skip", _("Seconds lost"), text, [(name, seconds_text(-run.MISS_COST)) for name in names])
    text = _(
        "The menu has two other clocks, each with its own top ten. On the long one, all these times are four times as "
        "long. With none, the third miss or skip ends the run."
    )
    ui.paragraph(text, (room.centerx, costs.bottom + 14), min(room.w, 900), 16, ui.theme.soft, CENTRE, 66)


def _draw_panel(ui: Kit, area: FRect, icon: str, title: str, text: str, rows: Sequence[tuple[str, str]]) -> list[FRect]:
    draw_tile(ui, area, icon, title, text, 122)
    lines = [FRect(area.x + 24, area.y + 272 + n * _ROW, area.w - 48, _ROW) for n in range(len(rows))]
    for line, (name, value) in zip(lines, rows, strict=True):
        ui.box(FRect(line.topleft, (line.w, 1)), ui.theme.rule(40), radius=0)
        ui.text(value, (line.right, line.centery), 19, "bold", ui.theme.accent, RIGHT)
        ui.text(name, (line.x, line.centery), 17, limit=line.w - 58)
    return lines
