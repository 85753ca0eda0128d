"""A trace of PyTorch's caching allocator. A snapshot shows the segments, so its replay can begin mid-run."""

from bisect import bisect_right
from copy import copy
from dataclasses import replace
from functools import cached_property

import numpy as np

from ..allocators.caching_pool import (
    GRANULE,
    LANE_SHIFT,
    LARGEST_SMALL_REQUEST,
    MEDIUM_SEGMENT,
    CachingPool,
    Segment,
    granules_for,
)
from ..allocators.shortage import Verdict
from ..allocators.simulated import LARGEST_POOL, OFFSET_BITS, Advance, SimulatedPool
from ..arrays import Ints, Mask
from ..failures.incident import Incident
from ..pool.snapshot import RegionKind, region_kind
from ..runtime import Settings
from ..sizes import GIB, LARGEST, Amount, format_size
from ..traces.trace import BEFORE, NEVER, Trace
from .recording import MOST_EARLIER, Fidelity, Mode, Recording, SlotFor, Stop

_WIDEST_SEGMENT = 1024 * GIB  # An expandable one reserves a little more addresses than the device has bytes.


class CachingRecording(Recording):
    def __init__(self, trace: Trace, stop: Stop | None = None) -> None:
        super().__init__(trace, stop)
        self._runtime = trace.runtime
        # Each stream and private pool has two lanes. `_lane_of_kind` is the first, that of its small requests.
        users = [(kind.stream or 0, kind.pool_id) for kind in trace.extents.kinds]
        numbers = {user: number for number, user in enumerate(dict.fromkeys(users))}
        self._lane_of_kind = 2 * np.array([numbers[user] for user in users], np.int64)
        self._kind_of_lane = [region_kind(small, *user) for user in numbers for small in (True, False)]
        self._private = {lane for lane, kind in enumerate(self._kind_of_lane) if kind.private}

    def with_settings(self, settings: Settings) -> CachingRecording:
        """The same job under other settings. They apply from its start, so what it already held is placed anew."""
        other = copy(self)
        other._runtime = replace(self._runtime, settings=settings)
        vars(other).update(program=self.program, _start={})
        return other

    @property
    def inherits_pool(self) -> bool:
        return any(segment.blocks for segment in self._start.values())

    def fidelity(self, advance: Advance) -> Fidelity:
        # The device's size is not on record. But it granted the largest pool, and whatever it refused was larger.
        trace, extents = self.trace, self.trace.extents
        was_refused = ((extents.died <= self.last) & ~np.isin(extents.died, trace.emptied)).any()
        limit = int(trace.pool[: self.last + 1].max()) if was_refused and trace.pool is not None else LARGEST
        return self._compare("growth", limit, self.program[: -1 if self.stop else None], list(self._start), advance)

    def _own_objection(self) -> str | None:
        if not self.trace.extents.complete and self.earlier_bytes > MOST_EARLIER * self.least_bytes:
            return (
                f"The capture starts mid-run, with {format_size(self.earlier_bytes)} already allocated in segments "
                "that a profiler's trace does not show. A memory snapshot can be replayed from any point."
            )
        if not (self.trace.allocations.born[self.recorded] != BEFORE).any():
            return "The trace has no allocations."
        return None

    def _granules_for(self, requested: Ints) -> Ints:
        return granules_for(requested, self.trace.runtime.settings)

    def _size_is_exact(self) -> Mask:
        """A snapshot's events have only the requested sizes."""
        exact: Mask = (self.trace.allocations.died[self.recorded] == NEVER) | (not self.trace.extents.complete)
        return exact

    @cached_property
    def _lanes(self) -> Ints:
        """Of each request. The failed one is taken to be on the stream of the one before it."""
        kind = self.trace.allocations.kind[self.recorded]
        kind = np.append(kind, kind[-1] if len(kind) else 0)[: len(self.granules)]
        lanes: Ints = self._lane_of_kind[kind] + (self.granules > LARGEST_SMALL_REQUEST // GRANULE)
        return lanes

    def _requests(self) -> Ints:
        return np.left_shift(self._lanes, LANE_SHIFT) + self.granules

    def _steps(self) -> tuple[Ints, Ints]:
        """Adds those at which the job emptied its cache."""
        (steps, moments), extents = super()._steps(), self.trace.extents
        released = np.flatnonzero((extents.died <= self.last) & np.isin(extents.died, self.trace.emptied))
        released = released[np.argsort(extents.died[released])]
        lane = self._lanes_of(extents.kind[released])
        step, at = np.where(np.isin(lane, list(self._private)), lane << LANE_SHIFT, 0), extents.died[released]
        is_new = (np.diff(at, prepend=-2) > 1) | (np.diff(step, prepend=-1) != 0)
        return np.append(steps, step[is_new]), np.append(moments, at[is_new])

    def _lanes_of(self, kind: Ints) -> Ints:
        is_large = np.array([each.smallest > 0 for each in self.trace.extents.kinds])
        lanes: Ints = (self._lane_of_kind + is_large)[kind]
        return lanes

    @cached_property
    def _start(self) -> dict[int, Segment]:
        """The segments before the first event, by address. None of them if the earlier blocks do not lie in them."""
        extents, allocations = self.trace.extents, self.trace.allocations
        if not extents.complete:
            return {}
        segments: dict[int, Segment] = {}
        pieces: list[tuple[int, int, int]] = []  # start, end and the segment's address
        held, expanding = extents.alive(BEFORE), dict[int, int]()
        columns = (extents.address[held], extents.size[held], self._lanes_of(extents.kind[held]), extents.joins[held])
        for address, size, lane, expandable in zip(*(column.tolist() for column in columns), strict=True):
            base = expanding.get(lane, address) if expandable else address
            if address - base > _WIDEST_SEGMENT or (lane & 1 and (address - base) % MEDIUM_SEGMENT):
                base = address
            if expandable:
                expanding[lane] = base
            mapped, end = segments.setdefault(base, Segment(lane, expandable, [], [])).mapped, address + size
            if pieces and pieces[-1][1:] == (address, base):
                address = pieces.pop()[0]
                mapped.pop()
            pieces.append((address, end, base))
            mapped.append(((address - base) // GRANULE, (end - base) // GRANULE))

        earlier = self.recorded[allocations.born[self.recorded] == BEFORE]
        address, size = allocations.address[earlier].tolist(), allocations.size[earlier].tolist()
        previous_end = 0
        for start, length, number in sorted(zip(address, size, range(len(earlier)), strict=True)):
            at, end = bisect_right(pieces, (start, NEVER)) - 1, start + max(-(-length // GRANULE), 1) * GRANULE
            if at < 0 or start < previous_end or end > pieces[at][1]:
                return {}
            base, previous_end = pieces[at][2], end
            segments[base].blocks.append(((start - base) // GRANULE, (end - base) // GRANULE, number))
        return segments

    def _run(
        self, mode: Mode, limit: int, slot_for: SlotFor, program: list[int], advance: Advance
    ) -> tuple[bool, SimulatedPool]:
        room = min(limit // GRANULE, LARGEST_POOL)
        pool = CachingPool(
            room, False, self._runtime, slot_for, private=self._private, held=self.unlisted_bytes // GRANULE
        )
        return pool.take_over(list(self._start.values())) and pool.run(program[len(pool.starts) :], advance), pool

    def _with_pool(self, incident: Incident, pool: SimulatedPool) -> Incident:
        assert isinstance(pool, CachingPool)
        snapshot, served = self._snapshot(pool), len(pool.starts)
        slots = (snapshot.address[snapshot.region_starts] // GRANULE) >> OFFSET_BITS
        kinds: tuple[RegionKind, ...] = tuple(self._kind_of_lane[pool.lane_of[slot]] for slot in slots.tolist())
        incident = replace(
            incident,
            stream=self._kind_of_lane[self._lanes[served]].stream if served < len(self._lanes) else None,
            device_free=Amount.exactly(max(pool.limit - pool.held, 0) * GRANULE),
        ).with_snapshot(replace(snapshot, region_kinds=kinds))
        if pool.held <= pool.limit:
            return incident
        in_use, limit = incident.in_use, incident.limit
        assert in_use
        assert limit
        sentence = (
            f"When the capture began, {in_use} was already in use, in segments of {incident.pool} that could not be "
            f"released. That is over the limit of {limit}."
        )
        return replace(incident, stated=Verdict("exhaustion" if in_use.exceeds(limit) else "fragmentation", sentence))
