"""An incident explained: the verdict, the findings, and the figures that they rest on."""

from dataclasses import dataclass

from ..allocators.shortage import Cause
from ..host.usage import HostUsage
from ..pool.fit import Blockers, cheapest_release
from ..pool.owners import Holding, Holdings
from ..pool.roles import RoleSplit, roles_in
from ..runtime import Framework, Place, Vendor
from ..sizes import format_beside, value_of
from ..traces.growth import Growth
from .findings.case import Case
from .findings.finding import Finding
from .findings.ranking import find
from .incident import Buffer, Incident, OtherRequest
from .portions import Portion, portions_of
from .verdict import if_pool_was_at_limit, judge


@dataclass(frozen=True)
class Explanation:
    allocator: str | None
    framework: Framework | None
    vendor: Vendor | None
    place: Place | None
    op: str | None
    program: str | None  # the name of the compiled program that asked
    shape: str | None
    time: float | None
    time_is_utc: bool
    cause: Cause
    label: str  # the first finding in two or three words. Unlike `cause`, it follows the fix.
    headline: str
    verdict: str
    if_preallocated: str | None
    preallocation_helps: bool | None
    request_bytes: int | None
    limit_bytes: int | None
    pool_bytes: int | None
    in_use_bytes: int | None
    largest_free_bytes: int | None
    device_free_bytes: int | None
    need_share: float | None
    portions: list[Portion]
    rounded: dict[str, tuple[int, int]]  # the interval of each figure that is not exact
    findings: list[Finding]
    blockers: Blockers | None
    owners: list[Holding] | None
    roles: RoleSplit | None
    layers: list[Holding] | None
    buffers: tuple[Buffer, ...]
    host: HostUsage | None
    other_requests: tuple[OtherRequest, ...]
    notes: tuple[str, ...]

    def known_figures(self) -> dict[str, int]:
        """By the names that a reader sees, with the unknown ones left out."""
        figures = {
            "Request": self.request_bytes,
            "Limit": self.limit_bytes,
            "Pool": self.pool_bytes,
            "In use": self.in_use_bytes,
            "Largest hole": self.largest_free_bytes,
            "Free on the device": self.device_free_bytes,
        }
        held = {
            part.name: part.bytes for part in self.portions if part.kind in ("private", "other_processes", "outside")
        }
        return {name: size for name, size in figures.items() if size is not None} | held

    def figure_texts(self) -> dict[str, str]:
        """The known figures as text, with exact bytes for those that differ and would read alike."""
        figures, intervals = self.known_figures(), self.rounded.values()
        exact = {size for size in figures.values() if not any(low <= size <= high for low, high in intervals)}
        return {name: format_beside(size, *(exact if size in exact else ())) for name, size in figures.items()}


def explain(incident: Incident, growth: Growth | None = None, is_in_first_forward_pass: bool = False) -> Explanation:
    verdict, snapshot = judge(incident), incident.snapshot
    blockers = holdings = roles = None
    if snapshot:
        holdings, roles = Holdings.in_snapshot(snapshot), roles_in(snapshot)
        if verdict.cause == "fragmentation" and incident.request and not snapshot.partial:
            blockers = cheapest_release(snapshot, incident.request.value, incident.stream)
    case = Case(
        incident=incident,
        verdict=verdict,
        growth=growth,
        blockers=blockers,
        holdings=holdings,
        roles=roles,
        is_in_first_forward_pass=is_in_first_forward_pass,
    )
    findings = find(case)
    supposed = if_pool_was_at_limit(incident) if verdict.cause == "unknown" else None
    amounts = {
        name: getattr(incident, name) for name in ("request", "limit", "pool", "in_use", "largest_free", "device_free")
    }
    return Explanation(
        allocator=incident.allocator,
        framework=incident.runtime.framework,
        vendor=incident.runtime.vendor,
        place=incident.runtime.place,
        op=incident.op,
        program=incident.program.name if incident.program else None,
        shape=incident.shape,
        time=incident.time,
        time_is_utc=incident.time_is_utc,
        cause=verdict.cause,
        label=findings[0].label,
        headline=findings[0].title,
        verdict=verdict.sentence,
        if_preallocated=(
            "If the pool was at its limit, as it is when preallocated, the cause is "
            f"{supposed.cause.replace('_', ' ')}. {supposed.sentence}"
            if supposed
            else None
        ),
        preallocation_helps=incident.preallocation_helps,
        request_bytes=value_of(incident.request),
        limit_bytes=value_of(incident.limit),
        pool_bytes=value_of(incident.pool),
        in_use_bytes=value_of(incident.in_use),
        largest_free_bytes=value_of(incident.largest_free),
        device_free_bytes=value_of(incident.device_free),
        need_share=incident.need_share,
        portions=portions_of(incident),
        rounded={f"{name}_bytes": (a.low, a.high) for name, a in amounts.items() if a and not a.exact},
        findings=findings,
        blockers=blockers,
        owners=case.owners,
        roles=roles,
        layers=holdings.by("layer") if holdings and "layer" in holdings.ways_to_group() else None,
        buffers=incident.buffers,
        host=incident.host,
        other_requests=incident.other_requests,
        notes=incident.notes,
    )
