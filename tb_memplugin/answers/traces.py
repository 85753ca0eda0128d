"""A trace as the `timeline` command lists it: its peak, its owners, and the file that it came from."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..logdir.contents import StoredTrace
from ..memory.allocators.shortage import Cause
from ..memory.pool.owners import Holding
from ..memory.pool.roles import RoleSplit
from ..memory.traces.growth import Growth
from ..memory.traces.step_growth import growth_of_trace, outliving_owners
from ..memory.traces.trace import BEFORE, NEVER
from .joins.arenas import Arena

if TYPE_CHECKING:
    from .incidents import IncidentInfo


@dataclass(frozen=True)
class TraceFailure:
    incident: str
    moment: int
    cause: Cause
    label: str
    request_bytes: int | None


@dataclass(frozen=True)
class TraceInfo:
    id: str
    run: str
    path: str
    host: str | None
    allocator: str
    event_count: int
    allocations: int
    frees: int
    seconds: float | None
    limit_bytes: int | None
    peak_bytes: int
    peak_moment: int
    owners_at_peak: list[Holding]
    roles_at_peak: RoleSplit
    layers_at_peak: list[Holding]
    outliving_owners: list[Holding]
    growth: Growth | None
    failures: list[TraceFailure]
    arenas: list[Arena]
    notes: tuple[str, ...]

    @classmethod
    def of(cls, stored: StoredTrace, failures: list[IncidentInfo], arenas: list[Arena]) -> TraceInfo:
        trace = stored.load()
        at_peak = trace.holdings(trace.peak)
        return cls(
            id=stored.id,
            run=stored.run,
            path=stored.path,
            host=stored.host,
            allocator=stored.allocator,
            event_count=len(trace.in_use),
            allocations=int(np.count_nonzero(trace.allocations.born != BEFORE)),
            frees=int(np.count_nonzero(trace.allocations.died != NEVER)),
            seconds=None if trace.time is None else int(trace.time[-1]) / 1e9,
            limit_bytes=trace.limit,
            peak_bytes=trace.peak_bytes,
            peak_moment=trace.peak,
            owners_at_peak=at_peak.by_name(),
            roles_at_peak=trace.roles_at(trace.peak),
            layers_at_peak=at_peak.by("layer"),
            outliving_owners=outliving_owners(trace),
            growth=growth_of_trace(trace, [f.moment for f in failures if f.moment is not None]),
            failures=[
                TraceFailure(
                    incident=f.id, moment=f.moment, cause=f.cause, label=f.label, request_bytes=f.request_bytes
                )
                for f in failures
                if f.moment is not None
            ],
            arenas=arenas,
            notes=trace.notes,
        )
