"""A snapshot's headline figures and size classes."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from ..arrays import Ints, Mask, sum_by
from .snapshot import BIN_FLOORS, Snapshot


@dataclass(frozen=True)
class Bin:
    """One size class, under the field names of TensorFlow's BinSummary."""

    bin: int
    total_bytes_in_use: int
    total_bytes_in_bin: int
    total_chunks_in_use: int
    total_chunks_in_bin: int
    padding_bytes: int | None


@dataclass(frozen=True)
class Figures:
    chunk_count: int
    region_count: int
    pool_bytes: int | None
    in_use_bytes: int | None  # padding included
    padding_bytes: int | None
    free_bytes: int | None
    largest_free_bytes: int | None
    peak_bytes: int | None
    allocation_count: int | None
    fragmentation: float | None
    partial: str | None
    bins: list[Bin]


@dataclass(frozen=True, eq=False)
class Census:
    """How many live chunks there are of each size, smallest size first."""

    sizes: Ints
    counts: Ints

    @property
    def total_bytes(self) -> int:
        return int(self.sizes @ self.counts)

    def counts_of(self, sizes: Ints) -> Ints:
        if not len(self.sizes):
            return np.zeros_like(sizes)
        at = np.minimum(np.searchsorted(self.sizes, sizes), len(self.sizes) - 1)
        return np.where(self.sizes[at] == sizes, self.counts[at], 0)


def measure(snapshot: Snapshot) -> Figures:
    size, whole = snapshot.size, snapshot.partial is None
    in_use = int(size[snapshot.used].sum()) if whole else snapshot.stated_in_use
    pool = int(size.sum()) if whole else snapshot.stated_pool
    free = None if pool is None or in_use is None else pool - in_use
    largest = int(size[snapshot.free].max(initial=0)) if whole else None
    all_listed = in_use == size[snapshot.used].sum()
    return Figures(
        chunk_count=int(np.count_nonzero(snapshot.used | snapshot.free)),
        region_count=len(snapshot.region_starts),
        pool_bytes=pool,
        in_use_bytes=in_use,
        padding_bytes=int(snapshot.padding.sum()) if snapshot.requested is not None and all_listed else None,
        free_bytes=free,
        largest_free_bytes=largest,
        peak_bytes=snapshot.peak,
        allocation_count=snapshot.allocation_count,
        fragmentation=(free - largest) / free if free and largest is not None else snapshot.stated_fragmentation,
        partial=snapshot.partial,
        bins=size_classes(snapshot),
    )


def size_classes(snapshot: Snapshot) -> list[Bin]:
    def per_bin(column: Ints | Mask) -> list[int]:
        return cast(list[int], sum_by(snapshot.bin, column.astype(np.int64), len(BIN_FLOORS)).tolist())

    known = snapshot.used | snapshot.free
    used_bytes, all_bytes = per_bin(snapshot.size * snapshot.used), per_bin(snapshot.size * known)
    used_chunks, all_chunks, padding = per_bin(snapshot.used), per_bin(known), per_bin(snapshot.padding)
    return [
        Bin(
            bin=number,
            total_bytes_in_use=used_bytes[number],
            total_bytes_in_bin=all_bytes[number],
            total_chunks_in_use=used_chunks[number],
            total_chunks_in_bin=all_chunks[number],
            padding_bytes=None if snapshot.requested is None else padding[number],
        )
        for number in range(len(BIN_FLOORS))
    ]


def census(snapshot: Snapshot, by_request: bool = False) -> Census:
    """With `by_request`, equal tensors count as one size even where padding makes their chunks differ."""
    sizes = snapshot.requested if by_request and snapshot.requested is not None else snapshot.size
    return Census(*np.unique(sizes[snapshot.used], return_counts=True))
