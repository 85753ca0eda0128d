"""Predictions for the traces of a logdir, with what its other files say about how each job ended."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..errors import NotFoundError
from ..formats.log.printed import ZONE_OFFSETS
from ..logdir.cache import Cache
from ..logdir.contents import StoredSnapshot, StoredTrace
from ..memory.allocators.bfc import LONGEST_RETRY
from ..memory.failures.incident import Incident
from ..memory.failures.verdict import judge
from ..memory.pool.snapshot import Snapshot
from ..memory.predictions.prediction import Outcome, Prediction, Predictor
from ..memory.predictions.recording import MODES, Mode, Stop
from ..memory.sizes import agree, exact_or_none
from ..memory.traces.trace import Trace
from ..run_names import are_related
from .joins.failure import Failure


@dataclass(frozen=True)
class WhatIf(Outcome):
    request_bytes: int | None = None
    op: str | None = None
    snapshot: str | None = None


@dataclass(frozen=True)
class ReplayInfo(Prediction):
    id: str
    run: str
    path: str
    allocator: str
    on_device: bool
    limit_bytes: int | None = None
    fits: dict[Mode, bool | None] | None = None
    outcomes: dict[Mode, WhatIf] | None = None


class _Job(NamedTuple):
    """All that a prediction depends on."""

    stored: StoredTrace
    stop: Stop | None
    unfinished: bool


class Replays:
    def __init__(self, failures: list[Failure], dumps: list[StoredSnapshot], cache: Cache) -> None:
        self._failures, self._dumps, self._cache = failures, dumps, cache

    def predict(self, stored: StoredTrace, limit: int | None, on_progress: Callable[[float], None]) -> ReplayInfo:
        job = self._job(stored)
        prediction = self._cache.get((job, "prediction"), lambda: self._predictor(job).predict(on_progress))
        outcomes = {mode: self._what_if(job, mode, limit) for mode in MODES} if limit else None
        return ReplayInfo(
            **vars(prediction),
            id=stored.id,
            run=stored.run,
            path=stored.path,
            allocator=stored.allocator,
            on_device=stored.runtime.may_be_device,
            limit_bytes=limit,
            fits={mode: outcome.fits for mode, outcome in outcomes.items()} if outcomes else None,
            outcomes=outcomes,
        )

    def predictor(self, stored: StoredTrace) -> Predictor:
        return self._predictor(self._job(stored))

    def _what_if(self, job: _Job, mode: Mode, limit: int) -> WhatIf:
        outcome = self._cache.get((job, mode, limit), lambda: self._predictor(job).outcome(mode, limit))
        if (incident := outcome._incident) is None or incident.request is None:
            return WhatIf(**vars(outcome))
        name = f"{job.stored.id}@{mode}:{limit}"
        return WhatIf(**vars(outcome), request_bytes=incident.request.value, op=incident.op, snapshot=name)

    def snapshot(self, stored: StoredTrace, setting: str) -> Snapshot:
        """The pool at the failure under a setting, which is written `growth:<limit in bytes>`."""
        name, _, limit = setting.partition(":")
        for mode in MODES:
            if mode == name and limit.isdecimal() and len(limit) < 20:
                incident = self._what_if(self._job(stored), mode, int(limit))._incident
                if incident and incident.snapshot:
                    return incident.snapshot
        raise NotFoundError(f"The replay has no failure under {setting!r}.")

    def with_preallocation(self, failure: Failure, traces: dict[str, StoredTrace]) -> Incident:
        """A fragmented pool is replayed as one region, if there is a trace to replay."""
        if not (failure.trace and (stop := _stop_of(failure))) or judge(failure.incident).cause != "fragmentation":
            return failure.incident
        job = _Job(traces[failure.trace], stop, unfinished=True)
        # In a tuple, so that None is cached too.
        (helps,) = self._cache.get((job, "helps"), lambda: (self._predictor(job).preallocation_helps(),))
        return replace(failure.incident, preallocation_helps=helps)

    def _job(self, stored: StoredTrace) -> _Job:
        stops = (_stop_of(failure) for failure in self._failures if failure.trace == stored.id)
        first_stop = min(filter(None, stops), key=lambda stop: stop.moment, default=None)
        return _Job(stored, first_stop, self._may_have_failed(stored))

    def _may_have_failed(self, stored: StoredTrace) -> bool:
        """A dump, or a failure that is joined to no trace, is taken for this job's unless something rules that out."""
        trace = stored.load()
        dumps = (dump for dump in self._dumps if dump.digest.allocator == stored.allocator and dump.times)
        if any(are_related(dump.run, stored.run) and _may_be_during(trace, dump.times[-1]) for dump in dumps):
            return True
        failures = (failure for failure in self._failures if are_related(failure.run, stored.run))
        return any(f.trace == stored.id or (f.trace is None and _may_have_ended(trace, f)) for f in failures)

    def _predictor(self, job: _Job) -> Predictor:
        return self._cache.get(job, lambda: Predictor(job.stored.load(), job.stop, job.unfinished))


def _stop_of(failure: Failure) -> Stop | None:
    request = failure.incident.request
    return Stop(failure.moment, request.value, failure.incident.op) if request and failure.moment is not None else None


def _may_have_ended(trace: Trace, failure: Failure) -> bool:
    incident, in_use = failure.incident, failure.incident.in_use
    if incident.allocator not in (None, trace.allocator) or not agree(incident.limit, exact_or_none(trace.limit)):
        return False
    is_exact = incident.runtime.allocator_kind == "bfc"  # PyTorch's events give only the requested sizes.
    if in_use and is_exact and not ((in_use.low <= trace.in_use) & (trace.in_use <= in_use.high)).any():
        return False
    if incident.time is None:  # A log that was finished before the capture began is another job's.
        return failure.written_by is None or trace.start_time is None or failure.written_by >= trace.start_time
    zones = [0] if incident.time_is_utc else ZONE_OFFSETS
    return any(_may_be_during(trace, incident.time - zone) for zone in zones)


def _may_be_during(trace: Trace, time: float) -> bool:
    """A failure is reported after its retries, which can be after the last event."""
    start, end = trace.start_time, trace.end_time
    return start is None or end is None or start <= time <= end + LONGEST_RETRY
