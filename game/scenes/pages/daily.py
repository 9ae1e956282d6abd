"""The calendar of daily deals."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from engine import Rules
from game.midend.games import Games
from game.midend.library import Library
from game.scenes.scene import Scene
from game.store import daily_streak
from game.text import _
from game.text.dates import month_and_year, weekday, whole_date
from game.text.games import game_name
from game.text.numbers import number
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split

_EARLIEST = date(2000, 1, 1)


class DailyScene(Scene):
    focus = "today"
    today: date
    month: date  # Its first day.

    def __init__(self, rules: Rules, games: Games, library: Library) -> None:
        self.rules, self._games, self._library = rules, games, library
        self.wins = library.daily_wins(rules.family)
        self._turn_to(games.today())

    def scroll(self, steps: int) -> None:
        month = (self.month + timedelta(32 if steps > 0 else -1)).replace(day=1)
        if _EARLIEST <= month <= self.today:
            self.month = month

    def update(self, dt: float) -> bool:
        if turned := self._games.today() != self.today:
            self._turn_to(self._games.today())
        return turned

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, _("Daily {game}").format(game=game_name(self.rules.family)))
        side = FRect(room.x, room.centery - 270, 320, 540)
        ui.panel(side)
        ui.artwork(self.rules.family, FRect(side.centerx - 75, side.y + 28, 150, 150))
        text = _("One deal a day, proved winnable and the same for everyone. A day that you missed can be made up.")
        ui.paragraph(text, (side.centerx, side.y + 196), 264, 17, ui.theme.soft, CENTRE, 120)
        streak = number(daily_streak(self.wins, self.today))
        ui.figure(_("Day streak"), streak, (side.x + 95, side.y + 360), 46, ui.theme.accent, 124)
        ui.figure(_("Days won"), number(len(self.wins)), (side.right - 95, side.y + 360), 46, limit=124)
        today = Button("today", self._invitation(), partial(self._games.daily, self.rules), "play", "primary")
        ui.button(FRect(side.x + 24, side.bottom - 80, 272, 54), today, 19)
        sheet = FRect(side.right + 16, side.y, room.w - side.w - 16, side.h)
        ui.panel(sheet)
        self._draw_month(ui, sheet.inflate(-48, -40))

    def _turn_to(self, today: date) -> None:
        self.today, self.month = today, today.replace(day=1)
        self._begun = self._library.daily_begun(self.rules.id, today)

    def _invitation(self) -> str:
        if self._begun:
            return _("Continue today's deal")
        return _("Play today's again") if self.today in self.wins else _("Play today's deal")

    def _draw_month(self, ui: Kit, area: FRect) -> None:
        ui.text(month_and_year(self.month), (area.centerx, area.y + 20), 26, "serif", align=CENTRE, limit=area.w - 112)
        earlier = Button("earlier", _("Earlier"), partial(self.scroll, -1), "back", tip=_("Earlier"), face="")
        onward = partial(self.scroll, 1) if self.month < self.today.replace(day=1) else None
        later = Button("later", _("Later"), onward, "forward", tip=_("Later"), face="")
        ui.button(FRect(area.x, area.y, 48, 40), earlier)
        ui.button(FRect(area.right - 48, area.y, 48, 40), later)
        monday = self.month - timedelta(self.month.weekday())
        for column, place in enumerate(split(FRect(area.x, area.y + 88, area.w, 62), 7, 8)):
            name = weekday(monday + timedelta(column))
            ui.text(name, (place.centerx, area.y + 68), 15, colour=ui.theme.soft, align=CENTRE, limit=place.w)
            for week in range(6):
                day = monday + timedelta(7 * week + column)
                if day.month == self.month.month:
                    self._draw_day(ui, place.move(0, week * 70), day)

    def _draw_day(self, ui: Kit, cell: FRect, day: date) -> None:
        play = partial(self._games.daily, self.rules, day) if day <= self.today else None
        button = Button(f"day.{day}", whole_date(day), play, face=str(day.day), on=day == self.today, role="button")
        if day in self.wins:
            ui.button(cell, button._replace(style="primary", value=_("Won")), 20)
            ui.icon("check", (cell.right - 13, cell.y + 13), 14, ui.theme.panel)
        else:
            ui.button(cell, button, 20)
