"""A device's ring buffer of events as a Trace.

The buffer may start mid-run or have wrapped, so everything is anchored at its end, where the segments are known.
"""

from bisect import bisect_left, insort
from itertools import compress, groupby
from operator import itemgetter
from typing import Any

import numpy as np

from ...memory.allocators.caching_pool import GRANULE, MEDIUM_SEGMENT, SMALL_SEGMENT
from ...memory.arrays import Ints
from ...memory.pool.snapshot import Snapshot, region_kind
from ...memory.sizes import format_size
from ...memory.traces.builder import TraceBuilder, pair_events
from ...memory.traces.trace import BEFORE, NEVER, Extents, Trace
from ..columns import Interner
from .placing import with_places
from .segments import private_pool, segment_kind
from .stacks import BACKWARD_THREAD, FROM_BEFORE, NO_STACK, Stacks

Event = dict[str, Any]
_GROWS, _SHRINKS = ("segment_alloc", "segment_map"), ("segment_free", "segment_unmap")
# A block is reusable from free_completed on. Old releases record a single "free".
_CHANGES = {"alloc": 0, "free_completed": 1, "free": 2}
_BATCH = 2048  # events whose dicts stay in the processor's cache from one column to the next


class History:
    def __init__(self, events: list[Event], stacks: Stacks) -> None:
        self.events, self._stacks, self._actions = events, stacks, Interner(_CHANGES)
        self._timed = bool(events) and "time_us" in events[0]
        batches = (self._columns(events[at : at + _BATCH]) for at in range(0, max(len(events), 1), _BATCH))
        self._action, self._time, self._address, self._size, self._owner = map(
            np.concatenate, zip(*batches, strict=True)
        )
        self._has_stacks = bool(self._owner.any())
        self._owner = self._or_backward(self._owner)

    def _or_backward(self, owner: Ints) -> Ints:
        """On a GPU the backward pass has a thread of its own, and no Python frame leads to it."""
        return np.where((owner == NO_STACK) & self._has_stacks, BACKWARD_THREAD, owner)

    def owners_at(self, moments: Ints) -> Ints:
        return self._stacks.owners_of([self.events[moment].get("frames", ()) for moment in moments.tolist()])

    def activity_at(self, moments: Ints) -> Ints:
        owner = self._or_backward(self.owners_at(moments))
        return self._stacks.activities()[owner]

    def _columns(self, events: list[Event]) -> tuple[Ints, ...]:
        """Action and time of every event, address and size of each change, and the owner of each allocation."""
        action = self._actions.numbers(list(map(itemgetter("action"), events)))
        changes = list(compress(events, (action < len(_CHANGES)).tolist()))
        frames = [event.get("frames", ()) for event in compress(events, (action == _CHANGES["alloc"]).tolist())]
        times = _numbers(events if self._timed else [], "time_us")
        return action, times, _numbers(changes, "addr"), _numbers(changes, "size"), self._stacks.owners_of(frames)

    def where(self, *actions: str) -> Ints:
        return np.flatnonzero(np.array([action in actions for action in self._actions], np.bool_)[self._action])

    def trace(self, final: Snapshot, segments: list[Event], step_ends: list[int], wrapped: bool) -> Trace | None:
        """None when the buffer holds no allocation, free or failure."""
        if not len(self.where(*_CHANGES, "free_requested", "oom")):
            return None
        microseconds = np.maximum.accumulate(self._time) if self._timed else None
        builder = TraceBuilder(
            allocator=final.allocator,
            runtime=final.runtime,
            event_count=len(self.events),
            time=None if microseconds is None else microseconds * 1000,
            start_time=None if microseconds is None else int(microseconds[0]) / 1e6,
            extents=self._extents(segments),
            emptied=self._emptied(),
            notes=["The ring buffer wrapped, so the oldest events are gone."] if wrapped else [],
        )
        if earlier := self._add_allocations(builder, final, microseconds, step_ends):
            builder.notes.append(f"The capture starts mid-run: {format_size(earlier)} was already allocated.")
        builder.notes.append(
            "Events record requested sizes, so a block freed before the end may be up to 1 MiB larger than shown."
        )
        return with_places(builder.build(final.owners))

    def _add_allocations(self, builder: TraceBuilder, final: Snapshot, times: Ints | None, step_ends: list[int]) -> int:
        """Returns the bytes that were allocated before the capture."""
        event_of_change = self.where(*_CHANGES)
        change, born, died = pair_events(self._address, self._action[event_of_change] == _CHANGES["alloc"])
        recorded, freed = born != BEFORE, died != NEVER
        born[recorded], died[freed] = event_of_change[born[recorded]], event_of_change[died[freed]]
        address, requested = self._address[change], self._size[change]
        size = np.maximum(-(-requested // GRANULE), 1) * GRANULE
        owner = np.full_like(born, FROM_BEFORE)
        owner[recorded] = self._owner
        step = np.zeros_like(born)
        if times is not None and step_ends:
            step[recorded] = np.searchsorted(step_ends, times[born[recorded]]) + 1

        # The blocks that are live at the end have their exact sizes in the final snapshot.
        final_blocks, never_freed = np.flatnonzero(final.used), np.flatnonzero(~freed)
        _, in_trace, in_final = np.intersect1d(address[never_freed], final.address[final_blocks], return_indices=True)
        size[never_freed[in_trace]] = final.size[final_blocks[in_final]]

        # A final block with no event dates from before the capture. But recording may have stopped before the
        # snapshot was taken, so one at an address that the trace used must be from after it.
        older = np.delete(final_blocks, in_final)
        older = older[~_overlaps(final.address[older], final.size[older], address, size)]
        older_owner = np.zeros_like(older) if final.owner is None else final.owner[older]
        builder.add_allocations(
            address=final.address[older],
            size=final.size[older],
            owner=np.where(older_owner == NO_STACK, FROM_BEFORE, older_owner),
            requested=(final.size - final.padding)[older],
        )
        builder.add_allocations(
            address=address, size=size, owner=owner, born=born, died=died, requested=requested, step=step
        )
        return int(final.size[older].sum() + size[~recorded].sum())

    def _emptied(self) -> tuple[int, ...]:
        """A release that a request forced has the stack of that request. The others are the job's `empty_cache`."""
        allocations, releases, emptied = self.where("alloc"), self.where(*_SHRINKS), list[int]()
        following = np.searchsorted(allocations, releases)
        for number, group in groupby(zip(following.tolist(), releases.tolist(), strict=True), itemgetter(0)):
            moments = [moment for _, moment in group]
            stack = self.events[allocations[number]].get("frames") if number < len(allocations) else None
            if not (stack and all(self.events[moment].get("frames") == stack for moment in moments)):
                emptied += moments
        failed = self.where("oom")  # A request that failed is not among the allocations, so its releases count too.
        in_vain = np.isin(following, np.searchsorted(allocations, failed))
        return tuple(sorted({*emptied, *releases[in_vain].tolist()}))

    def _extents(self, segments: list[Event]) -> Extents:
        """Walks back from the final segments. An expandable one grows and shrinks in pieces."""
        kinds = Interner()
        # start, end, died, kind, joins
        held: list[tuple[int, ...]] = sorted(
            (s["address"], s["address"] + s["total_size"], NEVER, kinds[segment_kind(s)], s.get("is_expandable", False))
            for s in segments
        )
        rows = []
        for moment in self.where(*_GROWS, *_SHRINKS)[::-1].tolist():
            event = self.events[moment]
            start, end = event["addr"], event["addr"] + event["size"]
            if event["action"] in _SHRINKS:
                expandable = event["action"] == "segment_unmap"
                # Small segments are 2 MiB. Large expandable ones are mapped in pages of 20 MiB.
                small = event["size"] % MEDIUM_SEGMENT != 0 if expandable else event["size"] == SMALL_SEGMENT
                released = region_kind(small, event.get("stream", 0), private_pool(event.get("pool_id")))
                insort(held, (start, end, moment, kinds[released], expandable))
                continue
            first = max(bisect_left(held, (start,)) - 1, 0)
            past, rest = bisect_left(held, (end,)), []
            for low, high, *tail in held[first:past]:
                if high > start:
                    rows.append((max(low, start), min(high, end), moment, *tail))
                rest += [(a, b, *tail) for a, b in ((low, min(high, start)), (max(low, end), high)) if a < b]
            held[first:past] = rest
        rows += [(low, high, BEFORE, *tail) for low, high, *tail in held]
        start, end, born, died, kind, joins = np.array(rows, dtype=np.int64).reshape(-1, 6).T.copy()
        kinds[region_kind(False, 0)]  # An empty pool still needs one kind to look up.
        return Extents(
            address=start,
            size=end - start,
            born=born,
            died=died,
            kind=kind,
            kinds=tuple(kinds),
            joins=joins != 0,
            complete=True,
        )


def _numbers(events: list[Event], key: str) -> Ints:
    return np.fromiter(map(itemgetter(key), events), np.int64, len(events))


def _overlaps(address: Ints, size: Ints, other_address: Ints, other_size: Ints) -> Any:
    order = np.argsort(other_address)
    reach = np.append(0, np.maximum.accumulate((other_address + other_size)[order]))
    return reach[np.searchsorted(other_address[order], address + size)] > address
