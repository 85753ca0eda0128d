"""A MemoryDump inside an event file: stored format, version 1."""

from typing import Any

from tensorboard.compat.proto import summary_pb2, types_pb2

from ...errors import FormatError
from ...summaries.series import MEMORY_DUMP, PLUGIN_NAME


def summary_of(dump: bytes, tag: str) -> Any:
    summary = summary_pb2.Summary()
    value = summary.value.add(tag=tag)
    value.tensor.dtype = types_pb2.DT_STRING
    value.tensor.tensor_shape.dim.add(size=1)
    value.tensor.string_val.append(dump)
    value.metadata.data_class = summary_pb2.DATA_CLASS_BLOB_SEQUENCE
    value.metadata.plugin_data.plugin_name = PLUGIN_NAME
    value.metadata.plugin_data.content = summary_pb2.SummaryDescription(type_hint=MEMORY_DUMP).SerializeToString()
    return summary


def dump_in(value: Any) -> bytes:
    if len(value.tensor.string_val) != 1:
        raise FormatError(f'The type hint is "{MEMORY_DUMP}", but the value is not one string.')
    return bytes(value.tensor.string_val[0])
