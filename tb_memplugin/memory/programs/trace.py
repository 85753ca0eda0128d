"""One memory space of a program as a trace, so that every view of a pool works on it."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..arrays import Ints
from ..pool.snapshot import Owner, RegionKind
from ..runtime import Runtime
from ..traces.builder import TraceBuilder
from ..traces.trace import BEFORE, NEVER, Extents, Trace
from .buffers import BufferPlan, Purpose

# The addresses are made up. The allocations of each purpose are laid end to end, as one region.
_REGIONS: dict[Purpose, str] = {
    "argument": "arguments", "constant": "constants", "output": "outputs", "temporary": "temporaries",
}  # fmt: skip


def trace_of(plan: BufferPlan, name: str, space: int) -> Trace:
    apart = 1 << sum(allocation.size for allocation in plan.allocations).bit_length()
    starts = {purpose: apart * number for number, purpose in enumerate(_REGIONS, 1)}
    addresses, sizes = {}, Counter[Purpose]()
    for number, allocation in enumerate(plan.allocations):
        if allocation.space == space:
            addresses[number] = starts[allocation.purpose] + sizes[allocation.purpose]
            sizes[allocation.purpose] += allocation.size
    regions = [purpose for purpose in _REGIONS if sizes[purpose]]
    builder = TraceBuilder(
        allocator=name,
        runtime=Runtime(framework=plan.framework, allocator_kind="compiler"),
        event_count=plan.length,
        extents=Extents(
            address=_column(starts[purpose] for purpose in regions),
            size=_column(sizes[purpose] for purpose in regions),
            born=np.full(len(regions), BEFORE),
            died=np.full(len(regions), NEVER),
            kind=np.arange(len(regions)),
            kinds=(*(RegionKind(_REGIONS[purpose]) for purpose in regions), RegionKind()),
            joins=np.zeros(len(regions), np.bool_),
            complete=True,
        ),
        notes=plan.notes,
    )
    buffers = [buffer for buffer in plan.buffers if buffer.allocation in addresses]
    owners: dict[Owner, int] = {}
    builder.add_allocations(
        address=_column(addresses[buffer.allocation] + buffer.offset for buffer in buffers),
        size=_column(buffer.size for buffer in buffers),
        requested=_column(buffer.data_bytes for buffer in buffers),
        owner=_column(owners.setdefault(buffer.owner, len(owners)) for buffer in buffers),
        born=_column(buffer.born for buffer in buffers),
        died=_column(buffer.died if buffer.died < plan.length else NEVER for buffer in buffers),
    )
    return builder.build(tuple(owners))


def _column(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)
