"""Worked games and made-up positions for tests."""

import copy
import json
import random
from pathlib import Path

from engine import GAMES, REDO, UNDO, WASTE, History, Position, parse_action
from engine.cards import parse_pack
from engine.events import Dealt, SentHome
from engine.solver.fair.player import next_move
from game.system.files import read_file

CONFORMANCE = [
    json.loads(line)
    for path in sorted((Path(__file__).parent / "conformance").glob("*.jsonl"))
    for line in path.read_text().splitlines()
]
DEAD_END = "d d 7-3 d d"  # In brazilian-one-deck 254. Cards can still move.
LOST = "d d 7-3 d 2-3 2-4 4-6x2 d 2-3"  # In the same deal. None can.
HASTY = "9-5 8-7 6-1 6-f d d d d d 7-f"
_CARELESS = {"brown-recluse": 9, "brown-recluse-strict": 21, "brazilian": 38, "brazilian-one-deck": 3}


def winning_game(game, deal=None):
    """A conformance game that ends in a win."""
    return next(g for g in CONFORMANCE if g["game"] == game and "won" in g["covers"] and deal in (None, g["deal"]))


def history_of(worked, count=None):
    """A conformance game, or its first moves, played at a second a move."""
    history = History(GAMES[worked["game"]], int(worked["deal"]))
    for number, word in enumerate(worked["moves"].split()[:count], 1):
        history.play(parse_action(word), number * 1000)
    return history


def random_game(game, deal, length, seed=0, rewinds=0.15):
    """Random legal moves, undos and redos, `length` in all."""
    rng, history = random.Random(seed), History(GAMES[game], deal)
    while len(history.entries) < length:
        moves = list(history.rules.legal_moves(history.position))
        back = [UNDO] * history.can_undo + [REDO] * history.can_redo
        actions = back if back and (not moves or rng.random() < rewinds) else moves
        history.play(rng.choice(actions), history.clock + rng.randrange(200, 3000))
    return history


def make_position(game, piles, stock="", waste="", homes=()):
    """A position from piles in the notation; piles left out are empty, and `homes` gives each foundation's height."""
    rules = GAMES[game]
    piles = [*piles, *[""] * (rules.piles - len(piles))]
    heights = [*homes, *[0] * (4 * rules.decks - len(homes))]
    suits = rules.foundations or "CCSSHHDD"
    done = [" ".join(r + suit for r in "A23456789TJQK"[:height]) for suit, height in zip(suits, heights, strict=True)]
    texts = [*piles, stock, waste, *done]
    cards = iter(parse_pack(" ".join(texts)))
    groups = [tuple(next(cards) for _ in text.split()) for text in texts]
    hidden = tuple(sum(word[1].islower() for word in pile.split()) for pile in piles)
    n = rules.piles
    return Position(tuple(groups[:n]), hidden, groups[n], groups[n + 1], tuple(groups[n + 2 :]))


def history_at(game, piles, **rest):
    """A game whose opening deals a made-up position. No deal number leads there, so it cannot be resumed."""
    position, rules = make_position(game, piles, **rest), copy.copy(GAMES[game])
    dealt = [(card, [Dealt(0), SentHome(0, home)]) for home, cards in enumerate(position.homes) for card in cards]
    dealt += [(card, [Dealt(WASTE)]) for card in position.waste]
    for pile, cards in enumerate(position.tableau):
        dealt += [(card, [Dealt(pile, level >= position.hidden[pile])]) for level, card in enumerate(cards)]
    rules.opening = lambda: tuple(event for _, events in dealt for event in events)
    return History(rules, 1, position.stock + tuple(card for card, _ in reversed(dealt)))


def spoilt_game():
    """A game that was winnable until its last few moves, late enough that the solver needs only a moment to tell."""
    return history_of(winning_game("brazilian-one-deck", 254), 25).play_text("d d")


def careless_game(game):
    """The start of a game by a fair player who makes one move in five at random, and then buries the waste."""
    chance, history = random.Random(2), History(GAMES[game], _CARELESS[game])
    while len(history.entries) < 70 and len(history.position.stock) > 9:
        slip = chance.random() < 0.2
        moves = list(history.rules.legal_moves(history.position))
        history.play(chance.choice(moves) if slip else next_move(history.rules, history.position, 100))
    return history.play_text("d " * 14) if WASTE in history.rules.places else history


def hasty_game():
    """A Brazilian game that is lost by dealing every row too soon."""
    return History(GAMES["brazilian"], 12).play_text(HASTY)


def replay_in(path):
    return read_file(path).replay
