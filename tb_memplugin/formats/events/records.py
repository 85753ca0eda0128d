"""TFRecord framing: length, checksum, payload, checksum. Found and verified a block at a time."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import IO, Any

import numpy as np
from google_crc32c import value as crc32c
from numpy.typing import NDArray

from ...memory.arrays import Ints

HEADER, FRAMING = 12, 16
BLOCK, SMALL_BLOCK = 1 << 20, 1 << 12
LARGEST_RECORD = 1 << 30
_MASK_DELTA = 0xA282EAD8
_RESETS_STATE = 0x9BE09BAB  # the four bytes whose CRC is 0


@dataclass(frozen=True, eq=False)
class Block:
    """Consecutive records whose checksums hold. `data` is exactly those records."""

    offset: int
    data: bytes
    starts: Ints
    lengths: Ints

    def payload(self, index: int) -> bytes:
        start = int(self.starts[index]) + HEADER
        return self.data[start : start + int(self.lengths[index])]


@dataclass(frozen=True)
class Damage:
    offset: int
    size: int
    unfinished: bool = False  # It reaches the end of the file, so the rest may still come.
    too_large: bool = False

    def __str__(self) -> str:
        if self.too_large:
            return f"The record at offset {self.offset} has {self.size:,} bytes and was skipped. The limit is 1 GiB."
        if self.unfinished:
            return (
                f"The last {self.size:,} bytes, from offset {self.offset}, are not a whole record: cut short, "
                "or still being written."
            )
        return f"Corrupt record at offset {self.offset}: {self.size:,} bytes fail their checksum and were skipped."


def frame(payload: bytes) -> bytes:
    length = struct.pack("<Q", len(payload))
    return length + struct.pack("<I", _masked(crc32c(length))) + payload + struct.pack("<I", _masked(crc32c(payload)))


def read_blocks(file: IO[bytes], offset: int, end: int) -> Iterator[Block | Damage]:
    """Accounts for every byte from `offset` to `end`."""
    size, damaged_from, corrupt = BLOCK, None, False
    while offset < end:
        file.seek(offset)
        data = file.read(min(size, end - offset))
        starts, lengths = _headers(data)
        if not len(starts) or starts[0]:  # Skip to the next header. One may straddle the end of the data.
            without_header = len(data) - HEADER + 1 if len(data) >= size else end - offset
            skipped = int(starts[0]) if len(starts) else without_header
            corrupt |= len(data) >= HEADER and damaged_from is None
        elif offset + (needed := int(lengths[0]) + FRAMING) > end:
            if len(starts) == 1:
                break
            skipped, corrupt = int(starts[1]), True  # Records follow, so this one will never be finished.
        elif needed > LARGEST_RECORD:
            if damaged_from is not None:
                yield Damage(damaged_from, offset - damaged_from)
            yield Damage(offset, needed, too_large=True)
            offset, damaged_from, corrupt = offset + needed, None, False
            continue
        else:
            if needed > len(data):
                data += file.read(needed - len(data))
            if block := _verified(offset, data, starts, lengths):
                if damaged_from is not None:
                    yield Damage(damaged_from, offset - damaged_from)
                yield block
                offset += len(block.data)
                size, damaged_from, corrupt = min(2 * size, BLOCK), None, False
                continue
            # A writer that died mid-record may have been followed by another, so look inside it too.
            skipped, size, corrupt = HEADER, SMALL_BLOCK, True
        damaged_from = offset if damaged_from is None else damaged_from
        offset += skipped
    if damaged_from is not None and corrupt:
        yield Damage(damaged_from, offset - damaged_from)
    elif damaged_from is not None:
        offset = damaged_from
    if offset < end:
        yield Damage(offset, end - offset, unfinished=True)


def next_record(file: IO[bytes], offset: int, end: int) -> int:
    """The first place from `offset` on that looks like a record's start. It can lie inside another's payload."""
    size = SMALL_BLOCK
    while 0 < offset < end:
        file.seek(offset)
        if len(starts := _headers(file.read(size))[0]):
            return min(offset + int(starts[0]), end)
        offset, size = offset + size - HEADER + 1, min(4 * size, BLOCK)
    return min(offset, end)


def unverified_payloads(file: IO[bytes], damage: Damage) -> Iterator[bytes | None]:
    """The damaged records, as a reader sees them that checks only their lengths. None where that fails too."""
    offset, end = damage.offset, damage.offset + damage.size
    while offset < end:
        file.seek(offset)
        _, lengths = _headers(file.read(HEADER))
        if not len(lengths) or (offset := offset + int(lengths[0]) + FRAMING) > end:
            yield None
            return
        yield file.read(int(lengths[0]))


def _headers(data: bytes) -> tuple[Ints, Ints]:
    """Every position that holds a length under 4 GiB and that length's checksum."""
    if len(data) < HEADER:
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    zero = np.frombuffer(data, np.uint8) == 0
    zero = zero[:-1] & zero[1:]
    zero = zero[:-2] & zero[2:]  # now: four zero bytes start here
    starts = np.flatnonzero(zero[4:-4] & ~(zero[:-8] & zero[8:]))
    headers = np.ndarray(len(data) - HEADER + 1, f"V{HEADER}", data, strides=(1,))[starts]
    lengths, _, checksums = headers.view("<u4").reshape(-1, 3).T
    low, high = _length_checksums()
    valid = np.flatnonzero(_masked(low.take(lengths & 0xFFFF) ^ high.take(lengths >> 16)) == checksums)
    return starts[valid], lengths[valid].astype(np.int64)


