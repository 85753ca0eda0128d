"""Would a request fit, and if not, what stands in its way?"""

from dataclasses import dataclass

import numpy as np

from ..arrays import running_total
from ..memo import cache_last
from ..sizes import Amount, counted, format_beside, format_size
from .chunks import Chunk, describe
from .snapshot import Snapshot

LISTED = 8


@dataclass(frozen=True)
class Blockers:
    """The cheapest run of neighbouring chunks that would hold the request if its live ones were released."""

    start: int
    end: int
    count: int
    bytes: int
    largest: list[Chunk]


@dataclass(frozen=True)
class Fit:
    request_bytes: int
    fits: bool | None
    sentence: str
    hole_count: int
    best_holes: list[Chunk]  # in the order that the allocator would try them
    blockers: Blockers | None


@cache_last
def fit(snapshot: Snapshot, size: int) -> Fit:
    request = Amount.exactly(size).rounded_up(snapshot.granule).value
    usable = snapshot.free & snapshot.serving(request)
    holes = np.flatnonzero(usable & (snapshot.size >= request))
    best = describe(snapshot, holes[np.argsort(snapshot.size[holes], kind="stable")[:LISTED]])
    asked, blockers = format_size(request), None
    fits = True if best else None if snapshot.partial else False
    if fits:
        sentence = (
            f"Yes: {counted(len(holes), 'hole')} could take {asked}. "
            f"The best fit is {format_size(best[0].size)} at {best[0].address}."
        )
    elif fits is None:
        sentence = f"No known hole can take {asked}, but part of the pool is unknown."
    else:
        largest = int(snapshot.size[usable].max(initial=0))
        sentence = (
            f"No: the largest hole that could serve {format_beside(request, largest)} is "
            f"{format_beside(largest, request)}. The pool would have to grow."
        )
        blockers = cheapest_release(snapshot, request)
    return Fit(
        request_bytes=request, fits=fits, sentence=sentence, hole_count=len(holes), best_holes=best, blockers=blockers
    )


def cheapest_release(snapshot: Snapshot, request: int, stream: int | None = None) -> Blockers | None:
    """Tries the request at the start of every chunk. None when no region is large enough, even if emptied."""
    offsets, live_before = snapshot.offsets, running_total(snapshot.size * snapshot.used)
    region_end = snapshot.region_offsets[snapshot.region + 1]
    first_chunks = np.flatnonzero((offsets[:-1] + request <= region_end) & snapshot.serving(request, stream))
    if not len(first_chunks):
        return None
    chunks_after = np.searchsorted(offsets, offsets[first_chunks] + request)
    live_in_the_way = live_before[chunks_after] - live_before[first_chunks]
    best = np.argmin(live_in_the_way)
    first, after = first_chunks[best], chunks_after[best]
    blocking = first + np.flatnonzero(snapshot.used[first:after])
    largest = blocking[np.argsort(-snapshot.size[blocking], kind="stable")[:LISTED]]
    return Blockers(
        start=int(offsets[first]),
        end=int(offsets[after]),
        count=len(blocking),
        bytes=int(live_in_the_way[best]),
        largest=describe(snapshot, largest),
    )
