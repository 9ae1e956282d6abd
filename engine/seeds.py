"""Numbers that look random, and the deals that a search tries in turn. Rush and the puzzles depend on it."""

from collections.abc import Iterator

_HIGHEST = 999_999_999  # Short enough to read out.


def noise(seed: int) -> Iterator[int]:
    """32-bit numbers that are the same in every version of Python."""
    while True:
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        yield seed >> 32


def candidates(seed: int) -> Iterator[int]:
    return (number % _HIGHEST + 1 for number in noise(seed))
