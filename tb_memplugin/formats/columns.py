"""Many serialized messages as numpy columns, without a Python loop over them.

Protobuf merges concatenated messages. Parsed under a schema whose scalars are repeated, they fill one
column per field, in C. A field that holds its default is omitted and would shift its column, so a
separator before each message puts a mark in every column: the marks say where each row begins.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError
from numpy.typing import NDArray

from ..memory.arrays import Ints

BATCH = 8192  # messages parsed at once: enough to hide the Python, few enough to stay in the cache
MARK = 0x5EED << 47  # No size, address, step or id in practice. `Column.split` checks that.
TEXT_MARK = b"\xff\0"


def as_array(field: Any, dtype: type = np.int64) -> NDArray[Any]:
    return np.asarray(field, dtype)


def joined(separator: bytes, rows: Sequence[bytes]) -> bytes:
    return separator.join([b"", *rows])


def starting_with(openings: Sequence[bytes], rows: list[bytes]) -> list[bytes]:
    """Twice as fast as a loop over `startswith`. No opening may end in a zero byte."""
    heads = np.array(rows, f"S{max(map(len, openings))}")
    chosen = np.logical_or.reduce([heads.astype(f"S{len(opening)}") == opening for opening in openings])
    return list(map(rows.__getitem__, np.flatnonzero(chosen).tolist()))


@dataclass(frozen=True)
class Column:
    """Row i holds `values[starts[i] : starts[i] + counts[i]]`."""

    values: NDArray[Any]
    starts: Ints
    counts: Ints

    @classmethod
    def split(cls, values: NDArray[Any], rows: int, mark: object = MARK) -> Column:
        starts = np.flatnonzero(values == mark) + 1
        if len(starts) != rows:
            raise DecodeError("a message runs into the next one")
        return cls(values, starts, np.diff(starts, append=len(values) + 1) - 1)

    def scalars(self) -> NDArray[Any]:
        """One value per row, and 0 where the row omits it."""
        return np.where(self.counts > 0, self.values[self.starts + self.counts - 1], 0)


class Interner(dict[Any, int]):
    """Numbers its keys in order of first use."""

    def __missing__(self, key: Any) -> int:
        self[key] = len(self)
        return self[key]

    def numbers(self, keys: Sequence[Any]) -> Ints:
        return np.fromiter(map(self.__getitem__, keys), np.int64, len(keys))
