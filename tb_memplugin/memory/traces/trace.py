"""Every allocation of a capture, with the events at which it was made and freed.

The state at any moment is then found by selecting the allocations that are alive, with no need to step through events.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints, Mask, sum_by
from ..pool.owners import Holdings
from ..pool.roles import RoleSplit, role_numbers, split_by_role
from ..pool.snapshot import BEFORE_CAPTURE, FREE, OWNER_BYTES, ROLES, UNKNOWN, USED, Owner, RegionKind, Snapshot
from ..runtime import Runtime

# A moment is the state just after the event of that index.
# BEFORE is the birth of what was allocated before the capture, and NEVER the death of what outlived it.
BEFORE, NEVER = -1, np.iinfo(np.int64).max


@dataclass(frozen=True, eq=False, kw_only=True)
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


@dataclass(frozen=True, eq=False, kw_only=True)
class Allocations(Spans):
    requested: Ints
    owner: Ints
    step: Ints  # 0 outside any known step
    kind: Ints  # of the region that served it, as an index in the extents' `kinds`. 0 where that is not known


@dataclass(frozen=True, eq=False, kw_only=True)
class Extents(Spans):
    """Address ranges that are known to belong to the pool."""

    kind: Ints
    kinds: tuple[RegionKind, ...]
    joins: Mask  # whether it forms one region with an extent that it touches
    complete: bool  # whether they are the whole pool

    def joined_at(self, moment: int) -> tuple[Ints, Ints, Ints]:
        """Start, end and kind of the pool's ranges at a moment, with the extents that form one region joined."""
        alive = self.alive(moment)
        start, kind = self.address[alive], self.kind[alive]
        end = np.maximum.accumulate(start + self.size[alive])
        is_first = np.ones(len(alive), dtype=np.bool_)
        is_first[1:] = (start[1:] > end[:-1]) | ~self.joins[alive][1:] | (kind[1:] != kind[:-1])
        is_last = np.roll(is_first, -1)
        return start[is_first], end[is_last], kind[is_first]


@dataclass(frozen=True, eq=False)
class Handovers:
    """An update can make a variable's new value beside the old one. That is temporary until the old one is freed."""

    at: Ints  # for each allocation, the moment from which it has its own role
    early_owner: Ints  # its owner until then


