"""The facts that a game is made of, and how each changes a position. Nothing here knows a rule."""

from dataclasses import dataclass, fields
from typing import TypeVar

from engine.cards import Pile
from engine.moves import STOCK, WASTE, place_name
from engine.position import Position

__all__ = ["RUN_LENGTH", "Dealt", "Event", "Moved", "Refilled", "RunRemoved", "SentHome", "Turned", "evolve"]

RUN_LENGTH = 13


@dataclass(frozen=True, slots=True)
class _Fact:
    def __repr__(self) -> str:
        """With the stock and the waste by name."""
        values = (f"{field.name}={place_name(getattr(self, field.name))}" for field in fields(self))
        return f"{type(self).__name__}({', '.join(values)})"


@dataclass(frozen=True, slots=True, repr=False)
class Dealt(_Fact):
    """The stock's top card went to a tableau pile or the waste."""

    target: int
    face_up: bool = True


@dataclass(frozen=True, slots=True, repr=False)
class Moved(_Fact):
    source: int
    target: int
    size: int


@dataclass(frozen=True, slots=True, repr=False)
class SentHome(_Fact):
    source: int
    home: int


@dataclass(frozen=True, slots=True, repr=False)
class Turned(_Fact):
    pile: int


@dataclass(frozen=True, slots=True, repr=False)
class Refilled(_Fact):
    """An empty pile took the top card of the waste or the stock."""

    pile: int
    source: int


@dataclass(frozen=True, slots=True, repr=False)
class RunRemoved(_Fact):
    """Thirteen cards, from `index` up, left a pile."""

    pile: int
    index: int
    home: int


Event = Dealt | Moved | SentHome | Turned | Refilled | RunRemoved

_Item = TypeVar("_Item")


def evolve(position: Position, event: Event) -> Position:
    match event:
        case Moved(source, target, size):
            return _carry(position, source, target, size)
        case Dealt(target, face_up):
            position = _carry(position, STOCK, target, 1)
            return position if face_up else _hide(position, target, 1)
        case Refilled(pile, source):
            return _carry(position, source, pile, 1)
        case Turned(pile):
            return _hide(position, pile, -1)
        case SentHome(source, home):
            return _retire(position, source, len(position.pile(source)) - 1, 1, home)
        case RunRemoved(pile, index, home):
            return _retire(position, pile, index, RUN_LENGTH, home)


def _swap(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _put(position: Position, place: int, cards: Pile) -> Position:
    tableau, hidden, stock, waste, homes = position
    if place == STOCK:
        stock = cards
    elif place == WASTE:
        waste = cards
    else:
        tableau = _swap(tableau, place, cards)
    return Position(tableau, hidden, stock, waste, homes)


def _carry(position: Position, source: int, target: int, size: int) -> Position:
    cards = position.pile(source)
    return _put(_put(position, source, cards[:-size]), target, position.pile(target) + cards[-size:])


def _hide(position: Position, pile: int, change: int) -> Position:
    return position._replace(hidden=_swap(position.hidden, pile, position.hidden[pile] + change))


def _retire(position: Position, source: int, index: int, size: int, home: int) -> Position:
    cards = position.pile(source)
    homes = _swap(position.homes, home, position.homes[home] + cards[index : index + size])
    return _put(position, source, cards[:index] + cards[index + size :])._replace(homes=homes)
