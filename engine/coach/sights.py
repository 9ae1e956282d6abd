"""Written by build/fit_levels.py. How many layouts each of a game's five weaker players looks at."""

SIGHTS: dict[str, tuple[int, ...]] = {
    "brown-recluse": (13, 16, 20, 26, 33),
    "brown-recluse-strict": (13, 16, 20, 26, 33),
    "brazilian": (5, 10, 20, 40, 80),
    "brazilian-one-deck": (2, 3, 5, 10, 20),
}
