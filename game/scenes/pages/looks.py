"""Choosing the table, the card back and the celebration, some of which trophies unlock."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.art import cards
from game.art.backdrop import swatch
from game.art.cache import cached
from game.art.themes import THEMES
from game.play.ports import Announcer
from game.play.preferences import Preferences
from game.progress.awards import Awards
from game.progress.trophies import locked
from game.scenes.scene import Scene
from game.store.settings import BACKS, CELEBRATIONS, TABLES
from game.text import _
from game.text.trophies import look_name, trophy_name, trophy_task
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split


class LooksScene(Scene):
    def __init__(self, awards: Awards, preferences: Preferences, announcer: Announcer) -> None:
        self._preferences, self._announcer = preferences, announcer
        self._locked = locked(awards.trophies())

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, _("Looks"))
        y = room.centery - 305
        sections = (
            (_("Table"), "theme", TABLES, 196, self._draw_table),
            (_("Card back"), "back", BACKS, 252, self._draw_back),
            (_("Celebration"), "celebration", CELEBRATIONS, 136, None),
        )
        for title, setting, values, height, picture in sections:
            panel = FRect(room.x, y, room.w, height)
            ui.panel(panel)
            with ui.transcript.muted():
                ui.text(title, (panel.x + 22, y + 28), 22, "serif", ui.theme.accent, limit=panel.w - 44)
            with ui.transcript.group(title):
                self._draw_choices(ui, FRect(panel.x + 16, y + 52, panel.w - 32, height - 68), setting, values, picture)
            y += height + 13

    def _draw_choices(
        self,
        ui: Kit,
        area: FRect,
        setting: str,
        values: Sequence[str],
        picture: Callable[[Kit, FRect, str], None] | None,
    ) -> None:
        for place, value in zip(split(area, len(values), 8), values, strict=True):
            trophy, name = self._locked.get((setting, value)), look_name(setting, value)
            chosen = getattr(self._preferences.settings, setting) == value
            how = (
                _("Locked until {trophy}: {task}").format(trophy=trophy_name(trophy.id), task=trophy_task(trophy.id))
                if trophy
                else ""
            )
            press = (
                partial(self._announcer.say, how) if trophy else partial(self._preferences.change, **{setting: value})
            )
            ui.button(
                place, Button(f"{setting}.{value}", name, press, face="", on=chosen, role="option", value=how, tip=how)
            )
            if picture:
                shown = FRect(place.x + 9, place.y + 9, place.w - 18, place.h - 43)
                picture(ui, shown, value)
                if trophy:
                    ui.box(FRect(shown.centerx - 20, shown.centery - 20, 40, 40), (*ui.theme.panel, 235), radius=20)
                    ui.icon("lock", shown.center, 20, ui.theme.accent)
            elif trophy:
                ui.icon("lock", (place.x + 20, place.centery), 18, ui.theme.accent)
            colour = ui.theme.accent if chosen else ui.theme.soft if trophy else None
            at = place.centerx, place.bottom - 18 if picture else place.centery
            ui.text(
                name,
                at,
                15 if picture else 17,
                "bold",
                colour,
                CENTRE,
                place.w - (60 if trophy and not picture else 10),
            )

    def _draw_table(self, ui: Kit, area: FRect, value: str) -> None:
        ui.picture(swatch(ui.pixels(area).size, THEMES[value]), area.center)

    def _draw_back(self, ui: Kit, area: FRect, value: str) -> None:
        ui.picture(_back(ui.px(min(area.w, area.h / cards.ASPECT)), ui.theme.id, value), area.center)


_back = cached(8, passing=True)(cards.back)
