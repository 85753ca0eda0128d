"""The chunk table: filtered, sorted and grouped over the full set, and sent a page at a time."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from ..arrays import Ints, Mask, sum_by
from ..memo import cache_last
from ..size_search import sizes_matching
from .snapshot import STATE_NAMES, Role, Snapshot


@dataclass(frozen=True)
class Selection:
    bin: int | None = None
    state: Literal["free", "used", "unknown"] | None = None
    search: str = ""  # part of an owner, role or shape, a size, or an address inside the chunk


@dataclass(frozen=True)
class Order:
    by: Literal["address", "size", "requested", "padding", "state", "owner", "count", "total"] = "size"
    descending: bool = True
    group: Literal["size", "owner"] | None = None


@dataclass(frozen=True)
class Chunk:
    address: str  # hexadecimal: JSON numbers lose the low bits of a large address
    offset: int
    region: int
    state: str
    size: int
    requested: int | None
    padding: int | None
    owner: str | None
    role: Role | None
    shape: str | None


@dataclass(frozen=True)
class ChunkGroup:
    state: str
    size: int | None
    owner: str | None
    count: int
    total: int
    padding: int | None


@dataclass(frozen=True)
class ChunkPage:
    rows: list[Chunk] | list[ChunkGroup]
    row_count: int
    chunk_count: int
    total_bytes: int


def describe(snapshot: Snapshot, indexes: Ints) -> list[Chunk]:
    def one(i: int) -> Chunk:
        used, size = snapshot.used[i], int(snapshot.size[i])
        requested = int(snapshot.requested[i]) if used and snapshot.requested is not None else None
        owner = snapshot.owners[snapshot.owner[i]] if used and snapshot.owner is not None else None
        return Chunk(
            address=hex(snapshot.address[i]),
            offset=int(snapshot.offsets[i]),
            region=int(snapshot.region[i]),
            state=STATE_NAMES[snapshot.state[i]],
            size=size,
            requested=requested,
            padding=None if requested is None else size - requested,
            owner=owner.name if owner else None,
            role=owner.role if owner else None,
            shape=owner.shape if owner else None,
        )

    return [one(i) for i in indexes.tolist()]


@cache_last
def select(snapshot: Snapshot, selection: Selection) -> Mask:
    chosen = np.ones(len(snapshot.size), dtype=np.bool_)
    if selection.bin is not None:
        chosen &= (snapshot.bin == selection.bin) & (snapshot.used | snapshot.free)
    if selection.state:
        chosen &= snapshot.state == STATE_NAMES.index(selection.state)
    if search := selection.search.strip().lower():
        chosen &= _search(snapshot, search)
    return chosen


def _search(snapshot: Snapshot, search: str) -> Mask:
    is_named = [search in f"{owner.name} {owner.role} {owner.shape or ''}".lower() for owner in snapshot.owners]
    found = snapshot.by_owner(is_named, otherwise=False).astype(np.bool_) | sizes_matching(snapshot.size, search)
    if snapshot.requested is not None:
        found |= snapshot.used & sizes_matching(snapshot.requested, search)
    if search.startswith("0x"):
        with suppress(ValueError, OverflowError):  # Just a name, then.
            inside = np.int64(int(search, 16)) - snapshot.address
            found |= (inside >= 0) & (inside < snapshot.size)
    return found


class _Rows(NamedTuple):
    """The table's rows as columns. A row is one chunk, or a group of them."""

    first_chunk: Ints
    chunk_count: Ints
    total: Ints
    padding: Ints
    all_chunks: int
    all_bytes: int


@dataclass(frozen=True, eq=False)
class ChunkTable:
    snapshot: Snapshot
    order: Order
    rows: _Rows

    def page(self, start: int, length: int) -> ChunkPage:
        shown = slice(start, start + length)
        chunks = describe(self.snapshot, self.rows.first_chunk[shown])
        return ChunkPage(
            rows=self._groups(chunks, shown) if self.order.group else chunks,
            row_count=len(self.rows.first_chunk),
            chunk_count=self.rows.all_chunks,
            total_bytes=self.rows.all_bytes,
        )

    def pages(self, length: int = 10_000) -> Iterator[ChunkPage]:
        return (self.page(start, length) for start in range(0, len(self.rows.first_chunk), length))

    def _groups(self, first_chunks: list[Chunk], shown: slice) -> list[ChunkGroup]:
        by_size = self.order.group == "size"
        sums = (column[shown].tolist() for column in (self.rows.chunk_count, self.rows.total, self.rows.padding))
        return [
            ChunkGroup(
                state=chunk.state,
                size=chunk.size if by_size else None,
                owner=None if by_size else chunk.owner,
                count=count,
                total=total,
                padding=None if chunk.padding is None else padding,
            )
            for chunk, count, total, padding in zip(first_chunks, *sums, strict=True)
        ]


def tabulate(snapshot: Snapshot, selection: Selection, order: Order) -> ChunkTable:
    return ChunkTable(snapshot, order, _rows(snapshot, selection, order))


@cache_last
def _rows(snapshot: Snapshot, selection: Selection, order: Order) -> _Rows:
    first = np.flatnonzero(select(snapshot, selection))
    count, total, padding = np.ones_like(first), snapshot.size[first], snapshot.padding[first]
    if order.group:
        # Used and free chunks of one size are separate groups.
        keys = _column(snapshot, order.group)[first] * len(STATE_NAMES) + snapshot.state[first]
        _, at, group = np.unique(keys, return_index=True, return_inverse=True)
        first = first[at]
        count, total, padding = (sum_by(group, column, len(at)) for column in (count, total, padding))
    sums = {"count": count, "total": total, "padding": padding}
    key = sums[order.by] if order.by in sums else _column(snapshot, order.by)[first]
    rows = np.argsort(-key if order.descending else key, kind="stable")
    return _Rows(first[rows], count[rows], total[rows], padding[rows], int(count.sum()), int(total.sum()))


def _column(snapshot: Snapshot, name: str) -> Ints:
    """A number for each chunk that sorts as that column does."""
    if name == "requested":
        return np.where(snapshot.used, snapshot.size - snapshot.padding, -1)
    if name == "owner":
        _, rank = np.unique([owner.name for owner in snapshot.owners], return_inverse=True)
        return snapshot.by_owner(rank, otherwise=-1)
    return {"address": snapshot.address, "size": snapshot.size, "state": snapshot.state}[name]
