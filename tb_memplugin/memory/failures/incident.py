"""What is known about one failed request. None always means that the input does not say."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ..allocators.shortage import Shortage
from ..allocators.table import rules_of
from ..host.usage import HostUsage
from ..pool.figures import Census, census
from ..pool.snapshot import Snapshot
from ..programs.contents import ProgramContents
from ..runtime import Runtime
from ..sizes import Amount

# What the job was doing, where the log shows it and it changes the advice
Activity = Literal[
    "input_pipeline", "data_loader", "model_step", "input_copy", "graph_capture", "fork", "mapping_tensors", "kv_cache"
]


@dataclass(frozen=True)
class Buffer:
    """An entry of XLA's list of a program's largest buffers."""

    bytes: int
    shape: str | None
    op: str | None
    source: str | None
    padding_bytes: int | None = None  # A TPU pads a tensor's last dimensions to whole tiles.


@dataclass(frozen=True, kw_only=True)
class Program:
    """A function that XLA compiled. It asks for all of its temporary tensors in one request."""

    name: str | None = None
    need: Amount | None = None  # the compiler's own figure for its peak
    budget: Amount | None = None  # what the compiler tried to get that down to
    arguments: Amount | None = None
    tile_padding: Amount | None = None
    contents: ProgramContents | None = None  # from a dump or a profile that holds the program
    on_chip: bool = False  # whether it ran out of a TPU core's small scratch memory, and not of the main memory


@dataclass(frozen=True)
class OtherRequest:
    """What another thread was refused in the same crash."""

    op: str | None
    bytes: int | None


@dataclass(frozen=True, eq=False, kw_only=True)
class Incident(Shortage):
    runtime: Runtime = field(default_factory=Runtime)
    allocator: str | None = None  # its name, such as GPU_0_bfc or cuda:0
    op: str | None = None
    shape: str | None = None
    time: float | None = None  # seconds since the epoch
    time_is_utc: bool = True  # False when `time` was read from a local clock as if it were UTC
    stream: int | None = None
    preallocation_helps: bool | None = None  # from replaying a profile of the job
    bar: str | None = None  # the allocator's own 100-cell picture of the pool
    chunks: Snapshot | Callable[[], Snapshot] | None = None  # the pool, or what loads it
    census: Census | None = None
    buffers: tuple[Buffer, ...] = ()
    program: Program | None = None
    activity: Activity | None = None
    victim: str | None = None  # the process that was killed, such as "python (25315)"
    host: HostUsage | None = None  # the RAM of the job's processes up to then
    other_requests: tuple[OtherRequest, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def utc_time(self) -> float | None:
        return self.time if self.time_is_utc else None

    @property
    def snapshot(self) -> Snapshot | None:
        return self.chunks() if callable(self.chunks) else self.chunks

    @property
    def footprint(self) -> int:
        return self.chunks.footprint if isinstance(self.chunks, Snapshot) else 0

    def with_runtime(self, more: Runtime) -> Incident:
        """Fills in what is not yet known about what ran."""
        return replace(self, runtime=self.runtime.completed_by(more))

    def noting(self, note: str) -> Incident:
        return replace(self, notes=(*self.notes, note))

    def with_snapshot(self, snapshot: Snapshot) -> Incident:
        """Takes exact figures from a whole snapshot of the moment of failure."""
        usable = snapshot.free
        if self.request:
            usable = usable & snapshot.serving(self.request.value, self.stream)
        return replace(
            self,
            runtime=self.runtime.completed_by(snapshot.runtime),
            chunks=snapshot,
            census=census(snapshot),
            pool=Amount.exactly(int(snapshot.size.sum())),
            in_use=Amount.exactly(int(snapshot.size[snapshot.used].sum())),
            largest_free=Amount.exactly(int(snapshot.size[usable].max(initial=0))),
        )

    def supplied(self, limit: int | None, request: int | None) -> Incident:
        """Fills in figures from the user. What the input itself states is never overruled."""
        given = {
            "limit": Amount.exactly(limit) if limit else None,
            "request": Amount.exactly(request).rounded_up(rules_of(self.runtime).granule) if request else None,
        }
        result = self
        for name, amount in given.items():
            stated: Amount | None = getattr(self, name)
            if amount is None or amount == stated:
                continue
            if stated is None or stated.overlaps(amount):
                changes: dict[str, Any] = {name: amount}
                result = replace(result, **changes).noting(f"The {name} of {amount} is the one you gave.")
            else:
                result = result.noting(f"The input states a {name} of {stated}, so your {amount} was not used.")
        return result


def is_unproved_kill(incident: Incident) -> bool:
    stated = incident.stated
    return incident.runtime.allocator_kind == "killer" and stated is not None and stated.cause == "unknown"
