"""Scores to beat, from results that others have posted. Taking one up marks nothing: a result holds no move."""

from contextlib import suppress

from engine import GameError, Rules
from engine.record.challenge import Challenge, find_challenge
from game.midend.ports import Question
from game.midend.preferences import Preferences
from game.midend.results import tries_text
from game.text import _
from game.text.dates import day_and_month
from game.text.games import game_title
from game.text.numbers import points_text
from game.text.rush import boards_text, timing_marks

_KEPT = 10


class Challenges:
    """The last few are kept in the settings, so that a game that is continued still has its own."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def accept(self, challenge: Challenge) -> None:
        others = [text for text in self._preferences.settings.challenges if text != str(challenge)]
        self._preferences.change(challenges=[*others, str(challenge)][-_KEPT:])

    def of(self, kind: str, rules: Rules, number: int, timing: str = "usual") -> Challenge | None:
        for text in reversed(self._preferences.settings.challenges):
            with suppress(GameError):
                found = find_challenge(text)
                if found and (found.kind, found.rules, found.number, found.timing) == (kind, rules, number, timing):
                    return found
        return None


def question(challenge: Challenge) -> Question:
    if challenge.day:
        what = _("{game}, the daily deal of {date}.").format(
            game=game_title(challenge.rules), date=day_and_month(challenge.day)
        )
    else:
        texts = {
            "deal": _("{game}, deal {number}."),
            "rush": _("{game} Rush, seed {number}."),
            "puzzle": _("A {game} puzzle."),
        }
        what = texts[challenge.kind].format(game=game_title(challenge.rules), number=challenge.number)
    what += "".join(f" {mark}." for mark in timing_marks(challenge.timing))
    return Question("challenge", _("Take up the challenge?"), f"{what}\n{goal(challenge)}", _("Not now"), _("Play"))


def goal(challenge: Challenge) -> str:
    if challenge.kind == "puzzle":
        return _("They had: {result}").format(
            result=tries_text(challenge.beat[0]) if challenge.beat[0] else _("Not solved")
        )
    parts = [*map(boards_text, challenge.beat[:-1]), points_text(challenge.beat[-1])]
    return _("To beat: {score}").format(score=", ".join(parts))


def verdict(challenge: Challenge, *reached: int) -> str:
    """For a game or a run."""
    if reached == challenge.beat:
        return _("Level with the challenge")
    boards = challenge.kind == "rush" and reached[0] != challenge.beat[0]
    lead = (
        boards_text(abs(reached[0] - challenge.beat[0]))
        if boards
        else points_text(abs(reached[-1] - challenge.beat[-1]))
    )
    return (_("Challenge won by {lead}") if reached > challenge.beat else _("Challenge missed by {lead}")).format(
        lead=lead
    )
