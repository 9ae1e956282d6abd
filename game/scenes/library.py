"""Every game ever played, a page at a time."""

from __future__ import annotations

import time
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from engine import GAMES
from game.art.themes import BAD, GOOD
from game.scenes.dialogs import Dialog
from game.scenes.scene import Scene
from game.store import Filter, GameRow
from game.table.thumbnail import thumbnail
from game.ui.kit import CENTRE, Kit, Style
from game.ui.words import clock_text, counted

if TYPE_CHECKING:
    from game.app import App

_PAGE = 6
_STATUSES: dict[Any, str] = {None: "All", "won": "Won", "lost": "Lost", "playing": "Unfinished"}
_SORTS = {"newest": "Newest", "oldest": "Oldest", "score": "Best score", "time": "Fastest", "moves": "Fewest moves"}


class LibraryScene(Scene):
    focus = "watch 0"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.filter = Filter()
        self.first = self.total = 0
        self.rows: list[GameRow] = []

    def shown(self) -> None:
        journal = self.app.journal
        self.total = journal.count(self.filter)
        self.first = max(0, min(self.first, (self.total - 1) // _PAGE * _PAGE))
        self.rows = journal.games(self.filter, self.first, _PAGE)

    def scroll(self, steps: int) -> None:
        self.first += _PAGE * steps
        self.shown()

    def key(self, key: str) -> bool:
        steps = {"page up": -1, "page down": 1, "home": -self.total, "end": self.total}.get(key)
        if steps:
            self.scroll(steps)
        return steps is not None

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, "Replays")
        families = {None: "Both"} | {rules.family: rules.name for rules in GAMES.values()}
        chosen = self.filter
        ui.choice(FRect(room.x, room.y, 330, 38), "Game", families, chosen.family, partial(self._refine, "family"))
        ui.choice(
            FRect(room.x + 342, room.y, 320, 38), "Result", _STATUSES, chosen.result, partial(self._refine, "result")
        )
        only = partial(self._refine, "starred", not chosen.starred)
        style: Style = "chosen" if chosen.starred else "plain"
        ui.button(FRect(room.x + 674, room.y, 108, 38), "Starred", only, "star", style, size=16)
        following = list(_SORTS)[(list(_SORTS).index(chosen.sort) + 1) % len(_SORTS)]
        sort = partial(self._refine, "sort", following)
        ui.button(FRect(room.x + 794, room.y, 166, 38), _SORTS[chosen.sort], sort, "sort", name="Sort", size=16)
        pitch = (room.h - 100) / _PAGE
        for n, row in enumerate(self.rows):
            self._draw_row(ui, FRect(room.x, room.y + 52 + n * pitch, room.w, pitch - 8), row, n)
        if not self.rows:
            empty = "No game matches." if chosen[:3] != Filter()[:3] else "Every game that you play will be here."
            ui.text(empty, (room.centerx, room.centery - 30), 24, "serif", align=CENTRE)
            note = "To watch someone else's, drop a .recluse file on this window or paste it with Ctrl+V."
            ui.text(note, (room.centerx, room.centery + 6), colour=ui.theme.soft, align=CENTRE)
            return
        y, last = room.bottom - 40, self.first + len(self.rows)
        earlier = partial(self.scroll, -1) if self.first else None
        later = partial(self.scroll, 1) if last < self.total else None
        ui.button(FRect(room.centerx - 160, y, 48, 38), "", earlier, "back", tip="Previous page")
        ui.text(f"{self.first + 1:,}–{last:,} of {self.total:,}", (room.centerx, y + 19), align=CENTRE)
        ui.button(FRect(room.centerx + 112, y, 48, 38), "", later, "forward", tip="Next page")

    def _draw_row(self, ui: Kit, area: FRect, row: GameRow, n: int) -> None:
        go, y, soft = self.app.go, area.centery, ui.theme.soft
        ui.box(area, (*ui.theme.panel, 200), ui.theme.rule(30), 12)
        small = FRect(area.x + 7, area.y + 7, 124, area.h - 14)
        ui.picture(thumbnail(row.game, row.position, ui.pixels(small).size, ui.theme), small.center)
        if row.status == "won":
            ui.artwork("laurel", FRect(small.centerx - 38, small.centery - 16, 92, 46))
        ui.text(GAMES[row.game].title, (area.x + 146, y - 13), 19, "serif", limit=290)
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(row.played)).lstrip("0")
        ui.text(f"{when} · #{row.deal}", (area.x + 146, y + 14), 14, colour=soft, limit=290)
        colour = {"won": GOOD, "lost": BAD}.get(row.status, ui.theme.ink)
        width = ui.text(_STATUSES[row.status], (area.x + 446, y - 13), 17, "bold", colour)
        marks = "daily" * bool(row.daily), "practice" * row.practice, "helped" * row.helped
        ui.text(", ".join(filter(None, marks)), (area.x + 454 + width, y - 12), 14, colour=soft, limit=230 - width)
        facts = f"{counted(row.score, 'point')} · {counted(row.moves, 'move')} · {clock_text(row.clock)}"
        ui.text(facts, (area.x + 446, y + 14), 14, colour=soft, limit=235)
        x = area.right - 276
        ui.button(FRect(x, y - 19, 80, 38), "Watch", partial(go.watch, row.id), name=f"watch {n}", size=16)
        if row.status != "won":
            ui.button(FRect(x + 88, y - 19, 94, 38), "Continue", partial(go.resume, row.id), name=f"play {n}", size=16)
        star = "starred" if row.starred else "star"
        style: Style = "chosen" if row.starred else "quiet"
        ui.button(FRect(x + 190, y - 19, 38, 38), "", partial(self._star, row), star, style, f"star {n}", "Star")
        delete = partial(self._ask_delete, row)
        ui.button(FRect(x + 232, y - 19, 38, 38), "", delete, "delete", "quiet", f"delete {n}", "Delete")

    def _refine(self, field: str, value: Any) -> None:
        self.filter, self.first = self.filter._replace(**{field: value}), 0
        self.shown()

    def _star(self, row: GameRow) -> None:
        self.app.journal.star(row.id, not row.starred)
        self.shown()

    def _ask_delete(self, row: GameRow) -> None:
        def delete() -> None:
            self.app.journal.delete(row.id)
            self.shown()

        text = f"{GAMES[row.game].title}, deal {row.deal}, will leave the replays and the statistics for good."
        self.app.scenes.push(Dialog(self.app, "Delete this game?", text, {"Keep": None, "Delete": delete}, safe=True))
