"""What each of PyTorch's allocations is for, by what the job was doing when it was made and when it was freed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ...memory.arrays import Ints, Mask
from ...memory.pool.snapshot import ROLES
from ...memory.traces.trace import BEFORE, NEVER, Allocations, Trace
from .activities import BACKWARD, BUILDING, CLEARING, FORWARD, LOADING_DATA, NEW_STATE, OPTIMIZING, OTHER

WEIGHTS, OPTIMIZER, GRADIENTS, ACTIVATIONS, TEMPORARY, UNKNOWN = range(len(ROLES))
_MOST_COPIES = 4  # of each weight: itself, and up to three tensors of an optimizer's state
ActivityAt = Callable[[Ints], Ints]  # at each of some events


def with_roles(trace: Trace, activity: Ints, activity_at: ActivityAt, failures: Sequence[int]) -> Trace:
    """`activity` is that of each owner. A role that an owner already has was noted by the job, and stays."""
    allocations = trace.allocations
    lives = Lives(allocations, activity[allocations.owner], activity_at, failures)
    role = lives.roles(trace.role_of_owner[trace.allocations.owner])
    step = allocations.step if allocations.step.any() else lives.steps()
    return replace(trace, allocations=replace(allocations, step=np.where(role == WEIGHTS, 0, step))).with_roles(role)


class Lives:
    """Allocations, seen against the spells of one activity that they fall into."""

    def __init__(
        self, allocations: Allocations, made_in: Ints, activity_at: ActivityAt, failures: Sequence[int]
    ) -> None:
        self._born, self._died, self._size = allocations.born, allocations.died, allocations.requested
        self._made_in, self._activity_at = made_in, activity_at
        self._failures = np.array(failures, np.int64)
        self._older = self._born == BEFORE
        order = np.argsort(self._born, kind="stable")[np.count_nonzero(self._older) :]
        births, kind = self._born[order], np.where(made_in == NEW_STATE, OPTIMIZING, made_in)[order]
        is_first = np.diff(kind, prepend=-1) != 0
        self._starts, self._ends, self._kinds = births[is_first], births[np.roll(is_first, -1)], kind[is_first]
        self._passes = self._starts[self._kinds == BACKWARD]

    def roles(self, noted: Ints) -> Ints:
        role = np.full_like(self._born, UNKNOWN)
        self._judge_older(role)
        self._judge_the_model(role)
        self._judge_the_batch(role)
        self._judge_the_update(role, noted)
        role = np.where(noted == UNKNOWN, role, noted)
        if not (noted == WEIGHTS).any():
            self._match_weights_to_gradients(role)
        return role

    def steps(self) -> Ints:
        """Where no optimizer marks them, a step ends with a backward pass and the update that follows it."""
        ends = self._ends[(self._kinds == BACKWARD) | (self._kinds == OPTIMIZING)]
        ends = ends[~np.isin(ends, self._ends[:-1][self._kinds[1:] == OPTIMIZING])]
        return np.where(self._older | (len(ends) == 0), 0, np.searchsorted(ends, self._born) + 1)

    def _made(self, *activities: int) -> Ints:
        return np.flatnonzero(np.isin(self._made_in, activities) & ~self._older)

    def _freed_in(self, chosen: Ints) -> Ints:
        died = self._died[chosen]
        activity = np.full_like(died, OTHER)
        activity[died != NEVER] = self._activity_at(died[died != NEVER])
        return activity

    def _judge_older(self, role: Ints) -> None:
        """What was made before the capture may still have its stack, or be freed by an activity that shows its role."""
        older = np.flatnonzero(self._older)
        made_in, freed_in, size = self._made_in[older], self._freed_in(older), self._size[older]
        rules = (
            (made_in == BUILDING, WEIGHTS),
            ((made_in == NEW_STATE) | (made_in == OPTIMIZING), OPTIMIZER),
            (freed_in == CLEARING, GRADIENTS),
            ((made_in == BACKWARD) & np.isin(size, size[made_in == BUILDING]), GRADIENTS),
            ((made_in == FORWARD) | (made_in == LOADING_DATA), ACTIVATIONS),
            ((made_in == OTHER) & (freed_in == BACKWARD), ACTIVATIONS),
            ((made_in == OTHER) & (freed_in == OPTIMIZING), OPTIMIZER),
        )
        role[older] = np.select([rule for rule, _ in rules], [result for _, result in rules], UNKNOWN)

    def _judge_the_model(self, role: Ints) -> None:
        built = self._made(BUILDING)
        first_use = _next(self._starts[self._kinds == FORWARD], self._born[built])
        is_unused = (self._died[built] < first_use) & (first_use != NEVER)
        role[built] = np.where(is_unused | (self._freed_in(built) == BUILDING), TEMPORARY, WEIGHTS)

    def _judge_the_batch(self, role: Ints) -> None:
        """An activation is still there when the backward pass begins, or when the forward pass fails."""
        role[self._made(LOADING_DATA)] = ACTIVATIONS
        made = self._made(FORWARD, OTHER)
        born, died = self._born[made], self._died[made]
        number = np.searchsorted(self._passes, born)
        starts = np.append(self._passes, [NEVER, NEVER])
        needed_at = np.minimum(starts[number], _next(self._failures, born))
        is_kept = died >= needed_at
        # Outside the model, weights and data sets are made too. Only a life within one step rules those out.
        pass_end = np.append(self._ends[self._kinds == BACKWARD], BEFORE)[number]
        goes_with_step = (starts[number + 1] != NEVER) & (died < starts[number + 1])
        is_of_last_step = (number > 0) & (starts[number + 1] == NEVER) & ((needed_at != NEVER) | ~is_kept)
        is_brief = ~is_kept & (needed_at != NEVER)
        is_decided = (self._made_in[made] == FORWARD) | (died <= pass_end) | goes_with_step | is_of_last_step | is_brief
        role[made] = np.where(is_decided, np.where(is_kept, ACTIVATIONS, TEMPORARY), UNKNOWN)

    def _judge_the_update(self, role: Ints, noted: Ints) -> None:
        """Gradients are what a backward pass leaves behind, and an optimizer's state is what its step does."""
        for activity, result in ((BACKWARD, GRADIENTS), (OPTIMIZING, OPTIMIZER)):
            made = self._made(activity)
            is_left, is_cut = self._fates(made, activity)
            role[made] = np.where(is_cut, UNKNOWN, np.where(is_left, result, TEMPORARY))
            role[self._made(NEW_STATE)] = OPTIMIZER
            known = np.where(noted == UNKNOWN, role, noted)
            cut = made[is_cut]
            if activity == OPTIMIZING and (known == OPTIMIZER).any():
                role[cut] = TEMPORARY
            elif activity == BACKWARD and len(cut) and len(sizes := self._size[np.isin(known, (WEIGHTS, GRADIENTS))]):
                role[cut] = np.where(np.isin(self._size[cut], sizes), GRADIENTS, TEMPORARY)

    def _fates(self, made: Ints, activity: int) -> tuple[Mask, Mask]:
        """Whether each outlived its spell, and whether a failure cut that spell short while it was alive."""
        died, spell = self._died[made], np.searchsorted(self._starts, self._born[made], side="right") - 1
        next_spell, failure = np.append(self._starts[1:], NEVER)[spell], _next(self._failures, self._born[made])
        is_left = died >= next_spell
        in_between = (died > self._ends[spell]) & ~is_left
        is_left[in_between] = self._freed_in(made[in_between]) != activity
        is_cut = (failure < next_spell) & (failure < died)
        is_cut[is_cut] = self._activity_at(failure[is_cut]) == activity
        return is_left, is_cut

    def _match_weights_to_gradients(self, role: Ints) -> None:
        """Each gradient has a lasting weight of its size. Further copies of them all are the optimizer's state."""
        gradients = np.flatnonzero((role == GRADIENTS) & ~self._older)
        if not len(gradients):
            return
        in_pass = np.searchsorted(self._passes, self._born[gradients], side="right")
        fullest = np.bincount(in_pass, self._size[gradients]).argmax()
        wanted = Counter(self._size[gradients[in_pass == fullest]].tolist())
        lasts = (self._born < self._passes[0]) & (self._died > self._passes[-1])
        known = Counter(self._size[lasts & (role == WEIGHTS)].tolist())
        unknown = np.flatnonzero(lasts & (role == UNKNOWN))
        spare = {}
        for size, count in wanted.items():
            alike, missing = unknown[self._size[unknown] == size], max(count - known[size], 0)
            role[alike[:missing]], spare[size] = WEIGHTS, alike[missing:][self._older[alike[missing:]]]
        if (role == OPTIMIZER).any():
            return
        total = sum(size * count for size, count in wanted.items())
        for copies in range(1, _MOST_COPIES):
            if sum(size * n for size, n in wanted.items() if len(spare[size]) // n == copies) > 0.9 * total:
                for size, count in wanted.items():
                    role[spare[size][: copies * count]] = OPTIMIZER


def _next(events: Ints, after: Ints) -> Ints:
    return np.append(events, NEVER)[np.searchsorted(events, after, side="right")]
