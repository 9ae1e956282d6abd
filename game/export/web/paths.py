"""SVG paths in fewer characters, with every point where it was. The court cards are most of a page."""

import re
from itertools import pairwise

_SIZES = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}
_FINE = 1000  # No drawing has more decimals than this keeps.


def shortened(path: str) -> str:
    """Steps from point to point are smaller numbers than places. A path with other commands is left as it is."""
    commands = re.findall(r"([A-Za-z])([^A-Za-z]*)", path)
    steps = [(name, [round(float(n) * _FINE) for n in re.findall(r"-?\d*\.?\d+", text)]) for name, text in commands]
    if any(_SIZES.get(name) != len(numbers) for name, numbers in steps):
        return path
    words: list[str] = []
    here = start = [0, 0]
    last = ""
    for name, numbers in steps:
        if name != last or name == "M":
            words.append(name.lower())
        words += [re.sub(r"^(-?)0\.", r"\1.", f"{(n - here[at % 2]) / _FINE:g}") for at, n in enumerate(numbers)]
        here = numbers[-2:] or start
        start, last = here if name == "M" else start, name
    text = words[:1]
    for before, word in pairwise(words):
        joined = before.isalpha() or word.isalpha() or word[0] == "-" or (word[0] == "." and "." in before)
        text.append(word if joined else f" {word}")
    return "".join(text)
