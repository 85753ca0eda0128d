"""From a trace of torch.profiler to a Trace and the failures of each device."""

from collections import defaultdict
from dataclasses import replace
from typing import IO, NamedTuple

import numpy as np

from ...errors import FormatError
from ...memory.arrays import Ints
from ...memory.failures.incident import Incident
from ...memory.pool.snapshot import BEFORE_CAPTURE, UNNAMED
from ...memory.runtime import Runtime
from ...memory.sizes import Amount, format_size
from ...memory.traces.builder import Pairs, TraceBuilder, no_extents, pair_events
from ...memory.traces.trace import BEFORE, NEVER, Trace
from ..allocator_record import AllocatorRecord
from ..columns import Interner
from .chrome import ChromeTrace, Event
from .failures import explained
from .malformed import expecting
from .noted import Tensor, tensors_on
from .roles import with_roles
from .spans import Spans, Times, owners_of

_MEMORY, _FAILURE, _NOTE = "[memory]", "[OutOfMemory]", "[tensors]"
_DEVICE_TYPES = {0: "cpu", 1: "cuda", 6: "hip", 12: "xpu", 13: "mps"}  # by c10::DeviceType
_ARGUMENTS = ("Addr", "Total Allocated", "Total Reserved", "Device Type", "Device Id")
_ABSENT = -1
_ONLY_TENSORS = "Only tensors are counted, and the profiler misses those that were made before it started."
_NO_EVENTS = (
    "The trace has no memory events. Pass profile_memory=True to torch.profiler.profile, and with_stack=True for "
    "layers and lines."
)


class _Events(NamedTuple):
    """The memory events, as columns."""

    thread: Ints
    fails: Ints
    change: Ints  # negative for a free
    address: Ints
    allocated: Ints
    reserved: Ints
    device_type: Ints
    device: Ints


def read_profiler_trace(stream: IO[bytes]) -> list[AllocatorRecord]:
    with expecting("a trace of torch.profiler"):
        return _devices(ChromeTrace(stream))


def _devices(file: ChromeTrace) -> list[AllocatorRecord]:
    spans, times, rows, notes = Spans(), list[float](), list[Ints](), list[Event]()
    for batch in file.batches():
        spans.add(batch)
        instants = [event for event in batch if "dur" not in event]
        notes += [event for event in instants if event.get("name") == _NOTE]
        if changes := [event for event in instants if event.get("name") in (_MEMORY, _FAILURE)]:
            times += [event["ts"] for event in changes]
            rows.append(_columns(changes, spans.threads))
    if not rows:
        raise FormatError(_NO_EVENTS)
    spans.close()
    time, table = np.array(times, np.float64), np.concatenate(rows, axis=1)
    rows.clear()
    order = np.argsort(time, kind="stable")
    events = _Events(*table)
    device = (events.device_type << 16) + np.where(events.device_type == 0, 0, np.maximum(events.device, 0))
    owns = (order[device[order] == number] for number in np.unique(device))
    return [_Device(_Events(*table[:, own]), time[own], spans).record(notes, file.base_time) for own in owns]


def _columns(events: list[Event], threads: Interner) -> Ints:
    arguments = [event["args"] for event in events]
    stated = ([each.get(key, _ABSENT) for each in arguments] for key in _ARGUMENTS)
    thread, fails = [threads[event["tid"]] for event in events], [event["name"] == _FAILURE for event in events]
    return np.array([thread, fails, [each["Bytes"] for each in arguments], *stated], np.int64)


