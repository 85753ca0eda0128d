"""Makes a Trace from what a file records, and derives the rest. Every reader of traces goes through this."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints, Mask
from ..pool.snapshot import Owner, RegionKind
from ..runtime import Runtime
from .trace import BEFORE, NEVER, Allocations, Extents, Trace


class Pairs(NamedTuple):
    """One entry per allocation, in the order of the events."""

    described_by: Ints  # its own event or, if it was made before the capture, its free
    born: Ints
    died: Ints


def pair_events(address: Ints, allocates: Mask) -> Pairs:
    """Matches frees to allocations by their address."""
    event = np.argsort(address, kind="stable")  # Now the events at one address are neighbours, in time order.
    has_next = np.append(address[event][1:] == address[event][:-1], False)
    has_previous = np.roll(has_next, 1)
    frees_an_older_one = ~allocates[event] & ~has_previous
    born = np.where(frees_an_older_one, BEFORE, event)
    # Whatever comes next at an address ends its allocation, even if the free itself was not recorded.
    died = np.where(frees_an_older_one, event, np.where(has_next, np.roll(event, -1), NEVER))
    kept = np.flatnonzero(allocates[event] | frees_an_older_one)
    kept = kept[np.argsort(event[kept], kind="stable")]
    return Pairs(event[kept], born[kept], died[kept])


@dataclass(kw_only=True)
class TraceBuilder:
    """Add the allocations, set whatever else the file records, then `build`."""

    allocator: str
    runtime: Runtime
    event_count: int
    time: Ints | None = None  # of each event, in nanoseconds from any origin
    start_time: float | None = None  # of the first event, in seconds since the epoch
    limit: int | None = None
    in_use: Ints | None = None  # after each event. By default, the sum of the live allocations
    extents: Extents | None = None  # By default, the addresses that were ever handed out
    fragmentation: NDArray[np.float64] | None = None
    latest_births: Ints | None = None
    emptied: tuple[int, ...] = ()
    notes: list[str] = field(default_factory=list)
    _added: list[Allocations] = field(default_factory=list, init=False)

    def add_allocations(
        self,
        *,
        address: Ints,
        size: Ints,
        owner: Ints,
        born: Ints | int = BEFORE,
        died: Ints | int = NEVER,
        requested: Ints | None = None,
        step: Ints | int = 0,
    ) -> None:
        """`owner` indexes the owners that `build` is given. A single number holds for all of these allocations."""
        self._added.append(
            Allocations(
                address=address,
                size=size,
                owner=owner,
                born=np.broadcast_to(born, size.shape),
                died=np.broadcast_to(died, size.shape),
                requested=size if requested is None else requested,
                step=np.broadcast_to(step, size.shape),
                kind=np.zeros_like(size),
            )
        )

    def build(self, owners: tuple[Owner, ...]) -> Trace:
        names = (column.name for column in fields(Allocations))
        allocations = Allocations(**{name: np.concatenate([getattr(a, name) for a in self._added]) for name in names})
        extents = self.extents or _ever_handed_out(allocations)
        return Trace(
            allocator=self.allocator,
            runtime=self.runtime,
            in_use=allocations.total_alive(self.event_count) if self.in_use is None else self.in_use,
            time=None if self.time is None else self.time - self.time[0],
            start_time=self.start_time,
            allocations=allocations,
            owners=owners,
            extents=extents,
            limit=self.limit,
            pool=extents.total_alive(self.event_count) if extents.complete else None,
            fragmentation=self.fragmentation,
            latest_births=self.latest_births,
            emptied=self.emptied,
            notes=tuple(self.notes),
        )


def no_extents() -> Extents:
    """For memory that comes from no pool, or whose addresses are not known."""
    none = np.zeros(0, np.int64)
    return Extents(
        address=none, size=none, born=none, died=none, kind=none, kinds=(RegionKind(),), joins=none > 0, complete=False
    )


def _ever_handed_out(allocations: Allocations) -> Extents:
    """A range that was handed out is known to be in the pool, from its earliest use on."""
    address, size, born = allocations.address, allocations.size, allocations.born
    order = np.lexsort((born, size, address))
    is_new_range = np.append(True, (np.diff(address[order]) != 0) | (np.diff(size[order]) != 0))
    earliest = order[is_new_range]
    return Extents(
        address=address[earliest],
        size=size[earliest],
        born=born[earliest],
        died=np.full_like(earliest, NEVER),
        kind=np.zeros_like(earliest),
        kinds=(RegionKind(),),
        joins=np.ones(len(earliest), np.bool_),
        complete=False,
    )
