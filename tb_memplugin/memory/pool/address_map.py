"""A window on the pool, reduced to what a screen can show."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, running_total
from ..memo import cache_last
from .chunks import Chunk, Selection, describe, select
from .roles import chunks_by_role
from .snapshot import UNKNOWN, Role, Snapshot

MOST_COLUMNS = 4096


@dataclass(frozen=True)
class Region:
    index: int
    offset: int
    size: int
    address: str
    label: str


@dataclass(frozen=True)
class MapColumns:
    """Equal slices of the window. Every byte is counted, so nothing small is lost."""

    edges: list[int]
    chunks: list[int]
    used: list[int]  # padding excluded
    padding: list[int]
    free: list[int]
    unknown: list[int]
    selected: list[int]
    fitting: list[int]  # bytes in holes that could take the request
    roles: dict[str, list[int]]  # `used` divided, if that was asked for


@dataclass(frozen=True)
class AddressMap:
    start: int
    end: int
    length: int
    regions: list[Region]
    columns: MapColumns
    chunks: list[Chunk] | None  # given once there are no more chunks than columns


def address_map(
    snapshot: Snapshot,
    start: int = 0,
    end: int | None = None,
    width: int = 1000,
    selection: Selection | None = None,
    request: int | None = None,
    by_role: bool = False,
) -> AddressMap:
    """Positions are offsets into the regions laid end to end."""
    offsets, length = snapshot.offsets, int(snapshot.offsets[-1])
    end = length if end is None else min(max(end, 0), length)
    start = min(max(start, 0), end)
    width = min(max(width, 1), MOST_COLUMNS)
    edges = np.unique(np.linspace(start, end, width + 1).round().astype(np.int64))
    chunk_at_edge = np.minimum(np.searchsorted(offsets, edges, side="right"), len(snapshot.size)) - 1
    chunk_after_column = np.searchsorted(offsets, edges[1:])

    def per_column(total: Ints) -> Ints:
        """Shares a quantity out among the columns, given its running total. It fills each chunk from its start."""
        if not length:
            return edges[1:]
        before_chunk, in_chunk = total[chunk_at_edge], total[chunk_at_edge + 1] - total[chunk_at_edge]
        before_edge: Ints = before_chunk + np.minimum(edges - offsets[chunk_at_edge], in_chunk)
        return np.diff(before_edge)

    asked, granted, unknown = map(per_column, _totals(snapshot))
    columns = MapColumns(
        edges=edges.tolist(),
        chunks=(chunk_after_column - chunk_at_edge[:-1]).tolist(),
        used=asked.tolist(),
        padding=(granted - asked).tolist(),
        free=(np.diff(edges) - granted - unknown).tolist(),
        unknown=unknown.tolist(),
        selected=per_column(_selected(snapshot, selection or Selection())).tolist(),
        fitting=per_column(_fitting(snapshot, request)).tolist(),
        roles={role: per_column(total).tolist() for role, total in _role_totals(snapshot).items()} if by_role else {},
    )
    shown = range(chunk_at_edge[0], chunk_after_column[-1]) if len(chunk_after_column) else range(0)
    chunks = describe(snapshot, np.array(shown, dtype=np.int64)) if len(shown) <= width else None
    return AddressMap(
        start=start, end=end, length=length, regions=_regions(snapshot, edges[:-1], end), columns=columns, chunks=chunks
    )


@cache_last
def _totals(snapshot: Snapshot) -> tuple[Ints, ...]:
    """Running totals of the bytes asked for, of those with their padding, and of the unknown ones."""
    granted = snapshot.size * snapshot.used
    unknown = snapshot.size * (snapshot.state == UNKNOWN)
    return tuple(running_total(column) for column in (granted - snapshot.padding, granted, unknown))


@cache_last
def _role_totals(snapshot: Snapshot) -> dict[Role, Ints]:
    asked = snapshot.size - snapshot.padding
    return {role: running_total(asked * has) for role, has in chunks_by_role(snapshot).items()}


@cache_last
def _selected(snapshot: Snapshot, selection: Selection) -> Ints:
    return running_total(snapshot.size * select(snapshot, selection))


@cache_last
def _fitting(snapshot: Snapshot, request: int | None) -> Ints:
    if request is None:
        return np.zeros_like(snapshot.offsets)
    return running_total(snapshot.size * (snapshot.free & (snapshot.size >= request) & snapshot.serving(request)))


def _regions(snapshot: Snapshot, edges: Ints, end: int) -> list[Region]:
    """Every region in the window or, when they outnumber the columns, the one under each column."""
    bounds = snapshot.region_offsets
    shown = np.unique(np.searchsorted(bounds, edges, side="right") - 1)
    if len(shown) and (past := int(np.searchsorted(bounds, end))) - shown[0] <= len(edges):
        shown = np.arange(shown[0], past)
    return [
        Region(
            index=i,
            offset=int(bounds[i]),
            size=int(bounds[i + 1] - bounds[i]),
            address=hex(snapshot.address[snapshot.region_starts[i]]),
            label=snapshot.region_kinds[i].label if snapshot.region_kinds else "",
        )
        for i in shown.tolist()
    ]
