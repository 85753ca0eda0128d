"""What the pools of a replay share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..runtime import Runtime

# A simulated address is its region's slot in the high bits, and the offset within the region in these low ones.
OFFSET_BITS = 36
LARGEST_POOL = 1 << (OFFSET_BITS - 1)  # in granules. It stands in for "no limit": 8 TiB at 256 bytes each.
Advance = Callable[[int], None]  # is told how many more steps have been run
# A hole is kept as one integer, its size above its address, so that a sorted list of them is in best-fit order.
SIZE_SHIFT = 68
ADDRESS_MASK = (1 << SIZE_SHIFT) - 1
_STEPS_PER_REPORT = 1000


def in_batches(program: list[int], advance: Advance) -> Iterator[list[int]]:
    for first in range(0, len(program), _STEPS_PER_REPORT):
        steps = program[first : first + _STEPS_PER_REPORT]
        advance(len(steps))
        yield steps


@dataclass
class SimulatedPool(ABC):
    """An allocator's pool during a replay. Addresses and sizes count granules."""

    limit: int
    preallocated: bool
    runtime: Runtime
    slot_for: Callable[[int, int], int]  # places a new region, given its number and that of the allocation it is for
    slots: list[int] = field(default_factory=list)  # of each region, in the order made
    regions: dict[int, int] = field(default_factory=dict)  # size by address
    starts: list[int] = field(default_factory=list)  # of each allocation that was served
    ends: list[int] = field(default_factory=list)
    hole_at: dict[int, int] = field(default_factory=dict)  # end by start

    @abstractmethod
    def run(self, program: list[int], advance: Advance) -> bool:
        """Whether every request was served. A step is a size to allocate, or ~n to free the nth allocation."""

    @abstractmethod
    def ample_limit(self, program: list[int]) -> int:
        """After a run without a limit: a limit so large that it would have changed no decision."""

    @classmethod
    def remarks(cls, runtime: Runtime) -> list[str]:
        """The assumptions of this replay that a user should know."""
        return []
