"""Turns the estimate for a compiled step into a batch that has really run."""

import math
from collections.abc import Callable
from dataclasses import replace

from ..memory.sizes import format_size
from .batches import ESTIMATE, BatchInfo
from .results import FitAnswer

_CLOSE_ENOUGH = 0.85  # of the smallest batch that was too large. Each try is a run of the job.


def confirmed(answer: FitAnswer, runs: Callable[[int], bool]) -> FitAnswer:
    """`runs` runs the job at a batch, and tells whether it stayed within the limit."""
    estimate = min(fit.largest_batch[fit.recorded_mode] or 0 for fit in answer.batches)
    if estimate == 0:
        return answer
    fitting, failing = (estimate if runs(estimate) else 0), estimate
    while failing - fitting > 1 and fitting < _CLOSE_ENOUGH * failing:
        is_second_try = (fitting, failing) == (0, estimate)  # Most misses are narrow.
        middle = min(math.ceil(_CLOSE_ENOUGH * failing), failing - 1) if is_second_try else (fitting + failing) // 2
        fitting, failing = (middle, failing) if runs(middle) else (fitting, middle)
    return replace(answer, batches=[_with_batch(fit, fitting, estimate) for fit in answer.batches])


def _with_batch(fit: BatchInfo, batch: int, estimate: int) -> BatchInfo:
    """Only the recorded kind of pool was tried."""
    limit = format_size(fit.limit_bytes)
    fit = replace(
        fit,
        sentence=f"A batch of {batch:,} fits in {limit}: the job has run with it."
        if batch
        else f"Not even a batch of 1 fits in {limit}.",
        largest_batch={mode: batch if mode == fit.recorded_mode else None for mode in fit.largest_batch},
        details=[detail for detail in fit.details if detail != ESTIMATE],
        is_estimate=False,
    )
    if batch == estimate:
        return fit
    detail = f"The small batches pointed to {estimate:,}, but XLA's program for that one was too large."
    return replace(fit, details=[detail], first_failure=None, may_fit_up_to=fit.largest_batch, need_by_batch=[])
