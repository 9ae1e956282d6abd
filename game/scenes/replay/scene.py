"""The replay viewer."""

from functools import partial

from pygame import FRect

from engine.coach.report import Mistake
from engine.play import Record, Reel
from game.modes.classic import Classic
from game.modes.mistake import Mistake as MistakeMode
from game.play.launcher import Launcher
from game.play.ports import Handler
from game.replay.viewing import Viewing
from game.scenes.badges import draw_laurel
from game.scenes.look import Look
from game.scenes.navigator import Navigator
from game.scenes.replay import review, transport
from game.scenes.replay.coaching import draw_coaching
from game.scenes.replay.move_list import MoveList
from game.scenes.replay.timeline import Timeline
from game.scenes.scene import Scene
from game.store.rows import new_row
from game.system.tree import Actions
from game.table import speech
from game.table.figures import BAR, FIGURES, draw_figures, draw_heading, figures_at, goal_at
from game.table.heat import Heat
from game.table.mouse import toggle_spread
from game.text import _, spoken
from game.text.faults import severity_name
from game.text.games import game_title
from game.text.goals import outcome_text
from game.text.moves import frame_words
from game.text.numbers import points_text
from game.ui.commands import Offers
from game.ui.input import Pointer
from game.ui.kit import Kit
from game.ui.pen import RIGHT

_PANEL = 272
_PANEL_BENEATH = 1500  # The height of window from which the panel lies under the table, not beside it.


