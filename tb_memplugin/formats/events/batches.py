"""The values of several series, read in one pass and as columns."""

from collections.abc import Iterator
from itertools import repeat
from typing import IO, Any

import numpy as np
from google.protobuf.message import DecodeError
from numpy.typing import NDArray
from tensorboard.compat.proto import summary_pb2, types_pb2

from ...summaries.history import Batch
from ..columns import as_array
from ..schemas import message_class
from .records import FRAMING, Block, read_blocks
from .values import block_values


def read_batches(file: IO[bytes], names: list[str], start: int, end: int) -> Iterator[tuple[str, Batch]]:
    numbers = {name.encode(): number for number, name in enumerate(names)}
    for block in read_blocks(file, start, end):
        if not isinstance(block, Block):
            continue
        values = block_values(block)
        series = np.fromiter(map(numbers.get, values.names, repeat(-1)), np.int64, len(values.names))
        for number in np.unique(series[series >= 0]).tolist():
            rows = np.flatnonzero(series == number)
            bodies, records = values.bodies(rows), values.record[rows]
            starts = block.offset + block.starts[records]
            ends = starts + block.lengths[records] + FRAMING
            yield names[number], Batch(values.step[rows], starts, ends, _float32s(bodies), map(_parsed, bodies))


def _float32s(bodies: list[bytes]) -> NDArray[np.float32] | None:
    """None unless each value is one float32, and all are written alike."""
    try:
        columns = message_class("event_columns", "NumberColumns").FromString(b"".join(bodies))
    except DecodeError:
        return None
    count, tensors = len(bodies), columns.tensor
    if len(columns.simple_value) == count:
        return as_array(columns.simple_value, np.float32)
    if tensors.dtype[:] != [types_pb2.DT_FLOAT] * count or any(tensors.tensor_shape):
        return None
    if len(tensors.float_val) == count:
        return as_array(tensors.float_val, np.float32)
    content = b"".join(tensors.tensor_content)
    return np.frombuffer(content, "<f4") if len(content) == 4 * count == 4 * len(tensors.tensor_content) else None


def _parsed(body: bytes) -> Any:
    try:
        return summary_pb2.Summary.Value.FromString(body)
    except DecodeError:
        return summary_pb2.Summary.Value()  # It keeps its place, so that the later values keep their indexes.
