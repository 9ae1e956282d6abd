"""The outlines of a few letters, read from a TrueType font. A page then needs no font for its cards' ranks."""

from itertools import accumulate, islice, pairwise
from struct import unpack_from
from typing import Any, NamedTuple

from game.art.fonts import FONTS, font_folder

_Point = tuple[float, float]
_ON_CURVE, _REPEAT = 1, 8


class Outline(NamedTuple):
    path: str  # As SVG writes it, in ems of 1000, with y going down.
    left: float
    top: float
    width: float
    height: float


class Typeface:
    """It is enough for digits and plain capitals: of a glyph made from others, it reads only the first."""

    def __init__(self, name: str) -> None:
        package, file = FONTS[name]
        self._data = (font_folder(package) / file).read_bytes()
        self._tables = dict(self._read("4s4xI", 12 + 16 * n) for n in range(self._read("H", 4)[0]))
        self._unit = 1000 / self._read("H", self._tables[b"head"] + 18)[0]

    def outline(self, text: str) -> Outline:
        contours: list[list[tuple[_Point, bool]]] = []
        pen = 0
        for glyph in map(self._glyph, text):
            for contour in self._contours(glyph):
                contours.append([(((pen + x) * self._unit, -y * self._unit), on) for x, y, on in contour])
            pen += self._read("H", self._tables[b"hmtx"] + 4 * glyph)[0]
        xs, ys = zip(*(point for contour in contours for point, _ in contour), strict=True)
        return Outline("".join(map(_path, contours)), min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def _glyph(self, letter: str) -> int:
        """By the character map's format 4, which lists ranges of characters."""
        start, code = self._tables[b"cmap"], ord(letter)
        maps = (start + self._read("I", start + 8 + 8 * n)[0] for n in range(self._read("H", start + 2)[0]))
        table = next(place for place in maps if self._read("H", place)[0] == 4)
        size = self._read("H", table + 6)[0]
        at = next(place for place in range(table + 14, table + 14 + size, 2) if self._read("H", place)[0] >= code)
        first, shift, further = (self._read("H", at + 2 + n * size)[0] for n in (1, 2, 3))
        glyph = self._read("H", at + 2 + 3 * size + further + 2 * (code - first))[0] if further else code
        return int(glyph + shift) % 65536

    def _contours(self, glyph: int) -> list[list[tuple[int, int, bool]]]:
        places, long = self._tables[b"loca"], self._read("H", self._tables[b"head"] + 50)[0]
        at = self._tables[b"glyf"] + (
            self._read("I", places + 4 * glyph)[0] if long else 2 * self._read("H", places + 2 * glyph)[0]
        )
        count = self._read("h", at)[0]
        if count < 0:
            return self._contours(self._read("H", at + 12)[0])
        *ends, hints = self._read(f"{count + 1}H", at + 10)
        stream, flags = iter(memoryview(self._data)[at + 12 + 2 * count + hints :]), list[int]()
        while len(flags) <= ends[-1]:
            flag = next(stream)
            flags += [flag] * (1 + next(stream) if flag & _REPEAT else 1)

        def step(short: int, same: int) -> int:
            if short:
                return next(stream) if same else -next(stream)
            return 0 if same else int.from_bytes(bytes(islice(stream, 2)), signed=True)

        xs = list(accumulate(step(flag & 2, flag & 16) for flag in flags))
        ys = list(accumulate(step(flag & 4, flag & 32) for flag in flags))
        points = [(x, y, bool(flag & _ON_CURVE)) for x, y, flag in zip(xs, ys, flags, strict=True)]
        return [points[before + 1 : end + 1] for before, end in pairwise([-1, *ends])]

    def _read(self, layout: str, place: int) -> tuple[Any, ...]:
        return unpack_from(">" + layout, self._data, place)


def _path(contour: list[tuple[_Point, bool]]) -> str:
    """Between two points that are off the curve, one on it is implied."""
    points = []
    for (point, on), (following, next_on) in pairwise([*contour, contour[0]]):
        points.append((point, on))
        if not (on or next_on):
            points.append((((point[0] + following[0]) / 2, (point[1] + following[1]) / 2), True))
    first = next(n for n, (_, on) in enumerate(points) if on)
    words, was_on = [], None
    for (x, y), on in points[first:] + points[: first + 1]:
        words.append(f"{'M' if was_on is None else 'Q' if not on else 'L' if was_on else ' '}{x:.0f} {y:.0f}")
        was_on = on
    return "".join(words) + "Z"