@dataclass(frozen=True, eq=False, kw_only=True)
class Trace:
    allocator: str
    runtime: Runtime
    in_use: Ints  # after each event
    time: Ints | None  # of each event, in nanoseconds since `start_time`
    start_time: float | None
    allocations: Allocations
    owners: tuple[Owner, ...]
    extents: Extents
    limit: int | None = None
    pool: Ints | None = None
    fragmentation: NDArray[np.float64] | None = None
    # Only where ops ran side by side. For each allocation its birth, or for scratch the event that ends its op.
    latest_births: Ints | None = None
    notes: tuple[str, ...] = ()
    # What the framework said it held when the capture began, and never freed. Each is one chunk of about that size.
    earlier: tuple[tuple[Owner, int], ...] = ()
    handovers: Handovers | None = None
    is_cut: bool = False  # whether it is known to end while the job went on
    emptied: tuple[int, ...] = ()  # the events that released a part of the pool without a request having forced that

    @property
    def footprint(self) -> int:
        """The most bytes that it takes, with what is derived to draw it."""
        spans = len(self.allocations.size) + len(self.extents.size)
        return 6 * 8 * len(self.in_use) + 9 * 8 * spans + OWNER_BYTES * len(self.owners)

    @property
    def parallel(self) -> bool:
        return self.latest_births is not None

    @cached_property
    def peak(self) -> int:
        return int(self.in_use.argmax())

    @property
    def peak_bytes(self) -> int:
        return int(self.in_use[self.peak])

    @property
    def end_time(self) -> float | None:
        return None if self.start_time is None or self.time is None else self.start_time + int(self.time[-1]) / 1e9

    def holdings(self, moment: int) -> Holdings:
        live = self.allocations.alive(moment)
        owner, size = self.owners_at(live, moment), self.allocations.size[live]
        return Holdings.of(self.owners, owner, size, self.unlisted_at(moment, live))

    def owners_at(self, live: Ints, moment: int) -> Ints:
        """Of these allocations, as indexes in `owners`."""
        if self.handovers is None:
            return self.allocations.owner[live]
        return np.where(
            moment < self.handovers.at[live], self.handovers.early_owner[live], self.allocations.owner[live]
        )

    @cached_property
    def unlisted(self) -> Ints:
        """The bytes in use at each moment beyond the listed allocations."""
        return self.in_use - self.allocations.total_alive(len(self.in_use))

    def unlisted_at(self, moment: int, live: Ints) -> tuple[tuple[Owner, int], ...]:
        """Who holds what is in use beyond the `live` allocations. It has no events, so it dates from before them."""
        rest = int(self.in_use[moment] - self.allocations.size[live].sum())
        noted = sum(size for _, size in self.earlier)
        holders = (*self.earlier, (BEFORE_CAPTURE, rest - noted)) if noted <= rest else ((BEFORE_CAPTURE, rest),)
        return tuple((owner, size) for owner, size in holders if size > 0)

    @cached_property
    def role_of_owner(self) -> Ints:
        """As an index in `ROLES`."""
        return role_numbers(self.owners)

    def roles_at(self, moment: int) -> RoleSplit:
        live = np.flatnonzero(self.allocations.alive_at(moment))
        role, size = self.role_of_owner[self.owners_at(live, moment)], self.allocations.size[live]
        return split_by_role(role, size, self.allocations.requested[live], self.unlisted_at(moment, live))

    def reached_backward_pass(self, moment: int) -> bool:
        """Whether a weight had got its gradient by then. A graph can run other ops of that pass before all else."""
        is_gradient = self.role_of_owner[self.allocations.owner] == ROLES.index("gradients")
        return bool((is_gradient & (self.allocations.born <= moment)).any())

    def with_roles(self, role: Ints, handed_over_at: Ints | None = None) -> Trace:
        """Given each allocation's index in `ROLES`. An owner whose allocations differ in role becomes several."""
        first, count = self.allocations.owner * len(ROLES), len(self.owners) * len(ROLES)
        pair = early_pair = first + role
        occurs = np.bincount(pair, minlength=count) > 0
        if handed_over_at is not None:
            early_pair = np.where(handed_over_at > self.allocations.born, first + ROLES.index("temporary"), pair)
            occurs[early_pair] = True
        number, kept = np.cumsum(occurs) - 1, (divmod(each, len(ROLES)) for each in np.flatnonzero(occurs).tolist())
        return replace(
            self,
            owners=tuple(self.owners[owner].with_role(ROLES[index]) for owner, index in kept),
            allocations=replace(self.allocations, owner=number[pair]),
            handovers=None if handed_over_at is None else Handovers(handed_over_at, number[early_pair]),
        )

    def snapshot(self, moment: int) -> Snapshot:
        """The pool at a moment. Space that the capture has not seen in the pool is unknown, not free."""
        allocations, extents = self.allocations, self.extents
        live = allocations.alive(moment)
        live_start, live_size = allocations.address[live], allocations.size[live]
        live_end = live_start + live_size
        pool_start, pool_end, pool_kind = extents.joined_at(moment)

        # Cut the address space into pieces wherever anything starts or ends, and find what covers each piece.
        cuts = np.unique(np.concatenate((pool_start, pool_end, live_start, live_end)))
        address, size = cuts[:-1], np.diff(cuts)
        allocation = np.searchsorted(live_start, address, side="right") - 1
        pool_range = np.searchsorted(pool_start, address, side="right") - 1
        used = address < _or_zero(live_end, allocation)
        in_pool = address < _or_zero(pool_end, pool_range)
        kind = _or_zero(pool_kind, pool_range)

        # A piece too small for its region was never split off: it is some neighbour's unrecorded padding.
        smallest_hole = np.array([k.smallest for k in extents.kinds], dtype=np.int64)[kind]
        state = np.where(used, USED, np.where(in_pool & (size >= smallest_hole), FREE, UNKNOWN))

        # A gap that an allocation from before the capture could fill stays on the map. A wider one ends a region.
        unlisted_bytes = max(int(self.in_use[moment] - live_size.sum()), 0)
        kept = used | in_pool | (size <= unlisted_bytes)
        follows_gap = ~np.append(False, kept[:-1])
        starts_region = follows_gap | (np.isin(address, pool_start) & extents.complete)
        region_starts = np.flatnonzero(starts_region[kept])

        fragmentation = np.nan if self.fragmentation is None else float(self.fragmentation[moment])
        return Snapshot(
            allocator=self.allocator,
            runtime=self.runtime,
            address=address[kept],
            size=size[kept],
            state=state[kept],
            region_starts=region_starts,
            requested=np.minimum(_or_zero(allocations.requested[live], allocation), size)[kept],
            owner=_or_zero(self.owners_at(live, moment), allocation)[kept],
            owners=self.owners,
            region_kinds=tuple(extents.kinds[k] for k in kind[kept][region_starts]),
            partial=None if extents.complete else _PARTIAL,
            stated_in_use=int(self.in_use[moment]),
            stated_fragmentation=None if np.isnan(fragmentation) else fragmentation,
            stated_holders=self.unlisted_at(moment, live),
            peak=int(self.in_use[: moment + 1].max()),
        )

    @cached_property
    def outlives_step(self) -> Mask:
        """Allocations still alive when a step that began after theirs made its first allocation."""
        born, step = self.allocations.born, self.allocations.step
        in_a_step = np.flatnonzero(step != 0)
        steps, step_index = np.unique(step[in_a_step], return_inverse=True)
        first_event, last_event = np.full(len(steps), NEVER), np.full(len(steps), BEFORE)
        np.minimum.at(first_event, step_index, born[in_a_step])
        np.maximum.at(last_event, step_index, born[in_a_step])
        step_starts = np.append(np.sort(first_event), NEVER)
        next_step_start = step_starts[np.searchsorted(step_starts, last_event, side="right")]
        outlives = np.zeros(len(born), dtype=np.bool_)
        outlives[in_a_step] = self.allocations.died[in_a_step] > next_step_start[step_index]
        return outlives


_PARTIAL = (
    "A profile records allocations, not regions. Free space is shown only where the capture has seen the pool, "
    "so the pool's size and its largest hole are unknown."
)


def _or_zero(column: Ints, index: Ints) -> Ints:
    """The column's values at these indexes, and 0 where an index is -1."""
    return np.append(column, 0)[index]
