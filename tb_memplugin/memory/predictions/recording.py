"""A trace as a list of requests for a simulated pool, and a refused request as an incident."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from ..allocators.simulated import LARGEST_POOL, OFFSET_BITS, Advance, SimulatedPool
from ..allocators.system import SystemPool
from ..allocators.table import rules_of
from ..arrays import Ints, Mask
from ..failures.incident import Incident
from ..pool.snapshot import FREE, UNNAMED, USED, Owner, Snapshot
from ..sizes import Amount
from ..traces.trace import BEFORE, Trace
from .heap import Heap

Mode = Literal["growth", "preallocated"]
MODES: tuple[Mode, ...] = ("growth", "preallocated")
SlotFor = Callable[[int, int], int]
MOST_EARLIER = 0.001  # of the need may be from before the capture, at unknown places: a few constants change nothing
_LARGEST_NEED = LARGEST_POOL * 256 // 4  # in bytes. It leaves a simulated pool room for its holes.


@dataclass(frozen=True)
class Stop:
    """The request that the recorded job failed on, after this moment."""

    moment: int
    request: int
    op: str | None = None


@dataclass(frozen=True)
class Fidelity:
    share: float  # of the recorded allocations that the replay gives the same place and size
    mode: Mode
    region_order: list[int]  # The system chose it, and it decides between equal holes.
    heap: Heap | None = None  # for tensors in RAM, whose places are not replayed


class Recording:
    """Its `program` has one step per event: a size in granules to allocate, or ~n to free the nth allocation.

    This is all that an allocator without a pool needs. One that places its allocations has a subclass.
    """

    modes: tuple[Mode, ...] = ("growth",)
    replays_earlier = True  # whether the program begins with the allocations from before the capture

    def __init__(self, trace: Trace, stop: Stop | None = None) -> None:
        self.trace, self.stop, self.rules = trace, stop, rules_of(trace.runtime)
        self.last = stop.moment if stop else len(trace.in_use) - 1
        allocations, granule = trace.allocations, self.rules.granule
        granules = self._granules_for(allocations.requested)
        made = np.flatnonzero((allocations.born <= self.last) & (self.replays_earlier | (allocations.born != BEFORE)))
        self.recorded = made[np.argsort(allocations.born[made], kind="stable")]  # the program's allocations
        self.granules = np.maximum(granules[self.recorded], 1)  # of each request, and then of the failed one

        # What is in use beyond the listed allocations has no events, so it is held throughout.
        ends = (0, len(trace.in_use) - 1)
        unlisted = min(int(trace.in_use[at] - allocations.size[allocations.alive_at(at)].sum()) for at in ends)
        self.unlisted_bytes = max(unlisted, 0)
        self.earlier_bytes = self.unlisted_bytes + int(allocations.size[allocations.born == BEFORE].sum())
        asked_for = self.unlisted_bytes + replace(allocations, size=granules * granule).total_alive(self.last + 1)
        self.least_bytes = int(asked_for.max())  # what it needs with no padding and no holes
        if stop:
            self.granules = np.append(self.granules, np.maximum(self._granules_for(np.array([stop.request])), 1))
            self.least_bytes = max(self.least_bytes, int(asked_for[-1] + self.granules[-1] * granule))

    @cached_property
    def program(self) -> list[int]:
        steps, moments = self._steps()
        in_time: list[int] = steps[np.argsort(moments, kind="stable")].tolist()
        return in_time

    @cached_property
    def objection(self) -> str | None:
        """Why it cannot be replayed at all."""
        if self.rules.simulated_pool is None:
            return "Only the BFC allocator, and PyTorch's caching and CPU allocators, can be replayed."
        if self.least_bytes > _LARGEST_NEED:
            return "The trace asks for more than any machine has."
        return self._own_objection() or (None if len(self.granules) else "The trace has no allocations.")

    @property
    def inherits_pool(self) -> bool:
        """Whether it starts from the recorded pool. Under a smaller limit the job might have got there more tidily."""
        return False

    def fidelity(self, advance: Advance) -> Fidelity:
        return Fidelity(share=1, mode="growth", region_order=[], heap=Heap.of(self.trace))

    def run(self, mode: Mode, limit: int, region_order: list[int], advance: Advance) -> tuple[bool, SimulatedPool]:
        def slot_for(region: int, _: int) -> int:
            return region_order[region] if region < len(region_order) else region

        return self._run(mode, limit, slot_for, self.program, advance)

    def moment_after(self, pool: SimulatedPool) -> int:
        """The recorded moment just before the request that this pool refused."""
        return max(self._moment_before_request(len(pool.starts)), 0)

    def failure(self, pool: SimulatedPool) -> Incident:
        """The request that this pool refused, with the pool as it then was."""
        served, granule = len(pool.starts), self.rules.granule
        if served < len(self.recorded):
            asker = self.trace.owners[self.trace.allocations.owner[self.recorded[served]]]
        else:
            asker = Owner.of_op((self.stop and self.stop.op) or "")
        incident = Incident(
            allocator=self.trace.allocator,
            op=None if asker.name == UNNAMED.name else asker.name,
            shape=asker.shape,
            request=Amount.exactly(int(self.granules[served]) * granule) if served < len(self.granules) else None,
            limit=Amount.exactly(pool.limit * granule),
        )
        return self._with_pool(incident, pool)

    def _granules_for(self, requested: Ints) -> Ints:
        return -(-requested // self.rules.granule)

    def _own_objection(self) -> str | None:
        return None

    def _steps(self) -> tuple[Ints, Ints]:
        """The steps and their moments: first the frees, and then the requests."""
        born, died = self.trace.allocations.born[self.recorded], self.trace.allocations.died[self.recorded]
        freed = np.flatnonzero(died <= self.last)
        failed_at = np.full(len(self.granules) - len(born), self.last + 1)
        return np.append(~freed, self._requests()), np.concatenate((died[freed], born, failed_at))

    def _requests(self) -> Ints:
        return self.granules

    def _run(
        self, mode: Mode, limit: int, slot_for: SlotFor, program: list[int], advance: Advance
    ) -> tuple[bool, SimulatedPool]:
        pool = SystemPool(limit, False, self.trace.runtime, slot_for, held=self.unlisted_bytes)
        return pool.run(program, advance), pool

    def _compare(self, mode: Mode, limit: int, program: list[int], bases: list[int], advance: Advance) -> Fidelity:
        """Counts the allocations that land where they really did. `bases` are those of the regions held at first."""
        allocations, granule, bases = self.trace.allocations, self.rules.granule, list(bases)
        real_address, real_size = allocations.address[self.recorded], allocations.size[self.recorded]

        def slot_for(region: int, allocation: int) -> int:
            """A region starts with the allocation that it was made for. Slots keep the order of the real addresses."""
            if region == len(bases):
                bases.append(int(real_address[min(allocation, len(real_address) - 1)]))
            return (bases[region] >> 20) & 0x7FFFFFFF

        _, pool = self._run(mode, limit, slot_for, program, advance)
        base_of = dict(zip(pool.slots, bases, strict=True))  # A slot that is used again is at the same address.
        offset_mask, served = (1 << OFFSET_BITS) - 1, len(pool.starts)
        address = [base_of[start >> OFFSET_BITS] + (start & offset_mask) * granule for start in pool.starts]
        size = np.array([end - start for start, end in zip(pool.starts, pool.ends, strict=True)], np.int64) * granule
        same = (real_address[:served] == address) & ((real_size[:served] == size) | ~self._size_is_exact()[:served])
        counted = allocations.born[self.recorded] != BEFORE
        share = int((same & counted[:served]).sum()) / max(int(counted.sum()), 1)
        return Fidelity(share, mode, region_order=np.argsort(np.argsort(pool.slots, kind="stable")).tolist())

    def _size_is_exact(self) -> Mask:
        return np.ones(len(self.recorded), np.bool_)

    def _moment_before_request(self, number: int) -> int:
        if number < len(self.recorded):
            return max(int(self.trace.allocations.born[self.recorded[number]]) - 1, BEFORE)
        return self.last

    def _with_pool(self, incident: Incident, pool: SimulatedPool) -> Incident:
        return incident.with_snapshot(self._snapshot(pool))

    def _snapshot(self, pool: SimulatedPool) -> Snapshot:
        allocations, granule, served = self.trace.allocations, self.rules.granule, len(pool.starts)
        moment = self._moment_before_request(served)
        live = np.flatnonzero(allocations.died[self.recorded[:served]] > moment)
        spans = [(pool.starts[n], pool.ends[n]) for n in live.tolist()] + list(pool.hole_at.items())
        start, end = np.array(spans, dtype=np.int64).reshape(-1, 2).T
        order = np.argsort(start)
        start, end = start[order], end[order]

        def column(of_live: Ints, of_holes: int = 0) -> Ints:
            return np.append(of_live, np.full(len(pool.hole_at), of_holes))[order]

        return Snapshot(
            allocator=self.trace.allocator,
            runtime=self.trace.runtime,
            address=start * granule,
            size=(end - start) * granule,
            state=column(np.full_like(live, USED), FREE),
            region_starts=np.flatnonzero(start != np.append(-1, end[:-1])),  # Simulated regions never touch.
            requested=column(allocations.requested[self.recorded[live]]),
            owner=column(self.trace.owners_at(self.recorded[live], moment)),
            owners=self.trace.owners,
            allocation_count=served,
        )
