"""A table for a screen reader: its list of piles, and the keys that read it out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from engine import HOME, STOCK, WASTE, Move, Position
from game.play.ports import Announcer, Handler
from game.system.tree import Actions, Node
from game.table.keyboard import Keyboard
from game.table.view import TableView
from game.text import _, spoken
from game.ui.transcript import Transcript, sentences


def list_piles(transcript: Transcript, table: TableView, actions: Callable[[int], Actions]) -> None:
    if not transcript.on:
        return
    rules, layout, position, nodes = table.rules, table.layout, _as_shown(table), []
    # Finished runs are listed too, though no move goes there.
    for place in dict.fromkeys((*range(rules.piles), *rules.places, HOME)):
        area = layout.homes if place == HOME else layout.slots[place].union(table.run_rect(place))
        name = spoken.place_words(rules, position, place, whole=place == table.spread)
        nodes.append(Node(pile_id(place), "pile", name, (area.x, area.y, area.w, area.h), actions=actions(place)))
    area = layout.area
    transcript.add(Node("piles", "list", _("Piles"), (area.x, area.y, area.w, area.h), children=tuple(nodes)))


def pile_id(place: int) -> str:
    return f"pile {place}"


def reading_offers(
    table: TableView,
    announcer: Announcer,
    standing: Callable[[], Sequence[str]],
    moves: Callable[[], Iterable[Move]],
    keyboard: Keyboard | None = None,
) -> dict[str, Handler | None]:
    """With no cursor, as in the viewer, a pile is read by its own key."""

    def read(place: int) -> None:
        if place == WASTE and table.position.waste:
            table.open_out(WASTE)  # So that all the cards that are named are in sight.
        announcer.say(spoken.place_words(table.rules, _as_shown(table), place, whole=True))

    def read_standing() -> None:
        places = (spoken.place_words(table.rules, table.position, place) for place in (STOCK, HOME))
        announcer.say(sentences(*standing(), *places))

    offers: dict[str, Handler | None] = {
        "read_tops": lambda: announcer.say(sentences(*spoken.top_words(table.rules, table.position))),
        "read_moves": lambda: announcer.say(sentences(*spoken.open_words(table.position, moves()))),
        "read_standing": read_standing,
    }
    if keyboard:
        return offers | {"read_pile": lambda: read(keyboard.place)}
    named = {f"pile.{pile}": pile for pile in range(table.rules.piles)}
    named |= {"read_pile": WASTE} if WASTE in table.rules.places else {}
    return offers | {id: partial(read, place) for id, place in named.items()}


def _as_shown(table: TableView) -> Position:
    position = table.position
    return position._replace(hidden=(0,) * len(position.hidden)) if table.reveal else position
