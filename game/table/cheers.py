"""What the table says of a move: its points, its streak, and a finished run."""

from pygame import Rect
from pygame.math import clamp

from engine.score import Tally
from game.art.themes import FROST
from game.table.effects import Popup
from game.table.heat import heat_colour
from game.table.layout import Layout
from game.text import _
from game.text.numbers import number


def points_popup(before: Tally, after: Tally, card: Rect, layout: Layout, calm: bool) -> Popup | None:
    """Rises from the card that was moved, clear of the strip that says what it is."""
    level = after.multiplier
    if level < before.multiplier:
        text = _("Streak cools to ×{multiplier}").format(multiplier=level) if level > 1 else _("Streak lost")
    elif not after.gained:
        return None
    elif level > before.multiplier:
        text = "  ".join((f"+{number(after.gained)}", _("Streak ×{multiplier}").format(multiplier=level)))
    else:
        text = f"+{number(after.gained)}"
    colour = FROST if level < before.multiplier else heat_colour(level) if level > 1 else None
    size = max(10, round(layout.width * (0.34 if after.gained >= 500 else 0.2 + 0.02 * level)))
    half, area = size * (0.5 + 0.28 * len(text)), layout.area
    at = clamp(card.centerx, area.left + half, area.right - half), card.centery + card.h / 4
    rise = layout.width * (0.4 if after.gained else -0.3)
    return Popup(text, at, size, 0 if calm else rise, colour)


def runs_text(done: int, every: int) -> str:
    return _("{done} of {all}").format(done=done, all=every)
