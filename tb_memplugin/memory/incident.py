"""What is known about one failed request. None always means that the input does not say."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from .figures import Census, census
from .sizes import Amount
from .snapshot import Snapshot

Framework = Literal["tensorflow", "jax", "pytorch"]
Rules = Literal["bfc", "caching", "other", "driver"]  # "driver": CUDA or a library asked, and not a pool


@dataclass(frozen=True)
class Buffer:
    """An entry of XLA's "Peak buffers" list."""

    bytes: int
    shape: str | None
    op: str | None
    source: str | None


@dataclass(frozen=True, eq=False)
class Incident:
    allocator: str | None = None
    rules: Rules = "bfc"
    framework: Framework | None = None
    op: str | None = None
    shape: str | None = None
    time: float | None = None  # seconds since the epoch
    zoned: bool = True  # False when `time` was read from a local clock as if it were UTC
    request: Amount | None = None
    limit: Amount | None = None
    pool: Amount | None = None
    in_use: Amount | None = None
    largest_free: Amount | None = None
    cached: Amount | None = None  # pool less in use, where it is printed with more digits than either
    device_free: Amount | None = None
    device_total: Amount | None = None
    other_processes: int | None = None  # bytes that they hold on the device
    stream: int | None = None
    expandable: bool | None = None  # PyTorch's expandable segments
    preallocation_helps: bool | None = None  # from replaying a profile of the job
    bar: str | None = None  # the allocator's own 100-cell picture of the pool
    chunks: Snapshot | Callable[[], Snapshot] | None = None  # the pool, or what loads it
    census: Census | None = None
    buffers: tuple[Buffer, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def snapshot(self) -> Snapshot | None:
        return self.chunks() if callable(self.chunks) else self.chunks

    @property
    def footprint(self) -> int:
        return self.chunks.footprint if isinstance(self.chunks, Snapshot) else 0

    def noting(self, note: str) -> Incident:
        return replace(self, notes=(*self.notes, note))

    def with_snapshot(self, snapshot: Snapshot) -> Incident:
        """Takes exact figures from a whole snapshot of the moment of failure."""
        usable = snapshot.free
        if self.request:
            usable = usable & snapshot.serving(self.request.value, self.stream)
        return replace(
            self,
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
            "request": Amount.exactly(request).rounded_up(self.granule) if request else None,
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

    @property
    def granule(self) -> int:
        return 512 if self.rules == "caching" else 256

    @property
    def need(self) -> Amount | None:
        return self.in_use + self.request if self.in_use and self.request else None

    @property
    def need_share(self) -> float | None:
        """How close it was: (in use + request) / limit."""
        return self.need.value / self.limit.value if self.need and self.limit and self.limit.value else None

    @property
    def place(self) -> Literal["device", "pinned", "host", "cpu_bfc"]:
        name = (self.allocator or "").lower()
        if "host" in name:
            return "pinned"
        if "cpu" in name:
            return "cpu_bfc" if "bfc" in name else "host"
        return "device"
