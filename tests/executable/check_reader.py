"""The built program, as a screen reader meets it on a real AT-SPI bus. It runs only when named.

Beside what check_program.py needs: dbus, at-spi2-core and python3-pyatspi.
"""

import json
import re
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from engine import DRAW, GAMES, HOME, History, Move
from tests.benchmarks.desktop import running
from tests.executable.program import PATIENCE, recluse, until, windows, xdotool

CARD = re.compile(r"(?:\d+|ace|jack|queen|king) of (?:clubs|spades|hearts|diamonds)")
STATUS = "dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"


class Reader:
    def __init__(self, client):
        self._client, self._heard = client, ""

    def ask(self, *request):
        print(json.dumps(request), file=self._client.stdin, flush=True)
        return json.loads(self._client.stdout.readline())

    def switch_on(self, on=True):
        setting = "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled"
        command = [*STATUS, *setting, f"variant:boolean:{str(on).lower()}"]
        until("the bus", lambda: not subprocess.run(command, capture_output=True).returncode)

    def nodes(self):
        def walk(node):
            return [node, *(inner for child in node["children"] for inner in walk(child))]

        return walk(until("the tree", lambda: self.ask("tree")))

    def find(self, name, **facts):
        def look():
            return [node for node in self.nodes() if node["name"] == name and facts.items() <= node.items()]

        return until(name, look)[0]

    def hear(self, pattern, *keys):
        """Press the keys, and wait for those words."""

        def listen():
            self._heard += "".join(f"{words}\n" for words in self.ask("heard"))
            return re.search(pattern, self._heard)

        if keys:
            self.ask("heard")
            self._heard = ""
            xdotool("key", *keys)
        return until(f"{pattern} after {keys}", listen)


@pytest.fixture
def reader(start, home, monkeypatch):
    home.mkdir()
    (home / "settings.json").write_text('{"deals": "any", "auto_home": false, "reduced_motion": true}')
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        for name, value in {"HOME": folder, "XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}.items():
            monkeypatch.setenv(name, value)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        bus = stack.enter_context(running(["dbus-daemon", "--session", "--nofork", "--print-address"], **pipes))
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        stack.enter_context(running(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"]))
        client = ["/usr/bin/python3", Path(__file__).with_name("atspi_client.py")]
        yield Reader(stack.enter_context(running(client, **pipes)))


def focus_window():
    xdotool("windowfocus", "--sync", *until("the window", windows))


def assert_names_just_what_shows(reader, position):
    nodes = reader.nodes()
    (piles,) = (node["children"] for node in nodes if node["role"] == "list")
    for pile, cards, hidden in zip(piles, position.tableau, position.hidden, strict=False):
        assert (cards[-1].name.lower() if cards else "empty") in pile["name"]
        assert (f"{hidden} face down" in pile["name"]) == bool(hidden)
    unseen = sum((cards[:down] for cards, down in zip(position.tableau, position.hidden, strict=True)), position.stock)
    named = CARD.findall(" ".join(f"{node['name']} {node['description']}" for node in nodes).lower())
    assert not set(named) & {card.name.lower() for card in unseen}


def test_a_game_is_won_by_keys_from_what_is_heard(start, reader, home):
    """The moves come from the spoken hints alone. The engine follows only to check the tree."""
    game = "brazilian-one-deck"
    deal = json.loads(recluse("deal", "--game", game, "--level", "easy", "--seed", 0, "--json"))["deal"]
    check = History(GAMES[game], deal)
    reader.switch_on()
    process = start("play", "--game", game, "--deal", str(deal))
    focus_window()
    reader.hear("Pile 1: ")
    while not check.rules.finishing_moves(check.position):
        assert_names_just_what_shows(reader, check.position)
        cards, source, target = reader.hear(
            r"deal a row|\. (.*) from pile (\d) to (?:pile (\d)|foundations)", "h"
        ).groups()
        if not cards:
            reader.hear("Dealt: ", "d")
            check.play(DRAW)
            continue
        held = reader.hear(r"Picked up (.*?)\.", source)[1]
        while held != cards:
            held = reader.hear(r"Picked up (.*?)\.", "Down")[1]
        reader.hear(f"{cards} (onto|into|goes home)", target or "f")
        names = [card.name.lower() for card in reversed(check.position.tableau[int(source) - 1])]
        check.play(Move(int(source) - 1, int(target) - 1 if target else HOME, names.index(CARD.match(cards)[0]) + 1))
    reader.hear(r"The game finishes itself(.|\n)*Next deal\n[\d,]+ points")
    assert reader.find("Won")["role"] == "panel"
    assert [game["status"] for game in json.loads(recluse("history", "--json"))] == ["won"]
    xdotool("key", "ctrl+q")
    assert process.wait(PATIENCE) == 0
    assert not list(home.glob("*.log"))


def test_a_reader_that_comes_late_works_the_controls_and_may_leave_and_return(start, reader, home):
    def settings():
        return json.loads((home / "settings.json").read_text())

    start()
    focus_window()
    assert not reader.ask("tree")
    reader.switch_on()
    reader.ask(reader.find("Settings", role="push button")["path"], "press")
    mute = reader.find("Mute", role="check box")
    assert "checked" not in mute["states"]
    reader.ask(mute["path"], "press")
    until("the state", lambda: "checked" in reader.find("Mute")["states"])
    reader.ask(reader.find("Volume", role="slider", value=70)["path"], 25)
    until("the settings", lambda: (settings().get("muted"), settings().get("volume")) == (True, 0.25))
    reader.ask(reader.find("Language")["path"], "focus")
    reader.hear("As the system", "Return")
    reader.ask(reader.find("Deutsch", role="radio button")["path"], "press")
    reader.find("Sprache", role="dialog")
    reader.switch_on(False)
    until("the tree to go", lambda: not reader.ask("tree"))
    reader.switch_on()
    reader.ask(reader.find("English")["path"], "press")
    reader.find("Language", role="dialog")
    xdotool("key", "Escape", "Escape")
    reader.ask(reader.find("Options")["path"], "press")
    reader.ask(reader.find("Deal by number")["path"], "press")
    reader.find("Deal number")
    reader.hear("42", "4", "2")
    assert reader.find("Deal number")["text"] == "42"
    reader.hear("Pile 1: ", "Return")
    assert reader.find("Undo")["description"] == "Unavailable"
    reader.ask(reader.find("Stock: 94 cards")["path"], "press")
    reader.hear("Waste: ")
