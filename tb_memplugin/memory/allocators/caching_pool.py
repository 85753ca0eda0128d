"""PyTorch's caching allocator during a replay.

Free blocks are kept in lanes, and serve only their own: each stream and private pool has one lane for small requests
and one for large ones. A lane grows by whole segments or, with `expandable_segments`, by mapping pages into one range
of addresses. When the device refuses, the allocator gives back what is wholly free and asks again.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..runtime import Runtime, Settings
from ..sizes import MIB
from .simulated import ADDRESS_MASK, LARGEST_POOL, OFFSET_BITS, SIZE_SHIFT, Advance, SimulatedPool, in_batches

GRANULE = 512
LARGEST_SMALL_REQUEST = MIB  # Such requests have segments of their own.
SMALL_SEGMENT, MEDIUM_SEGMENT = 2 * MIB, 20 * MIB  # They are also the pages of a small and a large expandable segment.
SMALLEST_LARGE_REQUEST = 10 * MIB  # From here on, a segment is the request, rounded up.
MOST_PADDING = MIB  # A larger surplus is split off a block.

# A request's step has its lane above its size. Odd lanes are those of large requests. A step without a size empties
# its lane's cache, and the step 0 that of every lane outside the private pools.
LANE_SHIFT = 40
_SIZE_MASK = (1 << LANE_SHIFT) - 1
_PAGES = (SMALL_SEGMENT // GRANULE, MEDIUM_SEGMENT // GRANULE)
_UNBOUNDED = 1 << LANE_SHIFT


def granules_for(requested: Ints, settings: Settings) -> Ints:
    """`roundup_power2_divisions` rounds up to one of a few even steps between two powers of two."""
    unit: Ints | int = GRANULE
    if settings.rounding_divisions:
        power = np.frexp(np.maximum(requested, 1))[1].astype(np.int64) - 1
        divisions = np.take(settings.rounding_divisions, power - 20, mode="clip")  # The first entry is for 1 MiB.
        applies = (divisions > 1) & (requested > GRANULE * divisions)
        unit = np.where(applies, (1 << power) // np.maximum(divisions, 1), GRANULE)
    granules: Ints = np.maximum(-(-requested // unit) * unit // GRANULE, 1)
    return granules


class Segment(NamedTuple):
    """One that a pool starts with. Its ranges count granules from its own start."""

    lane: int
    expandable: bool
    mapped: list[tuple[int, int]]  # in address order. Only an expandable one has gaps.
    blocks: list[tuple[int, int, int]]  # start, end and number of each allocation in it, in address order


@dataclass
class CachingPool(SimulatedPool):
    private: Container[int] = ()  # lanes that keep their segments: a CUDA graph relies on their addresses
    held: int = 0  # what the device has given
    lane_of: dict[int, int] = field(default_factory=dict)  # by slot
    _most_held: int = 0
    _holes: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))  # by lane
    _holes_around: dict[int, list[int]] = field(default_factory=dict)  # the same lists, by slot
    _hole_before: dict[int, int] = field(default_factory=dict)  # start by end
    _gap_at: dict[int, int] = field(default_factory=dict)  # unmapped ranges of expandable segments: end by start
    _gap_before: dict[int, int] = field(default_factory=dict)
    _expandable_slots: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        settings = self.runtime.settings
        self._expands = settings.expandable_segments == "on"
        self._oversize = (settings.max_split_size or 0) // GRANULE or _UNBOUNDED
        self._oversize_slack = (settings.max_non_split_rounding or MEDIUM_SEGMENT) // GRANULE

    def take_over(self, segments: list[Segment]) -> bool:
        """Starts from these segments, whose blocks are the first allocations. Whether the limit allows them."""
        count = sum(len(segment.blocks) for segment in segments)
        self.starts, self.ends = [0] * count, [0] * count
        for lane, expandable, mapped, blocks in segments:
            base = self._reserve(lane, expandable)
            if not expandable:
                self.regions[base] = mapped[0][1]
            for low, high in mapped:
                self._claim(high - low)
                if expandable:
                    self._cut_gap(max(at for at in self._gap_at if at <= base + low), base + low, base + high)
                for start, end, number in blocks[bisect_left(blocks, (low,)) : bisect_left(blocks, (high,))]:
                    self._add_hole(base + low, base + start)
                    self.starts[number], self.ends[number], low = base + start, base + end, end
                self._add_hole(base + low, base + high)
        if self.held > self.limit:
            self._empty()
        return self.held <= self.limit

    def run(self, program: list[int], advance: Advance) -> bool:
        # This loop is nearly all of a prediction's time, so its steps are written out rather than called.
        holes_of, holes_around, gap_at = self._holes, self._holes_around, self._gap_at
        hole_at, hole_before, starts, ends, shift = self.hole_at, self._hole_before, self.starts, self.ends, SIZE_SHIFT
        oversize, never_split = self._oversize, _UNBOUNDED if self._expands else self._oversize
        oversize_hole, most_padding = oversize << shift, 0 if self._expands else MOST_PADDING // GRANULE
        for steps in in_batches(program, advance):
            for step in steps:
                if step < 0:
                    # Free the block, and join it with the holes on both sides.
                    start, end = starts[~step], ends[~step]
                    holes = holes_around[start >> OFFSET_BITS]
                    if end in hole_at:
                        after, end = end, hole_at.pop(end)
                        del holes[bisect_left(holes, (end - after) << shift | after)]
                    if start in hole_before:
                        before, start = start, hole_before.pop(start)
                        del holes[bisect_left(holes, (before - start) << shift | start)]
                    hole_at[start], hole_before[end] = end, start
                    insort(holes, (end - start) << shift | start)
                elif size := step & _SIZE_MASK:
                    # Take the lane's smallest hole that is large enough, or else more from the device.
                    lane = step >> LANE_SHIFT
                    holes = holes_of[lane]
                    best = bisect_left(holes, size << shift)
                    if gap_at and best + 1 < len(holes) and hole_at[holes[best] & ADDRESS_MASK] in gap_at:
                        best = self._best_fit_counting_gaps(holes, best)
                    if best == len(holes) or (holes[best] >= oversize_hole and self._would_waste(holes[best], size)):
                        if (hole := self._grow(lane, size)) is None:
                            return False
                        best = bisect_left(holes, hole)
                    start = holes.pop(best) & ADDRESS_MASK
                    end, hole_end = start + size, hole_at.pop(start)
                    surplus = hole_end - end
                    if (surplus > most_padding and size < never_split) if lane & 1 else surplus:
                        hole_at[end], hole_before[hole_end] = hole_end, end
                        insort(holes, surplus << shift | end)
                    else:
                        end = hole_end
                        del hole_before[end]
                    starts.append(start)
                    ends.append(end)
                else:
                    self._empty([step >> LANE_SHIFT] if step else None)
        return True

    def ample_limit(self, program: list[int]) -> int:
        return self._most_held

    @classmethod
    def remarks(cls, runtime: Runtime) -> list[str]:
        return [
            "The limit is that of PyTorch's pool. CUDA's own memory comes on top: its context and libraries take some "
            "hundreds of MiB, and more with NCCL."
        ]

    def _would_waste(self, oversize_hole: int, size: int) -> bool:
        """A block of `max_split_size_mb` or more is kept for a request that nearly fills it."""
        return size < self._oversize or oversize_hole >> SIZE_SHIFT >= size + self._oversize_slack

    def _best_fit_counting_gaps(self, holes: list[int], best: int) -> int:
        """A hole counts as large as it could be mapped, so the next ones are preferred while they count as smaller."""
        chosen, least = best, _UNBOUNDED
        for index in range(best, len(holes)):
            start = holes[index] & ADDRESS_MASK
            end = self.hole_at[start]
            if (reach := self._gap_at.get(end, end) - start) >= least:
                break
            chosen, least = index, reach
            if end not in self._gap_at:
                break
        return chosen

    def _grow(self, lane: int, size: int) -> int | None:
        """The hole that was made for the request, unless the device refuses even after the cache was given back."""
        ask = self._map_pages if self._expands else self._add_segment
        hole = ask(lane, size)
        if hole is None and self._release_oversize(lane, size):
            hole = ask(lane, size)
        if hole is None and lane not in self.private:  # Nothing may be released while a graph is captured.
            self._empty()
            hole = ask(lane, size)
        return hole

    def _add_segment(self, lane: int, size: int) -> int | None:
        is_medium = lane & 1 and size < SMALLEST_LARGE_REQUEST // GRANULE
        size = _rounded_up(size, _PAGES[is_medium])
        if self.held + size > self.limit:
            return None
        self._claim(size)
        start = self._reserve(lane, expandable=False)
        self.regions[start] = size
        return self._add_hole(start, start + size)

    def _map_pages(self, lane: int, size: int) -> int | None:
        """At the lane's lowest stretch of holes and gaps that is long enough."""
        page = _PAGES[lane & 1]
        for gap in sorted(at for at in self._gap_at if self.lane_of[at >> OFFSET_BITS] == lane):
            start = end = self._hole_before.get(gap, gap)
            missing = []
            while end < start + size and (end in self.hole_at or end in self._gap_at):
                if end in self._gap_at:
                    missing.append((end, min(self._gap_at[end], end + _rounded_up(start + size - end, page))))
                end = self.hole_at.get(end) or self._gap_at[end]
            if end >= start + size:
                break
        else:
            start = self._reserve(lane, expandable=True)
            missing = [(start, start + _rounded_up(size, page))]
        if self.held + sum(high - low for low, high in missing) > self.limit:
            return None
        for low, high in missing:
            self._claim(high - low)
            self._cut_gap(low, low, high)
            if high in self.hole_at:
                high = self._remove_hole(high)
            if low in self._hole_before:
                self._remove_hole(low := self._hole_before[low])
            self._add_hole(low, high)
        return (self.hole_at[start] - start) << SIZE_SHIFT | start

    def _release_oversize(self, lane: int, size: int) -> bool:
        """The smallest oversize segment that covers the request, or else the largest ones until they do."""
        wanted, holes = max(size, self._oversize), self._holes[lane]
        oversize = holes[bisect_left(holes, self._oversize << SIZE_SHIFT) :]
        whole = [hole for hole in oversize if self.regions.get(hole & ADDRESS_MASK) == hole >> SIZE_SHIFT]
        for hole in whole[bisect_left(whole, wanted << SIZE_SHIFT) :][:1] or whole[::-1]:
            self._release(hole & ADDRESS_MASK)
            if (wanted := wanted - (hole >> SIZE_SHIFT)) <= 0:
                return True
        return False

    def _empty(self, lanes: Iterable[int] | None = None) -> None:
        for lane in lanes or [lane for lane in self._holes if lane not in self.private]:
            page = _PAGES[lane & 1]
            # No segment is smaller than a small page.
            for hole in self._holes[lane][bisect_left(self._holes[lane], _PAGES[0] << SIZE_SHIFT) :]:
                start = hole & ADDRESS_MASK
                if start >> OFFSET_BITS in self._expandable_slots:
                    self._unmap_pages(start, page)
                elif self.regions.get(start) == hole >> SIZE_SHIFT:
                    self._release(start)

    def _release(self, segment: int) -> None:
        self._remove_hole(segment)
        self.held -= self.regions.pop(segment)
        del self.lane_of[segment >> OFFSET_BITS]

    def _unmap_pages(self, hole: int, page: int) -> None:
        base, end = hole >> OFFSET_BITS << OFFSET_BITS, self.hole_at[hole]
        low, high = base + _rounded_up(hole - base, page), end - (end - base) % page
        if low < high:
            self._remove_hole(hole)
            self._add_hole(hole, low)
            self._add_hole(high, end)
            self.held -= high - low
            low, high = self._gap_before.pop(low, low), self._gap_at.pop(high, high)
            self._gap_at[low], self._gap_before[high] = high, low

    def _reserve(self, lane: int, expandable: bool) -> int:
        """The first address of a new segment."""
        slot = self.slot_for(len(self.slots), len(self.starts))
        while slot in self.lane_of:
            slot += 1
        self.slots.append(slot)
        self.lane_of[slot], self._holes_around[slot], start = lane, self._holes[lane], slot << OFFSET_BITS
        if expandable:
            self._expandable_slots.add(slot)
            self._gap_at[start], self._gap_before[start + LARGEST_POOL] = start + LARGEST_POOL, start
        return start

    def _claim(self, size: int) -> None:
        self.held += size
        self._most_held = max(self._most_held, self.held)

    def _cut_gap(self, gap: int, low: int, high: int) -> None:
        gap_end = self._gap_at.pop(gap)
        del self._gap_before[gap_end]
        for start, end in ((gap, low), (high, gap_end)):
            if start < end:
                self._gap_at[start], self._gap_before[end] = end, start

    def _add_hole(self, start: int, end: int) -> int:
        hole = (end - start) << SIZE_SHIFT | start
        if start < end:
            self.hole_at[start], self._hole_before[end] = end, start
            insort(self._holes_around[start >> OFFSET_BITS], hole)
        return hole

    def _remove_hole(self, start: int) -> int:
        """Returns its end."""
        end, holes = self.hole_at.pop(start), self._holes_around[start >> OFFSET_BITS]
        del self._hole_before[end], holes[bisect_left(holes, (end - start) << SIZE_SHIFT | start)]
        return end


def _rounded_up(size: int, unit: int) -> int:
    return -(-size // unit) * unit
