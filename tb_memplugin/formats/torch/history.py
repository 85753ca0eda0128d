"""A device's ring buffer of events as a Trace.

The buffer may start mid-run or have wrapped, so everything is anchored at its end, where the segments are known.
"""

from __future__ import annotations

from bisect import bisect_left, insort
from itertools import compress
from operator import itemgetter
from typing import Any

import numpy as np

from ...memory.sizes import MIB, format_size
from ...memory.snapshot import BEFORE_CAPTURE, Ints, Snapshot
from ...memory.trace import BEFORE, NEVER, Allocations, Extents, Trace, pair_events
from ..columns import Interner
from .segments import GRANULE, region_kind, segment_kind
from .stacks import Stacks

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
        times = np.maximum.accumulate(self._time) if self._timed else None
        allocations = self._allocations(final, times, step_ends)
        extents = self._extents(segments)
        in_use = allocations.total_alive(len(self.events))
        notes = ["The ring buffer wrapped, so the oldest events are gone."] if wrapped else []
        if earlier := int(allocations.size[allocations.born == BEFORE].sum()):
            notes.append(f"The capture starts mid-run: {format_size(earlier)} was already allocated.")
        notes.append(
            "Events record requested sizes, so a block freed before the end may be up to 1 MiB larger than shown."
        )
        return Trace(
            allocator=final.allocator,
            in_use=in_use,
            time=None if times is None else (times - times[0]) * 1000,
            start_time=None if times is None else int(times[0]) / 1e6,
            allocations=allocations,
            owners=tuple(self._stacks.owners),
            extents=extents,
            pool=extents.total_alive(len(self.events)),
            rules="caching",
            granule=GRANULE,
            notes=tuple(notes),
        )

    def _allocations(self, final: Snapshot, times: Ints | None, step_ends: list[int]) -> Allocations:
        at = self.where(*_CHANGES)
        source, born, died = pair_events(self._address, self._action[at] == _CHANGES["alloc"])
        recorded, freed = born != BEFORE, died != NEVER
        born[recorded], died[freed] = at[born[recorded]], at[died[freed]]
        address, requested = self._address[source], self._size[source]
        size = np.maximum(-(-requested // GRANULE), 1) * GRANULE
        before_capture = self._stacks.owners[BEFORE_CAPTURE]
        owner = np.full_like(born, before_capture)
        owner[recorded] = self._owner

        # Blocks that are live at the end have exact sizes, and those with no event date from before the capture.
        used = np.flatnonzero(final.used)
        kept = np.flatnonzero(~freed)
        _, in_trace, in_final = np.intersect1d(address[kept], final.address[used], return_indices=True)
        size[kept[in_trace]] = final.size[used[in_final]]
        older = np.delete(used, in_final)
        # Recording may have stopped before the snapshot. A block at an address that the trace used is then newer.
        older = older[~_overlaps(final.address[older], final.size[older], address, size)]
        older_owner = np.zeros_like(older) if final.owner is None else final.owner[older]
        step = np.zeros_like(born)
        if times is not None and step_ends:
            step[recorded] = np.searchsorted(step_ends, times[born[recorded]]) + 1
        return Allocations(
            address=np.append(final.address[older], address),
            size=np.append(final.size[older], size),
            born=np.append(np.full_like(older, BEFORE), born),
            died=np.append(np.full_like(older, NEVER), died),
            requested=np.append((final.size - final.padding)[older], requested),
            owner=np.append(np.where(older_owner == 0, before_capture, older_owner), owner),
            step=np.append(np.zeros_like(older), step),
        )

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
                small = event["size"] % (20 * MIB) != 0 if expandable else event["size"] == 2 * MIB
                insort(held, (start, end, moment, kinds[region_kind(small, event.get("stream", 0))], expandable))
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
        return Extents(start, end - start, born, died, kind, tuple(kinds), joins != 0, complete=True)


def _numbers(events: list[Event], key: str) -> Ints:
    return np.fromiter(map(itemgetter(key), events), np.int64, len(events))


def _overlaps(address: Ints, size: Ints, other_address: Ints, other_size: Ints) -> Any:
    order = np.argsort(other_address)
    reach = np.append(0, np.maximum.accumulate((other_address + other_size)[order]))
    return reach[np.searchsorted(other_address[order], address + size)] > address
