"""What a frame says, noted as it is drawn: so a screen reader is given what is on the screen, and nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from game.system.tree import Node


class _Entry(NamedTuple):
    groups: tuple[tuple[int, str], ...]  # Outermost first. The number tells apart two of one name.
    node: Node


class Transcript:
    """While it is not `on`, nothing is noted."""

    def __init__(self) -> None:
        self.on = False
        self._groups: tuple[tuple[int, str], ...] = ()
        self._muted = 0
        self.clear()

    def clear(self) -> None:
        self.title, self.dialog = "", False
        self.cursor: str | None = None  # The pile that has the focus while no control has.
        self.statuses: list[str] = []  # Each is said when it appears.
        self.drawn: list[tuple[str, Rect]] = []  # All text, spoken or not.
        self._entries: list[_Entry] = []

    def name(self, title: str, dialog: bool = False) -> None:
        self.title, self.dialog = title, dialog

    def status(self, *parts: str) -> None:
        if self.on and any(parts):
            self.statuses.append(sentences(*parts))

    def add(self, node: Node) -> None:
        if self.on:
            self._entries.append(_Entry(self._groups, node))

    def wrote(self, text: str, area: Rect, heading: bool = False) -> None:
        self.drawn.append((text, area))
        if not self._muted:
            self.note(text, area, heading)

    def note(self, text: str, area: Rect, heading: bool = False) -> None:
        if text.strip():
            self.add(Node("", "heading" if heading else "text", text, (area.x, area.y, area.w, area.h)))

    @contextmanager
    def muted(self) -> Iterator[None]:
        self._muted += 1
        try:
            yield
        finally:
            self._muted -= 1

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        outer, self._groups = self._groups, (*self._groups, (len(self._entries), name))
        try:
            yield
        finally:
            self._groups = outer

    def nodes(self) -> tuple[Node, ...]:
        entries = _in_rows(_absorbed([entry for entry in self._entries if not self._repeats(entry)]))
        return _nested([e._replace(node=e.node._replace(id=e.node.id or f"text {n}")) for n, e in enumerate(entries)])

    def _repeats(self, entry: _Entry) -> bool:
        """Whether it is only the screen's name, or its group's, written out."""
        return not entry.node.id and entry.node.name in (self.title, *(name for _, name in entry.groups))


def sentences(*parts: str) -> str:
    """With the stops that make a voice pause."""
    *first, last = [part.strip() for part in parts if part.strip()] or [""]
    return " ".join([*(part if part[-1] in ".!?…:" else f"{part}." for part in first), last])


def _absorbed(entries: list[_Entry]) -> list[_Entry]:
    """Words that are written on a control belong to it."""
    nodes, kept = [entry.node for entry in entries], []
    controls = [n for n, node in enumerate(nodes) if node.id and node.role != "list"]
    for n, node in enumerate(nodes):
        around = (c for c in controls if c < n and Rect(nodes[c].area).collidepoint(Rect(node.area).center))
        if node.id or (c := next(around, None)) is None:
            kept.append(n)
        elif nodes[c].role == "document":
            nodes[c] = nodes[c]._replace(children=(*nodes[c].children, node._replace(id=f"line {n}")))
        elif not any(node.name in said for said in (nodes[c].name, nodes[c].description, nodes[c].text)):
            nodes[c] = nodes[c]._replace(description=sentences(nodes[c].description, node.name))
    return [entries[n]._replace(node=nodes[n]) for n in kept]


def _in_rows(entries: list[_Entry]) -> list[_Entry]:
    """Texts that were written one after another on a line, as a name and its value are, make one."""
    rows: list[list[_Entry]] = []
    for entry in entries:
        if rows and _beside(rows[-1][-1], entry):
            rows[-1].append(entry)
        else:
            rows.append([entry])
    return [row[0] if len(row) == 1 else _joined(row) for row in rows]


def _beside(one: _Entry, other: _Entry) -> bool:
    a, b = Rect(one.node.area), Rect(other.node.area)
    texts = not (one.node.id or other.node.id) and one.groups == other.groups
    return texts and abs(a.centery - b.centery) <= min(a.h, b.h) / 5


def _joined(row: list[_Entry]) -> _Entry:
    nodes = sorted((entry.node for entry in row), key=lambda node: node.area)
    return row[0]._replace(node=Node("", "text", ", ".join(node.name for node in nodes), _around(nodes)))


def _nested(entries: list[_Entry], depth: int = 0) -> tuple[Node, ...]:
    nodes: list[Node] = []
    for group, members in groupby(entries, lambda entry: entry.groups[depth:][:1]):
        if group:
            inside = _nested(list(members), depth + 1)
            named = next((node.id for node in inside if node.role not in ("text", "heading")), inside[0].id)
            nodes.append(Node(f"around {named}", "group", group[0][1], _around(list(inside)), children=inside))
        else:
            nodes += [entry.node for entry in members]
    return tuple(nodes)


def _around(nodes: list[Node]) -> tuple[int, int, int, int]:
    area = Rect(nodes[0].area).unionall([node.area for node in nodes])
    return area.x, area.y, area.w, area.h
