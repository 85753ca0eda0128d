"""A window on a trace, reduced to what a screen can show without losing a spike."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, cast

import numpy as np

from ..arrays import Ints, sum_by
from ..memo import cache_last
from ..pool.address_map import MOST_COLUMNS
from ..pool.owners import GROUPINGS, Grouping
from ..pool.snapshot import BIN_FLOORS, ROLES, Owner, Role, bin_of
from ..size_search import sizes_matching
from .trace import BEFORE, NEVER, Trace

Axis = Literal["events", "time"]
Stacking = Literal["role", "owner"]
STACKED_OWNERS = 6


@dataclass(frozen=True)
class Lifetime:
    owner: str
    role: Role
    scope: tuple[str, ...]
    stack: tuple[str, ...]
    shape: str | None
    address: str
    size: int
    requested: int
    born: int | None  # None: before the capture
    died: int | None  # None: still alive at its end
    seconds: float | None
    outlives_step: bool | None  # None: it belongs to no known step


@dataclass(frozen=True)
class Layer:
    name: str
    bytes: list[int]


@dataclass(frozen=True)
class Timeline:
    """One entry per column that has events. `moment` is the column's highest event."""

    start: float
    end: float
    length: float
    event_count: int
    x: list[float]
    moment: list[int]
    high: list[int]
    low: list[int]
    last: list[int]
    pool: list[int] | None
    fragmentation: list[float | None] | None  # NaN where there is none, which is null in JSON
    layers: list[Layer] | None
    events: list[Lifetime | None] | None  # once every event has a column: what each allocated or freed


@dataclass(frozen=True)
class Lifetimes:
    count: int
    rows: list[Lifetime]


def positions(trace: Trace, axis: Axis) -> Ints:
    """Nanoseconds since the start, or event numbers, which keep simultaneous events apart."""
    return trace.time if axis == "time" and trace.time is not None else np.arange(len(trace.in_use))


def timeline(
    trace: Trace,
    axis: Axis = "events",
    start: float = 0,
    end: float | None = None,
    width: int = 1000,
    stacked: Stacking | None = None,
) -> Timeline:
    x = positions(trace, axis)
    length = float(max(x[-1], 1))
    end = length if end is None else end
    # One more event on each side carries the line to the edges.
    first = max(int(np.searchsorted(x, start)) - 1, 0)
    after_last = max(min(int(np.searchsorted(x, end, side="right")) + 1, len(x)), first + 1)
    width = min(max(width, 1), MOST_COLUMNS)
    column_per_event = after_last - first <= width
    if column_per_event:
        bounds = np.arange(first, after_last + 1)
    else:
        edges = np.searchsorted(x, np.linspace(start, end, width + 1))
        bounds = np.unique(np.clip(np.append(edges, (first, after_last)), first, after_last))
    # Each column shows its highest event, so that no spike is lost.
    moments = np.array([a + trace.in_use[a:b].argmax() for a, b in pairwise(bounds.tolist())])
    starts = bounds[:-1]
    return Timeline(
        start=start,
        end=end,
        length=length,
        event_count=len(x),
        x=x[moments].tolist(),
        moment=moments.tolist(),
        high=trace.in_use[moments].tolist(),
        low=np.minimum.reduceat(trace.in_use[:after_last], starts).tolist(),
        last=trace.in_use[bounds[1:] - 1].tolist(),
        pool=None if trace.pool is None else np.maximum.reduceat(trace.pool[:after_last], starts).tolist(),
        fragmentation=(
            None if trace.fragmentation is None else np.fmax.reduceat(trace.fragmentation[:after_last], starts).tolist()
        ),
        layers=_layers(trace, moments, stacked) if stacked else None,
        events=_subjects_of(trace, moments) if column_per_event else None,
    )


def lifetimes(
    trace: Trace, moment: int, search: str = "", outliving: bool = False, start: int = 0, length: int = 25
) -> Lifetimes:
    """The allocations that are alive at a moment, largest first."""
    allocations = trace.allocations
    live = allocations.alive(moment)
    if search.strip():
        wanted = {owner for owner, _, _ in trace.holdings(moment).matching(search).entries}
        is_wanted = np.array([owner in wanted for owner in trace.owners], np.bool_)
        live = live[is_wanted[trace.owners_at(live, moment)] | sizes_matching(allocations.size[live], search)]
    if outliving:
        live = live[trace.outlives_step[live]]
    page = live[np.argsort(-allocations.size[live], kind="stable")][start : start + length]
    return Lifetimes(len(live), [_lifetime(trace, i) for i in page])


