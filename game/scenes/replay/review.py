"""The solver's box in the viewer, and a series'."""

from pygame import FRect

from game.art.themes import GOOD
from game.modes import mode_of
from game.play.ports import Handler
from game.replay.viewing import Viewing
from game.store import GameRow
from game.text import _
from game.text.moves import move_words
from game.text.numbers import clock_text, number
from game.text.phrases import sentence
from game.ui.kit import Button, Kit
from game.ui.pen import RIGHT


def draw_review(ui: Kit, area: FRect, viewing: Viewing, retry: Handler) -> None:
    reviewer, soft = viewing.solver, ui.theme.soft
    ui.text(_("The solver uses the hidden cards"), (area.x, area.y + 12), 14, "bold", ui.theme.accent, limit=area.w)
    place = FRect(area.x, area.bottom - 38, area.w, 38)
    if viewing.winning_move:
        _draw_comparison(ui, area, viewing)
        ui.button(place, Button("review", _("Retry from here"), retry, "play", "primary"), 15)
        return
    colour = soft if reviewer.state == "unasked" else None
    if reviewer.state != "working":
        ui.transcript.status(reviewer.summary(viewing.history))
    ui.paragraph(reviewer.summary(viewing.history), (area.x, area.y + 32), area.w, 15, colour, limit=100)
    if reviewer.state in ("unasked", "failed"):
        ui.button(place, Button("review", _("Ask the solver"), viewing.review, "eye"), 15)
    elif reviewer.found.line:
        ui.button(place, ui.command("last_win", id="review"), 14.5)


def draw_summary(ui: Kit, area: FRect, row: GameRow) -> None:
    """A series has no review, so how it came out stands there."""
    mode = mode_of(row.mode)
    ui.text(mode.label(row), (area.x, area.y + 12), 20, "serif", ui.theme.accent, limit=area.w)
    ui.text(mode.outcome(row), (area.x, area.y + 50), 24, "bold", limit=area.w)
    lines = [(_("Score"), number(row.score))] if mode.scored else []
    lines += [(_("Time"), clock_text(row.clock)), (_("Moves"), number(row.moves)), (_("Seed"), str(row.seed))]
    for n, (name, value) in enumerate(lines):
        y = area.y + 90 + 27 * n
        taken = ui.text(value, (area.right, y), 16, "bold", align=RIGHT, limit=area.w - 50)
        ui.text(name, (area.x, y), 15, colour=ui.theme.soft, limit=area.w - taken - 8)


def _draw_comparison(ui: Kit, area: FRect, viewing: Viewing) -> None:
    history, step, y = viewing.history, viewing.playback.index, area.y + 38
    after = history.standing_after(step)
    proved = after is not None and viewing.solver.found.verdicts[after] == "lost"
    for label, move, colour in (
        (
            _("Played next, which loses") if proved else _("Played next, which may win too"),
            history.played_from(step),
            None,
        ),
        (_("A winning move"), viewing.winning_move, GOOD),
    ):
        if move:
            words = sentence(move_words(history.rules, history.steps[step].position, move))
            ui.transcript.status(label, words)
            ui.text(label, (area.x, y), 13, "bold", colour or ui.theme.soft, limit=area.w)
            y += 24 + ui.paragraph(words, (area.x, y + 9), area.w, 15, colour, limit=42)
