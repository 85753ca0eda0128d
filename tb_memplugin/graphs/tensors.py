"""The shapes and sizes of a graph's tensors."""

import math
from typing import Any

from ..dtypes import element_bytes

Shape = list[int] | None  # -1 for an open dimension, None for an unknown rank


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
