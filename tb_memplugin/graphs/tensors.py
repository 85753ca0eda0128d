"""Dtypes and shapes under the names that TensorFlow's Python API gives them."""

from __future__ import annotations

import math
import re
from typing import Any

Shape = list[int] | None  # -1 for an open dimension, None for an unknown rank

# By DataType number. Listed here because the installed TensorBoard may be older than the writer.
_DTYPES = (
    "invalid float32 float64 int32 uint8 int16 int8 string complex64 int64 bool qint8 quint8 qint32 bfloat16 qint16 "  # noqa: SIM905
    "quint16 uint16 complex128 float16 resource variant uint32 uint64 float8_e5m2 float8_e4m3fn float8_e4m3fnuz "
    "float8_e4m3b11fnuz float8_e5m2fnuz int4 uint4 int2 uint2".split()
)
_REFERENCE = 100


def dtype_name(number: int) -> str:
    return _DTYPES[number % _REFERENCE] if 0 <= number % _REFERENCE < len(_DTYPES) else f"dtype {number}"


def element_bytes(dtype: str) -> int | None:
    """None for strings, resources and variants, whose size the type does not fix."""
    bits = re.match(r"[a-z]+(\d+)", dtype)
    return 1 if dtype == "bool" else max(int(bits[1]) // 8, 1) if bits else None


def shape_of(proto: Any) -> Shape:
    return None if proto.unknown_rank else [max(dim.size, -1) for dim in proto.dim]


def tensor_bytes(dtype: str, shape: Shape, batch: int | None = None) -> int | None:
    """The batch size fills an open first dimension. Any other open dimension leaves the size unknown."""
    if shape and shape[0] < 0 and batch is not None:
        shape = [batch, *shape[1:]]
    element = element_bytes(dtype)
    if shape is None or element is None or min(shape, default=0) < 0:
        return None
    size = element * math.prod(shape)
    return size if size < 1 << 63 else None
