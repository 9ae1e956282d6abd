"""Bounded caches of pictures, emptied when what they hold goes out of use."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")
_clearers: list[tuple[Callable[[], None], bool]] = []


def cached(size: int, passing: bool = False) -> Callable[[Callable[_Args, _Result]], Callable[_Args, _Result]]:
    """`passing` marks pictures that are quick to make and mostly belong to one game, such as its messages."""

    def decorate(function: Callable[_Args, _Result]) -> Callable[_Args, _Result]:
        remembering = lru_cache(size)(function)
        _clearers.append((remembering.cache_clear, passing))
        return cast(Callable[_Args, _Result], remembering)

    return decorate


def clear_caches(only_passing: bool = False) -> None:
    for clear, passing in _clearers:
        if passing or not only_passing:
            clear()
