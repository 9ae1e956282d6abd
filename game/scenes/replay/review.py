"""The solver's box in the viewer, and a run's."""

from pygame import FRect

from engine.rush import Run
from game.art.themes import GOOD
from game.midend.ports import Handler
from game.midend.viewing import Viewing
from game.text import _
from game.text.moves import move_words
from game.text.numbers import clock_text, number
from game.text.phrases import sentence
from game.text.rush import run_title, seconds_text
from game.ui.kit import Button, Kit
from game.ui.pen import RIGHT

HEIGHT = 262


def draw_review(ui: Kit, area: FRect, viewing: Viewing, retry: Handler) -> None:
    reviewer, soft = viewing.reviewer, ui.theme.soft
    ui.text(_("The solver uses the hidden cards"), (area.x, area.y + 12), 14, "bold", ui.theme.accent, limit=area.w)
    place = FRect(area.x, area.bottom - 38, area.w, 38)
    if viewing.winning_move:
        _draw_comparison(ui, area, viewing)
        ui.button(place, Button("review", _("Retry from here"), retry, "play", "primary"), 15)
        return
    colour = soft if reviewer.state == "unasked" else None
    if reviewer.state != "working":
        ui.transcript.status(reviewer.summary(viewing.playback.history))
    ui.paragraph(reviewer.summary(viewing.playback.history), (area.x, area.y + 32), area.w, 15, colour, limit=100)
    if reviewer.state in ("unasked", "failed"):
        ui.button(place, Button("review", _("Ask the solver"), viewing.review, "eye"), 15)
    elif reviewer.found.line:
        ui.button(place, ui.command("last_win", id="review"), 14.5)


def draw_run(ui: Kit, area: FRect, run: Run) -> None:
    """A run has no review, so its tally stands there."""
    ui.text(run_title(run.seed), (area.x, area.y + 12), 20, "serif", ui.theme.accent, limit=area.w)
    lines = (
        (_("Boards cleared"), number(run.cleared)),
        (_("Score"), number(run.score)),
        (_("Time won"), seconds_text(run.seconds_won)) if run.timed else (_("Time"), clock_text(run.clock)),
        (_("Undos and skips"), number(run.undos + run.skips)),
        (_("Seed"), str(run.seed)),
    )
    for n, (name, value) in enumerate(lines):
        y = area.y + 48 + 27 * n
        taken = ui.text(value, (area.right, y), 16, "bold", align=RIGHT, limit=area.w - 50)
        ui.text(name, (area.x, y), 15, colour=ui.theme.soft, limit=area.w - taken - 8)


def _draw_comparison(ui: Kit, area: FRect, viewing: Viewing) -> None:
    history, step, y = viewing.playback.history, viewing.playback.index, area.y + 38
    after = history.standing_after(step)
    proved = after is not None and viewing.reviewer.found.verdicts[after] == "lost"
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
