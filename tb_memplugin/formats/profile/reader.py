"""From the file to a trace for each allocator."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError
from numpy.typing import NDArray

from ...dtypes import dtype_name
from ...errors import FormatError
from ...memory.arrays import Ints
from ...memory.pool.snapshot import BEFORE_CAPTURE, Owner
from ...memory.runtime import Framework, Runtime
from ...memory.sizes import format_size
from ...memory.traces.builder import TraceBuilder, pair_events
from ...memory.traces.trace import BEFORE, Trace
from ..allocator_names import runtime_named
from ..allocator_record import AllocatorRecord
from ..columns import BATCH, MARK, TEXT_MARK, Column, Interner, as_array, joined, starting_with
from ..schemas import message_class
from ..xla.proto import read_proto
from .roles import owner_with_phase, with_roles
from .threads import latest_births, ran_in_parallel
from .variables import Variable, noted_variables

TEXT_STATS = ("allocator_name", "tf_op", "shape")
NUMBER_STATS = (
    "addr", "requested_bytes", "allocation_bytes", "bytes_allocated", "bytes_available", "bytes_reserved",
    "id", "data_type", "index_on_host",
)  # fmt: skip
NO_MEMORY_EVENTS = (
    "The profile has no memory events and no compiled programs. Only the BFC allocator writes such events, at "
    "host_tracer_level 2, the default: "
    "on CPU set TF_CPU_ALLOCATOR_USE_BFC=true and TF_ENABLE_ONEDNN_OPTS=0, and on GPU keep the default allocator."
)

_JAX_PROGRAMS = ("jit_", "pjit_", "pmap_")
_ON_TPU = Runtime(vendor="google", place="device", allocator_kind="tpu")

Events = dict[str, NDArray[Any]]


def read_profile(data: bytes) -> list[AllocatorRecord]:
    """A trace for each allocator, and then the compiled programs."""
    space = parse_profile(data)
    programs = list(map(_program, _serialized_programs(space)))
    ran_jax = any(each.program and (each.program.name or "").startswith(_JAX_PROGRAMS) for each in programs)
    records = [AllocatorRecord(allocator=trace.allocator, trace=trace) for trace in _traces(space, ran_jax)] + programs
    if not records:
        raise FormatError(NO_MEMORY_EVENTS)
    return records


def parse_profile(data: bytes) -> Any:
    if not data:
        raise FormatError("The file is empty.")
    with _whole():
        return message_class("xplane", "XSpace").FromString(data)


@contextmanager
def _whole() -> Iterator[None]:
    try:
        yield
    except DecodeError:
        raise FormatError("Not a whole profile. It may be cut short, or still being written.") from None


def _serialized_programs(space: Any) -> Iterator[bytes]:
    for plane in (plane for plane in space.planes if plane.name == "/host:metadata"):
        for _, entry in sorted(plane.event_metadata.items()):
            yield from (s.bytes_value for s in entry.stats if plane.stat_metadata[s.metadata_id].name == b"Hlo Proto")


def _program(data: bytes) -> AllocatorRecord:
    try:
        return AllocatorRecord(allocator="", program=read_proto(data))
    except FormatError as error:
        return AllocatorRecord(allocator="", problem=str(error))


def _traces(space: Any, ran_jax: bool) -> list[Trace]:
    """Those of a TPU have no name, and are told apart by the chip's number."""
    events, texts, start_time = read_events(space)
    if not events:
        return []
    variables = noted_variables(space.tb_memplugin_note)
    name = events["allocator_name"]
    allocator = np.where(name == 0, -1 - events["index_on_host"], name)
    allocators = sorted(np.unique(allocator).tolist(), key=abs)
    # Only TensorFlow's kernels give their allocations a type.
    framework: Framework | None = "jax" if ran_jax else "tensorflow" if events["data_type"].any() else None
    read = partial(_trace, texts=texts, start_ns=start_time, variables=variables, framework=framework)
    # A single allocator needs no copy of the columns.
    own = ({stat: column[allocator == each] for stat, column in events.items()} for each in allocators)
    return [replace(read(each), is_cut=space.tb_memplugin_cut) for each in (own if len(allocators) > 1 else [events])]


