"""A stack of scenes, with a cross-fade between them. Input goes to the top one, even during a fade."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

import pygame

from engine import History
from game.art.cache import clear_caches
from game.scenes.scene import Scene
from game.table.timing import ease_in_out
from game.ui.input import Pointer
from game.ui.kit import Kit

if TYPE_CHECKING:
    from game.app import App

FADE = 0.2


class SceneManager:
    def __init__(self, app: App) -> None:
        self.app = app
        self.stack: list[Scene] = []
        self._before = pygame.Surface((0, 0))  # Used for every fade: fresh ones this large would fragment the heap.
        self._fade = 0.0

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    def game(self) -> History | None:
        """The game nearest the top."""
        return next(filter(None, (scene.game() for scene in reversed(self.stack))), None)

    def push(self, scene: Scene) -> None:
        if self.stack:
            self.interrupt()
            self.top.focus = self.app.ui.zones.focus
        self.stack.append(scene)
        self._arrive()

    def pop(self) -> None:
        if len(self.stack) == 1:
            self.app.go.menu()
        else:
            self.stack.pop().closed()
            self._arrive()

    def reset(self, scene: Scene) -> None:
        self.clear()
        clear_caches(only_passing=True)
        gc.collect()  # Scenes are full of cycles, and hold pictures whose weight the collector cannot see.
        self.push(scene)

    def clear(self) -> None:
        while self.stack:
            self.stack.pop().closed()

    def interrupt(self) -> None:
        self.app.ui.zones.pressed = None
        self.top.interrupt()

    def resized(self) -> None:
        self._fade = 0.0

    def update(self, dt: float) -> bool:
        busy = self._fade > 0
        self._fade = max(self._fade - dt, 0)
        for scene in self._in_view():
            if scene in self.stack:
                busy |= scene.update(dt)
        return busy

    def draw(self, ui: Kit) -> None:
        for scene in self._in_view():
            if scene.overlay:
                ui.cover(0.6)
            scene.draw(ui)
        if self._fade:
            ui.canvas.image(self._before, 0, 0, ease_in_out(self._fade / FADE))

    def point(self, pointer: Pointer) -> None:
        zones = self.app.ui.zones
        if pointer.kind == "up" and zones.pressed in zones.all and zones.all[zones.pressed].action:
            self.app.audio.play("click")
        if not zones.point(pointer):
            self.top.point(pointer)

    def key(self, key: str) -> None:
        app = self.app
        if self.top.key(key) or app.ui.zones.key(key):
            return
        if key == "escape":
            self.top.back()
        elif key in ("f11", "alt+return"):
            app.change(full_screen=not app.settings.full_screen)
        elif key in ("?", "f1"):
            app.go.controls()
        elif key == "m":
            app.change(muted=not app.settings.muted)
            app.toast.say("Sound off" if app.settings.muted else "Sound on")
        elif key == "ctrl+c":
            app.go.copy(self.game())
        elif key == "ctrl+v":
            app.go.paste()
        elif key == "ctrl+q":
            app.go.quit()

    def _in_view(self) -> list[Scene]:
        base = max(n for n, scene in enumerate(self.stack) if n == 0 or not scene.overlay)
        return self.stack[base:]

    def _arrive(self) -> None:
        app = self.app
        if app.now and not app.settings.reduced_motion:
            screen, self._fade = app.window.surface, FADE
            if self._before.get_size() != screen.get_size():
                self._before = pygame.Surface(screen.get_size(), 0, screen)
            self._before.blit(screen, (0, 0))
            app.ui.canvas.forget()
        app.ui.zones.focus = self.top.focus
        app.toast.dismiss("refusal", "tip", "hint")
        app.redraw()
        self.top.shown()
