"""The way to the player's screen reader, through AccessKit. If that is missing or fails, nobody is listening."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import pygame

from game import __version__
from game.system.tree import Node
from game.text import _

ROLES = {
    "window": "WINDOW",
    "screen": "GROUP",
    "dialog": "DIALOG",
    "group": "GROUP",
    "heading": "HEADING",
    "text": "PARAGRAPH"
    if sys.platform == "linux"
    else "LABEL",  # Orca reads out every label of a panel that it enters.
    "message": "UNKNOWN",  # The one role that Orca does not add to the words.
    "announcement": "LABEL",
    "list": "LIST",
    "pile": "LIST_ITEM",
    "item": "LIST_ITEM",
    "button": "BUTTON",
    "toggle": "BUTTON",
    "option": "RADIO_BUTTON",
    "switch": "CHECK_BOX",
    "slider": "SLIDER",
    "scroll bar": "SCROLL_BAR",
    "document": "GROUP",
    "field": "TEXT_INPUT",
}
_ACTIONS = {
    "press": ("CLICK",),
    "focus": ("FOCUS",),
    "nudge": ("INCREMENT", "DECREMENT"),
    "slide": ("SET_VALUE",),
    "write": ("SET_VALUE",),
}
# The Linux adapter calls back while it holds a lock. A call on it in that time would wait for the lock, holding
# Python's own, for ever.
_SETTLING = 0.2
_ROOT = 0


class Reader:
    """Make it while the window is still hidden. `wake` is called from another thread."""

    def __init__(self, window: pygame.Window, wake: Callable[[], object]) -> None:
        self._window, self._wake = window, wake
        self._asked_at: float | None = None
        self._requests: deque[Any] = deque()
        self._numbers: dict[str, int] = {}
        self._fresh = count(2, 2)  # An odd number is for the text inside the field that has the one before.
        self._sent: dict[str, object] = {}
        self._shape: tuple[object, ...] = ()
        self._adapter: Any = None
        with self._guarded():
            self._adapter = self._connect()

    @property
    def starting(self) -> bool:
        return self._asked_at is not None and time.monotonic() - self._asked_at < _SETTLING

    @property
    def listening(self) -> bool:
        return self._adapter is not None and self._asked_at is not None and not self.starting

    def requests(self) -> Iterator[tuple[str, str, Any]]:
        """What the reader has asked for: a node's id, the name of one of its actions, and any value."""
        while self._requests:
            request, kinds = self._requests.popleft(), self._kit.Action
            id = next((id for id, number in self._numbers.items() if number == request.target), "")
            if request.action == kinds.SET_VALUE and request.data:
                value = request.data[1]
                yield (id, "write", value) if isinstance(value, str) else (id, "slide", min(1, max(0, value / 100)))
            elif request.action in (kinds.INCREMENT, kinds.DECREMENT):
                yield id, "nudge", 1 if request.action == kinds.INCREMENT else -1
            elif request.action in (kinds.CLICK, kinds.FOCUS):
                yield id, "press" if request.action == kinds.CLICK else "focus", None

    def show(self, root: Node, focus: str, focused: bool, language: str) -> None:
        """Only what differs is sent. `focused` is whether the window is."""
        if not self.listening:
            return
        nodes = {node.id: node for node in root.walk()}
        self._numbers = {id: self._numbers[id] if id in self._numbers else next(self._fresh) for id in nodes}
        self._numbers[root.id] = _ROOT
        facts = {
            id: (*node[:-2], *map(bool, node.actions), *(c.id for c in node.children)) for id, node in nodes.items()
        }
        changed = [node for id, node in nodes.items() if self._sent.get(id) != facts[id]]
        shape = focus, focused, self._window.position, self._window.size
        if not changed and shape == self._shape:
            return
        with self._guarded():
            update = self._kit.TreeUpdate(self._numbers[focus])
            update.tree = self._kit.Tree(_ROOT)
            update.tree.toolkit_name, update.tree.toolkit_version = "Recluse", __version__
            for node in changed:
                update.nodes.extend(self._converted(node, language))
            self._raise(self._adapter.update_if_active(lambda: update))
            if shape[1:] != self._shape[1:]:
                self._place(focused)
            self._sent, self._shape = dict(facts), shape

    def close(self) -> None:
        self._adapter = None

    def _connect(self) -> Any:
        driver = pygame.display.get_driver()
        if driver not in ("x11", "wayland", "windows", "cocoa"):
            return None
        import accesskit

        self._kit = accesskit
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(self._window.handle, self._activated, self._requested)
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(self._window.handle, self._activated, self._requested)
        return accesskit.unix.Adapter(self._activated, self._requested, self._deactivated)

    def _activated(self) -> Any:
        """The real tree follows, whole, with the first update."""
        self._asked_at, self._sent, self._shape = time.monotonic(), {}, ()
        self._wake()
        if sys.platform == "linux":
            return None
        # Given no tree, the Windows adapter makes a stand-in, and under Wine that crashes.
        bare = self._kit.TreeUpdate(_ROOT)
        bare.tree = self._kit.Tree(_ROOT)
        bare.nodes.append((_ROOT, self._kit.Node(self._kit.Role.WINDOW)))
        return bare

    def _deactivated(self) -> None:
        self._asked_at = None

    def _requested(self, request: Any) -> None:
        self._requests.append(request)
        self._wake()

    def _place(self, focused: bool) -> None:
        """Windows tells the adapter these things itself."""
        if sys.platform == "darwin":
            self._raise(self._adapter.update_view_focus_state(focused))
        elif sys.platform != "win32":
            (x, y), (width, height) = self._window.position, self._window.size
            bounds = self._kit.Rect(x, y, x + width, y + height)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(focused)

    def _raise(self, events: Any) -> None:
        if events:
            events.raise_events()

    def _converted(self, node: Node, language: str) -> Iterator[tuple[int, Any]]:
        kit, number, (x, y, width, height) = self._kit, self._numbers[node.id], node.area
        made = kit.Node(getattr(kit.Role, ROLES[node.role]))
        made.set_label(node.name)
        made.set_language(language)
        made.set_bounds(kit.Rect(x, y, x + width, y + height))
        made.set_children([self._numbers[child.id] for child in node.children])
        if ROLES[node.role] == "LABEL":
            made.set_value(node.name)  # Which is where a label's name is read from.
        if node.role == "announcement":
            made.set_live(kit.Live.POLITE)
        # The Linux adapter does not pass on that a button is disabled.
        greyed = [_("Unavailable")] if sys.platform == "linux" and not node.enabled else []
        if description := ". ".join(filter(None, (*greyed, node.description))):
            made.set_description(description)
        if not node.enabled:
            made.set_disabled()
        if node.on is not None and node.role in ("toggle", "option", "switch"):
            made.set_toggled(kit.Toggled.TRUE if node.on else kit.Toggled.FALSE)
        elif node.on and node.role == "item":
            made.set_selected(True)
        if node.share is not None:
            made.set_min_numeric_value(0)
            made.set_max_numeric_value(100)
            made.set_numeric_value_step(10)
            made.set_numeric_value(round(100 * node.share))
        for name, handler in node.actions._asdict().items():
            for action in _ACTIONS[name] if handler else ():
                made.add_action(getattr(kit.Action, action))
        if node.role == "field":
            run, end = kit.Node(kit.Role.TEXT_RUN), kit.TextPosition(number + 1, len(node.text))
            run.set_value(node.text)
            run.set_character_lengths([len(char.encode()) for char in node.text])
            run.set_word_lengths([len(node.text)])
            made.set_children([number + 1])
            made.set_text_selection(kit.TextSelection(end, end))
            yield number + 1, run
        yield number, made

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException:  # A panic in the adapter is no Exception.
            self._adapter = None