def read_events(space: Any) -> tuple[Events, list[str], int | None]:
    """Memory events in time order, the strings that their text columns index, and the start in epoch ns."""
    texts = Interner({b"": 0})
    with _whole():
        batches = [batch for plane in space.planes for batch in _plane_batches(plane, texts)]
    if not batches:
        return {}, [], None
    order = np.lexsort([np.concatenate([batch[name] for batch in batches]) for name in ("ps", "ns")])
    events = {name: np.concatenate([batch.pop(name) for batch in batches])[order] for name in list(batches[0])}
    starts = (
        stat.uint64_value or stat.int64_value
        for plane in space.planes
        for stat in plane.stats
        if plane.stat_metadata[stat.metadata_id].name == b"profile_start_time"
    )
    return events, [text.decode(errors="replace") for text in texts], next(starts, None)


def _plane_batches(plane: Any, texts: Interner) -> Iterator[Events]:
    event = message_class("xplane", "XEvent")
    if not any(each.name == b"bytes_allocated" for each in plane.stat_metadata.values()):
        return  # which spares a look at the name of each op
    ids = {entry.name: number for number, entry in plane.event_metadata.items()}
    allocation, free = ids.get(b"MemoryAllocation"), ids.get(b"MemoryDeallocation")
    # An event begins with its metadata id, so the others are passed over without being parsed.
    openings = tuple(event(metadata_id=number).SerializeToString() for number in (allocation, free) if number)
    names = {number: entry.name for number, entry in plane.stat_metadata.items()}
    for thread, line in enumerate(plane.lines if openings else ()):
        for first in range(0, len(line.events), BATCH):
            if rows := starting_with(openings, line.events[first : first + BATCH]):
                batch = _batch(rows, names, texts)
                batch["allocates"] = batch.pop("event") == allocation
                batch["ns"], batch["ps"] = np.divmod(batch["ps"], 1000)
                batch["ns"] += line.timestamp_ns
                batch["thread"] = np.full(len(rows), thread, np.int32)
                yield batch


def _batch(rows: list[bytes], names: dict[int, bytes], texts: Interner) -> Events:
    """Events with the same stats of the same types lie alike in the columns, so one parsed event explains all."""
    kinds = ("metadata_id", "int64_value", "uint64_value", "ref_value", "double_value")
    columns_of, event = message_class("xplane", "XEventColumns"), message_class("xplane", "XEvent")
    marks = {kind: [MARK] for kind in kinds} | {"str_value": [TEXT_MARK]}
    separator = columns_of(offset_ps=[MARK], stats=marks).SerializeToString()
    parsed, count = columns_of.FromString(joined(separator, rows)), len(rows)
    stats = {
        kind: Column.split(as_array(getattr(parsed.stats, kind), float if kind == "double_value" else np.int64), count)
        for kind in kinds
    }
    stats["str_value"] = Column.split(texts.numbers(parsed.stats.str_value[:]), count, texts[TEXT_MARK])
    batch: Events = {name: np.zeros(count, np.int64) for name in (*TEXT_STATS, *NUMBER_STATS)}
    batch["fragmentation"] = np.full(count, np.nan)
    batch["event"] = as_array(parsed.metadata_id)
    batch["ps"] = Column.split(as_array(parsed.offset_ps), count).scalars()

    ids, left = stats["metadata_id"], np.ones(count, dtype=np.bool_)
    while left.any():
        model = int(left.argmax())
        alike = np.flatnonzero(np.logical_and.reduce([left, *(c.counts == c.counts[model] for c in stats.values())]))
        listed = ids.values[ids.starts[alike, None] + np.arange(ids.counts[model])]
        alike = alike[(listed == listed[0]).all(axis=1)]
        left[alike] = False
        taken = dict.fromkeys(stats, 0)
        for stat in event.FromString(rows[model]).stats:
            if not (kind := stat.WhichOneof("value")):
                continue
            name = names.get(stat.metadata_id, b"").decode(errors="replace")
            values = stats[kind].values[stats[kind].starts[alike] + taken[kind]]
            taken[kind] += 1
            if name in TEXT_STATS and kind != "str_value":
                distinct, index = np.unique(values, return_inverse=True)
                # The profiler stores any text that looks like a number as one.
                spelled = [names.get(v, b"") if kind == "ref_value" else str(v).encode() for v in distinct.tolist()]
                values = texts.numbers(spelled)[index]
            if name in batch:
                batch[name][alike] = values
    return batch


