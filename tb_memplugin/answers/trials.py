"""Runs the job near its predicted batch, so that the batch that is named has really run."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..errors import MempluginError
from ..memory.predictions.reruns import climbed, lowered, measured
from ..memory.sizes import format_size
from .batches import ESTIMATE, BatchInfo, TriedBatch
from .logdir import Logdir
from .results import FitAnswer

_SAME_LIMIT = 0.02  # Limits are the same within this share: nobody types a device's size to the byte.


class Ended(NamedTuple):
    path: str  # of the folder that `run` wrote
    code: int


Start = Callable[[int, bool], Ended]  # runs the job at a batch, with or without recording it


class _NoEvidenceError(MempluginError):
    """A run here can neither prove nor refute the prediction."""


def tried(answer: FitAnswer, limit: int, start: Start) -> FitAnswer:
    """`answer` was predicted for `limit`."""
    fit = min(answer.batches, key=lambda fit: fit.named)
    is_for_tensors_only = fit.later_holes is not None and fit.recorded_limit_bytes is None  # A run cannot show those.
    if not fit.may_fit_up_to[fit.recorded_mode] or is_for_tensors_only:
        return answer
    trials = _Trials(fit, limit, start)
    try:
        batch = trials.search()
    except _NoEvidenceError as error:
        if trials.refute(fit.named):
            raise
        caveat = f"That is only a prediction. {error}"
        return replace(answer, batches=[replace(fit, sentence=f"{fit.sentence} {caveat}") for fit in answer.batches])
    return replace(answer, batches=[trials.as_answer(fit, batch) for fit in answer.batches])


class _Trials:
    def __init__(self, fit: BatchInfo, limit: int, start: Start) -> None:
        self._fit, self._limit, self._start = fit, limit, start
        self._outcomes: list[TriedBatch] = []
        self._ram: dict[int, int] = {}  # by batch
        own = fit.recorded_limit_bytes
        self._is_held_to_limit = own is not None and own <= (1 + _SAME_LIMIT) * limit

    def search(self) -> int:
        fit = self._fit
        self._check_room(fit.recorded_limit_bytes)
        if fit.later_holes is not None:
            return measured(fit.named, min(map(int, fit.traces)), self._limit, fit.later_holes, self._ram_at)
        # In a larger pool only a replay can judge a run, and that leaves the same margin as the prediction.
        may_gain = fit.order_varies and self._is_held_to_limit
        return (climbed if may_gain else lowered)(max(fit.named, 1), self._runs)

    def refute(self, batch: int) -> bool:
        return any(each.batch <= batch and not each.fits for each in self._outcomes)

    def _runs(self, batch: int) -> bool:
        found = self._run(batch, record=not self._is_held_to_limit)
        fits = found is not None and (self._is_held_to_limit or self._replay_fits(found, batch))
        self._outcomes.append(TriedBatch(batch, fits))
        return fits

    def _replay_fits(self, found: Logdir, batch: int) -> bool:
        """For a run that may have had more room than the limit."""
        answer = found.replay(self._limit)
        if (fits := answer.job_fits()) is None and not any(replay.confident for replay in answer.replays):
            raise _NoEvidenceError(f"The job finished at batch {batch:,}, but its recording cannot be replayed.")
        return bool(fits)

    def _ram_at(self, batch: int) -> int | None:
        ram = None
        if found := self._run(batch, record=False):
            ram = self._ram[batch] = max(host.peak or host.most_counted for host in found.hosts().values())
        self._outcomes.append(TriedBatch(batch, ram is not None and ram <= self._limit))
        return ram

    def _run(self, batch: int, record: bool) -> Logdir | None:
        """None if the job ran out of memory."""
        ended = self._start(batch, record)
        found = Logdir(ended.path)
        if incidents := found.explain().incidents:
            self._check_room(incidents[0].limit_bytes)
            return None
        if ended.code:
            raise _NoEvidenceError(f"At batch {batch:,} the job ended with code {ended.code}, and no word of memory.")
        return found

    def _check_room(self, own_limit: int | None) -> None:
        if own_limit and own_limit < (1 - _SAME_LIMIT) * self._limit:
            own = format_size(own_limit)
            raise _NoEvidenceError(f"The job gets only {own} here. For this machine, give that as the limit.")

    def as_answer(self, fit: BatchInfo, batch: int) -> BatchInfo:
        """Of the prediction, only what the runs bear out stays."""
        limit, mode = format_size(self._limit), fit.recorded_mode
        most = max((each.batch for each in self._outcomes if each.fits), default=0)
        details = [detail for detail in fit.details if detail != ESTIMATE]
        if is_overruled := fit.is_estimate or batch < fit.named:
            unknown = dict.fromkeys(fit.largest_batch)
            fit = replace(fit, largest_batch=unknown, may_fit_up_to=unknown)
        if is_overruled or (fit.first_failure and fit.first_failure.batch <= most):
            fit, details = replace(fit, first_failure=None), details[:1]
        if batch in self._ram:
            details.append(f"It took {format_size(self._ram[batch])} of RAM. malloc's holes add to that later.")
        if too_large := sorted({each.batch for each in self._outcomes if not each.fits}):
            details.append(f"It ran out of memory, or came too close, at {', '.join(map(str, too_large))}.")
        sentence = f"A batch of {batch:,} fits in {limit}: the job has run with it."
        return replace(
            fit,
            sentence=sentence if batch else f"Not even a batch of 1 fits in {limit}.",
            details=details,
            largest_batch=fit.largest_batch | {mode: batch},
            may_fit_up_to=fit.may_fit_up_to | {mode: max(most, fit.may_fit_up_to[mode] or 0)},
            is_estimate=False,
            tried=self._outcomes,
        )
