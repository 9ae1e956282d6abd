"""Arcade points, read from a game's moves. docs/player/playing.md gives the formula.

Points come only from facts that cannot repeat on one line of play, and undo takes them back with the move,
so nothing can be farmed.
"""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from engine.cards import Card
from engine.errors import NotationError
from engine.events import Dealt, Event, Moved, Refilled, RunRemoved, SentHome, Turned
from engine.moves import WASTE
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules

SCORINGS = 1, 2  # A released version never changes: stored games show the scores that they showed.
SCORING = SCORINGS[-1]
JOIN_POINTS = 20
WASTE_POINTS = 10
EVENT_POINTS: dict[type, int] = {Refilled: 15, Turned: 25, SentHome: 20, RunRemoved: 500}
STREAK_STEPS = (3, 6, 10, 15)  # Streak lengths at which the multiplier rises by one, in scoring 1.


class Tally(NamedTuple):
    points: int = 0
    streak: int = 0
    gained: int = 0  # By the last move.
    joined: frozenset[Card] = frozenset()  # Cards that have lain in a run, and cannot score for it again.
    steps: tuple[int, ...] = STREAK_STEPS

    @property
    def multiplier(self) -> int:
        return 1 + bisect_right(self.steps, self.streak)

    @property
    def heat(self) -> float:
        """The multiplier, and the share of the way to the next."""
        level, steps = self.multiplier, (0, *self.steps)
        if level == len(steps):
            return level
        return level + (self.streak - steps[level - 1]) / (steps[level] - steps[level - 1])


def first_tally(rules: Rules, scoring: int, start: Position | None = None) -> Tally:
    """Cards that lie in a run at `start` cannot score for joining one."""
    if scoring not in SCORINGS:
        english = f"scoring {scoring} is not known: there are 1 to {SCORING}"
        raise NotationError(Phrase("unknown_scoring", english, number=scoring, last=SCORING))
    shown = [cards[hidden:] for cards, hidden in zip(start.tableau, start.hidden, strict=True)] if start else []
    joined = frozenset(card for cards in shown for under, card in pairwise(cards) if rules.links(under, card))
    return Tally(joined=joined, steps=STREAK_STEPS if scoring == 1 else rules.streak_steps)


def score_move(tally: Tally, rules: Rules, events: tuple[Event, ...], after: Position, scoring: int) -> Tally:
    base, joined = 0, tally.joined
    for event in events:
        base += EVENT_POINTS.get(type(event), 0)
        if isinstance(event, Moved) and event.source == WASTE:
            base += WASTE_POINTS
        if isinstance(event, Moved | Dealt) and event.target != WASTE:
            cards = after.tableau[event.target][after.hidden[event.target] :]
            fresh = [card for under, card in pairwise(cards) if card not in joined and rules.links(under, card)]
            if fresh:
                joined = joined.union(fresh)
                # A card that the stock happens to drop in place was not the player's doing.
                base += JOIN_POINTS * len(fresh) if isinstance(event, Moved) else 0
    streak = tally.streak + 1 if base else _cooled(tally.streak, events[0], after, scoring)
    gained = base * (1 + bisect_right(tally.steps, streak))
    return Tally(tally.points + gained, streak, gained, joined, tally.steps)


def _cooled(streak: int, event: Event, after: Position, scoring: int) -> int:
    """After a move that scores nothing. Neither the stock nor a King taken off other cards to a space is careless."""
    if scoring == 1:
        return 0
    freed = isinstance(event, Moved) and len(after.tableau[event.target]) == event.size and after.pile(event.source)
    return streak if isinstance(event, Dealt) or freed else max(streak - 2 - streak // 4, 0)


def finishing_bonus(rules: Rules, milliseconds: int, moves: int, undos: int) -> dict[str, int]:
    """What a win adds, by name. Each name is a Phrase."""
    return {
        Phrase("bonus_win", "Win"): 1000 * rules.decks,
        Phrase("bonus_speed", "Speed"): 2 * max(0, 900 * rules.decks - milliseconds // 1000),
        Phrase("bonus_moves", "Few moves"): 10 * max(0, 200 * rules.decks - moves),
        Phrase("bonus_undos", "Few undos"): 50 * max(0, 20 - undos),
    }


def headway(rules: Rules, position: Position) -> float:
    """How far along a position is, up to 1 for a win: a card counts a little on view, more in a run, whole at home."""
    worth = float(position.cards_home)
    for cards, hidden in zip(position.tableau, position.hidden, strict=True):
        shown = cards[hidden:]
        worth += 0.25 * len(shown) + 0.45 * sum(rules.links(under, card) for under, card in pairwise(shown))
    return worth / (52 * rules.decks)


def progress_made(rules: Rules, start: Position, position: Position) -> float:
    """The share of the headway that was still to be made at the start."""
    begun = headway(rules, start)
    return max(headway(rules, position) - begun, 0) / (1 - begun)
