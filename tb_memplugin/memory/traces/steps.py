"""Where the steps of a trace begin.

Step numbers alone do not tell: many traces have none, and TensorFlow numbers every eager op and every call of an input
pipeline's function. Repetition alone does not either, since a forward pass repeats its layers. So a step is a cycle,
from one allocation at a site in the code to the next there, with evidence that the model was run again in between.
"""

import re
from collections.abc import Callable
from typing import cast

import numpy as np

from ..arrays import Ints, Mask, running_total, sum_by
from ..memo import cache_last
from ..pool.snapshot import Owner
from .trace import BEFORE, Trace

FEWEST_STEPS = 5
MORE_THAN_LAYERS = 200  # What repeats this often is not a model's layers.
WIDE_SWING = 4  # times what a cycle keeps. A layer keeps more of what it makes.
_BACKWARD = re.compile(r"Backward|Backprop|Grad(V\d)?$|^gradient_tape")
# The frames of a model that runs or is built, and the ops of Keras's initializers
_MODEL = re.compile(r"\b(\w*forward\w*|call|__call__|_call_impl|__init__)$|^Stateless(Random|Truncated)")


@cache_last
def step_starts(trace: Trace) -> Ints:
    """The event at which each step begins. Empty where steps cannot be told."""
    none = np.zeros(0, np.int64)
    if trace.runtime.allocator_kind == "compiler" or np.count_nonzero(trace.allocations.born != BEFORE) < FEWEST_STEPS:
        return none
    cycles = _Cycles(trace)
    if len(starts := cycles.starts(cycles.changes_step_number())):
        return starts
    backward, in_model = cycles.made_by(_is_backward), cycles.made_by(_is_in_model)
    ran_forward = np.isin(cycles.sites, cycles.site[: backward.argmax()])
    if len(starts := cycles.starts(cycles.include(backward) & ran_forward, least_share=0.6)):
        return starts
    outside = cycles.made_by(_has_frames) & ~in_model & ~backward
    if len(starts := cycles.starts(cycles.include(in_model) & cycles.include(outside), least_share=0.5)):
        return starts
    if backward.any():  # Then the loops that are left are those within a step, such as an optimizer's.
        return none
    starts = cycles.starts(np.ones(len(cycles.sites), np.bool_), least_share=0.5, outermost=True)
    may_be_layers = len(starts) < MORE_THAN_LAYERS and cycles.made_between(starts, in_model) > len(starts) / 2
    return starts if len(starts) and not may_be_layers and _swings_widely(trace.in_use, starts) else none


class _Cycles:
    """Allocations are numbered in the order in which they were made. A cycle is a pair of those numbers."""

    def __init__(self, trace: Trace) -> None:
        allocations, self._owners = trace.allocations, trace.owners
        made = np.flatnonzero(allocations.born != BEFORE)
        made = made[np.argsort(allocations.born[made], kind="stable")]
        self._born, self._owner, self._step = allocations.born[made], allocations.owner[made], allocations.step[made]
        # A site is an owner without its shape and role, which vary from step to step.
        numbers: dict[object, int] = {}
        site_of_owner = np.array([numbers.setdefault((o.name, o.scope, o.stack), len(numbers)) for o in trace.owners])
        self.site, self._site_count = site_of_owner[self._owner], len(numbers)
        by_site = np.argsort(self.site.astype(np.min_scalar_type(len(numbers))), kind="stable")
        repeats = self.site[by_site[1:]] == self.site[by_site[:-1]]
        self._first, self._next = by_site[:-1][repeats], by_site[1:][repeats]
        self._first_seen = by_site[np.append(True, ~repeats)]
        self.sites = self.site[self._first]  # of each cycle

    def made_by(self, is_wanted: Callable[[Owner], bool]) -> Mask:
        return np.array(list(map(is_wanted, self._owners)), np.bool_)[self._owner]

    def made_between(self, starts: Ints, wanted: Mask) -> int:
        """How many of the steps with these starts made a wanted allocation."""
        return len(np.unique(np.searchsorted(starts, self._born[wanted])))

    def include(self, wanted: Mask) -> Mask:
        seen = running_total(wanted.astype(np.int64))
        return cast(Mask, seen[self._next] > seen[self._first])

    def changes_step_number(self) -> Mask:
        """The number of an eager op covers only that op, and does not count."""
        step, site = self._step, self.site
        of_several_ops = step[1:][(step[1:] == step[:-1]) & (site[1:] != site[:-1])]
        changes = step[self._first] != step[self._next]
        changes[changes] = np.isin(step[self._first[changes]], of_several_ops)
        return cast(Mask, changes)

    def starts(self, is_step: Mask, least_share: float = 0, outermost: bool = False) -> Ints:
        """Those of a typical site, or of the rarest, whose cycles are steps and make up this share of the trace."""
        steps, cycles = (np.bincount(each, minlength=self._site_count) for each in (self.sites[is_step], self.sites))
        least = least_share * len(self.site)
        span = sum_by(self.sites, self._next - self._first, self._site_count)
        sites = np.flatnonzero((steps >= FEWEST_STEPS - 1) & (steps >= 0.6 * cycles) & (span >= least))
        if not len(sites):
            return sites
        ranked = sites[np.argsort(steps[sites], kind="stable")]
        chosen = is_step & (self.sites == ranked[0 if outermost else len(sites) // 2])
        starts = np.append(self._first[chosen], self._next[chosen][-1])
        # A loop that is followed by much that is new, as when a buffer is filled, only prepared for the real steps.
        prepares = np.count_nonzero(self._first_seen > 2 * starts[-1] - starts[-2]) > 2 * len(sites)
        return sites[:0] if prepares or np.median(np.diff(starts)) * len(starts) < least else self._born[starts]


def _swings_widely(in_use: Ints, starts: Ints) -> bool:
    highs, lows = (extreme.reduceat(in_use, starts)[:-1] for extreme in (np.maximum, np.minimum))
    return bool(np.median(highs - lows) > WIDE_SWING * (lows[-1] - lows[0]) / (len(lows) - 1))


def _is_backward(owner: Owner) -> bool:
    return owner.phase == "backward" or _BACKWARD.search(owner.name) is not None


def _is_in_model(owner: Owner) -> bool:
    return owner.phase == "forward" or any(map(_MODEL.search, owner.stack or owner.scope))


def _has_frames(owner: Owner) -> bool:
    return bool(owner.stack or owner.line or ".py:" in owner.name)
