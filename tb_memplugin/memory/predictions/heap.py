"""malloc's holes, for tensors in RAM.

malloc maps a large block by itself, but smaller ones share a heap. Its holes depend on every other allocation of the
process, so they cannot be replayed. In real jobs they were 0.3 to 3 times the tensors among them. The recorded
addresses show how far this job spreads its own.
"""

from dataclasses import dataclass, replace

import numpy as np

from ..sizes import MIB
from ..traces.trace import Trace

_LARGEST_IN_HEAP = 32 * MIB
# A long run took up to 1.05 times what a recording's addresses covered. The heap grows most in its first steps.
_FIRST_STEPS, _SPREAD_AFTER_FIRST, _SPREAD_WITHIN_FIRST = 3, 1.2, 2
# What a long run may take beyond the worst of a few short ones, as a share of the tensors in the heap
_SETTLING_STEPS, _MORE_WHEN_SETTLED, _MORE_BEFORE = 8, 0.15, 0.3
_USUAL_SPREAD = 2  # A heap that is spread wider goes on growing for longer.


@dataclass(frozen=True)
class Heap:
    spread: float  # the most RAM that a byte of a tensor in the heap is taken to cost
    growth: float  # the share that a long run may add to what one as short as the recording took

    @classmethod
    def of(cls, recorded: Trace) -> Heap | None:
        """None where the framework has a pool of its own."""
        if recorded.runtime.allocator_kind != "system":
            return None
        steps = int(recorded.allocations.step.max(initial=0)) - 1
        seen = max(_covered(recorded) / max(_in_heap(recorded), 1), 1)
        return cls(
            spread=seen * (_SPREAD_AFTER_FIRST if steps >= _FIRST_STEPS else _SPREAD_WITHIN_FIRST),
            growth=(_MORE_WHEN_SETTLED if steps >= _SETTLING_STEPS else _MORE_BEFORE) * max(seen / _USUAL_SPREAD, 1),
        )

    def holes(self, trace: Trace) -> int:
        """For the same job at any batch."""
        return int((self.spread - 1) * _in_heap(trace))

    def later_holes(self, trace: Trace) -> float:
        """`growth`, as a share of the whole peak."""
        return self.growth * _in_heap(trace) / max(trace.peak_bytes, 1)


def _in_heap(trace: Trace) -> int:
    """The most at once."""
    allocations = trace.allocations
    in_heap = replace(allocations, size=allocations.requested * (allocations.requested < _LARGEST_IN_HEAP))
    return int(in_heap.total_alive(len(trace.in_use)).max())


def _covered(trace: Trace) -> int:
    """The addresses that a tensor in the heap has ever had."""
    allocations = trace.allocations
    rows = np.flatnonzero(allocations.requested < _LARGEST_IN_HEAP)
    rows = rows[np.argsort(allocations.address[rows])]
    start = allocations.address[rows]
    reach = np.maximum.accumulate(start + allocations.requested[rows])
    return int((reach - np.maximum(start, np.append(0, reach[:-1]))).sum())
