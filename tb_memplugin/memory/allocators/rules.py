"""What the module of an allocator provides."""

from collections.abc import Callable
from dataclasses import dataclass

from .shortage import Shortage, Verdict
from .simulated import SimulatedPool


@dataclass(frozen=True, kw_only=True)
class Rules:
    granule: int  # requests round up to a multiple of this
    judge: Callable[[Shortage], Verdict]
    may_preallocate: bool = False  # whether its pool can be the whole limit from the start
    simulated_pool: type[SimulatedPool] | None = None  # None where it cannot be replayed
