"""A month of one game's days, with their medals. Each leads to its own page, where a missed one can be made up."""

from datetime import timedelta
from functools import partial

from pygame import FRect

from engine.dailies import FIRST_DAY
from game.art.themes import BAD, GOOD, mix
from game.play.launcher import Launcher
from game.progress.awards import Awards
from game.progress.days import Day
from game.progress.medals import badge, days_in
from game.replay.results import task_text
from game.scenes.awards import TASK_ICONS, draw_metal, draw_streak
from game.scenes.navigator import Navigator
from game.scenes.pages.records import RecordsPage
from game.text import _
from game.text.dates import month_and_year, weekday, whole_date
from game.text.days import task_name
from game.text.games import game_name
from game.text.phrases import sentence
from game.text.trophies import badge_name, medal_name
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT, split


class CalendarScene(RecordsPage):
    def __init__(self, go: Navigator, launcher: Launcher, awards: Awards) -> None:
        super().__init__("calendar", go)
        self._launcher, self._awards = launcher, awards
        self.today = launcher.today()
        self.month = self.today.replace(day=1)

    def refresh(self) -> None:
        today, self.family = self._launcher.today(), self._launcher.preferences.game.family
        if today != self.today:
            self.today, self.month = today, today.replace(day=1)
        self._first_month = min(FIRST_DAY, self._awards.first_day() or today, today).replace(day=1)
        self.days, self.streak = self._awards.month(self.family, self.month), self._awards.streak()

    def scroll(self, steps: int) -> None:
        month = (self.month + timedelta(32 if steps > 0 else -1)).replace(day=1)
        if self._first_month <= month <= self.today:
            self.month = month
            self.refresh()

    def draw(self, ui: Kit) -> None:
        room, preferences = self.heading(ui), self._launcher.preferences
        games = {family: game_name(family) for family in preferences.chosen_games()}
        ui.choice(FRect(room.topleft, (room.w, 40)), "game", _("Game"), games, self.family, self._choose)
        sheet = FRect(room.x, room.y + 52, room.w, room.h - 52)
        ui.panel(sheet)
        area = sheet.inflate(-44, -32)
        self._draw_heading(ui, FRect(area.topleft, (area.w, 44)))
        self._draw_days(ui, FRect(area.x, area.y + 54, area.w, area.h - 112))
        self._draw_badge(ui, FRect(area.x, area.bottom - 50, area.w, 52))

    def _choose(self, family: str) -> None:
        self._launcher.preferences.change(game=family)
        self.refresh()

    def _draw_heading(self, ui: Kit, line: FRect) -> None:
        earlier = partial(self.scroll, -1) if self.month > self._first_month else None
        later = partial(self.scroll, 1) if self.month < self.today.replace(day=1) else None
        ui.button(
            FRect(line.topleft, (48, 40)), Button("earlier", _("Earlier"), earlier, "back", tip=_("Earlier"), face="")
        )
        ui.transcript.status(month_and_year(self.month))
        ui.text(sentence(month_and_year(self.month)), (line.x + 180, line.y + 20), 26, "serif", align=CENTRE, limit=244)
        ui.button(
            FRect(line.x + 312, line.y, 48, 40), Button("later", _("Later"), later, "forward", tip=_("Later"), face="")
        )
        draw_streak(ui, (line.right, line.y + 20), self.streak, self.today, 400)

    def _draw_days(self, ui: Kit, area: FRect) -> None:
        monday, weeks = self.month - timedelta(self.month.weekday()), -(-(self.month.weekday() + len(self.days)) // 7)
        pitch = (area.h - 24) / weeks
        columns = split(FRect(area.x, area.y + 24, area.w, pitch - 6), 7, 6)
        with ui.transcript.muted():
            for column, place in enumerate(columns):
                name = weekday(monday + timedelta(column))
                ui.text(name, (place.centerx, area.y + 8), 15, colour=ui.theme.soft, align=CENTRE, limit=place.w)
        for n, day in enumerate(self.days.values(), self.month.weekday()):
            self._draw_day(ui, columns[n % 7].move(0, n // 7 * pitch), day)

    def _draw_day(self, ui: Kit, cell: FRect, day: Day) -> None:
        told = {mode: task for mode, task in day.tasks.items() if task.row}
        words = [f"{task_name(mode)}: {medal_name(t.medal) if t.medal else task_text(t)}" for mode, t in told.items()]
        there = FIRST_DAY <= day.day <= self.today or day.day == self.today or day.played
        press = partial(self._go.today, day.day) if there else None
        button = Button(f"day.{day.day}", whole_date(day.day), press, face="", value=", ".join(words), role="button")
        ui.box(cell, (0, 0, 0, 0 if there else 40))
        ui.button(cell, button._replace(on=day.day == self.today, style="plain" if there else "quiet"))
        with ui.transcript.muted():
            colour = ui.theme.accent if day.day == self.today else ui.theme.ink if there else ui.theme.soft
            ui.text(str(day.day.day), (cell.x + 9, cell.y + 15), 16, "bold", colour)
        size = min(cell.h - 28, 36)
        for n, (mode, task) in enumerate(day.tasks.items()):
            at = cell.centerx + (n - 1) * 38, cell.bottom - size / 2 - 5
            if task.medal:
                draw_metal(ui, "medal", task.medal, at, size)
            elif there:
                colour = GOOD if task.done else BAD if task.spent else mix(ui.theme.ink, ui.theme.panel, 0.7)
                ui.icon(TASK_ICONS[mode], at, 26 if task.done else 18, colour)

    def _draw_badge(self, ui: Kit, area: FRect) -> None:
        medals, days = [day.medal for day in self.days.values() if day.medal], days_in(self.month)
        if metal := badge(self.month, medals):
            draw_metal(ui, "badge", metal, (area.x + 30, area.centery), 58)
            title, note = badge_name(metal), _("Its metal is the best that half of the days reach.")
        else:
            ui.icon("lock", (area.x + 30, area.centery), 28, ui.theme.soft)
            title = _("Days with a medal: {done} of {all}").format(done=len(medals), all=days)
            note = _("A medal for every day earns the month's badge.")
        taken = ui.text(title, (area.x + 72, area.y + 16), 17, "bold", ui.theme.accent, limit=330)
        ui.text(note, (area.right, area.y + 17), 15, colour=ui.theme.soft, align=RIGHT, limit=area.w - 90 - taken)
        ui.meter(FRect(area.x + 72, area.y + 36, area.w - 72, 7), len(medals) / days, ui.theme.accent)
