"""The BFC ("best fit with coalescing") allocator of TensorFlow and JAX.

It claims regions from the device up to a limit, serves a request from the smallest hole that can take it, and joins a
freed chunk with its free neighbours. It never moves a chunk, and a chunk never spans two regions.
"""

import math
from bisect import bisect_left, insort
from dataclasses import dataclass, field

from ..runtime import Runtime
from ..sizes import MIB
from .rules import Rules
from .shortage import Shortage, Verdict
from .simulated import ADDRESS_MASK, OFFSET_BITS, SIZE_SHIFT, Advance, SimulatedPool, in_batches
from .verdict import by_totals, fragmented, hole_was_large_enough, lacks_figures, too_close

GRANULE = 256
# A request that does not fit waits this long for other threads' frees. Each attempt meanwhile writes a dump.
RETRY_SECONDS = 10
_RETRY_TOLERANCE = 0.5  # how far logged times and file names can be from that
SHORTEST_RETRY, LONGEST_RETRY = RETRY_SECONDS - _RETRY_TOLERANCE, RETRY_SECONDS + _RETRY_TOLERANCE


def judge(shortage: Shortage) -> Verdict:
    if verdict := by_totals(shortage):
        return verdict
    request, limit, pool, in_use = shortage.request, shortage.limit, shortage.pool, shortage.in_use
    if not (request and limit and pool):
        return lacks_figures(shortage)
    if verdict := hole_was_large_enough(shortage):
        return verdict
    limit_stopped_growth = (pool + request).exceeds(limit)
    if limit_stopped_growth is None:
        return too_close(shortage)
    if not limit_stopped_growth:
        return Verdict(
            "could_not_grow",
            f"The limit of {limit.beside(pool)} left the {pool.beside(limit)} pool {limit - pool} to grow, "
            f"but the system refused the {request} that the request needed.",
        )
    if in_use is None:
        return lacks_figures(shortage)
    if (in_use + request).exceeds(limit) is None:
        return too_close(shortage)
    return fragmented(
        shortage,
        spare=f"{limit - in_use} of the limit was not in use",
        room=limit - pool,
        why_no_growth="the pool could grow by only {}",
    )


def was_refused_a_region(region_sizes: list[int], limit: int, growth: bool | None) -> bool:
    """Whether the regions show that the device gave less than the allocator asked for.

    Preallocating, it asks for the whole limit, and for 10% less at each refusal. Growing, it asks for powers of two.
    """
    if growth or not region_sizes or max(region_sizes) > 0.95 * limit:
        return False
    largest = max(region_sizes)
    refusals = math.log(largest / limit, 0.9)
    is_stepped_down = abs(refusals - round(refusals)) < 0.002
    return growth is False or (largest.bit_count() > 1 and (len(region_sizes) == 1 or is_stepped_down))


_FIRST_REGION = 2 * MIB // GRANULE
_MOST_PADDING = 128 * MIB // GRANULE  # A larger surplus is always split off.


@dataclass
class BfcPool(SimulatedPool):
    _hole_before: dict[int, int] = field(default_factory=dict)  # start by end
    _holes: list[int] = field(default_factory=list)
    _next_region: int = _FIRST_REGION

    def run(self, program: list[int], advance: Advance) -> bool:
        # This loop is nearly all of a prediction's time, so its steps are written out rather than called.
        holes, hole_at, hole_before = self._holes, self.hole_at, self._hole_before
        starts, ends, shift = self.starts, self.ends, SIZE_SHIFT
        for steps in in_batches(program, advance):
            for step in steps:
                if step > 0:
                    # Take the smallest hole that is large enough, or else a new region.
                    best = bisect_left(holes, step << shift)
                    if best == len(holes):
                        if not self._grow(step):
                            return False
                        best = -1
                    start = holes.pop(best) & ADDRESS_MASK
                    end, hole_end = start + step, hole_at.pop(start)
                    # Split off the surplus if it is large. Otherwise it becomes the chunk's padding.
                    surplus = hole_end - end
                    if surplus >= step or surplus >= _MOST_PADDING:
                        hole_at[end], hole_before[hole_end] = hole_end, end
                        insort(holes, surplus << shift | end)
                    else:
                        end = hole_end
                        del hole_before[end]
                    starts.append(start)
                    ends.append(end)
                else:
                    # Free the chunk, and join it with the holes on both sides.
                    start, end = starts[~step], ends[~step]
                    if end in hole_at:
                        after, end = end, hole_at.pop(end)
                        del holes[bisect_left(holes, (end - after) << shift | after)]
                    if start in hole_before:
                        before, start = start, hole_before.pop(start)
                        del holes[bisect_left(holes, (before - start) << shift | start)]
                    hole_at[start], hole_before[end] = end, start
                    insort(holes, (end - start) << shift | start)
        return True

    def ample_limit(self, program: list[int]) -> int:
        if not self.preallocated:
            return max(sum(self.regions.values()), _FIRST_REGION)
        # The hole at the pool's end must be too large to be the best fit, or to be taken whole as padding.
        touched = max(self.ends) - min(self.regions)
        return touched + max(touched, min(max(program), _MOST_PADDING))

    @classmethod
    def remarks(cls, runtime: Runtime) -> list[str]:
        if _gives_regions_back(runtime):
            return ["With growth, wholly free regions are given back, as TensorFlow does on a GPU."]
        if runtime.place == "device" and runtime.framework is None:
            return [
                "The profile does not show its framework, so free regions are kept, as in JAX. TensorFlow gives them "
                "back, and may need less with growth."
            ]
        return []

    def _grow(self, request: int) -> bool:
        if request > self._room() and not self._give_back_regions_for(request):
            return False
        # Regions double in size, or jump to the power of two that holds the request.
        wanted = self.limit if self.preallocated else self._next_region
        while wanted < request:
            wanted *= 2
        self._next_region = 2 * wanted if wanted == self._next_region else wanted
        self._add_region(min(wanted, self._room()))
        return True

    def _room(self) -> int:
        return self.limit - sum(self.regions.values())

    def _give_back_regions_for(self, request: int) -> bool:
        """Releases the wholly free regions, but only if that makes room for the request."""
        free = [start for start, size in self.regions.items() if self.hole_at.get(start) == start + size]
        if not _gives_regions_back(self.runtime) or request > self._room() + sum(self.regions[at] for at in free):
            return False
        for start in free:
            self._holes.remove(self.regions.pop(start) << SIZE_SHIFT | start)
            del self._hole_before[self.hole_at.pop(start)]
        return True

    def _add_region(self, size: int) -> None:
        slot = self.slot_for(len(self.slots), len(self.starts))
        while slot in self.slots:
            slot += 1
        self.slots.append(slot)
        start = slot << OFFSET_BITS
        self.regions[start], self.hole_at[start], self._hole_before[start + size] = size, start + size, start
        self._holes.append(size << SIZE_SHIFT | start)  # No other hole could take the request, so it sorts last.


def _gives_regions_back(runtime: Runtime) -> bool:
    return runtime.place == "device" and runtime.framework == "tensorflow"


RULES = Rules(granule=GRANULE, judge=judge, may_preallocate=True, simulated_pool=BfcPool)
