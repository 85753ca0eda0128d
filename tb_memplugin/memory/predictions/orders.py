"""The other orders in which a graph's ops could have run.

A graph fixes only what depends on what. The order of the rest changes from step to step and from process to process,
and with it the need. The recorded steps are samples of it, and blending two of them gives more.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..pool.snapshot import ROLES
from ..traces.trace import BEFORE, NEVER, Trace

MOST_ORDERS, _EVENTS_FOR_ORDERS = 12, 300_000  # A long trace has many orders of its own.
_SMALLEST_GRAPH = 8  # allocations in a step
_OPERANDS = 2
_BLEND = (-0.5, 1.5)  # A few steps do not show the extremes, so a blend can go beyond either.


def other_orders(trace: Trace) -> list[Trace]:
    """Empty for eager code, whose order is the program's."""
    allocations, steps = trace.allocations, _graph_steps(trace)
    if not steps:
        return []
    (name,) = op_numbers(trace)
    described = [_Step.of(step, name, trace) for step in steps]
    random, orders = np.random.default_rng(0), []
    for _ in range(min(max(_EVENTS_FOR_ORDERS // len(trace.in_use), 1), MOST_ORDERS)):
        times = np.array([allocations.born, allocations.died], float)
        for step in described:
            step.blend(described[random.integers(len(described))], random.uniform(*_BLEND), times)
        orders.append(_reordered(trace, times[0], np.maximum(times[1], times[0] + 0.5)))
    return orders


class _Step(NamedTuple):
    """One run of a graph."""

    allocations: Ints
    keys: Ints  # of each, its op and how often that has allocated before in this step
    events: Ints  # its births and the deaths among them, in order
    places: Ints  # a row for the births and one for the deaths, as indexes in `events`. -1 if after the step.

    @classmethod
    def of(cls, step: Ints, name: Ints, trace: Trace) -> _Step:
        times = np.array([trace.allocations.born[step], trace.allocations.died[step]])
        within = times <= times[0, -1]
        events = np.sort(times[within])
        keys = name[step] * len(name) + occurrences(name[step])
        return cls(step, keys, events, np.where(within, np.searchsorted(events, times), -1))

    def blend(self, other: _Step, weight: float, times: np.ndarray) -> None:
        """Moves its events towards their places in the other step, which a weight of 1 reaches."""
        _, ours, theirs = np.intersect1d(self.keys, other.keys, assume_unique=True, return_indices=True)
        own, target = self.places[:, ours], other.places[:, theirs]
        in_both = (own >= 0) & (target >= 0)
        if in_both.sum() < len(self.events) / 2:  # It is another graph.
            return
        order = np.argsort(own[in_both])
        # An event that the other step lacks moves with its neighbours.
        places = np.arange(len(self.events))
        shift = np.interp(places, own[in_both][order], (target - own)[in_both][order])
        moved = self.events[np.argsort(np.argsort(places + weight * shift, kind="stable"))]
        times[:, self.allocations] = np.where(self.places >= 0, moved[self.places], times[:, self.allocations])


def one_scratch_at_a_time(trace: Trace) -> Trace:
    """In a full pool, ops that run side by side wait for each other's scratch, so no two hold theirs at once."""
    if (latest := trace.latest_births) is None:
        return trace
    allocations, events = trace.allocations, len(trace.in_use)
    waiting = _reordered(trace, latest - 0.5 * (latest > allocations.born), allocations.died)
    return replace(waiting, in_use=waiting.allocations.total_alive(events) + trace.unlisted.min())


def least_with_waiting(trace: Trace) -> int:
    """Ops that run side by side wait for each other when memory is short. Then only one needs its operands at once."""
    allocations = trace.allocations
    passing = np.isin(trace.role_of_owner[allocations.owner], [ROLES.index("temporary"), ROLES.index("gradients")])
    live = allocations.alive_at(trace.peak)
    operands = np.sort(allocations.requested[live & passing])[-_OPERANDS:]
    staying = replace(allocations, size=allocations.requested * ~passing).total_alive(len(trace.in_use))
    return int(max(staying.max(), staying[trace.peak] + operands.sum()))


def _graph_steps(trace: Trace) -> list[Ints]:
    """The allocations of each run of a graph, in order."""
    allocations = trace.allocations
    if trace.runtime.allocator_kind != "bfc":
        return []
    made = np.flatnonzero((allocations.step != 0) & (allocations.born != BEFORE))
    made = made[np.argsort(allocations.step[made], kind="stable")]
    steps = np.split(made, np.flatnonzero(np.diff(allocations.step[made])) + 1)
    # TensorFlow folds constants in runs of their own, which hold next to nothing.
    return [
        step
        for step in steps
        if len(step) >= _SMALLEST_GRAPH and allocations.size[step].max() >= trace.peak_bytes / 1000
    ]


def op_numbers(*traces: Trace) -> list[Ints]:
    """For each allocation of each trace, a number that is equal where the op's name is."""
    names: dict[str, int] = {}
    return [
        np.array([names.setdefault(owner.name, len(names)) for owner in trace.owners])[trace.allocations.owner]
        for trace in traces
    ]


def occurrences(values: Ints) -> Ints:
    """How many equal values come before each."""
    order = np.argsort(values, kind="stable")
    counts = np.empty_like(order)
    counts[order] = np.arange(len(values)) - np.searchsorted(values[order], values[order])
    return counts


def _reordered(trace: Trace, born_at: np.ndarray, died_at: np.ndarray) -> Trace:
    """With its events numbered anew, and its allocations again in the order of their births."""
    allocations = trace.allocations
    made, freed = allocations.born != BEFORE, allocations.died != NEVER
    numbers = np.argsort(np.argsort(np.append(born_at[made], died_at[freed]), kind="stable"))
    born, died = allocations.born.copy(), allocations.died.copy()
    born[made], died[freed] = np.split(numbers, [made.sum()])
    order = np.argsort(born, kind="stable")
    columns = {name: column[order] for name, column in (vars(allocations) | {"born": born, "died": died}).items()}
    return replace(trace, allocations=replace(allocations, **columns), handovers=None, latest_births=None)
