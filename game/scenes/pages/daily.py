"""The calendar of daily deals."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from engine import Rules
from engine.rush import seed_of
from game.modes.classic import Classic
from game.modes.rush import Rush
from game.play.launcher import Launcher
from game.progress.awards import Awards
from game.progress.medals import Metal, badges, by_month, days_in, silver_limit
from game.replay.library import Library
from game.scenes.awards import draw_metal
from game.scenes.scene import Scene
from game.text import _
from game.text.dates import month_and_year, weekday, whole_date
from game.text.games import game_name, option_name
from game.text.numbers import moves_text, number, points_text
from game.text.phrases import sentence
from game.text.rush import boards_text
from game.text.trophies import badge_name, medal_name
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT, split

_EARLIEST = date(2000, 1, 1)


class DailyScene(Scene):
    focus = "today"
    today: date
    month: date  # Its first day.

    def __init__(self, rules: Rules, launcher: Launcher, awards: Awards, library: Library) -> None:
        self._awards = awards
        self.rules, self._launcher, self._library = rules, launcher, library
        self._turn_to(launcher.today())

    def scroll(self, steps: int) -> None:
        month = (self.month + timedelta(32 if steps > 0 else -1)).replace(day=1)
        if _EARLIEST <= month <= self.today:
            self.month = month

    def update(self, dt: float) -> bool:
        if self._launcher.today() != self.today:
            self._turn_to(self._launcher.today())
        elif self._version != self._awards.version:
            self._read_awards()
        else:
            return False
        return True

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, _("Daily {game}").format(game=game_name(self.rules.family)))
        side = FRect(room.x, room.centery - 305, 320, 610)
        ui.panel(side)
        self._draw_today(ui, side.inflate(-48, -40))
        sheet = FRect(side.right + 16, side.y, room.w - side.w - 16, side.h)
        ui.panel(sheet)
        self._draw_month(ui, sheet.inflate(-48, -40))

    def _turn_to(self, today: date) -> None:
        self.today, self.month = today, today.replace(day=1)
        self._begun = self._library.daily_begun(self.rules.id, today)
        self._runs = self._library.daily_runs(self.rules, today)
        self._seen = self._library.has_seen_daily_rush(self.rules, today)
        Rush.prepare(self._launcher, [self.rules], today)
        self._read_awards()

    def _read_awards(self) -> None:
        awards = self._awards
        self._version, self.standing = awards.version, awards.standing(self.rules.family)
        self.par = awards.par_of_day(self.rules.id, self.today)

    def _draw_today(self, ui: Kit, area: FRect) -> None:
        standing, soft, par = self.standing, ui.theme.soft, self.par
        text = _("A winnable deal a day, the same for everyone, so {option} is off. Missed days can be made up.")
        ui.paragraph(text.format(option=option_name(self.rules.family)), area.midtop, area.w, 16, soft, CENTRE, 84)
        ui.figure(_("Day streak"), number(standing.streak), (area.x + 68, area.y + 118), 42, ui.theme.accent, 124)
        ui.figure(_("Days won"), number(len(standing.medals)), (area.right - 68, area.y + 118), 42, limit=124)
        title = _("Today's par: {moves}").format(moves=moves_text(par)) if par else _("Working out today's par…")
        ui.text(title, (area.centerx, area.y + 190), 21, "serif", ui.theme.accent, CENTRE, area.w)
        silver = _("Up to {moves}, hints allowed") if par else _("A quarter more, hints allowed")
        terms = {
            Metal.GOLD: _("Par or fewer, unaided"),
            Metal.SILVER: silver.format(moves=number(silver_limit(par or 0))),
            Metal.BRONZE: _("Any other win, helped too"),
        }
        for n, (metal, words) in enumerate(terms.items()):
            line = FRect(area.x, area.y + 214 + 48 * n, area.w, 44)
            if metal is standing.today:
                ui.box(line, (*ui.theme.accent, 46), ui.theme.accent)
            draw_metal(ui, "medal", metal, (line.x + 26, line.centery), 36)
            with ui.spoken_as(f"{medal_name(metal)}: {words}", line):
                ui.text(words, (line.x + 52, line.centery), 16, limit=line.w - 58)
        today = Button(
            "today", self._invitation(), partial(Classic.daily, self._launcher, self.rules), "play", "primary"
        )
        ui.button(FRect(area.x, area.y + 374, area.w, 54), today, 19)
        ui.box(FRect(area.x, area.y + 448, area.w, 1), ui.theme.rule(40), radius=0)
        label, note = self._rush_words()
        rush = Button(
            "rush",
            label,
            partial(Rush.start, self._launcher, self.rules, seed_of(self.today)),
            "bolt",
            "primary",
            value=note,
        )
        ui.button(FRect(area.x, area.y + 468, area.w, 54), rush, 19)
        ui.paragraph(note, (area.centerx, area.y + 530), area.w, 15, soft, CENTRE, 44)

    def _invitation(self) -> str:
        if self._begun:
            return _("Continue today's deal")
        return _("Play today's again") if self.standing.today else _("Play today's deal")

    def _rush_words(self) -> tuple[str, str]:
        first = self._runs[0] if self._runs else None
        if not (first or self._seen):
            return _("Daily Rush"), _("The same boards for everyone, and only your first run counts.")
        if any(row.result == "playing" for row in self._runs):
            return _("Go on with Daily Rush"), _("Your run is waiting where you left it.")
        if not first or first.why_not_counted:
            return _("Practise Daily Rush"), _("You have seen today's boards, so no run counts.")
        note = _("Today's run: {boards}, {points}.")
        return _("Practise Daily Rush"), note.format(boards=boards_text(first.boards), points=points_text(first.score))

    def _draw_month(self, ui: Kit, area: FRect) -> None:
        ui.transcript.status(month_and_year(self.month))
        ui.text(
            sentence(month_and_year(self.month)),
            (area.centerx, area.y + 20),
            26,
            "serif",
            align=CENTRE,
            limit=area.w - 112,
        )
        earlier = Button("earlier", _("Earlier"), partial(self.scroll, -1), "back", tip=_("Earlier"), face="")
        onward = partial(self.scroll, 1) if self.month < self.today.replace(day=1) else None
        later = Button("later", _("Later"), onward, "forward", tip=_("Later"), face="")
        ui.button(FRect(area.x, area.y, 48, 40), earlier)
        ui.button(FRect(area.right - 48, area.y, 48, 40), later)
        self._draw_badge(ui, FRect(area.x, area.bottom - 56, area.w, 56))
        monday = self.month - timedelta(self.month.weekday())
        columns = split(FRect(area.x, area.y + 88, area.w, 62), 7, 8)
        for column, place in enumerate(columns):
            name = weekday(monday + timedelta(column))
            with ui.transcript.muted():
                ui.text(name, (place.centerx, area.y + 68), 15, colour=ui.theme.soft, align=CENTRE, limit=place.w)
        for n in range(days_in(self.month)):
            week, column = divmod(self.month.weekday() + n, 7)
            self._draw_day(ui, columns[column].move(0, week * 70), self.month + timedelta(n))

    def _draw_day(self, ui: Kit, cell: FRect, day: date) -> None:
        play = partial(Classic.daily, self._launcher, self.rules, day) if day <= self.today else None
        button = Button(f"day.{day}", whole_date(day), play, face=str(day.day), on=day == self.today, role="button")
        if metal := self.standing.medals.get(day):
            ui.button(cell, button._replace(face="", value=medal_name(metal)))
            draw_metal(ui, "medal", metal, (cell.centerx + 8, cell.centery + 4), 44)
            ui.text(str(day.day), (cell.x + 7, cell.y + 13), 14, "bold")
        else:
            ui.button(cell, button, 20)

    def _draw_badge(self, ui: Kit, area: FRect) -> None:
        won, days = len(by_month(self.standing.medals).get(self.month, ())), days_in(self.month)
        if metal := badges(self.standing.medals).get(self.month):
            draw_metal(ui, "badge", metal, (area.x + 32, area.centery), 64)
            title, note = badge_name(metal), _("Its metal is the best that half of the days reach.")
        else:
            ui.icon("lock", (area.x + 32, area.centery), 28, ui.theme.soft)
            title = _("{done} of {days} days").format(done=won, days=days)
            note = _("A medal for every day earns the month's badge.")
        taken = ui.text(title, (area.x + 76, area.y + 16), 17, "bold", ui.theme.accent, limit=170)
        ui.text(note, (area.right, area.y + 17), 14, colour=ui.theme.soft, align=RIGHT, limit=area.w - 90 - taken)
        ui.meter(FRect(area.x + 76, area.y + 36, area.w - 76, 7), won / days, ui.theme.accent)
