"""Every allocation of a capture with its lifetime, so that any moment is a mask and not a replay."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .incident import Rules
from .owners import Holdings
from .snapshot import BEFORE_CAPTURE, FREE, OWNER_BYTES, UNKNOWN, USED, Ints, Mask, Owner, RegionKind, Snapshot, sum_by

# A moment is the state just after the event of that index. These two lie outside every capture.
BEFORE, NEVER = -1, np.iinfo(np.int64).max


@dataclass(frozen=True, eq=False)
class Spans:
    """Address ranges that each exist from one event until another."""

    address: Ints
    size: Ints
    born: Ints
    died: Ints

    def alive_at(self, moment: int) -> Mask:
        return (self.born <= moment) & (moment < self.died)

    def total_alive(self, events: int) -> Ints:
        """Their bytes after each of the first events."""
        births, deaths = (sum_by(np.clip(at, 0, events), self.size, events + 1) for at in (self.born, self.died))
        return np.cumsum(births - deaths)[:-1]

    def alive(self, moment: int) -> Ints:
        """Their indexes, in address order."""
        alive = np.flatnonzero(self.alive_at(moment))
        return alive[np.argsort(self.address[alive], kind="stable")]


@dataclass(frozen=True, eq=False)
class Allocations(Spans):
    requested: Ints
    owner: Ints
    step: Ints  # 0 outside any known step


@dataclass(frozen=True, eq=False)
class Extents(Spans):
    """Address ranges that are known to belong to the pool."""

    kind: Ints
    kinds: tuple[RegionKind, ...]
    joins: Mask  # whether it forms one region with an extent that it touches
    complete: bool  # whether they are the whole pool


@dataclass(frozen=True, eq=False)
class Trace:
    allocator: str
    in_use: Ints  # after each event
    time: Ints | None  # of each event, in nanoseconds since `start_time`
    start_time: float | None
    allocations: Allocations
    owners: tuple[Owner, ...]
    extents: Extents
    limit: int | None = None
    pool: Ints | None = None
    fragmentation: NDArray[np.float64] | None = None
    parallel: bool = False  # whether ops were seen to run on several threads
    rules: Rules = "bfc"
    granule: int = 256
    notes: tuple[str, ...] = ()

    @property
    def footprint(self) -> int:
        """The most bytes that it takes, with what is derived to draw it."""
        spans = len(self.allocations.size) + len(self.extents.size)
        return 5 * 8 * len(self.in_use) + 8 * 8 * spans + OWNER_BYTES * len(self.owners)

    @cached_property
    def peak(self) -> int:
        return int(self.in_use.argmax())

    @property
    def end_time(self) -> float | None:
        return None if self.start_time is None or self.time is None else self.start_time + int(self.time[-1]) / 1e9

    def holdings(self, moment: int) -> Holdings:
        live = self.allocations.alive(moment)
        size = self.allocations.size[live]
        return Holdings.of(self.owners, self.allocations.owner[live], size, int(self.in_use[moment] - size.sum()))

    def snapshot(self, moment: int) -> Snapshot:
        """The pool at a moment. Space that the capture has not seen in the pool is unknown, not free."""
        allocations, extents = self.allocations, self.extents
        live = allocations.alive(moment)
        live_start, live_size = allocations.address[live], allocations.size[live]
        unlisted = max(int(self.in_use[moment] - live_size.sum()), 0)
        start, end, kind = self._known_ranges(moment)

        # Cut the address space wherever anything starts or ends, then ask what covers each piece.
        cuts = np.unique(np.concatenate((start, end, live_start, live_start + live_size)))
        address, size = cuts[:-1], np.diff(cuts)
        known = np.searchsorted(start, address, side="right") - 1
        holder = np.searchsorted(live_start, address, side="right") - 1
        used = address < np.append(live_start + live_size, 0)[holder]
        inside = address < np.append(end, 0)[known]
        # A free piece too small for its region was never split off: it is some neighbour's unrecorded padding.
        smallest = np.array([k.smallest for k in extents.kinds], dtype=np.int64)[np.append(kind, 0)[known]]
        state = np.where(used, USED, np.where(inside & (size >= smallest), FREE, UNKNOWN))
        # A gap that an allocation from before the capture could fill stays on the map. A wider one parts regions.
        kept = used | inside | (size <= unlisted)
        opens = ~np.append(False, kept[:-1]) | (np.isin(address, start) & extents.complete)
        region_starts = np.flatnonzero(opens[kept])
        requested = np.append(allocations.requested[live], 0)[holder]
        return Snapshot(
            allocator=self.allocator,
            address=address[kept],
            size=size[kept],
            state=state[kept],
            region_starts=region_starts,
            requested=np.minimum(requested, size)[kept],
            owner=np.append(allocations.owner[live], 0)[holder][kept],
            owners=self.owners,
            region_kinds=tuple(extents.kinds[k] for k in np.append(kind, 0)[known[kept][region_starts]]),
            granule=self.granule,
            partial=None if extents.complete else _PARTIAL,
            stated_in_use=int(self.in_use[moment]),
            stated_fragmentation=None
            if self.fragmentation is None or np.isnan(self.fragmentation[moment])
            else float(self.fragmentation[moment]),
            unlisted_owner=BEFORE_CAPTURE,
            peak=int(self.in_use[: moment + 1].max()),
        )

    def _known_ranges(self, moment: int) -> tuple[Ints, Ints, Ints]:
        extents = self.extents
        alive = extents.alive(moment)
        start, kind = extents.address[alive], extents.kind[alive]
        end = np.maximum.accumulate(start + extents.size[alive])
        opens = np.ones(len(alive), dtype=np.bool_)
        opens[1:] = (start[1:] > end[:-1]) | ~extents.joins[alive][1:] | (kind[1:] != kind[:-1])
        return start[opens], end[np.roll(opens, -1)], kind[opens]

    def moment_of(self, snapshot: Snapshot, time: float | None) -> int | None:
        """When this capture was in the snapshot's state, checked chunk by chunk."""
        moments = np.flatnonzero(self.in_use == snapshot.size[snapshot.used].sum())[::-1]
        if time is not None and self.time is not None and self.start_time is not None:
            moments = moments[np.argsort(np.abs(self.start_time + self.time[moments] / 1e9 - time), kind="stable")]
        matches = (m for m in moments[:_MOMENTS_TRIED].tolist() if self._locate(snapshot, m) is not None)
        return next(matches, None)

    def name_chunks(self, snapshot: Snapshot, moment: int) -> Snapshot:
        """The snapshot with the owners of a moment that `moment_of` found."""
        live, chunks = self.allocations.alive(moment), self._locate(snapshot, moment)
        owner = np.full_like(snapshot.size, len(self.owners))
        owner[chunks] = self.allocations.owner[live]
        requested = snapshot.requested
        if requested is None and len(live) == snapshot.used.sum():
            requested = np.zeros_like(snapshot.size)
            requested[chunks] = self.allocations.requested[live]
        return replace(snapshot, owner=owner, owners=(*self.owners, BEFORE_CAPTURE), requested=requested)

    def _locate(self, snapshot: Snapshot, moment: int) -> Ints | None:
        """The snapshot's chunk for each live allocation, if every one has a used chunk of its address and size."""
        live, used = self.allocations.alive(moment), np.flatnonzero(snapshot.used)
        if not 0 < len(live) <= len(used):
            return None
        used = used[np.argsort(snapshot.address[used], kind="stable")]
        address, size = self.allocations.address[live], self.allocations.size[live]
        chunks = used[np.minimum(np.searchsorted(snapshot.address[used], address), len(used) - 1)]
        same = np.array_equal(snapshot.address[chunks], address) and np.array_equal(snapshot.size[chunks], size)
        return chunks if same else None

    @cached_property
    def outlives_step(self) -> Mask:
        """Allocations still alive when a step that began after theirs made its first allocation."""
        born, step = self.allocations.born, self.allocations.step
        stepped = np.flatnonzero(step != 0)
        steps, index = np.unique(step[stepped], return_inverse=True)
        first, last = np.full(len(steps), NEVER), np.full(len(steps), BEFORE)
        np.minimum.at(first, index, born[stepped])
        np.maximum.at(last, index, born[stepped])
        starts = np.append(np.sort(first), NEVER)
        outlives = np.zeros(len(born), dtype=np.bool_)
        outlives[stepped] = self.allocations.died[stepped] > starts[np.searchsorted(starts, last, side="right")][index]
        return outlives


_MOMENTS_TRIED = 64
_PARTIAL = (
    "A profile records allocations, not regions. Free space is shown only where the capture has seen the pool, "
    "so the pool's size and its largest hole are unknown."
)


def pair_events(address: Ints, allocates: Mask) -> tuple[Ints, Ints, Ints]:
    """Matches frees to allocations by address.

    Returns, per allocation, the event that describes it and the events of its birth and death.
    """
    order = np.argsort(address, kind="stable")
    is_allocation = allocates[order]
    same_address = np.append(address[order][1:] == address[order][:-1], False)
    # Whatever comes next at an address ends its allocation, even if the free itself was not recorded.
    died = np.where(same_address, np.roll(order, -1), NEVER)
    from_before = ~is_allocation & ~np.roll(same_address, 1)
    kept = is_allocation | from_before
    born = np.where(from_before, BEFORE, order)
    in_time = np.argsort(order[kept], kind="stable")
    return order[kept][in_time], born[kept][in_time], np.where(from_before, order, died)[kept][in_time]
