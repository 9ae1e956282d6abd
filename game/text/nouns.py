"""Words that change with their place in a sentence, as a card's name does with its case and its article.

A noun's message lists its forms under names that the translator chooses: 'туз|acc=туза|gen=туза'. A sentence asks for
one in its placeholder: '{card:acc}'. A form that is not listed is the first. A noun that is made of others, such as
'{rank} of clubs', hands on the form that it is asked for.
"""

from collections.abc import Callable
from typing import Self


class Noun(str):
    _form: Callable[[str], str]

    def __new__(cls, form: Callable[[str], str], usual: str = "") -> Self:
        made = super().__new__(cls, form(usual))
        made._form = form
        return made

    def __format__(self, name: str) -> str:
        return self._form(name) if name else str(self)

    def inflected(self, name: str) -> "Noun":
        """The same noun, with that form for its usual one."""
        return Noun(self._form, name) if name else self


def forms(message: str) -> dict[str, str]:
    first, *others = message.split("|")
    return {"": first} | dict(other.partition("=")[::2] for other in others)


def noun(message: str, **parts: object) -> Noun:
    """From a message that is translated already."""
    listed = forms(message)

    def form(name: str) -> str:
        inflected = {key: part.inflected(name) if isinstance(part, Noun) else part for key, part in parts.items()}
        return listed.get(name, listed[""]).format(**inflected)

    return Noun(form)
