"""Just enough of 64-bit ELF to make a Linux library load without another that it never calls."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_DYNAMIC, _SYMBOLS, _VERSIONS_NEEDED, _SYMBOL_VERSIONS = 6, 11, 0x6FFFFFFE, 0x6FFFFFFF  # Kinds of section.
_NEEDED, _VERNEED, _VERNEEDNUM = 1, 0x6FFFFFFE, 0x6FFFFFFF  # Tags in the dynamic section.
_WEAK, _UNVERSIONED = 2, 1


class _Section(NamedTuple):
    name: int
    kind: int
    flags: int
    address: int
    offset: int
    size: int
    link: int


class Library:
    def __init__(self, path: str | Path) -> None:
        self.data = bytearray(Path(path).read_bytes())
        if self.data[:6] != b"\x7fELF\x02\x01":
            raise ValueError(f"{path} is not a 64-bit little-endian ELF file")
        (table,), (step, count) = self._read("Q", 0x28), self._read("HH", 0x3A)
        sections = [_Section(*self._read("IIQQQQI", table + n * step)) for n in range(count)]
        self._sections = {section.kind: section for section in sections}
        self._strings = sections[self._sections[_DYNAMIC].link].offset

    def needs(self) -> list[str]:
        return [self._string(value) for tag, value in self._dynamic() if tag == _NEEDED]

    def exports(self) -> set[str]:
        return {name for _, name, defined in self._symbols() if defined}

    def versions(self) -> list[str]:
        """The symbol versions that it asks for, such as GLIBC_2.17."""
        found = []
        for place, _ in self._versions_needed():
            _, count, _, step = self._read("HHII", place)
            for _ in range(count):
                place += step
                name, step = self._read("II", place + 8)
                found.append(self._string(name))
        return found

    def do_without(self, files: set[str], symbols: set[str]) -> None:
        """Stop needing these files. What they supplied becomes optional, and must never be called."""
        for index, name, defined in self._symbols():
            if name in symbols and not defined:
                info = self._sections[_SYMBOLS].offset + 24 * index + 4
                self.data[info] = _WEAK << 4 | self.data[info] & 0xF
                self._write("H", self._sections[_SYMBOL_VERSIONS].offset + 2 * index, _UNVERSIONED)
        kept = [place for place, file in self._versions_needed() if file not in files]  # Never empty: there is libc.
        for place, following in zip(kept, [*kept[1:], kept[-1]], strict=True):
            self._write("I", place + 12, following - place)
        versions = self._sections[_VERSIONS_NEEDED]
        changed = {_VERNEED: versions.address + kept[0] - versions.offset, _VERNEEDNUM: len(kept)}
        entries = [(tag, value) for tag, value in self._dynamic() if tag != _NEEDED or self._string(value) not in files]
        for n, (tag, value) in enumerate([*entries, (0, 0)]):
            self._write("qQ", self._sections[_DYNAMIC].offset + 16 * n, tag, changed.get(tag, value))

    def _dynamic(self) -> Iterator[tuple[int, int]]:
        place = self._sections[_DYNAMIC].offset
        while (entry := self._read("qQ", place))[0]:
            yield entry[0], entry[1]
            place += 16

    def _symbols(self) -> Iterator[tuple[int, str, bool]]:
        section = self._sections[_SYMBOLS]
        for index in range(1, section.size // 24):
            name, _, _, home = self._read("IBBH", section.offset + 24 * index)
            yield index, self._string(name), home != 0

    def _versions_needed(self) -> Iterator[tuple[int, str]]:
        tags = dict(self._dynamic())
        if _VERNEED in tags:
            section = self._sections[_VERSIONS_NEEDED]
            place = section.offset + tags[_VERNEED] - section.address
            for _ in range(tags[_VERNEEDNUM]):
                file, _, step = self._read("III", place + 4)
                yield place, self._string(file)
                place += step

    def _string(self, offset: int) -> str:
        start = self._strings + offset
        return self.data[start : self.data.index(0, start)].decode()

    def _read(self, layout: str, place: int) -> tuple[int, ...]:
        return struct.unpack_from("<" + layout, self.data, place)

    def _write(self, layout: str, place: int, *values: int) -> None:
        struct.pack_into("<" + layout, self.data, place, *values)
