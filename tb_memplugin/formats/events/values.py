"""The summary values in event records: all of a block as columns, or those of one series."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import IO, Any

import numpy as np
from google.protobuf.message import DecodeError
from tensorboard.compat.proto import event_pb2

from ...memory.arrays import Ints
from ...summaries.series import Point
from ..columns import MARK, Column, as_array
from ..schemas import message_class
from .records import FRAMING, HEADER, Block, read_blocks
from .value_kinds import kind_codes


@dataclass(frozen=True, eq=False)
class Values:
    """One entry per Summary.Value."""

    record: Ints
    step: Ints
    size: Ints
    kind: Ints  # the same for values of one kind
    names: list[bytes]
    _bodies: list[bytes]
    _body_index: Ints

    def body(self, index: int) -> bytes:
        return self._bodies[int(self._body_index[index])]

    def bodies(self, indexes: Ints) -> list[bytes]:
        return list(map(self._bodies.__getitem__, self._body_index[indexes].tolist()))


def block_values(block: Block) -> Values:
    try:
        return _merged(block)
    except DecodeError:
        return _record_by_record(block)


def _merged(block: Block) -> Values:
    """The 16 bytes of framing between payloads are overwritten with a separator, which makes the block one message."""
    records = len(block.starts)
    buffer = bytearray(FRAMING - HEADER) + memoryview(block.data)[: HEADER - FRAMING]
    np.ndarray(len(buffer) - FRAMING + 1, f"V{FRAMING}", buffer, strides=(1,))[block.starts] = np.void(_separator())
    events = message_class("event_columns", "EventColumns").FromString(bytes(buffer))
    bodies = events.summary.value[:]
    sizes = np.fromiter(map(len, bodies), np.int64, len(bodies))
    record = np.repeat(np.arange(records), Column.split(sizes, records, mark=0).counts)
    step = Column.split(as_array(events.step), records).scalars()[record]
    real = np.flatnonzero(sizes)
    joined = b"".join(bodies)
    names = message_class("event_columns", "ValueTags").FromString(joined).tag[:]
    if len(names) != len(real):  # Values of the TensorSummary op have a node name and no tag.
        names = [_name(bodies[i]) for i in real.tolist()]
    sizes = sizes[real]
    return Values(record, step, sizes, kind_codes(joined, sizes), names, bodies, real)


def _record_by_record(block: Block) -> Values:
    """Leaves out a record that is no Event. The caller meets it again among the records without values."""
    rows, names, bodies = [], [], []
    for record in range(len(block.starts)):
        try:
            event = event_pb2.Event.FromString(block.payload(record))
        except DecodeError:
            continue
        for value in event.summary.value:
            bodies.append(value.SerializeToString())
            names.append(_name(bodies[-1]))
            rows.append((record, event.step, len(bodies[-1])))
    record_index, step, size = np.array(rows, np.int64).reshape(-1, 3).T
    return Values(record_index, step, size, kind_codes(b"".join(bodies), size), names, bodies, np.arange(len(bodies)))


@cache
def _separator() -> bytes:
    columns = message_class("event_columns", "EventColumns")
    separator = bytes(columns(step=[MARK], summary={"value": [b""]}).SerializeToString())
    assert len(separator) == FRAMING - 1
    # A length may be spelled with a spare byte, which makes up the sixteenth.
    return separator[:-3] + b"\x82\0" + separator[-2:]


def _name(body: bytes) -> bytes:
    value = message_class("event_columns", "ValueName").FromString(body)
    return bytes(value.tag or value.node_name)


def read_points(file: IO[bytes], name: str, start: int, end: int) -> Iterator[Point]:
    """Only the records that contain the name are parsed."""
    spelled = name.encode()
    for block in read_blocks(file, start, end):
        if isinstance(block, Block):
            for record in _records_containing(block, spelled):
                try:
                    event = event_pb2.Event.FromString(block.payload(record))
                except DecodeError:
                    continue  # The index has reported it.
                offset = block.offset + int(block.starts[record])
                for value in event.summary.value:
                    if (value.tag or value.node_name) == name:
                        yield Point(
                            offset, offset + int(block.lengths[record]) + FRAMING, event.step, event.wall_time, value
                        )


def _records_containing(block: Block, text: bytes) -> list[int]:
    if not text:
        return list(range(len(block.starts)))
    hits, at = [], block.data.find(text)
    while at >= 0:
        hits.append(at)
        at = block.data.find(text, at + len(text))
    records: list[int] = (np.unique(np.searchsorted(block.starts, hits, side="right")) - 1).tolist()
    return records


def read_event(file: IO[bytes], offset: int, size: int) -> Any | None:
    """The event of one record, or None if the file has changed under it."""
    block = next(read_blocks(file, offset, offset + size), None)
    return event_pb2.Event.FromString(block.payload(0)) if isinstance(block, Block) else None
