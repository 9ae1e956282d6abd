"""Reading the pages of an SQLite file directly, for when SQLite itself will not open it.

Rows are found without the header, the schema or the links between pages.
No row of the journal is long enough to spill onto a second page.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.store.schema import PAGE_SIZE

_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_MAX_PAGES = 2**17  # Room for some 200,000 games. A higher page number is damage.
_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0)


def image(path: Path) -> bytearray:
    """The file's bytes, with the pages that its write-ahead log has committed in their place."""
    data, wal = bytearray(_read(path)), _read(Path(f"{path}-wal"))
    uncommitted = {}
    for at in range(32, len(wal) - 24 - PAGE_SIZE + 1, 24 + PAGE_SIZE):
        if wal[at + 8 : at + 16] != wal[16:24]:  # Left over from before the last checkpoint.
            break
        number, commits = struct.unpack_from(">II", wal, at)
        uncommitted[number] = wal[at + 24 : at + 24 + PAGE_SIZE]
        while commits and uncommitted:
            number, page = uncommitted.popitem()
            if 0 < number <= _MAX_PAGES:
                data += bytes(max(0, number * PAGE_SIZE - len(data)))
                data[(number - 1) * PAGE_SIZE : number * PAGE_SIZE] = page
    return data


def scan(data: bytearray) -> Iterator[tuple[int | None, list[Any]]]:
    """Each readable row: its rowid, if its table has those, and its values."""
    for start in range(0, len(data), PAGE_SIZE):
        page = bytes(data[start : start + PAGE_SIZE])
        if len(page) < 12 or page[0] not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH):
            continue
        kind, cells = page[0], min(int.from_bytes(page[3:5]), PAGE_SIZE // 6)
        pointers = 12 if kind == _INDEX_BRANCH else 8
        for at in range(pointers, pointers + 2 * cells, 2):
            with suppress(IndexError, ValueError, struct.error):
                yield _cell(page, kind, int.from_bytes(page[at : at + 2]))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _cell(page: bytes, kind: int, at: int) -> tuple[int | None, list[Any]]:
    size, at = _varint(page, at + 4 if kind == _INDEX_BRANCH else at)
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
        value = (value << 7) | (data[end] & 0x7F)
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError
