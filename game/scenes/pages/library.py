"""Every game ever played, a page at a time."""

from datetime import datetime
from functools import partial
from typing import Any

from pygame import FRect

from engine import GAMES
from engine.rush import RUSH
from game.art.themes import BAD, GOOD
from game.modes import MODES, mode_of
from game.modes.puzzle import Puzzle
from game.play.launcher import Launcher
from game.replay.library import Library
from game.replay.results import marks_of
from game.scenes.scene import Scene
from game.store import Filter, GameRow
from game.table.thumbnail import thumbnail
from game.text import N_, NP_, _
from game.text.dates import date_and_time
from game.text.games import game_name, game_title
from game.text.numbers import clock_text, moves_text, number, points_text
from game.text.rush import timing_marks
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, LEFT

_PAGE = 6
_RESULTS = {
    "won": NP_("a stored game", "Won"),
    "lost": NP_("a stored game", "Lost"),
    "playing": NP_("a stored game", "Unfinished"),
    "shown": NP_("a stored game", "Shown"),
}
_FILTERS = {
    "all": N_("All"),
    "won": NP_("filter: the games that are", "Won"),
    "lost": NP_("filter: the games that are", "Lost"),
    "playing": NP_("filter: the games that are", "Unfinished"),
    "rush": N_("Rush"),
}
_SORTS = {
    "newest": N_("Newest"),
    "oldest": N_("Oldest"),
    "score": NP_("sort order", "Best score"),
    "time": N_("Fastest"),
    "moves": NP_("sort order", "Fewest moves"),
}


class LibraryScene(Scene):
    focus = "watch.0"

    def __init__(self, launcher: Launcher, library: Library) -> None:
        self._launcher, self._library = launcher, library
        self.filter = Filter(modes=_shelf(puzzles=False))
        self.first = self.total = 0
        self.rows: list[GameRow] = []

    def refresh(self) -> None:
        self.total = self._library.count(self.filter)
        self.first = max(0, min(self.first, (self.total - 1) // _PAGE * _PAGE))
        self.rows = self._library.page(self.filter, self.first, _PAGE)

    def scroll(self, steps: int) -> None:
        self.first += _PAGE * steps
        self.refresh()

    def offers(self) -> Offers:
        return {
            "previous_page": partial(self.scroll, -1) if self.first else None,
            "next_page": partial(self.scroll, 1) if self.first + len(self.rows) < self.total else None,
            "first_page": partial(self.scroll, -self.total),
            "last_page": partial(self.scroll, self.total),
        }

    def draw(self, ui: Kit) -> None:
        on = self.filter.modes == _shelf(puzzles=True)
        puzzles = Button(
            "puzzles", _("Puzzles"), partial(self._refine, modes=_shelf(not on), result=None), "puzzle", on=on
        )
        room = self.page(ui, _("Replays"), buttons=[puzzles])
        self._draw_filters(ui, room)
        pitch = (room.h - 100) / _PAGE
        for n, row in enumerate(self.rows):
            with ui.transcript.group(f"{game_title(row.rules)}, {date_and_time(datetime.fromtimestamp(row.played))}"):
                self._draw_row(ui, FRect(room.x, room.y + 52 + n * pitch, room.w, pitch - 8), row, n)
        if not self.rows:
            filtered = self.filter != Filter(sort=self.filter.sort, modes=_shelf(puzzles=False))
            empty = _("No game matches.") if filtered else _("Every game that you play will be here.")
            ui.transcript.status(empty)
            ui.text(empty, (room.centerx, room.centery - 30), 24, "serif", align=CENTRE, limit=room.w)
            note = _("To watch someone else's, drop a .recluse file on this window or paste it with Ctrl+V.")
            ui.text(note, (room.centerx, room.centery + 6), colour=ui.theme.soft, align=CENTRE, limit=room.w)
            return
        y, counts = room.bottom - 40, map(number, (self.first + 1, self.first + len(self.rows), self.total))
        span = _("{first}–{last} of {total}").format(**dict(zip(("first", "last", "total"), counts, strict=True)))
        ui.button(FRect(room.centerx - 160, y, 48, 38), ui.command("previous_page", face=""))
        ui.transcript.status(span)
        ui.text(span, (room.centerx, y + 19), align=CENTRE, limit=210)
        ui.button(FRect(room.centerx + 112, y, 48, 38), ui.command("next_page", face=""))

    def _draw_filters(self, ui: Kit, room: FRect) -> None:
        chosen = self.filter
        families = {"all": _("Both")} | {rules.family: game_name(rules.family) for rules in GAMES.values()}
        results = {result: _(name) for result, name in _FILTERS.items()}
        result = "rush" if chosen.modes == (RUSH,) else chosen.result or "all"
        ui.choice(
            FRect(room.topleft, (300, 38)), "family", _("Game"), families, chosen.family or "all", self._choose_game
        )
        ui.choice(FRect(room.x + 312, room.y, 350, 38), "result", _("Result"), results, result, self._choose_result)
        only = partial(self._refine, starred=not chosen.starred)
        following, order = list(_SORTS)[(list(_SORTS).index(chosen.sort) + 1) % len(_SORTS)], _(_SORTS[chosen.sort])
        buttons = (
            Button("starred", _("Starred"), only, "star", on=chosen.starred, least=108),
            Button(
                "sort", _("Sort"), partial(self._refine, sort=following), "sort", face=order, value=order, least=166
            ),
        )
        ui.packed(FRect(room.x + 674, room.y, 286, 38), buttons, LEFT, 12)

    def _draw_row(self, ui: Kit, area: FRect, row: GameRow, n: int) -> None:
        y, soft, mode = area.centery, ui.theme.soft, mode_of(row.mode)
        ui.box(area, (*ui.theme.panel, 200), ui.theme.rule(30), 12)
        small = FRect(area.x + 7, area.y + 7, 124, area.h - 14)
        ui.picture(thumbnail(row.rules, row.position, ui.pixels(small).size, ui.theme), small.center)
        if row.result == "won":
            ui.artwork("laurel", FRect(small.centerx - 38, small.centery - 16, 92, 46))
        elif row.seed is not None:
            ui.box(FRect(small.centerx - 19, small.centery - 19, 38, 38), (*ui.theme.panel, 230), ui.theme.accent, 19)
            ui.icon("puzzle" if mode.aside else "bolt", small.center, 22, ui.theme.accent)
        title, deal = game_title(row.rules), mode.label(row)
        ui.text(title, (area.x + 146, y - 13), 19, "serif", limit=290)
        when = date_and_time(datetime.fromtimestamp(row.played))
        ui.text(f"{when} · {deal}", (area.x + 146, y + 14), 14, colour=soft, limit=290)
        colour = {"won": GOOD, "lost": BAD, "over": ui.theme.accent}.get(row.result, ui.theme.ink)
        result = mode.outcome(row) if row.result == "over" else _(_RESULTS[row.result])
        marks = [*marks_of(row), *timing_marks(row.term("clock"))]
        width = ui.text(result, (area.x + 446, y - 13), 17, "bold", colour, limit=140 if marks else 230)
        ui.text(", ".join(marks), (area.x + 454 + width, y - 12), 14, colour=soft, limit=228 - width)
        facts = " · ".join(
            (*([points_text(row.score)] if mode.scored else []), moves_text(row.moves), clock_text(row.clock))
        )
        ui.text(facts, (area.x + 446, y + 14), 14, colour=soft, limit=235)
        x, about = area.right - 276, ", ".join((deal, result, *marks, facts))
        ways = [Button(f"watch.{n}", _("Watch"), partial(self._launcher.watch, row.id), value=about, least=80)]
        if not row.over:
            ways.append(Button(f"continue.{n}", _("Continue"), partial(self._launcher.resume, row.id), least=94))
        ui.packed(FRect(x, y - 19, 182, 38), ways, LEFT)
        star = Button(f"star.{n}", _("Star"), partial(self._library.star, row), "star", on=row.starred)
        # That would pass a rated puzzle over, or forfeit a day's run or puzzle.
        owed = Puzzle.is_owed(row) or (row.daily and row.seed is not None and row.takes_marks and row.counted)
        remove = None if owed else partial(self._library.delete, row)
        delete = Button(f"delete.{n}", _("Delete"), remove, "delete")
        for offset, button in (190, star._replace(icon="starred") if row.starred else star), (232, delete):
            ui.button(FRect(x + offset, y - 19, 38, 38), button._replace(style="quiet", face="", tip=button.label))

    def _choose_game(self, family: str) -> None:
        self._refine(family=None if family == "all" else family)

    def _choose_result(self, result: str) -> None:
        modes = (RUSH,) if result == "rush" else _shelf(puzzles=False)
        self._refine(modes=modes, result=None if result in ("all", "rush") else result)

    def _refine(self, **changes: Any) -> None:
        self.filter, self.first = self.filter._replace(**changes), 0
        self.refresh()


def _shelf(puzzles: bool) -> tuple[str, ...]:
    """Puzzles are listed apart, or a few minutes of them would bury a week's games."""
    return tuple(id for id, mode in MODES.items() if mode.listed and mode.aside == puzzles)
