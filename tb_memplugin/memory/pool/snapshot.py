"""An allocator's pool at one moment, whichever file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, get_args

import numpy as np

from ..allocators.caching_pool import LARGEST_SMALL_REQUEST
from ..allocators.table import rules_of
from ..arrays import Ints, Mask, running_total
from ..runtime import Runtime
from ..sizes import LARGEST

FREE, USED, UNKNOWN = range(3)
STATE_NAMES = ("free", "used", "unknown")
BIN_FLOORS = 256 << np.arange(21, dtype=np.int64)

# What an allocation is for. Gradients are those of the weights. Activations are the batch, and what the forward pass
# keeps for the backward pass. Whatever else a step makes and lets go of is temporary.
Role = Literal["weights", "optimizer", "gradients", "activations", "temporary", "unknown"]
ROLES: tuple[Role, ...] = get_args(Role)
Phase = Literal["forward", "backward"]  # the pass of a training step


class Owner(NamedTuple):
    """What made an allocation."""

    name: str
    scope: tuple[str, ...] = ()  # the layers, outermost first, and then the op
    shape: str | None = None
    line: str | None = None  # the user's source line
    stack: tuple[str, ...] = ()  # the calling frames, outermost first
    phase: Phase | None = None
    role: Role = "unknown"

    @classmethod
    def of_op(cls, op: str, shape: str | None = None) -> Owner:
        return cls(op, tuple(op.split("/")), shape) if op else cls(UNNAMED.name, (), shape)

    def with_role(self, role: Role) -> Owner:
        """Several times as fast as `_replace`."""
        return tuple.__new__(Owner, (*self[:-1], role))


UNNAMED = Owner("(unnamed)")
BEFORE_CAPTURE = Owner("(before the capture)")
OWNER_BYTES = 500  # a typical one with its strings


@dataclass(frozen=True)
class RegionKind:
    """Which requests a region's holes can serve."""

    label: str = ""
    smallest: int = 0
    largest: int = LARGEST
    stream: int | None = None
    pool_id: tuple[int, ...] = ()  # of a private pool, such as a CUDA graph's

    @property
    def private(self) -> bool:
        return bool(self.pool_id)

    def serves(self, request: int, stream: int | None = None) -> bool:
        same_stream = stream is None or self.stream in (None, stream)
        return self.smallest <= request <= self.largest and same_stream and not self.private


def region_kind(small: bool, stream: int, pool_id: tuple[int, ...] = ()) -> RegionKind:
    """Of a segment of PyTorch's, whose free blocks serve only their own stream and pool."""
    label = f"{'private ' if pool_id else ''}{'small' if small else 'large'} pool, stream {stream}"
    smallest, largest = (0, LARGEST_SMALL_REQUEST) if small else (LARGEST_SMALL_REQUEST + 1, LARGEST)
    return RegionKind(label=label, smallest=smallest, largest=largest, stream=stream, pool_id=pool_id)


@dataclass(frozen=True, eq=False, kw_only=True)
class Snapshot:
    """Chunks as columns, in address order within each region."""

    allocator: str
    runtime: Runtime
    address: Ints
    size: Ints
    state: Ints
    region_starts: Ints  # the index of each region's first chunk
    requested: Ints | None = None  # meaningful for used chunks only
    owner: Ints | None = None  # indexes `owners`; meaningful for used chunks only
    owners: tuple[Owner, ...] = ()
    region_kinds: tuple[RegionKind, ...] | None = None
    # Why the chunks are not the whole pool. Totals then come from the stated figures alone.
    partial: str | None = None
    stated_in_use: int | None = None
    stated_holders: tuple[tuple[Owner, int], ...] = ()  # of the bytes in use that no chunk accounts for
    stated_pool: int | None = None
    stated_fragmentation: float | None = None
    peak: int | None = None
    allocation_count: int | None = None
    history: Ints | None = None  # bytes in use after each of the allocator's last actions

    @property
    def footprint(self) -> int:
        """The most bytes that it takes: five columns, and the fourteen that are derived to draw and list it."""
        return 19 * 8 * len(self.size) + 16 * len(self.region_starts) + OWNER_BYTES * len(self.owners)

    @property
    def granule(self) -> int:
        return rules_of(self.runtime).granule

    @property
    def unlisted(self) -> tuple[tuple[Owner, int], ...]:
        """Who holds the bytes in use that no chunk accounts for, and how many."""
        rest = (self.stated_in_use or 0) - int(self.size[self.used].sum())
        return self.stated_holders or (((UNNAMED, rest),) if rest > 0 else ())

    @cached_property
    def used(self) -> Mask:
        return np.equal(self.state, USED)

    @cached_property
    def free(self) -> Mask:
        return np.equal(self.state, FREE)

    @cached_property
    def padding(self) -> Ints:
        if self.requested is None:
            return np.zeros_like(self.size)
        return np.where(self.used, self.size - self.requested, 0)

    @cached_property
    def bin(self) -> Ints:
        return bin_of(self.size)

    @cached_property
    def offsets(self) -> Ints:
        """Where each chunk starts, and the last one ends, with the regions laid end to end."""
        return running_total(self.size)

    @cached_property
    def region(self) -> Ints:
        lengths = np.diff(self.region_starts, append=len(self.size))
        return np.repeat(np.arange(len(self.region_starts)), lengths)

    @cached_property
    def region_offsets(self) -> Ints:
        return np.append(self.offsets[self.region_starts], self.offsets[-1])

    def by_owner(self, values: Sequence[int] | Ints, otherwise: int) -> Ints:
        """Given a value for each of `owners`, that of each chunk's owner. A chunk without one gets `otherwise`."""
        if self.owner is None:
            return np.full_like(self.size, otherwise)
        return np.append(np.asarray(values, np.int64), otherwise)[np.where(self.used, self.owner, -1)]

    def serving(self, request: int, stream: int | None = None) -> Mask:
        """The chunks in regions that could serve this request."""
        if self.region_kinds is None:
            return np.ones(len(self.size), dtype=np.bool_)
        return np.array([kind.serves(request, stream) for kind in self.region_kinds], np.bool_)[self.region]


def bin_of(size: Ints) -> Ints:
    return np.maximum(np.searchsorted(BIN_FLOORS, size, side="right") - 1, 0)


def infer_regions(address: Ints, size: Ints, state: Ints) -> Ints:
    """A region ends at a gap, or between two free chunks: within one region those would have merged."""
    starts = np.ones(len(size), dtype=np.bool_)
    free = state == FREE
    starts[1:] = (address[:-1] + size[:-1] != address[1:]) | (free[:-1] & free[1:])
    return np.flatnonzero(starts)
