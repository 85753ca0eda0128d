"""What the addresses in a snapshot's events imply, beyond what the events say."""

from dataclasses import replace

import numpy as np

from ...memory.allocators.caching_pool import LARGEST_SMALL_REQUEST, MOST_PADDING
from ...memory.arrays import Ints
from ...memory.traces.trace import BEFORE, NEVER, Allocations, Extents, Trace


def with_places(trace: Trace) -> Trace:
    allocations, extents = trace.allocations, trace.extents
    placed = replace(allocations, size=_sizes_with_padding(allocations, extents), kind=_kinds(allocations, extents))
    return replace(trace, allocations=placed, in_use=placed.total_alive(len(trace.in_use)))


def _kinds(allocations: Allocations, extents: Extents) -> Ints:
    """The kind of the segment that each allocation lay in when it was made."""
    order, kind = np.argsort(allocations.address), np.zeros_like(allocations.address)
    first, past = np.searchsorted(allocations.address[order], (extents.address, extents.address + extents.size))
    for extent in np.flatnonzero(extents.kind).tolist():
        inside = order[first[extent] : past[extent]]
        born = allocations.born[inside]
        kind[inside[(extents.born[extent] <= born) & (born < extents.died[extent])]] = extents.kind[extent]
    return kind


def _sizes_with_padding(allocations: Allocations, extents: Extents) -> Ints:
    """A large block from before the capture that was freed during it has only its requested size on record.

    No large block is as small as the most padding. So it reaches up to any edge that was that near while it lived.
    """
    size, end = allocations.size.copy(), allocations.address + allocations.size
    only_freed = (allocations.born == BEFORE) & (allocations.died != NEVER)
    inexact = np.flatnonzero(only_freed & (size > LARGEST_SMALL_REQUEST))
    if not len(inexact) or extents.joins.any():  # An expandable segment pads nothing.
        return size
    edge = np.append(allocations.address, extents.address + extents.size)
    since = np.append(allocations.born, extents.born)
    order = np.lexsort((since, edge))
    edge, earliest = np.unique(edge[order], return_index=True)
    since = since[order[earliest]]
    first, past = np.searchsorted(edge, (end[inexact], end[inexact] + MOST_PADDING + 1)).tolist()
    for block, low, high in zip(inexact.tolist(), first, past, strict=True):
        if len(near := np.flatnonzero(since[low:high] < allocations.died[block])):
            size[block] = edge[low + near[0]] - allocations.address[block]
    return size