class ReplayScene(Scene):
    def __init__(self, record: Record, at_the_end: bool, go: Navigator, launcher: Launcher, look: Look) -> None:
        self._go, self._launcher, self._look, self._announcer = go, launcher, look, launcher.announcer
        self._row, history = new_row(record), record.rounds[0].history
        self._transport = transport.height(graph=bool(record.game))
        self.foot = self._transport + 14
        self.panel = look.ui.w >= 1150 or self._tall or at_the_end
        self.table = look.new_table(history.rules, history.steps[0].position, self._table_area())
        look.deck.draw_ahead(len(history.pack))  # A seek may show any of them.
        self.viewing = Viewing(record, self.table, launcher)
        self.playback = self.viewing.playback
        self._timelines, self._moves = dict[Reel, Timeline](), MoveList()
        self._heat, self.layer = Heat(1), "coach"
        if at_the_end:
            self.playback.seek(self.playback.length)
        else:
            self.playback.restart()

    def game(self) -> Record:
        return self.playback.reel.record

    def closed(self) -> None:
        self.viewing.close()

    def offers(self) -> Offers:
        playback, viewing = self.playback, self.viewing
        timed = viewing.record.clock > 0
        offers: dict[str, Handler | None] = {
            "play_pause": playback.toggle,
            "step_back": partial(playback.step, -1),
            "step_on": partial(playback.step, 1),
            "previous_mark": partial(self._to_mark, -1),
            "next_mark": partial(self._to_mark, 1),
            "to_start": partial(playback.seek, 0),
            "to_end": partial(playback.seek, playback.length),
            "slower": partial(playback.change_speed, -1),
            "faster": partial(playback.change_speed, 1),
            "own_pace": self._toggle_pace if timed else None,
            "clean": partial(viewing.set_clean, not viewing.clean),
            "hidden": viewing.toggle_hidden,
            "panel": self._toggle_panel,
            "last_win": self._to_last_win,
            "play_on": None if viewing.at_a_win else self._play_on,
            "race": partial(Classic.race, self._launcher, viewing.record.history) if timed else None,
            "share": self._share,
        }
        offers |= self._coach_offers()
        moves = partial(self.table.rules.legal_moves, self.table.position)
        offers |= speech.reading_offers(self.table, self._announcer, self._standing, moves)
        if not viewing.record.game:
            offers |= dict.fromkeys(("clean", "hidden", "last_win", "play_on", "race"))
        controls = self._look.ui.controls
        if controls.in_use:  # Space presses a button for one who has gone to it by keys.
            offers["press_first"] = controls.offers()["press"]
        return offers

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "right":
            self.playback.playing = False
            toggle_spread(self.table, pointer.at)
        elif pointer.kind == "down":
            self.table.open_out(None)

    def scroll(self, steps: int) -> None:
        ui = self._look.ui
        if self.panel and ui.pixels(self._panel_area()).collidepoint(ui.controls.pointer):
            self._moves.scroll(steps)
        else:
            self.playback.step(steps)

    @property
    def due(self) -> float:
        return self.playback.due if self.on_top else super().due

    def update(self, dt: float) -> bool:
        tally = self.playback.reel[self.playback.index].step.tally
        busy = self.table.update(dt) | self._heat.update(dt, tally.heat, self.table.calm or self.playback.speed > 2)
        return (self.on_top and self.playback.update(dt)) or busy or (self.playback.playing and self.playback.speed > 1)

    def draw(self, ui: Kit) -> None:
        self._look.fit(self.table, self._table_area(), self.playback.speed)
        self._heat.draw(ui.canvas, self.table.layout.area)
        ui.transcript.name(f"{_('Replay')}, {game_title(self.table.rules)}")
        if ui.transcript.on and not self.viewing.moment:
            ui.transcript.status(*self._step_words())
        self._draw_bar(ui)
        if self.panel:
            self._draw_panel(ui, self._panel_area())
        transport.draw_transport(ui, self.viewing, self.timeline, self.table.reveal, self.panel)
        self.table.draw(ui.canvas)
        speech.list_piles(ui.transcript, self.table, lambda place: Actions())
        if self.viewing.at_a_win and self.viewing.record.game and self.table.at_rest:
            draw_laurel(ui, (self.table.layout.piles.centerx / ui.scale, self._table_area().centery + 40))

    @property
    def timeline(self) -> Timeline:
        reel = self.playback.reel
        if reel not in self._timelines:
            self._timelines[reel] = Timeline(reel, self.viewing.coach)
        return self._timelines[reel]

    @property
    def _tall(self) -> bool:
        return self._look.ui.h >= _PANEL_BENEATH

    def _step_words(self) -> list[str]:
        """While it plays, the moves come too fast to be said."""
        frame, index = self.playback.reel[self.playback.index], self.playback.index
        if self.playback.playing:
            return [_("Playing. Space pauses, and Left and Right step")]
        words = (
            spoken.entry_sentences(frame.round.history, frame.entries) if frame.kind == "entry" else frame_words(frame)
        )
        mistake = self.viewing.coach.mistakes.get(index) if self.viewing.coach else None
        ending = outcome_text(frame.outcome) if frame.kind == "entry" else ""
        return [*words, ending, severity_name(mistake.severity) if mistake else "", self.timeline.place(index)]

    def _standing(self) -> list[str]:
        return [
            points_text(self.playback.reel[self.playback.index].score),
            self.timeline.place(self.playback.index),
        ]

    def _panel_area(self) -> FRect:
        ui = self._look.ui
        if self._tall:
            return FRect(0, ui.h - self._transport - review.HEIGHT, ui.w + 1, review.HEIGHT)
        return FRect(ui.w - _PANEL, BAR, _PANEL + 1, ui.h - BAR - self._transport)

    def _draw_panel(self, ui: Kit, area: FRect) -> None:
        ui.canvas.shade(ui.pixels(area), 0.3)
        box = FRect(area.x + 14, area.y + 10, (area.w / 2 if self._tall else _PANEL) - 28, review.HEIGHT - 22)
        self._draw_review(ui, box)
        if self._tall:
            line, listed = FRect(area.centerx, box.y, 1, box.h), FRect(area.centerx + 8, area.y + 4, box.w, area.h - 8)
        else:
            line = FRect(box.x, area.y + review.HEIGHT, box.w, 1)
            listed = FRect(area.x + 5, line.y + 7, _PANEL - 10, area.h - review.HEIGHT - 9)
        ui.box(line, ui.theme.rule(40), radius=0)
        with ui.transcript.group(_("Moves")):
            self._moves.draw(ui, listed, self.viewing, self._look_at)

    def _draw_review(self, ui: Kit, box: FRect) -> None:
        viewing, below = self.viewing, FRect(box.x, box.y + 38, box.w, box.h - 38)
        if not viewing.coach:
            review.draw_summary(ui, box, self._row)
        else:
            layers = {"coach": _("Coach"), "solver": _("Solver")}
            ui.choice(FRect(box.topleft, (box.w, 30)), "layer", _("Review"), layers, self.layer, self._choose_layer, 15)
            if self.layer == "coach":
                draw_coaching(ui, below, viewing, viewing.coach)
            else:
                review.draw_review(ui, below, viewing, self._retry)

    def _choose_layer(self, layer: str) -> None:
        self.layer = layer
        self.viewing.leave_moment()

    def _look_at(self, mistake: Mistake) -> None:
        self.panel, self.layer = True, "coach"
        self._look.fit(self.table, self._table_area(), self.playback.speed)
        self.viewing.look_at(mistake)

    def _coach_offers(self) -> dict[str, Handler | None]:
        moment, mistake = self.viewing.moment, self.viewing.next_mistake()
        offers: dict[str, Handler | None] = {"next_mistake": partial(self._look_at, mistake) if mistake else None}
        if moment:
            offers["better_line"] = partial(moment.go, 1) if moment.step is None else None
            offers["try_again"] = partial(MistakeMode.try_again, self._launcher, self.viewing.history, moment.mistake)
            offers["leave_moment"] = self.viewing.leave_moment
        if moment and moment.step is not None:
            for id, way in ("step_back", -1), ("step_on", 1):
                offers[id] = partial(moment.go, way) if moment.can_step(way) else None
        return offers

    def _draw_bar(self, ui: Kit) -> None:
        ui.bar(FRect(0, 0, ui.w, BAR))
        ui.button(FRect(8, 8, 42, 38), ui.command("back", face="", style="quiet"))
        buttons = ui.command("play_on", least=156), ui.command("race", least=92), ui.command("share", least=96)
        left = ui.packed(
            FRect(ui.w * 0.55, 8, ui.w * 0.45 - 10, 38), buttons[0 if self.viewing.record.game else 2 :], RIGHT, 6
        ).x
        middle = min(ui.w / 2, left - FIGURES / 2 - 14)
        draw_heading(ui, self._row, 58, middle - 240, goal_at(self.playback.reel, self.playback.index) or [_("Replay")])
        draw_figures(ui, middle, figures_at(self.playback.reel, self.playback.index), self._heat)

    def _table_area(self) -> FRect:
        ui = self._look.ui
        beside, beneath = _PANEL * (self.panel and not self._tall), review.HEIGHT * (self.panel and self._tall)
        return FRect(0, BAR, ui.w - beside, ui.h - BAR - self._transport - beneath)

    def _play_on(self) -> None:
        Classic.play_on(self._launcher, self.viewing.so_far)

    def _retry(self) -> None:
        Classic.play_on(self._launcher, self.viewing.so_far, self.viewing.winning_move)

    def _to_mark(self, way: int) -> None:
        self.playback.seek(self.timeline.beside(self.playback.index, way))

    def _to_last_win(self) -> None:
        self.panel, self.layer = True, "solver"
        self._look.fit(self.table, self._table_area(), self.playback.speed)
        self.viewing.to_last_win()

    def _toggle_pace(self) -> None:
        self.playback.own_pace = not self.playback.own_pace

    def _toggle_panel(self) -> None:
        self.panel = not self.panel
        self.viewing.leave_moment()

    def _share(self) -> None:
        self.playback.playing = False
        self._go.share(self.game(), None if self.playback.index == self.playback.length else self.playback.index)
