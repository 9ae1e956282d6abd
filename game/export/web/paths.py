"""SVG paths in fewer characters, with every point where it was. The court cards are most of a page."""

import re
from collections.abc import Iterator
from itertools import pairwise

# Each command's numbers: across, down, or neither.
_AXES = {"m": "xy", "l": "xy", "h": "x", "v": "y", "q": "xyxy", "s": "xyxy", "t": "xy", "c": "xyxyxy", "a": ".....xy"}
_FINE = 1000  # No drawing has more decimals than this keeps.


def shortened(path: str) -> str:
    """Steps from point to point are smaller numbers than places."""
    words: list[str] = []
    last = ""
    for name, numbers in _steps(path):
        if name != last or name in "mz":
            words.append(name)
        words += [re.sub(r"^(-?)0\.", r"\1.", f"{n / _FINE:.7g}") for n in numbers]
        last = name
    text = words[:1]
    for before, word in pairwise(words):
        joined = before.isalpha() or word.isalpha() or word[0] == "-" or (word[0] == "." and "." in before)
        text.append(word if joined else f" {word}")
    return "".join(text)


def _steps(path: str) -> Iterator[tuple[str, list[int]]]:
    here = start = {"x": 0, "y": 0}
    for letter, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        name, numbers = letter.lower(), [round(float(n) * _FINE) for n in re.findall(r"-?\d*\.?\d+", text)]
        if name == "z":
            here = start
            yield name, []
        while numbers:
            axes = _AXES[name]
            taken, numbers = numbers[: len(axes)], numbers[len(axes) :]
            step = [n - here.get(axis, 0) * letter.isupper() for axis, n in zip(axes, taken, strict=True)]
            here = here | {axis: here[axis] + n for axis, n in zip(axes, step, strict=True) if axis in here}
            yield name, step
            if name == "m":  # Further points are lines.
                start, name = here, "l"