def _lifetime(trace: Trace, index: int) -> Lifetime:
    allocations = trace.allocations
    owner = trace.owners[allocations.owner[index]]
    born, died = int(allocations.born[index]), int(allocations.died[index])
    whole = born != BEFORE and died != NEVER
    return Lifetime(
        owner=owner.name,
        role=owner.role,
        scope=owner.scope,
        stack=owner.stack,
        shape=owner.shape,
        address=hex(allocations.address[index]),
        size=int(allocations.size[index]),
        requested=int(allocations.requested[index]),
        born=None if born == BEFORE else born,
        died=None if died == NEVER else died,
        seconds=float(trace.time[died] - trace.time[born]) / 1e9 if whole and trace.time is not None else None,
        outlives_step=bool(trace.outlives_step[index]) if allocations.step[index] else None,
    )


def _subjects_of(trace: Trace, events: Ints) -> list[Lifetime | None]:
    return [_lifetime(trace, index) if index >= 0 else None for index in _allocation_of_event(trace)[events]]


@cache_last
def _allocation_of_event(trace: Trace) -> Ints:
    """The allocation that each event made or freed, or -1."""
    subjects = np.full(len(trace.in_use), -1)
    for event in (trace.allocations.died, trace.allocations.born):
        recorded = np.flatnonzero((event != BEFORE) & (event != NEVER))
        subjects[event[recorded]] = recorded
    return subjects


def _layers(trace: Trace, moments: Ints, stacking: Stacking) -> list[Layer]:
    """Owners are chosen at the peak, whatever the zoom, and the rest are one layer."""
    allocations, at_peak = trace.allocations, trace.holdings(trace.peak)
    grouping: Grouping = "role"
    names: list[str] = list(ROLES[:-1])
    if stacking == "owner":
        grouping = "line" if trace.runtime.allocator_kind == "compiler" else "name"
        names = [each.name for each in at_peak.by(grouping)[:STACKED_OWNERS]]

    def layer_of(owners: Iterable[Owner]) -> Ints:
        groups = map(GROUPINGS[grouping], owners)
        return np.array([names.index(name) if name in names else len(names) for name in groups], np.int64)

    size, own = allocations.requested if stacking == "role" else allocations.size, layer_of(trace.owners)
    held = _held(moments, own[allocations.owner], len(names) + 1, allocations.born, allocations.died, size)
    if trace.handovers:
        late = np.flatnonzero(trace.handovers.at > allocations.born)
        for sign, owner in ((1, trace.handovers.early_owner), (-1, allocations.owner)):
            held += sign * _held(
                moments, own[owner[late]], len(held), allocations.born[late], trace.handovers.at[late], size[late]
            )
    # Memory that was allocated before the capture and never freed has no events, and adds a constant.
    unlisted = trace.unlisted_at(trace.peak, allocations.alive(trace.peak))
    held += sum_by(layer_of(owner for owner, _ in unlisted), np.array([n for _, n in unlisted]), len(held))[:, None]
    layers = [Layer(name, sizes.tolist()) for name, sizes in zip(names, held, strict=False)]
    rest = trace.in_use[moments] - held[:-1].sum(axis=0)
    if stacking == "owner":
        return [*layers, Layer("Other owners", rest.tolist())]
    (padding,) = _held(moments, 0 * size, 1, allocations.born, allocations.died, allocations.size - size)
    return [*layers, Layer("unknown", (rest - padding).tolist()), Layer("padding", padding.tolist())]


def size_classes_over(trace: Trace, moments: Ints) -> list[list[int]]:
    """For each of these moments, the bytes in use in each size class."""
    allocations = trace.allocations
    held = _held(
        moments, bin_of(allocations.size), len(BIN_FLOORS), allocations.born, allocations.died, allocations.size
    )
    return cast(list[list[int]], held.T.tolist())


def _held(moments: Ints, group: Ints, groups: int, born: Ints, died: Ints, size: Ints) -> Ints:
    """A row for each group, with the bytes that are alive at each of the moments, which are in order."""
    columns = len(moments) + 1
    column_of = np.cumsum(np.bincount(moments + 2, minlength=moments[-1] + 3))  # by event, from BEFORE on
    births, deaths = (
        sum_by(group * columns + column_of[np.minimum(event, moments[-1] + 1) + 1], size, groups * columns)
        for event in (born, died)
    )
    return np.cumsum((births - deaths).reshape(groups, columns), axis=1)[:, :-1]
