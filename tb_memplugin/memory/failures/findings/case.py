"""What a rule looks at."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...allocators import bfc
from ...allocators.shortage import Verdict
from ...allocators.verdict import NEARLY_FULL
from ...pool.fit import Blockers
from ...pool.owners import Holding, Holdings
from ...pool.roles import RoleSplit
from ...runtime import Runtime
from ...sizes import MIB, Amount
from ...traces.growth import Growth
from ..advice import advise
from ..advice.general import LIMIT, Remedy
from ..incident import Incident

# What CUDA, its libraries and a desktop usually take beside the pool: the larger of these
USUAL_OVERHEAD, USUAL_OVERHEAD_SHARE = 1536 * MIB, 0.1


@dataclass(frozen=True, kw_only=True)
class Case:
    incident: Incident
    verdict: Verdict
    growth: Growth | None
    blockers: Blockers | None
    holdings: Holdings | None
    roles: RoleSplit | None
    is_in_first_forward_pass: bool  # so that the job's later layers, gradients and updates have never been seen

    @cached_property
    def owners(self) -> list[Holding] | None:
        return self.holdings.by_name() if self.holdings else None

    @property
    def activations_by_layer(self) -> list[Holding]:
        """By source line, where the layers are not known."""
        activations = (self.holdings or Holdings([])).of_role("activations")
        return activations.by("layer" if "layer" in activations.ways_to_group() else "line")

    def advise(self, *remedies: Remedy) -> str:
        return " ".join(filter(None, (advise(remedy, self.runtime) for remedy in remedies)))

    def with_limit(self, fix: str) -> str:
        room = self._room_for_a_batch
        return fix.replace(LIMIT, f"{room.value // MIB}MiB") if room and room.value >= MIB else fix

    @property
    def _room_for_a_batch(self) -> Amount | None:
        """The limit to search under. The driver has part of a device, and a program shares RAM with its process."""
        incident, kind = self.incident, self.runtime.allocator_kind
        if kind == "system" and incident.program and incident.limit and incident.in_use:
            return incident.limit - incident.in_use
        return incident.obtainable if kind == "caching" else incident.limit

    @cached_property
    def runtime(self) -> Runtime:
        """One region of the whole limit is a preallocated pool, whether or not the input names that setting."""
        runtime, limit = self.incident.runtime, self.incident.limit
        if limit and len(self.region_sizes) == 1 and self.region_sizes[0] >= 0.99 * limit.value:
            return replace(runtime, settings=replace(runtime.settings, growth=False))
        return runtime

    @cached_property
    def region_sizes(self) -> list[int]:
        """Empty without a whole chunk list."""
        snapshot = self.incident.snapshot
        return np.diff(snapshot.region_offsets).tolist() if snapshot and not snapshot.partial else []

    @property
    def blames_the_pools_contents(self) -> bool:
        """False where the request would have failed whatever the pool held."""
        return self.verdict.cause != "over_limit" and (self.verdict.cause != "could_not_grow" or self.nearly_full)

    @cached_property
    def unusual_outside(self) -> Amount | None:
        """What is held outside the pool, if that is more than a device's usual overhead."""
        outside, limit, pool = self.incident.held_outside, self.incident.limit, self.incident.pool
        if not (outside and limit and pool):
            return None
        usual = min(max(USUAL_OVERHEAD, USUAL_OVERHEAD_SHARE * limit.value), pool.value)
        return outside if outside.value > usual else None

    @property
    def room(self) -> Amount | None:
        """What this job can hope to fill: the limit, less the device's usual overhead where that is known."""
        return self.incident.limit if self.unusual_outside else self.incident.obtainable

    @property
    def nearly_full(self) -> bool:
        need, room = self.incident.need, self.room
        return bool(need and room and need.value >= NEARLY_FULL * room.value and self.verdict.cause != "over_limit")

    @cached_property
    def avoidable_padding(self) -> int:
        """Rounding up to the granule is padding that no setting removes."""
        snapshot = self.incident.snapshot
        return int((snapshot.padding // snapshot.granule).sum()) * snapshot.granule if snapshot else 0

    @property
    def leak(self) -> Growth | None:
        """Growth that is large enough to have cost this request its room."""
        growth, request = self.growth, self.incident.request
        return growth if growth and request and growth.gained_bytes >= request.value else None

    @cached_property
    def was_refused_a_region(self) -> bool:
        limit = self.incident.limit
        if not limit or self.runtime.allocator_kind != "bfc" or self.verdict.cause != "fragmentation":
            return False
        return bfc.was_refused_a_region(self.region_sizes, limit.value, self.runtime.settings.growth)
