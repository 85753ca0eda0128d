"""The figures that a verdict is made from, and the verdict."""

from dataclasses import dataclass
from typing import Literal

from ..sizes import Amount

Cause = Literal["over_limit", "could_not_grow", "exhaustion", "fragmentation", "unknown"]


@dataclass(frozen=True)
class Verdict:
    cause: Cause
    sentence: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Shortage:
    """What an allocator was asked for, and what it had. None always means that the input does not say."""

    request: Amount | None = None
    limit: Amount | None = None  # the most that the allocator may hold
    pool: Amount | None = None  # what it has claimed from the device, in use or not
    in_use: Amount | None = None
    largest_free: Amount | None = None  # of the holes that could serve the request
    cached: Amount | None = None  # pool less in use, where that is printed with more digits than either
    device_free: Amount | None = None
    device_total: Amount | None = None
    private_free: Amount | None = None  # the part of the pool that is free, but set aside for CUDA graphs
    outside: Amount | None = None  # what is held on the device, or counts against the limit, but is not in the pool
    other_processes: Amount | None = None  # their part of that
    this_process: Amount | None = None  # all that it holds on the device, in the pool or not
    stated: Verdict | None = None  # for a message that tells what happened in words rather than in figures

    @property
    def held_outside(self) -> Amount | None:
        whole = self.device_total or self.limit
        if self.outside or not (whole and self.pool and self.device_free):
            return self.outside
        return whole - self.pool - self.device_free

    @property
    def obtainable(self) -> Amount | None:
        """The most that the allocator could have held: its limit, less what others had taken of it."""
        if self.pool and self.device_free:
            available = self.pool + self.device_free
            return available.at_most(self.limit) if self.limit else available
        return self.limit - self.outside if self.limit and self.outside else self.limit

    @property
    def need(self) -> Amount | None:
        return self.in_use + self.request if self.in_use and self.request else None

    @property
    def need_share(self) -> float | None:
        """How close it was: (in use + request) / limit."""
        return self.need.value / self.limit.value if self.need and self.limit and self.limit.value else None

    def missing_figures(self) -> list[str]:
        figures = {"request": self.request, "limit": self.limit, "bytes in use": self.in_use, "pool size": self.pool}
        return [name for name, amount in figures.items() if amount is None]
