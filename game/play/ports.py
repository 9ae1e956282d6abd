"""All that play asks of the program round it. A test supplies each in a few lines."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import Literal, NamedTuple, Protocol, TypeVar

Handler = Callable[[], object]
Tone = Literal["note", "refusal", "tip", "hint"]
_Result = TypeVar("_Result")


class Urgency(IntEnum):
    """A more urgent job interrupts a less urgent one, which starts again afterwards."""

    AWAITED = 0
    SOON = 1
    SHOWN = 2
    AHEAD = 3


class Jobs(Protocol):
    """Runs searches elsewhere, one for each topic. No call waits."""

    def ask(
        self,
        topic: str,
        job: Callable[..., Iterator[_Result]],
        *args: object,
        answer: Callable[[_Result], object],
        urgency: Urgency = Urgency.AWAITED,
        failed: Handler | None = None,
    ) -> None:
        """Cancels what was asked on the topic before. `answer` is called, later, with each thing that is yielded."""

    def cancel(self, *topics: str) -> None: ...

    def working(self, topic: str | None = None) -> bool: ...


class Announcer(Protocol):
    @property
    def speaking(self) -> bool:
        """Whether the player may still be reading the last message."""

    @property
    def listening(self) -> bool:
        """Whether a screen reader is."""

    def say(self, text: str, tone: Tone = "note") -> None: ...

    def tell(self, text: str) -> None:
        """For a screen reader alone: what others can see."""

    def withdraw(self, *tones: Tone) -> None:
        """A message of these tones is no longer true."""

    def sound(self, name: str, streak: int = 0) -> None: ...

    def music(self, level: int | None) -> None:
        """From 0 to 3, or None for silence. A repeat costs nothing."""


class Question(NamedTuple):
    id: str
    title: str
    text: str
    no: str
    yes: str
    wary: bool = False  # Whether Enter says no.
    other: tuple[str, Handler] | None = None  # A third answer, and what it does.


class Dialogs(Protocol):
    def confirm(self, question: Question, agreed: Handler) -> None: ...

    def wait(
        self, title: str, over: Callable[[], bool], then: Handler, cancel: Handler, share: Callable[[], float] = float
    ) -> None:
        """Hold the player until `over` is true, and call `then`; or call `cancel` if they leave first.

        `share` tells how much is done, or 0 if that is not known.
        """
