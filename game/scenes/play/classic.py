"""The display for a whole game: its buttons and figures, the lamp, a race, and a strip when it is stuck or shown."""

from bisect import bisect_right
from functools import partial

from pygame import FRect

from engine import History
from engine.score import progress_made
from game.art.themes import UNSURE
from game.modes.classic import Classic
from game.play.ports import Handler
from game.scenes.badges import VERDICT_COLOURS
from game.scenes.play import strip
from game.scenes.play.display import Display
from game.scenes.play.ending import EndingScene
from game.scenes.play.stuck import StuckScene, stuck_words
from game.scenes.play.win import WinScene
from game.table.figures import BAR, FIGURES
from game.table.heat import Heat
from game.text import N_, NP_, _, pgettext
from game.text.games import level_name
from game.text.numbers import clock_text, points_text
from game.ui.kit import Button, Kit
from game.ui.pen import RIGHT

_RACE = 40  # The height of its strip.
_LAMP, _HEADING = 130, 300  # Widths: the second is the least for which the buttons keep their words.
_HURRIED = 5  # How many times as fast a win can be shown.
_VERDICTS = {
    "winnable": N_("Still winnable"),
    "lost": NP_("lamp: the position cannot be won", "Lost"),
    "unknown": N_("Not sure"),
    None: N_("Looking…"),
}


class ClassicDisplay(Display):
    _par, _par_version, _hurried = 0, -1, False

    @property
    def ending(self) -> type[EndingScene] | None:
        if self.session.row.status == "won":
            return WinScene
        return StuckScene if self.session.stuck or self.session.over else None

    def arrange(self) -> None:
        session = self.session
        self.top = BAR + _RACE if session.ghost else BAR
        self.foot = strip.HEIGHT if session.showing or (session.stuck and self.ending_seen) else 0
        self.pace = _HURRIED if session.showing and self._hurried else 1
        self.ending_delay = 0 if session.row.status == "won" else Display.ending_delay

    def offers(self) -> dict[str, Handler | None]:
        session, hints, launcher, mode = self.session, self.seat.hints, self.seat.launcher, self.session.mode
        assert isinstance(mode, Classic)
        follow, restart = partial(mode.follow, session.row), partial(mode.restart, session.row, session.ghost)
        watch = partial(launcher.watch_so_far, session) if session.history.entries else None
        return super().offers() | {
            "hint": hints.hint if hints.can_hint else None,
            "new_deal": partial(launcher.abandon, session, _("New deal?"), _("New deal"), follow),
            "restart": partial(launcher.abandon, session, _("Restart?"), _("Restart"), restart),
            "replay_so_far": watch,
            "review": watch and partial(watch, review=True),
            "go_back": hints.go_back if hints.can_help and session.can_undo else None,
            "show_win": hints.show_win if hints.can_help else None,
        }

    def update(self, dt: float) -> bool:
        row, awards = self.session.row, self.seat.awards
        if not row.daily or self._par_version == awards.version:
            return False
        self._par, self._par_version = awards.par(row.game, row.deal) or 0, awards.version
        return True

    def marks(self) -> list[str]:
        row = self.session.row
        kind = [self.session.mode.title(row)] if row.daily else [level_name(row.level)] if row.level else []
        return [*kind, *([_("Par {moves}").format(moves=self._par)] if self._par else []), *super().marks()]

    def draw(self, ui: Kit, score: int, heat: Heat) -> None:
        session, hints = self.session, self.seat.hints
        lamp = _LAMP if hints.lamp_lit else 0
        self.draw_bar(ui)
        buttons = [ui.command(id, least=84) for id in ("rules", "new_deal", "hint", "undo", "redo")]
        buttons[1] = buttons[1]._replace(face=_("New"))
        if _HEADING + FIGURES + lamp + ui.row_width(buttons, 5, 16) + 20 >= ui.w:
            buttons = [button._replace(face="", least=44) for button in buttons]
        left = ui.packed(FRect(0, 8, ui.w - 9, 38), buttons, RIGHT, 5).x
        if lamp:
            _draw_lamp(ui, left - 6, hints.verdict)
        self.draw_figures(ui, min(ui.w / 2, left - FIGURES / 2 - 10 - lamp), score, heat)
        if session.ghost:
            _draw_race(ui, session.history, session.ghost, session.clock, self.settings.show_score)
        if session.showing:
            self._draw_showing(ui)
        elif self.foot and not self.covered:
            ways = {"undo": 70, "go_back": 150, "review": 82, "restart": 82, "new_deal": 104}
            buttons = [ui.command(id, id=f"notice.{id}", icon="", tip="", least=width) for id, width in ways.items()]
            buttons[1] = buttons[1]._replace(face=_("Back to winnable"))
            strip.draw_strip(ui, self.table, *stuck_words(session.row.status == "lost"), buttons)

    def _draw_showing(self, ui: Kit) -> None:
        pace = partial(setattr, self, "_hurried", not self._hurried)
        buttons = (
            Button("notice.pace", _("Slower") if self._hurried else _("Faster"), pace, least=82),
            Button("notice.finish", _("Skip to the end"), self.session.skip_to_the_end, least=136),
            Button("notice.take_over", _("Take over"), self.session.take_over, least=110),
        )
        title = pgettext("heading, while a win is shown", "Watch")
        strip.draw_strip(
            ui, self.table, title, _("Found by looking at the hidden cards, so it counts for no win."), buttons
        )


def _draw_race(ui: Kit, history: History, ghost: History, clock: int, scores: bool) -> None:
    """How far along the player is, and where the ghost stood at the same time on the clock."""
    ui.bar(FRect(0, BAR, ui.w, _RACE))
    reached = bisect_right(ghost.entries, clock, key=lambda entry: entry.at) if history.entries else 0
    runners = (_("You"), history.steps[-1], ui.theme.accent), (_("Ghost"), ghost.steps[reached], UNSURE)
    for row, (name, step, colour) in enumerate(runners):
        y = BAR + 9 + 18 * row
        ui.text(name, (62, y), 14, "bold", colour, RIGHT, 58)
        share = progress_made(history.rules, history.steps[0].position, step.position)
        ui.meter(FRect(74, y - 3, ui.w - 210, 7), share, colour)
        standing = points_text(step.tally.points) if scores else ""
        if row and reached == len(ghost.entries):
            words = _("Won in {time}") if ghost.status == "won" else _("Stopped at {time}")
            standing = words.format(time=clock_text(ghost.clock))
        if standing:
            ui.text(standing, (ui.w - 124, y), 14, colour=ui.theme.soft, limit=120)


def _draw_lamp(ui: Kit, right: float, verdict: str | None) -> None:
    ui.transcript.status(_(_VERDICTS[verdict]) if verdict else "")
    colour = VERDICT_COLOURS[verdict] if verdict else (0, 0, 0, 90)
    ui.box(FRect(right - 122, 11, 14, 14), colour, ui.theme.rule(120), 7)
    ui.text(_(_VERDICTS[verdict]), (right - 102, 18), 15, "bold", limit=104)
    ui.text(_("by the hidden cards"), (right - 122, 39), 13.5, colour=ui.theme.soft, limit=124)
