"""Rows read straight from the pages of an SQLite file, for when SQLite itself will not open it.

Needs no header, schema or links between pages. The layout is that of https://www.sqlite.org/fileformat2.html.
No row of the journal is long enough to spill onto a second page.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from game.store.schema import PAGE_SIZE

_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0)


def scan(main: bytes, wal: bytes) -> Iterator[tuple[int | None, list[Any]]]:
    """Each readable row: its rowid, if its table has those, and its values."""
    for page in _pages(main, wal):
        if len(page) < 12 or page[0] not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH):
            continue
        kind, cells = page[0], min(int.from_bytes(page[3:5]), PAGE_SIZE // 6)
        pointers = 12 if kind == _INDEX_BRANCH else 8
        for at in range(pointers, pointers + 2 * cells, 2):
            with suppress(IndexError, ValueError, struct.error):
                yield _cell(page, kind, int.from_bytes(page[at : at + 2]))


def _pages(main: bytes, wal: bytes) -> Iterator[bytes]:
    """The file's pages, with those that the write-ahead log has committed in their place."""
    newer: dict[int, bytes] = {}
    uncommitted = {}
    for at in range(32, len(wal) - 24 - PAGE_SIZE + 1, 24 + PAGE_SIZE):
        if wal[at + 8 : at + 16] != wal[16:24]:  # Left over from before the last checkpoint.
            break
        number, commits = struct.unpack_from(">II", wal, at)
        uncommitted[number] = wal[at + 24 : at + 24 + PAGE_SIZE]
        if commits:
            newer |= uncommitted
            uncommitted.clear()
    yield from newer.values()
    for number, at in enumerate(range(0, len(main), PAGE_SIZE), 1):
        if number not in newer:
            yield main[at : at + PAGE_SIZE]


def _cell(page: bytes, kind: int, at: int) -> tuple[int | None, list[Any]]:
    size, at = _varint(page, at + 4 * (kind == _INDEX_BRANCH))
    rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
    record = page[at : at + size]
    layout, expected = _layout(record[: record[0]])
    if not size == len(record) == expected:
        raise ValueError
    return rowid, [_value(code, record[start:stop]) for code, start, stop in layout]


@lru_cache(maxsize=256)
def _layout(header: bytes) -> tuple[list[tuple[int, int, int]], int]:
    """Each value's type and bounds, and the length of the whole record."""
    layout, at, start = [], 1, len(header)
    while at < len(header):
        code, at = _varint(header, at)
        stop = start + (_SIZES[code] if code < 12 else (code - 12) // 2)
        layout.append((code, start, stop))
        start = stop
    return layout, start


def _value(code: int, data: bytes) -> Any:
    if code >= 12:
        return data.decode() if code % 2 else data
    if code == 7:
        return struct.unpack(">d", data)[0]
    if code in (8, 9):
        return code - 8
    return int.from_bytes(data, signed=True) if code else None


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError
