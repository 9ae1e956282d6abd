"""Bounded caches of pictures, all emptied together when sizes or colours change."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")
_clearers: list[Callable[[], None]] = []


def cached(size: int) -> Callable[[Callable[_Args, _Result]], Callable[_Args, _Result]]:
    def decorate(function: Callable[_Args, _Result]) -> Callable[_Args, _Result]:
        remembering = lru_cache(size)(function)
        _clearers.append(remembering.cache_clear)
        return cast(Callable[_Args, _Result], remembering)

    return decorate


def clear_caches() -> None:
    for clear in _clearers:
        clear()
