"""Finds a snapshot's moment in a trace, which knows who owns the snapshot's chunks."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..arrays import Ints
from ..pool.snapshot import BEFORE_CAPTURE, Snapshot
from .trace import Trace

_MOMENTS_TRIED, _LARGEST_GRANULE = 64, 512


def moment_of(trace: Trace, snapshot: Snapshot, time: float | None) -> int | None:
    """When the capture was in the snapshot's state, checked chunk by chunk."""
    moments = np.flatnonzero(trace.in_use == snapshot.size[snapshot.used].sum())[::-1]
    if time is not None and trace.time is not None and trace.start_time is not None:
        moments = moments[np.argsort(np.abs(trace.start_time + trace.time[moments] / 1e9 - time), kind="stable")]
    matches = (m for m in moments[:_MOMENTS_TRIED].tolist() if _locate(trace, snapshot, m) is not None)
    return next(matches, None)


def name_chunks(trace: Trace, snapshot: Snapshot, moment: int) -> Snapshot:
    """The snapshot with the owners of a moment that `moment_of` found."""
    live, chunks = trace.allocations.alive(moment), _locate(trace, snapshot, moment)
    owner = np.full_like(snapshot.size, len(trace.owners))
    owner[chunks] = trace.owners_at(live, moment)
    unnamed = np.flatnonzero(snapshot.used & (owner == len(trace.owners)))
    for number, chunk in _fitted([size for _, size in trace.earlier], snapshot.size[unnamed].tolist()):
        owner[unnamed[chunk]] = len(trace.owners) + 1 + number
    requested = snapshot.requested
    if requested is None and len(live) == snapshot.used.sum():
        requested = np.zeros_like(snapshot.size)
        requested[chunks] = trace.allocations.requested[live]
    owners = (*trace.owners, BEFORE_CAPTURE, *(each for each, _ in trace.earlier))
    return replace(snapshot, owner=owner, owners=owners, requested=requested)


def _locate(trace: Trace, snapshot: Snapshot, moment: int) -> Ints | None:
    """The snapshot's chunk for each live allocation, if every one has a used chunk of its address and size."""
    live, used = trace.allocations.alive(moment), np.flatnonzero(snapshot.used)
    if not 0 < len(live) <= len(used):
        return None
    used = used[np.argsort(snapshot.address[used], kind="stable")]
    address, size = trace.allocations.address[live], trace.allocations.size[live]
    chunks = used[np.minimum(np.searchsorted(snapshot.address[used], address), len(used) - 1)]
    same = np.array_equal(snapshot.address[chunks], address) and np.array_equal(snapshot.size[chunks], size)
    return chunks if same else None


def _fitted(sizes: list[int], chunks: list[int]) -> Iterator[tuple[int, int]]:
    """Pairs each size with the smallest chunk that could be its own. A chunk is split if it is twice the request."""
    left = sorted((chunk, index) for index, chunk in enumerate(chunks))
    for number, size in sorted(enumerate(sizes), key=lambda pair: -pair[1]):
        if (at := bisect_left(left, (size, 0))) < len(left) and left[at][0] <= 2 * size + _LARGEST_GRANULE:
            yield number, left.pop(at)[1]
