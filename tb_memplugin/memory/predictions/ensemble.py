"""One job in its recorded order and in the others that it could run in, ready to be tried under any limit."""

from functools import cached_property

from ..allocators.simulated import Advance
from ..traces.trace import Trace
from .orders import least_with_waiting, other_orders
from .recording import Fidelity, Mode, Recording, Stop
from .search import step_for
from .table import recording_of

# Holes and padding are what the order changes. Orders that were not recorded may waste this much more.
_MORE_WASTE = 0.5
# Of the need. Real reruns differ from a replay by up to this: those of eager code, and those of a graph.
UNSEEN, _UNSEEN_IN_GRAPH = 0.015, 0.04
_SPARE = 0.03  # of the limit


class Ensemble:
    def __init__(self, trace: Trace, fidelity: Fidelity, advance: Advance, stop: Stop | None = None) -> None:
        self.recorded = recording_of(trace, stop)
        self._trace, self._fidelity, self._advance = trace, fidelity, advance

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

    def fits_with_spare(self, mode: Mode, limit: int) -> bool:
        """The orders are only a sample, so a sure yes needs them to fit in a little less too."""
        return self.fits_in_every_order(mode, int((1 - _SPARE) * limit)) and self.fits_in_every_order(mode, limit)

    @cached_property
    def heap_holes(self) -> int:
        return self._fidelity.heap.holes(self._trace) if self._fidelity.heap else 0

    def margin(self, need: int) -> int:
        """What to add to the need of the recorded order, for what no replay shows."""
        if self._trace.runtime.allocator_kind == "caching":
            return 0
        if not self.others:
            return int(UNSEEN * need)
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
        region_order = self._fidelity.region_order
        return recording.least_bytes <= limit and recording.run(mode, limit, region_order, self._advance)[0]