def _verified(offset: int, data: bytes, starts: Ints, lengths: Ints) -> Block | None:
    """The longest run of good records at the start of `data`."""
    ends = starts + lengths + FRAMING
    outer = starts >= np.append(0, np.maximum.accumulate(ends)[:-1])  # A payload may itself hold records.
    starts, lengths, ends = starts[outer], lengths[outer], ends[outer]
    chained = (ends <= len(data)) & (starts == np.append(0, ends[:-1]))
    count = len(starts) if chained.all() else int(chained.argmin())
    if not count or not _all_checksums_hold(data, starts[:count], ends[:count]):
        bounds = zip(starts[:count].tolist(), ends[:count].tolist(), strict=True)
        count = next((i for i, (a, b) in enumerate(bounds) if frame(data[a + HEADER : b - 4]) != data[a:b]), count)
    return Block(offset, data[: ends[count - 1]], starts[:count], lengths[:count]) if count else None


def _all_checksums_hold(data: bytes, starts: Ints, ends: Ints) -> bool:
    """One CRC call for the whole block.

    A CRC is linear: bytes followed by their own CRC, XORed with a constant, leave its state where it began.
    So with every stored checksum rewritten that way, a good block has the CRC of nothing at all.
    """
    rewritten = bytearray(memoryview(data)[: ends[-1]])
    words = _words(rewritten)
    for at in (starts + 8, ends - 4):
        rotated = words[at] - np.uint32(_MASK_DELTA)
        words[at] = ((rotated >> 17) | (rotated << 15)) ^ np.uint32(_RESETS_STATE)
    return bool(crc32c(bytes(rewritten)) == 0)


def _words(data: bytes | bytearray) -> NDArray[np.uint32]:
    """The little-endian word at every byte position."""
    return np.ndarray(len(data) - 3, "<u4", data, strides=(1,))


def _masked(crc: Any) -> Any:
    return (((crc >> 15) | (crc << 17)) + _MASK_DELTA) & 0xFFFFFFFF


@cache
def _length_checksums() -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """The CRC of a length is the XOR of one entry for each of its 16-bit halves."""
    of_zero = crc32c(bytes(8))
    tables = []
    for first_bit, base in ((0, of_zero), (16, 0)):
        table = np.array([base], np.uint32)
        for bit in range(first_bit, first_bit + 16):
            table = np.append(table, table ^ np.uint32(crc32c(struct.pack("<Q", 1 << bit)) ^ of_zero))
        tables.append(table)
    return tables[0], tables[1]
