"""Keeps a screen reader up to date with the screen, has it say what happens, and carries out what it asks for.

Orca 43 ignores announcements, but speaks a new focus, and a new name or description of what has the focus. So at the
table a message takes the focus itself, which also keeps the changed pile from being read as well. Anywhere else the
focus must stay, and the message becomes its description.
"""

import math
import sys
from functools import partial

from game import text
from game.scenes.manager import SceneManager
from game.system.reader import Reader
from game.system.tree import Actions, Node
from game.text import _
from game.ui.commands import Offers
from game.ui.kit import Kit
from game.ui.transcript import sentences
from game.voice import Voice

_BREATH = 0.4  # Seconds between messages that come by themselves, so that none is replaced before it is fetched.
_ANNOUNCES = sys.platform in ("win32", "darwin")  # Where announcements are heard, and a new description may not be.
_STAY = Actions(focus=lambda: None)


class Narrator:
    def __init__(self, reader: Reader, voice: Voice, ui: Kit, scenes: SceneManager) -> None:
        self.reader, self._voice, self._ui, self._scenes = reader, voice, ui, scenes
        self._nodes: dict[str, Node] = {}
        self._screen = -1
        self._statuses: list[str] = []
        self._focus = Node("", "screen", "")  # As it was drawn, with no message on it.
        self._message = self._remark = self._announcement = ""
        self._left = "", ""  # The last focus keeps its remark. If that went with the focus, Orca would say the change.
        self._messages, self._turn, self._said_at = 0, -1, -math.inf
        self._line = -1  # Of the screen's text, last read out.

    @property
    def due(self) -> float:
        return 0.05 if self._voice.unsaid or self.reader.starting else math.inf

    def offers(self) -> Offers:
        return {"repeat": self._repeat, "read_on": partial(self._read, 1), "read_back": partial(self._read, -1)}

    def listen(self) -> bool:
        """True if the screen must be drawn again."""
        changed, listening = self.reader.listening != self._voice.listening, self.reader.listening
        if changed:
            self._voice.listen(listening)
            self._ui.transcript.on = self._ui.controls.heard = listening
            self._screen = -1
        for id, action, value in self.reader.requests():
            # One for a screen that has since been left is dropped.
            if self._screen == self._scenes.arrivals and id in self._nodes:
                changed |= self._act(self._nodes[id].actions, action, value)
        return changed

    def speak(self, now: float, focused: bool) -> None:
        """Call it after the screen has been drawn."""
        if not self._voice.listening:
            return
        transcript, controls = self._ui.transcript, self._ui.controls
        arrived, self._screen = self._screen != self._scenes.arrivals, self._scenes.arrivals
        if arrived:
            self._statuses, self._line = [], -1
        for status in transcript.statuses:
            if status not in self._statuses:
                self._voice.tell(status)
        self._statuses = transcript.statuses
        role, area = "dialog" if transcript.dialog else "screen", (0, 0, *self._ui.screen.size)
        screen = self._own(Node("", role, transcript.title, area, actions=_STAY, children=transcript.nodes()))
        self._nodes = {node.id: node for node in screen.walk()}
        wanted = controls.focus if controls.in_use or not transcript.cursor else transcript.cursor
        self._follow(self._nodes.get(f"{self._screen} {wanted}", screen), arrived, now)
        children = [self._worded(screen)]
        if _ANNOUNCES:
            children.append(Node("announcement", "announcement", self._announcement))
        focus = f"message {self._messages}" if self._message else self._focus.id
        self.reader.show(
            Node("window", "window", "Recluse", area, children=tuple(children)),
            focus,
            focused,
            text.code().replace("_", "-"),
        )

    def _follow(self, focus: Node, arrived: bool, now: float) -> None:
        """Settle how what is waiting will be said."""
        voice, moved = self._voice, focus.id != self._focus.id
        prompted = voice.turn != self._turn
        if moved or (prompted and not voice.unsaid and focus.name != self._focus.name):
            self._message = ""  # It may name cards that have just gone out of sight.
        if moved:
            self._left = self._focus.id, self._remark
        if moved or focus.description != self._focus.description:
            self._remark = ""
        self._focus = focus
        if not voice.unsaid or not (moved or prompted or now - self._said_at >= _BREATH):
            return
        words, voice.unsaid = sentences(*voice.unsaid), []
        self._turn, self._said_at = voice.turn, now
        if focus.role == "pile" and not arrived:
            # A new focus cuts the voice short, which is right after a key. A new name waits its turn.
            self._messages += prompted or not self._message
            self._message, self._remark = _unlike(words, self._message), ""
        elif _ANNOUNCES and not moved:
            self._announcement = _unlike(words, self._announcement)
        else:
            self._remark = sentences(focus.description, words) if moved else _unlike(words, self._remark)

    def _own(self, node: Node) -> Node:
        """Each visit to a screen has its own ids, so that the focus is new when the screen is."""
        return node._replace(id=f"{self._screen} {node.id}", children=tuple(map(self._own, node.children)))

    def _worded(self, node: Node) -> Node:
        if remark := dict([self._left, (self._focus.id, self._remark)]).get(node.id):
            node = node._replace(description=remark)
        children = tuple(map(self._worded, node.children))
        if self._message and any(child.id == self._focus.id for child in children):
            # Beside the piles, or the reader would say each time that the list was left and entered.
            children += (Node(f"message {self._messages}", "message", self._message, self._focus.area, actions=_STAY),)
        return node._replace(children=children)

    def _act(self, actions: Actions, action: str, value: object) -> bool:
        if handler := getattr(actions, action):
            self._voice.turn += 1
            self._message = "" if action == "focus" else self._message
            handler(*([] if value is None else [value]))
        return bool(handler)

    def _repeat(self) -> None:
        if not self._voice.repeat():
            self._voice.say(_("Nothing has been said yet"))

    def _read(self, way: int) -> None:
        if not self._voice.listening:
            self._voice.say(_("That key is for a screen reader, and none is running"))
            return
        lines = [self._ui.transcript.title, *(node.name for node in self._nodes.values() if _is_text(node))]
        self._line = (max(self._line, 0) - 1 if way < 0 else self._line + 1) % len(lines)
        self._voice.tell(lines[self._line])


def _is_text(node: Node) -> bool:
    """A group counts if there is text in it, which its name introduces."""
    texts = "text", "heading"
    return node.role in texts or (node.role == "group" and any(child.role in texts for child in node.children))


def _unlike(words: str, before: str) -> str:
    """The same words twice would be no change, and so not be said."""
    return f"{words}\u00a0" if words == before else words
