"""What the engine has to say, in a form that a front end can put in its own words."""

from functools import partial
from typing import Any, Self


class Phrase(str):
    """A line of English that also carries a `code` for its kind, and the `data` that fills it in."""

    code: str
    data: dict[str, Any]

    def __new__(cls, code: str, english: str, /, **data: Any) -> Self:
        phrase = super().__new__(cls, english)
        phrase.code, phrase.data = code, data
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Phrase, **self.data), (self.code, str(self))
