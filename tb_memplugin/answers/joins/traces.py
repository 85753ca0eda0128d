"""Finds the moment of a failure in a profile, which knows the owners."""

from dataclasses import replace

from ...logdir.contents import StoredTrace
from ...memory.pool.snapshot import Snapshot
from ...memory.sizes import agree, exact_or_none
from ...memory.traces.matching import moment_of, name_chunks
from ...run_names import are_related
from .failure import Failure


def join_trace(failure: Failure, traces: list[StoredTrace]) -> Failure:
    """Gives the failure's chunks their owners, and the failure its exact limit."""
    incident = failure.incident
    if failure.trace or not incident.snapshot or incident.snapshot.partial:
        return failure
    match = find_moment(incident.snapshot, failure.run, incident.utc_time, traces)
    if match is None:
        return failure
    stored, moment = match
    trace = stored.load()
    limit = exact_or_none(trace.limit)
    if not agree(limit, incident.limit):
        return failure
    named = incident.snapshot if incident.snapshot.owner is not None else name_chunks(trace, incident.snapshot, moment)
    incident = replace(incident.with_snapshot(named), limit=limit or incident.limit)
    return replace(failure, incident=incident, trace=stored.id, moment=moment)


def find_moment(
    snapshot: Snapshot, run: str, time: float | None, traces: list[StoredTrace]
) -> tuple[StoredTrace, int] | None:
    for stored in traces:
        if stored.allocator == snapshot.allocator and are_related(stored.run, run):
            moment = moment_of(stored.load(), snapshot, time)
            if moment is not None:
                return stored, moment
    return None
