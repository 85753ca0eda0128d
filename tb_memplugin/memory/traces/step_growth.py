"""What accumulates between the steps of a trace, judged where each step has let go of all that it will."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Ints, Mask, sum_by
from ..memo import cache_last
from ..pool.figures import Census
from ..pool.owners import Holding, Holdings
from .growth import Growth, Sample, find_growth
from .steps import FEWEST_STEPS, step_starts
from .trace import NEVER, Trace

MOST_SAMPLES = 40


def growth_of_trace(trace: Trace, failed_at: Sequence[int] = ()) -> Growth | None:
    """Over all its steps, or else up to its first failure, after which a job may have dropped what it kept."""
    return growth_between_steps(trace) or growth_between_steps(trace, min(failed_at, default=0))


def growth_between_steps(trace: Trace, until: int = NEVER) -> Growth | None:
    """Over the steps that were complete at a moment."""
    begun = int(np.searchsorted(step_starts(trace), until, side="right"))
    return _over_first_steps(trace, begun) if begun >= FEWEST_STEPS else None


@cache_last
def _over_first_steps(trace: Trace, begun: int) -> Growth | None:
    starts = step_starts(trace)[:begun]
    # The first step is a warm-up, which makes the optimizer's state.
    steps = np.unique(np.linspace(1, len(starts) - 2, MOST_SAMPLES).round().astype(np.int64))
    moments = np.array([starts[n] + trace.in_use[starts[n] : starts[n + 1]].argmin() for n in steps])
    growth = find_growth(_samples(trace, steps, moments), unit="step")
    if growth and growth.last_count - growth.first_count < len(steps) / 2 and _batches_grow(trace, starts, growth):
        return None
    return growth


def _samples(trace: Trace, steps: Ints, moments: Ints) -> list[Sample]:
    allocations = trace.allocations
    first, past = np.searchsorted(moments, allocations.born), np.searchsorted(moments, allocations.died)
    seen = np.flatnonzero(first < past)
    first, past, size, owner = first[seen], past[seen], allocations.requested[seen], allocations.owner[seen]
    sizes, size_number = np.unique(size, return_inverse=True)
    samples = []
    for number, (step, moment) in enumerate(zip(steps.tolist(), moments.tolist(), strict=True)):
        live = (first <= number) & (number < past)
        counts = np.bincount(size_number[live], minlength=len(sizes))
        unlisted = int(trace.in_use[moment] - size[live].sum())
        census = Census(sizes[counts > 0], counts[counts > 0])
        time = None if trace.time is None else int(trace.time[moment]) / 1e9
        owners = Holdings.of(trace.owners, owner[live], size[live]).by_name()
        samples.append(Sample(census, step, time, owners=owners, unlisted=max(unlisted, 0)))
    return samples


def _batches_grow(trace: Trace, starts: Ints, growth: Growth) -> bool:
    """Whether the steps came to allocate far more than was gained. Then what a step leaves has only grown with it."""
    step = np.searchsorted(starts, trace.allocations.born, side="right")
    made = sum_by(step, trace.allocations.size, len(starts) + 1)[2:-1]
    quarter = max(len(made) // 4, 1)
    return bool(np.median(made[-quarter:]) - np.median(made[:quarter]) > 3 * growth.gained_bytes)


def outliving_owners(trace: Trace) -> list[Holding]:
    """Who made the allocations that outlived their step and were never freed."""
    kept: Mask = trace.outlives_step & (trace.allocations.died == NEVER)
    return Holdings.of(trace.owners, trace.allocations.owner[kept], trace.allocations.size[kept]).by_name()