def _trace(
    events: Events, texts: list[str], start_ns: int | None, variables: list[Variable], framework: Framework | None
) -> Trace:
    allocator, in_use = texts[events["allocator_name"][0]], events["bytes_allocated"]
    limit = int((in_use + events["bytes_available"] + events["bytes_reserved"])[-1])
    builder = TraceBuilder(
        allocator=allocator or f"TPU:{events['index_on_host'][0]}",
        runtime=replace(runtime_named(allocator, "bfc"), framework=framework) if allocator else _ON_TPU,
        event_count=len(in_use),
        time=events["ns"],
        start_time=_epoch_seconds(int(events["ns"][0]), start_ns),
        limit=limit if limit > 0 else None,
        in_use=in_use,
        fragmentation=events["fragmentation"],
        notes=list(_notes(events)),
    )
    event, born, died = pair_events(events["addr"], events["allocates"])
    recorded = born != BEFORE
    owner, owners = _owners(events, event, recorded, texts)
    builder.add_allocations(
        address=events["addr"][event],
        size=events["allocation_bytes"][event],
        owner=owner,
        born=born,
        died=died,
        requested=events["requested_bytes"][event],
        step=events["id"][event] * recorded,
    )
    if ran_in_parallel(events):
        builder.latest_births = latest_births(events, born, died)
    trace = builder.build(owners)
    return with_roles(trace, variables) if allocator else trace  # All of a TPU's work is in compiled programs.


def _epoch_seconds(event_ns: int, start_ns: int | None) -> float | None:
    """Releases that state no start time count from the epoch itself, or from an unknown start."""
    if event_ns > 10**18:
        return event_ns / 1e9
    return None if start_ns is None else (start_ns + event_ns) / 1e9


def _notes(events: Events) -> Iterator[str]:
    in_use, change = events["bytes_allocated"], np.where(events["allocates"], 1, -1) * events["allocation_bytes"]
    if (earlier := int(in_use[0] - change[0])) > 0:
        yield f"The capture starts mid-run: {format_size(earlier)} was already allocated, by unknown owners."
    if skips := int(np.count_nonzero(np.diff(in_use) != change[1:])):
        yield f"The allocator's total skips at {skips:,} events, so events are missing or out of order there."


def _owners(events: Events, source: Ints, recorded: Any, texts: list[str]) -> tuple[Ints, tuple[Owner, ...]]:
    """A free names the op that freed it, so allocations from before the capture stay unnamed."""
    op, shape, dtype = (events[name][source] for name in ("tf_op", "shape", "data_type"))
    keys = np.where(recorded, (op * len(texts) + shape) * 256 + dtype % 256, -1)
    _, firsts, owner = np.unique(keys, return_index=True, return_inverse=True)

    def describe(i: int) -> Owner:
        dimensions = texts[shape[i]]
        described = f"{dtype_name(int(dtype[i]))}{dimensions}" if dtype[i] else dimensions
        return owner_with_phase(texts[op[i]], described or None) if recorded[i] else BEFORE_CAPTURE

    return owner, tuple(map(describe, firsts.tolist()))
