"""A series' scalars as a line that keeps its spikes."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .history import History


@dataclass(frozen=True)
class Line:
    """The kept points, in the order written. `index` is each one's place in the series."""

    count: int
    index: list[int]
    step: list[int]
    value: list[float | None]  # NaN and infinities are null in JSON
    not_finite: int
    others: dict[str, int]  # by type hint, the tag's values that are not scalars


def line_of(history: History, width: int) -> Line:
    """Keeps both ends, the lowest, the highest and a gap, if there is one, of each of `width` stretches."""
    scalars = history.indexes_of("scalar")
    number = history.rows["number"][scalars]
    finite = np.isfinite(number)
    low, high = np.where(finite, number, np.inf), np.where(finite, number, -np.inf)
    kept: set[int] = set()
    for a, b in pairwise(np.unique(np.linspace(0, len(finite), width + 1).astype(int)).tolist()):
        lowest, highest, gap = int(low[a:b].argmin()), int(high[a:b].argmax()), int(finite[a:b].argmin())
        kept.update((a, b - 1, a + lowest, a + highest, a + gap))
    index = scalars[sorted(kept)]
    return Line(
        count=len(scalars),
        index=index.tolist(),
        step=history.step[index].tolist(),
        value=history.rows["number"][index].tolist(),
        not_finite=int((~finite).sum()),
        others=history.other_hints("scalar"),
    )
