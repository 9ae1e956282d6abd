"""A screen reader's end of the AT-SPI bus. Debian's own Python runs it, as only that has pyatspi.

It answers each line of JSON with one: ["tree"], ["heard"], or [path, "press" | "focus" | a number to set].
"""

import json
import os
import sys

import pyatspi
from gi.repository import GLib

heard = []


def root():
    windows = [window for app in pyatspi.Registry.getDesktop(0) if app for window in app if window]
    return next((window for window in windows if window.name == "Recluse"), None)


def described(node, path):
    node.clearCache()
    states = sorted(map(pyatspi.stateToString, node.getState().getStates()))
    facts = {"path": path, "role": node.getRoleName(), "name": node.name, "description": node.description}
    if "Value" in node.get_interfaces():
        facts["value"] = node.queryValue().currentValue
    if "Text" in node.get_interfaces():
        facts["text"] = node.queryText().getText(0, -1)
    return facts | {"states": states, "children": [described(child, [*path, n]) for n, child in enumerate(node)]}


def answer(request):
    if request == ["heard"]:
        said, heard[:] = heard[:], []
        return said
    node = root()
    if request == ["tree"]:
        return node and described(node, [])
    path, action = request
    for index in path:
        node = node[index]
    if action == "press":
        return node.queryAction().doAction(0)
    if action == "focus":
        return node.queryComponent().grabFocus()
    node.queryValue().currentValue = action
    return True


def hear(event):
    """Only what Orca 43 speaks: a new focus, and a new name or description of the focus."""
    try:
        if event.type.startswith("object:state-changed"):
            event.source.clearCache()
            heard.extend(filter(None, (event.source.name, event.source.description)) if event.detail1 else ())
        elif event.any_data and event.source.getState().contains(pyatspi.STATE_FOCUSED):
            heard.append(event.any_data)
    except GLib.Error:
        pass  # It has gone meanwhile.


def serve(source, condition):
    if not (line := sys.stdin.readline()):
        os._exit(0)
    try:
        result = answer(json.loads(line))
    except (GLib.Error, AttributeError, TypeError, IndexError):
        result = None  # The tree changed while it was read.
    print(json.dumps(result), flush=True)
    return True


changes = (f"object:property-change:accessible-{what}" for what in ("name", "description"))
pyatspi.Registry.registerEventListener(hear, "object:state-changed:focused", *changes)
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, serve)
pyatspi.Registry.start(gil=False)