class _Device:
    def __init__(self, events: _Events, time: Times, spans: Spans) -> None:
        self._events, self._time, self._step_ends = events, time, spans.step_ends()
        kind = _DEVICE_TYPES.get(int(events.device_type[0]), f"device{events.device_type[0]}")
        self._on_host = kind == "cpu"
        self._name = kind if self._on_host else f"{kind}:{max(events.device[0], 0)}"
        self._runtime = Runtime(
            framework="pytorch",
            place="host" if self._on_host else "device",
            allocator_kind="system" if self._on_host else "caching" if kind in ("cuda", "hip", "xpu") else "other",
        )
        place, places = spans.places(events.thread, time)
        occurring, self._place = np.unique(place, return_inverse=True)
        places = [places[number] for number in occurring.tolist()]
        # By owner. One that is named after a noted tensor is added, with the activity of the one that it replaces.
        self._owners = [*owners_of(places), BEFORE_CAPTURE]
        self._activity = [*(each.activity for each in places), 0]
        self._before_capture = len(places)

    def record(self, notes: list[Event], base_time: int) -> AllocatorRecord:
        trace = self._trace(notes, base_time)
        activity, moments = np.array(self._activity), np.flatnonzero(self._events.fails).tolist()
        trace = with_roles(trace, activity, lambda at: activity[self._place[at]], moments)
        trace, moments = explained(trace, moments)
        return AllocatorRecord(
            allocator=self._name, trace=trace, failures={moment: self._failure(trace, moment) for moment in moments}
        )

    def _trace(self, notes: list[Event], base_time: int) -> Trace:
        events, time = self._events, self._time
        start = base_time / 1e9 + time[0] / 1e6
        builder = TraceBuilder(
            allocator=self._name,
            runtime=self._runtime,
            event_count=len(time),
            time=np.rint((time - time[0]) * 1000).astype(np.int64),
            start_time=float(start) if 1e9 < start < 1e10 else None,  # Some releases count from the machine's start.
        )
        changes = np.flatnonzero((events.fails == 0) & (events.change != 0))
        has_addresses = bool((events.address[changes] != _ABSENT).all())
        address = events.address[changes] if has_addresses else _stand_in_addresses(events.change[changes])
        if not has_addresses:
            builder.notes.append(
                "This release of PyTorch records no addresses. A free is matched to the latest allocation of its "
                "size, and the map shows no real places."
            )
        pairs = pair_events(address, events.change[changes] > 0) if len(changes) else Pairs(changes, changes, changes)
        change, born, died = pairs
        recorded, freed = born != BEFORE, died != NEVER
        born[recorded], died[freed] = changes[born[recorded]], changes[died[freed]]
        address, size = address[change], np.abs(events.change[changes[change]])
        owner = np.where(recorded, self._place[born], self._before_capture)
        step = (np.searchsorted(self._step_ends, time[born]) + 1) * (recorded & (len(self._step_ends) > 0))
        unseen = self._name_noted(notes, address, born, died, owner)
        builder.add_allocations(address=address, size=size, owner=owner, born=born, died=died, step=step)
        rows = [(each.address, each.size, self._named(each, self._before_capture), *life) for each, *life in unseen]
        address, size, owner, born, died = np.array(rows, np.int64).reshape(-1, 5).T
        builder.add_allocations(address=address, size=size, owner=owner, born=born, died=died)
        if self._on_host or not has_addresses or not len(changes):
            builder.extents = no_extents()
        return self._with_totals(builder.build(tuple(self._owners)), is_noted=bool(notes))

    def _name_noted(
        self, notes: list[Event], address: Ints, born: Ints, died: Ints, owner: Ints
    ) -> list[tuple[Tensor, int, int]]:
        """Changes `owner`. Returns the tensors that the profiler did not see made, each with its birth and death.

        Nor does it report their frees. So such a tensor lasts until a note lacks it, or its address is used again.
        """
        ended, unseen, met = [], dict[Tensor, tuple[int, int]](), set[int]()
        for number, note in enumerate(sorted(notes, key=lambda note: note["ts"])):
            moment = max(int(np.searchsorted(self._time, note["ts"])) - 1, 0)
            tensors = tensors_on(self._name, note["args"]["tensors"])
            at_their_addresses = np.flatnonzero(np.isin(address, list(tensors)) & (moment < died))
            reused_at = {}
            for index in at_their_addresses[::-1].tolist():
                if born[index] > moment:
                    reused_at[address.item(index)] = born.item(index)
                elif (tensor := tensors.pop(address.item(index), None)) and index not in met:
                    met.add(index)
                    owner[index] = self._named(tensor, owner.item(index))
            for tensor in [each for each in unseen if tensors.get(each.address) != each]:
                start, end = unseen.pop(tensor)
                ended.append((tensor, start, min(end, moment)))
            for tensor in tensors.values():
                unseen.setdefault(tensor, (moment if number else BEFORE, reused_at.get(tensor.address, NEVER)))
        return ended + [(tensor, *life) for tensor, life in unseen.items()]

    def _named(self, tensor: Tensor, maker: int) -> int:
        self._owners.append(tensor.named(self._owners[maker]))
        self._activity.append(self._activity[maker])
        return len(self._owners) - 1

    def _with_totals(self, trace: Trace, is_noted: bool) -> Trace:
        """A device states its totals. The CPU's is not used: it keeps whatever was freed while no profiler ran."""
        events, in_use, notes = self._events, trace.in_use, list(trace.notes)
        if self._on_host:
            notes.append(_ONLY_TENSORS + (" The model's and the optimizer's were added." if is_noted else ""))
        else:
            in_use = np.maximum(in_use, events.allocated)
        if earlier := int(in_use[0] - (0 if events.fails[0] else events.change[0])):
            notes.append(f"The capture starts mid-run: {format_size(earlier)} was already allocated.")
        pool = events.reserved if events.reserved.min() >= 0 and events.reserved.any() else None
        return replace(trace, in_use=in_use, pool=pool, notes=tuple(notes))

    def _failure(self, trace: Trace, moment: int) -> Incident:
        assert trace.time is not None
        owner = self._owners[self._place[moment]]
        return Incident(
            runtime=self._runtime,
            allocator=self._name,
            op=None if owner.name == UNNAMED.name else owner.name,
            time=None if trace.start_time is None else trace.start_time + int(trace.time[moment]) / 1e9,
            request=Amount.exactly(abs(int(self._events.change[moment]))),
            # Tensors are only a part of a process's RAM.
            in_use=None if self._on_host else Amount.exactly(int(trace.in_use[moment])),
            pool=None if trace.pool is None else Amount.exactly(int(trace.pool[moment])),
            chunks=trace.snapshot(moment),
        )


def _stand_in_addresses(changes: Ints) -> Ints:
    """Under which each free meets the latest live allocation of its size."""
    live, addresses, end = defaultdict[int, list[int]](list), [], 0
    for change in changes.tolist():
        if change < 0 and live[-change]:
            addresses.append(live[-change].pop())
            continue
        addresses.append(end)
        if change > 0:
            live[change].append(end)
        end += abs(change)
    return np.array(addresses, np.int64)
