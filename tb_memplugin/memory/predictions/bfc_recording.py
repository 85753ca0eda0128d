"""A profile of the BFC allocator. It shows no regions, so its replay must begin with the empty pool."""

import numpy as np

from ..allocators.bfc import BfcPool
from ..allocators.simulated import LARGEST_POOL, Advance, SimulatedPool
from ..sizes import format_size
from .recording import MODES, MOST_EARLIER, Fidelity, Mode, Recording, SlotFor

_SAMPLE_STEPS = 5000  # steps that are enough to tell how the recorded pool grew


class BfcRecording(Recording):
    modes = MODES
    replays_earlier = False

    def fidelity(self, advance: Advance) -> Fidelity:
        limit, program = self.trace.limit or 0, self.program[: -1 if self.stop else None]
        mode = max(MODES, key=lambda mode: self._compare(mode, limit, program[:_SAMPLE_STEPS], [], advance).share)
        return self._compare(mode, limit, program, [], advance)

    def _own_objection(self) -> str | None:
        if self.earlier_bytes > MOST_EARLIER * self.least_bytes:
            return (
                f"The capture starts mid-run, with {format_size(self.earlier_bytes)} already allocated. "
                "Record from the start of the process, before the model is built."
            )
        if not (self.trace.limit and len(self.recorded)):
            return "The trace has no allocations under a known limit."
        if self._fills_downwards():
            return (
                "The pool is filled from its upper end, as by XLA's two-ended allocator. That is not replayed: a "
                "profile does not say which end a request was for, nor how it was aligned."
            )
        return None

    def _fills_downwards(self) -> bool:
        """Whether the used addresses mostly extend downwards. In a plain pool they extend upwards."""
        rows = np.sort(self.recorded)
        start = self.trace.allocations.address[rows]
        end = start + self.trace.allocations.size[rows]
        below = np.count_nonzero(end[1:] == np.minimum.accumulate(start)[:-1])
        above = np.count_nonzero(start[1:] == np.maximum.accumulate(end)[:-1])
        runtime = self.trace.runtime
        return bool(below > above) and runtime.place == "device" and runtime.framework != "tensorflow"

    def _run(
        self, mode: Mode, limit: int, slot_for: SlotFor, program: list[int], advance: Advance
    ) -> tuple[bool, SimulatedPool]:
        room = min(limit // self.rules.granule, LARGEST_POOL)
        pool = BfcPool(room, mode == "preallocated", self.trace.runtime, slot_for)
        return pool.run(program, advance), pool
