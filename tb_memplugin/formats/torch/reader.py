"""From unpickled data to a snapshot, a trace and the failures of each device."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...errors import FormatError
from ...memory.allocators.caching_pool import GRANULE, LARGEST_SMALL_REQUEST, MOST_PADDING
from ...memory.arrays import Ints
from ...memory.failures.incident import Incident
from ...memory.pool.snapshot import BEFORE_CAPTURE, UNNAMED, Snapshot
from ...memory.runtime import Runtime
from ...memory.sizes import Amount
from ...memory.traces.builder import TraceBuilder, no_extents
from ...memory.traces.trace import NEVER, Trace
from ..allocator_record import AllocatorRecord
from .failures import explained
from .history import Event, History
from .malformed import expecting
from .noted import Tensor, tensors_on
from .roles import with_roles
from .segments import read_segments
from .settings import read_settings
from .stacks import Stacks

MOST_DEVICES = 256


def read_devices(data: Any, size: int) -> list[AllocatorRecord]:
    """`size` is that of the pickle that `data` came from."""
    with expecting("a PyTorch memory snapshot"):
        return _devices({"segments": data} if isinstance(data, list) else data, size)


def _devices(data: dict[str, Any], size: int) -> list[AllocatorRecord]:
    traces = dict(enumerate(data.get("device_traces", ())))
    # A pickle can refer to one list any number of times, and so describe far more than it holds.
    if sum(map(len, traces.values())) + sum(len(segment["blocks"]) for segment in data["segments"]) > size / 8:
        raise ValueError("it repeats its blocks or events")
    numbers = {segment.get("device", 0) for segment in data["segments"]} | {n for n in traces if traces[n]}
    if not numbers:
        raise FormatError("The snapshot is empty: nothing was allocated on a GPU when it was taken.")
    if len(numbers) > MOST_DEVICES:
        raise ValueError(f"it has over {MOST_DEVICES} devices")
    devices = []
    for number in sorted(numbers):
        segments = [segment for segment in data["segments"] if segment.get("device", 0) == number]
        devices.append(_device(data, number, segments, traces.get(number, []), Stacks(most_frames=16 * size)))
    return devices


def _device(
    data: dict[str, Any], number: int, segments: list[Event], events: list[Event], stacks: Stacks
) -> AllocatorRecord:
    settings, name = data.get("allocator_settings", {}), f"cuda:{number}"
    snapshot = read_segments(name, _runtime(settings, segments), segments, stacks)
    history = History(events, stacks)
    failed = history.where("oom")
    moments = failed.tolist()
    askers = dict(zip(moments, history.owners_at(failed).tolist(), strict=True))
    owners, activity = stacks.owners(), stacks.activities()
    snapshot = replace(snapshot, owners=owners)
    recorded = history.trace(snapshot, segments, _step_ends(data, number), bool(settings.get("trace_alloc_overflowed")))
    noted = tensors_on(name, data.get("tensors", ()))
    trace, activity = _with_noted(recorded or _trace_without_history(snapshot), activity, noted)
    trace = with_roles(trace, activity, history.activity_at, moments)
    snapshot = _with_owners_from(trace, snapshot)
    if not recorded:
        return AllocatorRecord(allocator=name, snapshot=snapshot)
    trace, moments = explained(trace, moments)
    failures = {at: _failure(events[at], trace, at, owners[askers[at]].name if askers[at] else None) for at in moments}
    return AllocatorRecord(allocator=name, snapshot=snapshot, trace=trace, failures=failures)


def _trace_without_history(snapshot: Snapshot) -> Trace:
    """The blocks of a snapshot that has no history, in the form that roles are decided for."""
    builder, used = TraceBuilder(allocator=snapshot.allocator, runtime=snapshot.runtime, event_count=1), snapshot.used
    builder.extents = no_extents()
    owner = np.zeros_like(snapshot.size) if snapshot.owner is None else snapshot.owner
    requested = snapshot.size - snapshot.padding
    builder.add_allocations(
        address=snapshot.address[used], size=snapshot.size[used], owner=owner[used], requested=requested[used]
    )
    return builder.build(snapshot.owners)


def _with_noted(trace: Trace, activity: Ints, tensors: dict[int, Tensor]) -> tuple[Trace, Ints]:
    """Each tensor that was noted with the snapshot becomes an owner, with the activity of the one that it replaces."""
    allocations, owner = trace.allocations, trace.allocations.owner.copy()
    noted = np.flatnonzero(allocations.died == NEVER)
    noted = noted[np.isin(allocations.address[noted], list(tensors))]
    makers, owner[noted] = owner[noted], len(trace.owners) + np.arange(len(noted))
    named = (tensors[at].named(trace.owners[n]) for at, n in zip(allocations.address[noted], makers, strict=True))
    trace = replace(trace, owners=(*trace.owners, *named), allocations=replace(allocations, owner=owner))
    return trace, np.append(activity, activity[makers])


def _with_owners_from(trace: Trace, snapshot: Snapshot) -> Snapshot:
    """A block that the trace lacks was made after the history was turned off, and keeps its own stack."""
    last = np.flatnonzero(trace.allocations.died == NEVER)
    _, in_trace, blocks = np.intersect1d(trace.allocations.address[last], snapshot.address, return_indices=True)
    if snapshot.owner is None and all(owner.name in (UNNAMED.name, BEFORE_CAPTURE.name) for owner in trace.owners):
        return snapshot
    owner = np.zeros_like(snapshot.size) if snapshot.owner is None else snapshot.owner.copy()
    owner[blocks] = len(snapshot.owners) + trace.allocations.owner[last[in_trace]]
    held, owner = np.unique(owner, return_inverse=True)
    owners = (*snapshot.owners, *trace.owners)
    return replace(snapshot, owner=owner, owners=tuple(owners[number] for number in held))


def _runtime(settings: dict[str, Any], segments: list[dict[str, Any]]) -> Runtime:
    return Runtime(
        framework="pytorch", place="device", allocator_kind="caching", settings=read_settings(settings, segments)
    )


def _step_ends(data: dict[str, Any], device: int) -> list[int]:
    return sorted(
        note["time_us"]
        for note in data.get("external_annotations", ())
        if note["stage"] == "END" and note["name"].startswith("Optimizer.step") and note["device"] == device
    )


def _failure(event: Event, trace: Trace, moment: int, op: str | None) -> Incident:
    free = Amount.exactly(event["device_free"])
    incident = Incident(
        allocator=trace.allocator,
        op=op,
        time=event["time_us"] / 1e6 if "time_us" in event else None,
        request=Amount.exactly(event["size"]).rounded_up(GRANULE),
        device_free=free,
        stream=event.get("stream"),
    ).with_snapshot(trace.snapshot(moment))
    assert incident.pool
    assert incident.in_use
    # A large block that was freed later has only its requested size on record, and may have had up to 1 MiB more.
    allocations = trace.allocations
    inexact = allocations.alive_at(moment) & (allocations.died != NEVER) & (allocations.size > LARGEST_SMALL_REQUEST)
    most_padding = 0 if trace.runtime.settings.expandable_segments == "on" else MOST_PADDING
    high = incident.in_use.value + int(np.count_nonzero(inexact)) * most_padding
    in_use = replace(incident.in_use, high=min(high, incident.pool.value))
    return replace(incident, in_use=in_use)
