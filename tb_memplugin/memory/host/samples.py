"""What is sampled."""

from bisect import bisect
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..runtime import Supervisor

# The first two end in a kill. The rlimits, which hold for each process, and /dev/shm end in an error.
LimitKind = Literal["machine", "cgroup", "address_space", "data", "shared_memory"]
KILLING: tuple[LimitKind, ...] = ("machine", "cgroup")
RLIMITS: tuple[LimitKind, ...] = ("address_space", "data")
LIMIT_NAMES: dict[LimitKind, str] = {
    "machine": "the machine's memory",
    "cgroup": "the cgroup's limit",
    "address_space": "the limit on a process's address space (ulimit -v)",
    "data": "the limit on a process's data (ulimit -d)",
    "shared_memory": "/dev/shm",
}


class Limit(NamedTuple):
    used: int  # by all that counts against it, which can be more than the job
    size: int

    @property
    def room(self) -> int:
        return self.size - self.used

    @property
    def share(self) -> float:
        return self.used / max(self.size, 1)


class Process(NamedTuple):
    pid: int  # negative for what is no one process: shared memory, and the sum of those too many to list
    name: str
    is_worker: bool  # whether it was forked. Pages that it still shares count for the process that it came from.
    bytes: int


@dataclass(frozen=True, kw_only=True)
class HostSample:
    time: float  # seconds since the epoch
    processes: list[Process]
    limits: dict[LimitKind, Limit]
    oom_kills: int | None  # the kernel's count, for the job's cgroup or else the machine

    @property
    def total(self) -> int:
        return sum(process.bytes for process in self.processes)

    @property
    def counted(self) -> int:
        """What the job holds, or what counts against an rlimit if that is more."""
        return max(self.total, *(self.limits[kind].used for kind in RLIMITS if kind in self.limits), 0)

    @property
    def killing_limit(self) -> Limit | None:
        kind = self.tightest(*KILLING)
        return self.limits[kind] if kind else None

    def tightest(self, *kinds: LimitKind) -> LimitKind | None:
        known = [kind for kind in kinds if kind in self.limits]
        return min(known, key=lambda kind: self.limits[kind].room, default=None)


class Sighting(NamedTuple):
    """When the job printed an error about RAM. Its log has no times."""

    time: float
    request: int | None


@dataclass(frozen=True, kw_only=True)
class HostRecord:
    """One job's samples, in order."""

    samples: list[HostSample] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    supervisor: Supervisor | None = None  # who set the cgroup's limit
    exit_code: int | None = None  # minus the signal, if one ended it
    peak: int | None = None  # as `most_counted`, with what rose and fell between two samples
    broke_off: bool = False  # whether the sampler was ended too, before it could tell how the job ended

    @property
    def most_counted(self) -> int:
        return max((sample.counted for sample in self.samples), default=0)

    @property
    def allowed(self) -> int | None:
        """The least that a limit left for the job, beside what others held."""
        sizes = (
            limit.size if kind in RLIMITS else min(limit.room + sample.total, limit.size)
            for sample in self.samples
            for kind, limit in sample.limits.items()
            if kind in (*KILLING, *RLIMITS)
        )
        return min(sizes, default=None)

    def sample_at_error(self, request: int | None) -> int | None:
        """The index of the last sample before an error with this request was last printed."""
        times = [sighting.time for sighting in self.sightings if sighting.request == request]
        return max(bisect(self.samples, times[-1], key=lambda sample: sample.time) - 1, 0) if times else None

    def fullest_before(self, index: int, seconds: float) -> int:
        """A process that fails lets go of its memory at once, so the last sample can be too late."""
        first = index
        while first > 0 and self.samples[first].time > self.samples[index].time - seconds:
            first -= 1

        def fullness(number: int) -> tuple[float, int]:
            sample = self.samples[number]
            shares = [sample.limits[kind].share for kind in RLIMITS if kind in sample.limits]
            return max(shares, default=0), sample.total

        return max(range(index, first - 1, -1), key=fullness)
