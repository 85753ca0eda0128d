"""A trace as a program for the allocator, and how well running it gives the trace back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from ..incident import Incident
from ..sizes import Amount
from ..snapshot import FREE, UNNAMED, USED, Ints, Owner, Snapshot
from ..trace import BEFORE, Trace
from .allocator import OFFSET_BITS, ROOMY, UNIT, Pool

Mode = Literal["growth", "preallocated"]
MODES: tuple[Mode, ...] = ("growth", "preallocated")
Advance = Callable[[int], None]
_SAMPLE = 5000  # steps that are enough to tell how the recorded pool grew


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


class Recording:
    def __init__(self, trace: Trace, stop: Stop | None = None) -> None:
        self.trace, self.stop = trace, stop
        self.last = stop.moment if stop else len(trace.in_use) - 1
        allocations = trace.allocations
        self.recorded = np.flatnonzero((allocations.born != BEFORE) & (allocations.born <= self.last))
        born, died = allocations.born[self.recorded], allocations.died[self.recorded]
        self.units = np.maximum(-(-allocations.requested[self.recorded] // UNIT), 1)
        freed = np.flatnonzero(died <= self.last)
        order = np.argsort(np.append(died[freed], born), kind="stable")
        self._steps = np.append(~freed, self.units)[order]
        asked = replace(allocations, size=-(-allocations.requested // UNIT) * UNIT).total_alive(self.last + 1)
        self.least_bytes = int(asked.max())  # with no padding and no holes
        if stop:
            request = -(-stop.request // UNIT)
            self._steps = np.append(self._steps, request)
            self.least_bytes = max(self.least_bytes, int(asked[-1]) + request * UNIT)
        live = allocations.size[self.recorded][(born <= 0) & (died > 0)]
        first_freed = allocations.size[(allocations.born == BEFORE) & (allocations.died == 0)]
        self.earlier_bytes = max(int(trace.in_use[0] - live.sum() + first_freed.sum()), 0)
        self.collects = Incident(trace.allocator).place == "device"

    @cached_property
    def program(self) -> list[int]:
        steps: list[int] = self._steps.tolist()
        return steps

    def fidelity(self, advance: Advance) -> Fidelity:
        mode = max(MODES, key=lambda mode: self._compare(mode, self.program[:_SAMPLE], advance).share)
        return self._compare(mode, self.program[: -1 if self.stop else None], advance)

    def _compare(self, mode: Mode, program: list[int], advance: Advance) -> Fidelity:
        allocations = self.trace.allocations
        address, size = allocations.address[self.recorded], allocations.size[self.recorded]
        bases: list[int] = []

        def slot_for(_: int, allocation: int) -> int:
            """A region starts with the allocation that it was made for."""
            bases.append(int(address[min(allocation, len(address) - 1)]))
            return bases[-1] >> 20 & 0x7FFFFFFF

        pool = Pool(min((self.trace.limit or 0) // UNIT, ROOMY), mode == "preallocated", self.collects, slot_for)
        pool.run(program, advance)
        base_of, offset = dict(zip(pool.slots, bases, strict=True)), (1 << OFFSET_BITS) - 1
        same = sum(
            base_of[start >> OFFSET_BITS] + (start & offset) * UNIT == at and (end - start) * UNIT == length
            for start, end, at, length in zip(pool.starts, pool.ends, address.tolist(), size.tolist(), strict=False)
        )
        return Fidelity(same / max(len(address), 1), mode, np.argsort(np.argsort(pool.slots)).tolist())

    def run(self, mode: Mode, limit: int, region_order: list[int], advance: Advance) -> tuple[bool, Pool]:
        def slot_for(region: int, _: int) -> int:
            return region_order[region] if region < len(region_order) else region

        pool = Pool(min(limit // UNIT, ROOMY), mode == "preallocated", self.collects, slot_for)
        return pool.run(self.program, advance), pool

    def moment_after(self, pool: Pool) -> int:
        """The recorded moment just before the request that this pool refused."""
        served = len(pool.starts)
        return int(self.trace.allocations.born[self.recorded[served]]) - 1 if served < len(self.recorded) else self.last

    def failure(self, pool: Pool) -> Incident:
        allocations, served = self.trace.allocations, len(pool.starts)
        if served < len(self.recorded):
            request, asker = int(self.units[served]) * UNIT, self.trace.owners[allocations.owner[self.recorded[served]]]
        else:
            assert self.stop
            request, asker = self.stop.request, Owner.of_op(self.stop.op or "")
        return Incident(
            allocator=self.trace.allocator,
            op=None if asker.name == UNNAMED.name else asker.name,
            shape=asker.shape,
            request=Amount.exactly(request).rounded_up(UNIT),
            limit=Amount.exactly(pool.limit * UNIT),
        ).with_snapshot(self._snapshot(pool))

    def _snapshot(self, pool: Pool) -> Snapshot:
        allocations = self.trace.allocations
        live = np.flatnonzero(allocations.died[self.recorded[: len(pool.starts)]] > self.moment_after(pool))
        spans = [(pool.starts[n], pool.ends[n]) for n in live.tolist()] + list(pool.hole_at.items())
        start, end = np.array(spans, dtype=np.int64).reshape(-1, 2).T
        order = np.argsort(start)

        def column(of_live: Ints, of_holes: int = 0) -> Ints:
            return np.append(of_live, np.full(len(pool.hole_at), of_holes))[order]

        return Snapshot(
            allocator=self.trace.allocator,
            address=start[order] * UNIT,
            size=(end - start)[order] * UNIT,
            state=column(np.full_like(live, USED), FREE),
            region_starts=np.searchsorted(start[order], sorted(pool.regions)),
            requested=column(allocations.requested[self.recorded[live]]),
            owner=column(allocations.owner[self.recorded[live]]),
            owners=self.trace.owners,
            allocation_count=len(pool.starts),
        )
