"""Tells the kinds of many serialized Summary.Values apart, from a few bytes of each.

Writers put the name first and the value next, and a tensor begins with its dtype and its shape.
"""

import numpy as np
from numpy.typing import NDArray

from ...memory.arrays import Ints

_TENSOR_KEY, _SHAPE_KEY = 0x42, 0x12
_CONTINUES = 0x80  # set in every byte of a varint but its last
_PADDING = bytes(16)


def kind_codes(joined: bytes, sizes: Ints) -> Ints:
    """A number for each value that stands for its field, and for a tensor's dtype and whether it has dimensions."""
    data = np.frombuffer(joined + _PADDING, np.uint8)
    name_length, name = _varints(data, np.cumsum(sizes) - sizes + 1)
    field = name + name_length
    codes = data.take(field, mode="clip").astype(np.int64)
    tensors = np.flatnonzero(codes == _TENSOR_KEY)
    if len(tensors):
        _, tensor = _varints(data, field[tensors] + 1)
        dtype, shape_key, shape_length = (data[at:].take(tensor, mode="clip") for at in (1, 2, 3))
        has_dimensions = (shape_key == _SHAPE_KEY) & (shape_length > 0)
        codes[tensors] = (dtype.astype(np.int64) + 1) << 9 | has_dimensions
    return codes


def _varints(data: NDArray[np.uint8], at: Ints) -> tuple[Ints, Ints]:
    """The number at each position, and the position after it."""
    first = data.take(at, mode="clip")
    numbers, after = first.astype(np.int64), at + 1
    longer = np.flatnonzero(first >= _CONTINUES)
    numbers[longer] -= _CONTINUES
    for shift in (7, 14, 21, 28):
        if not len(longer):
            break
        byte = data.take(after[longer], mode="clip").astype(np.int64)
        numbers[longer] |= byte % _CONTINUES << shift
        after[longer] += 1
        longer = longer[byte >= _CONTINUES]
    return numbers, after
