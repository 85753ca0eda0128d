"""The BFC allocator's rules, in units of its 256-byte granule."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Callable
from dataclasses import dataclass, field

UNIT = 256
FIRST_REGION = (2 << 20) // UNIT
MOST_PADDING = (128 << 20) // UNIT
OFFSET_BITS = 36  # An address is its region's slot, and then the offset in it.
ROOMY = 1 << OFFSET_BITS - 1  # 8 TiB
_SIZE_SHIFT = 68  # A hole is its size and then its address in one integer, which sorts in best-fit order.
_ADDRESS = (1 << _SIZE_SHIFT) - 1
_STRIDE = 1000


@dataclass
class Pool:
    limit: int
    preallocated: bool
    collects: bool  # whether wholly free regions are given back to make room for a larger one
    slot_for: Callable[[int, int], int]  # of a new region, by its number and the allocation that needs it
    regions: dict[int, int] = field(default_factory=dict)  # size by address
    slots: list[int] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)  # of each allocation that was served
    ends: list[int] = field(default_factory=list)
    hole_at: dict[int, int] = field(default_factory=dict)  # end by start
    _hole_before: dict[int, int] = field(default_factory=dict)  # start by end
    _holes: list[int] = field(default_factory=list)
    _next_region: int = FIRST_REGION

    def run(self, program: list[int], advance: Callable[[int], None]) -> bool:
        """Whether every request was served. A step is a size to allocate, or ~n to free the nth allocation.

        This loop is nearly all of a prediction's time, so it makes no calls of our own.
        """
        holes, hole_at, hole_before = self._holes, self.hole_at, self._hole_before
        starts, ends, shift = self.starts, self.ends, _SIZE_SHIFT
        for first in range(0, len(program), _STRIDE):
            steps = program[first : first + _STRIDE]
            advance(len(steps))
            for step in steps:
                if step > 0:
                    best = bisect_left(holes, step << shift)
                    if best == len(holes):
                        if not self._grow(step):
                            return False
                        best = -1
                    start = holes.pop(best) & _ADDRESS
                    end, hole_end = start + step, hole_at.pop(start)
                    rest = hole_end - end
                    if rest >= step or rest >= MOST_PADDING:
                        hole_at[end], hole_before[hole_end] = hole_end, end
                        insort(holes, rest << shift | end)
                    else:
                        end = hole_end
                        del hole_before[end]
                    starts.append(start)
                    ends.append(end)
                else:
                    start, end = starts[~step], ends[~step]
                    if end in hole_at:
                        after, end = end, hole_at.pop(end)
                        del holes[bisect_left(holes, end - after << shift | after)]
                    if start in hole_before:
                        before, start = start, hole_before.pop(start)
                        del holes[bisect_left(holes, before - start << shift | start)]
                    hole_at[start], hole_before[end] = end, start
                    insort(holes, end - start << shift | start)
        return True

    def _grow(self, request: int) -> bool:
        room = self.limit - sum(self.regions.values())
        if request > room:
            idle = [a for a, size in self.regions.items() if self.collects and self.hole_at.get(a) == a + size]
            room += sum(self.regions[start] for start in idle)
            if request > room:
                return False
            for start in idle:
                self._holes.remove(self.regions.pop(start) << _SIZE_SHIFT | start)
                del self._hole_before[self.hole_at.pop(start)]
        wanted = self.limit if self.preallocated else self._next_region
        while wanted < request:
            wanted *= 2
        self._next_region = 2 * wanted if wanted == self._next_region else wanted
        slot = self.slot_for(len(self.slots), len(self.starts))
        while slot in self.slots:
            slot += 1
        self.slots.append(slot)
        start, size = slot << OFFSET_BITS, min(wanted, room)
        self.regions[start], self.hole_at[start], self._hole_before[start + size] = size, start + size, start
        self._holes.append(size << _SIZE_SHIFT | start)  # No other hole could take the request, so it sorts last.
        return True
