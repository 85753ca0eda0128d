"""The numpy columns that snapshots and traces are made of."""

import numpy as np
from numpy.typing import NDArray

type Ints = NDArray[np.int64]
type Mask = NDArray[np.bool_]


def running_total(values: Ints) -> Ints:
    """Sums of the first 0, 1, ... n values."""
    return np.concatenate(([0], np.cumsum(values, dtype=np.int64)))


def sum_by(group: Ints, values: Ints, groups: int) -> Ints:
    # bincount adds in doubles, which is exact below 8 PiB.
    return np.bincount(group, values, groups).astype(np.int64)
