"""A histogram's buckets, as rows of left edge, right edge and count."""

import numpy as np
from numpy.typing import NDArray

BARS = 30
Buckets = NDArray[np.float64]


def counts_between(buckets: Buckets, edges: NDArray[np.float64]) -> NDArray[np.float64]:
    """Spreads each bucket's count evenly over its width. The edges must span all buckets."""
    below = np.append(0, np.cumsum(buckets[:, 2]))
    reached: Buckets = np.interp(edges, np.append(buckets[0, 0], buckets[:, 1]), below)
    reached[[0, -1]] = below[[0, -1]]  # A bucket without width can lie right on an outer edge.
    return np.diff(reached)


def even_edges(low: float, high: float, bars: int) -> NDArray[np.float64]:
    margin = 0 if low < high else max(abs(low) / 100, 0.5)
    return np.linspace(low - margin, high + margin, bars + 1)


def evened(buckets: Buckets) -> Buckets:
    """Bars of one width. PyTorch's buckets narrow towards zero, so their counts would draw a hole there."""
    buckets = buckets[(buckets[:, 0] < buckets[:, 1]) | (buckets[:, 2] > 0)]
    widths = buckets[:, 1] - buckets[:, 0]
    if not len(buckets) or (widths[0] > 0 and np.allclose(widths, widths[0], rtol=1e-3, atol=0)):
        return buckets
    edges = even_edges(buckets[0, 0], buckets[-1, 1], BARS)
    return np.column_stack((edges[:-1], edges[1:], counts_between(buckets, edges)))
