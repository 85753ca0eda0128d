"""A series' histograms over its steps."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from .buckets import Buckets, counts_between, even_edges
from .history import History
from .previews import Mismatch, buckets_in
from .series import Point

MOST_COLUMNS, ROWS = 150, 40


@dataclass(frozen=True)
class Column:
    """One histogram, or the sum of several that follow each other."""

    index: int  # of the last of them in the series
    first_step: int
    last_step: int
    shares: list[float]  # of the column's values in each row


@dataclass(frozen=True)
class HeatMap:
    count: int
    edges: list[float]  # of the rows
    columns: list[Column]
    unreadable: int
    others: dict[str, int]  # by type hint, the tag's values that are not histograms

    @property
    def footprint(self) -> int:
        return 32 * ROWS * len(self.columns)


def heat_map_of(history: History, points: Iterable[Point]) -> HeatMap:
    """`points` are all values of the series."""
    wanted = set(history.indexes_of("histogram").tolist())
    histograms: dict[int, Buckets] = {}
    for index, point in enumerate(points):
        with suppress(Mismatch):
            if index in wanted:
                histograms[index] = buckets_in(point.value)
    filled = [buckets for buckets in histograms.values() if buckets[:, 2].any()]
    low, high = min((each[0, 0] for each in filled), default=0), max((each[-1, 1] for each in filled), default=0)
    edges = even_edges(low, high, ROWS)

    def column(indexes: list[int]) -> Column:
        parts = (counts_between(histograms[index], edges) for index in indexes if len(histograms[index]))
        counts, steps = sum(parts, np.zeros(ROWS)), history.step[indexes]
        return Column(indexes[-1], int(steps.min()), int(steps.max()), (counts / (counts.sum() or 1)).tolist())

    in_order = sorted(histograms, key=lambda index: history.step[index])
    groups = np.array_split(in_order, min(len(in_order), MOST_COLUMNS)) if in_order else []
    return HeatMap(
        count=len(histograms),
        edges=edges.tolist(),
        columns=[column(group.tolist()) for group in groups],
        unreadable=len(wanted) - len(histograms),
        others=history.other_hints("histogram"),
    )
