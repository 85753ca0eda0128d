"""Joins PyTorch's error message with the failure's event in its snapshot or its profiler's trace."""

from dataclasses import replace

from ...memory.allocators.caching import MOST_SEGMENT_SURPLUS
from ...memory.failures.incident import Incident
from ...memory.sizes import Amount, agree
from ...run_names import are_related
from .failure import Failure

_CLOCK_SLACK = 60  # seconds


def merge_torch(messages: list[Failure], events: list[Failure]) -> list[Failure]:
    """PyTorch's message knows the device's size, and its snapshot's `oom` event knows the pool."""
    merged, left = list(events), []
    unclaimed = list(range(len(events)))
    for message in messages:
        number = next((n for n in unclaimed if _same_oom(message, events[n])), None)
        if number is None:
            left.append(message)
            continue
        unclaimed.remove(number)
        logged, event = message.incident, events[number].incident
        incident = _in_ram(logged, event) if logged.runtime.allocator_kind == "system" else _on_device(logged, event)
        merged[number] = replace(events[number], incident=incident, process=message.process)
    return left + merged


def _on_device(logged: Incident, event: Incident) -> Incident:
    return replace(
        event,
        runtime=event.runtime.completed_by(logged.runtime),
        limit=logged.limit,
        private_free=logged.private_free,
        device_free=event.device_free or logged.device_free,
        device_total=logged.device_total,
        other_processes=logged.other_processes,
        this_process=logged.this_process,
        in_use=event.in_use and event.in_use.narrowed(logged.in_use),
    )


def _in_ram(logged: Incident, event: Incident) -> Incident:
    """The message has been joined with the samples of RAM. The trace adds which tensors there were."""
    return replace(
        logged,
        op=event.op,
        chunks=event.chunks,
        time=event.time or logged.time,
        time_is_utc=bool(event.time) or logged.time_is_utc,
    )


def _same_oom(message: Failure, event: Failure) -> bool:
    logged, seen = message.incident, event.incident
    if logged.runtime.allocator_kind != seen.runtime.allocator_kind or not are_related(message.run, event.run):
        return False
    if logged.runtime.allocator_kind == "system":  # Its message gives the request to the byte, and nothing else.
        is_later = seen.time and logged.utc_time and seen.time > logged.utc_time + _CLOCK_SLACK
        return logged.runtime.framework == "pytorch" and logged.request == seen.request and not is_later
    if logged.runtime.allocator_kind != "caching" or logged.allocator != seen.allocator:
        return False
    # The message gives the size of the segment that was refused, which can be larger than the request.
    segment = seen.request and seen.request + Amount(0, 0, MOST_SEGMENT_SURPLUS)
    return (
        agree(logged.request, segment) and agree(logged.pool, seen.pool) and agree(logged.device_free, seen.device_free)
    )
