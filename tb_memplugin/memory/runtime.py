"""What ran. A reader states it once, and snapshots, traces and incidents carry it. None means unknown."""

from dataclasses import dataclass, replace
from typing import Any, Literal, cast

Framework = Literal["tensorflow", "jax", "pytorch"]
Vendor = Literal["nvidia", "amd", "intel", "apple", "google", "other"]
Place = Literal["device", "host", "shared_memory"]
# Each is described in its module under allocators/.
AllocatorKind = Literal[
    "bfc", "caching", "stream_ordered", "mps", "tpu", "driver", "system", "killer", "self_reported", "compiler",
    "other",
]  # fmt: skip
Application = Literal["vllm", "sglang", "tgi", "comfyui", "inference"]  # None of these trains.
# What limits the RAM
Supervisor = Literal["slurm", "pbs", "lsf", "kubernetes", "docker", "cgroup", "rlimit", "ray", "windows"]


@dataclass(frozen=True)
class Settings:
    """How the allocator was set up."""

    pinned: bool | None = None  # whether it serves page-locked RAM, for transfers to and from a device
    growth: bool | None = None  # False if the pool is preallocated
    capped: bool | None = None  # whether the process is allowed only a fraction of the device
    expandable_segments: Literal["on", "off", "unavailable"] | None = None
    max_split_size: int | None = None  # in bytes. From this size on, PyTorch keeps a block whole.
    max_non_split_rounding: int | None = None  # how much larger than its request such a block may be
    rounding_divisions: tuple[int, ...] | None = None  # PyTorch's steps per doubling of a request, from 1 MiB on
    prints_report: bool | None = None  # whether the log level lets the allocator's whole report through
    variable: str | None = None  # the environment variable that configures it


@dataclass(frozen=True, kw_only=True)
class Runtime:
    framework: Framework | None = None
    vendor: Vendor | None = None
    place: Place | None = None
    allocator_kind: AllocatorKind | None = None
    settings: Settings = Settings()
    application: Application | None = None
    supervisor: Supervisor | None = None

    @property
    def may_be_device(self) -> bool:
        return self.place in ("device", None)

    def completed_by(self, other: Runtime) -> Runtime:
        """With its unknowns taken from another account of the same job."""
        if other == self:
            return self
        return replace(with_gaps_filled(self, other), settings=with_gaps_filled(self.settings, other.settings))


def with_gaps_filled[Description](known: Description, other: Description) -> Description:
    """A dataclass with each field that is None taken from another of its type."""
    gaps = {name: value for name, value in vars(other).items() if value is not None and getattr(known, name) is None}
    return cast(Description, replace(cast(Any, known), **gaps)) if gaps else known
