"""One job in its recorded order and in the others that it could run in, ready to be tried under any limit."""

from dataclasses import replace
from functools import cached_property

from ..allocators.simulated import Advance
from ..sizes import MIB
from ..traces.steps import step_starts
from ..traces.trace import Trace
from .orders import least_with_waiting, other_orders
from .recording import Mode, Recording, Stop
from .search import step_for
from .table import recording_of

# Holes and padding are what the order changes. Orders that were not recorded may waste this much more.
_MORE_WASTE = 0.5
# Of the need. Real reruns differ from a replay by up to this: those of eager code, and those of a graph.
_UNSEEN, _UNSEEN_IN_GRAPH = 0.015, 0.04
# malloc maps a larger block by itself. Smaller ones share a heap. In real jobs its holes were 0.17 to 0.87 of them.
_LARGEST_IN_HEAP, _HEAP_HOLES = 32 * MIB, 0.9
# The holes grow over the first steps, and differ from run to run. These are the most that real jobs came to add.
_SETTLING_STEPS, _MORE_AFTER_FEW_STEPS, _MORE_AFTER_STEPS = 8, 0.25, 0.11


class Ensemble:
    def __init__(self, trace: Trace, region_order: list[int], advance: Advance, stop: Stop | None = None) -> None:
        self.recorded = recording_of(trace, stop)
        self._trace, self._region_order, self._advance = trace, region_order, advance

    @cached_property
    def others(self) -> list[Recording]:
        """Empty for a job that failed, since only a lower bound is given for it."""
        return [] if self.recorded.stop else list(map(recording_of, other_orders(self._trace)))

    def fits_as_recorded(self, mode: Mode, limit: int) -> bool:
        return self._fits(self.recorded, mode, limit)

    def fits_in_every_order(self, mode: Mode, limit: int) -> bool:
        if self.recorded.least_bytes + self.heap_holes > limit:
            return False
        return self.fits_as_recorded(mode, limit) and all(self._fits(each, mode, limit) for each in self.others)

    @cached_property
    def _in_heap(self) -> int:
        """The most that lies in malloc's heap at once, where the framework has no pool of its own."""
        allocations = self._trace.allocations
        if self._trace.runtime.allocator_kind != "system":
            return 0
        in_heap = replace(allocations, size=allocations.requested * (allocations.requested < _LARGEST_IN_HEAP))
        return int(in_heap.total_alive(len(self._trace.in_use)).max())

    @property
    def heap_holes(self) -> int:
        """The most that malloc is taken to waste."""
        return int(_HEAP_HOLES * self._in_heap)

    def later_holes(self) -> float | None:
        """For tensors in RAM: by what share a long run may take more than one that is as short as the recording."""
        trace = self._trace
        if trace.runtime.allocator_kind != "system":
            return None
        more = _MORE_AFTER_STEPS if len(step_starts(trace)) >= _SETTLING_STEPS else _MORE_AFTER_FEW_STEPS
        return _UNSEEN + more * self._in_heap / max(trace.peak_bytes, 1)

    def margin(self, need: int) -> int:
        """What to add to the need of the recorded order, for what no replay shows."""
        if self._trace.runtime.allocator_kind == "caching":
            return 0
        if not self.others:
            return int(_UNSEEN * need)
        return int(max(_MORE_WASTE * (need - self.recorded.least_bytes), _UNSEEN_IN_GRAPH * need))

    def no_order_fits_below(self, need: int) -> int:
        """Given the smallest limit of the recorded order, the one below which no order can fit."""
        least = min(each.least_bytes for each in (self.recorded, *self.others))
        if self._trace.parallel:
            return min(least, least_with_waiting(self._trace))
        if self.others or self.recorded.inherits_pool:
            return least
        return max(need - max(self.margin(need), step_for(least)), least)

    def _fits(self, recording: Recording, mode: Mode, limit: int) -> bool:
        return recording.least_bytes <= limit and recording.run(mode, limit, self._region_order, self._advance)[0]
