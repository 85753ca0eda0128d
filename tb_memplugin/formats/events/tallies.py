"""Counts the values of each series in a stretch of a file, a block at a time."""

import math

import numpy as np
from google.protobuf.message import DecodeError
from tensorboard.compat.proto import summary_pb2

from ...memory.arrays import Ints
from ...summaries.series import Head, Tally
from ...summaries.stretches import Kind, Piece
from .values import Values

_ROWS = 9
_COUNT, _BYTES, _FIRST, _LAST, _LOWEST, _HIGHEST, _BACKWARDS, _REPEATED, _KIND = range(_ROWS)
_MIXED = -1  # in place of the kind of a series that has several


class Tallies:
    def __init__(self) -> None:
        self.heads: dict[int, Head] = {}  # by the number of the series
        self._table = np.zeros((_ROWS, 0), np.int64)
        self._mixed: dict[int, dict[int, Kind]] = {}

    def __copy__(self) -> Tallies:
        copied = Tallies()
        copied.heads, copied._table, copied._mixed = self.heads.copy(), self._table.copy(), self._mixed.copy()
        return copied

    def pieces(self) -> list[Piece]:
        rows = zip(*self._table[:_KIND, list(self.heads)].tolist(), strict=True)
        mixed = {number: tuple(kinds.values()) for number, kinds in self._mixed.items()}
        return [
            Piece(head, Tally._make(row), mixed.get(number, ()))
            for (number, head), row in zip(self.heads.items(), rows, strict=True)
        ]

    def add(self, values: Values, series: Ints, start: int, end: int) -> None:
        """Adds the values from `start` to `end`. `series` has the number of each value's series."""
        highest = int(series[start:end].max())
        self._make_room(highest)
        # A stable sort of 16-bit keys is a radix sort.
        keys = series[start:end].astype(np.uint16 if highest < 1 << 16 else np.int64)
        order = np.argsort(keys, kind="stable")
        keys, order = keys[order], order + start
        starts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
        ends = np.append(starts[1:], len(order))
        present, step, kind = series[order[starts]], values.step[order], values.kind[order]
        tally = self._table[:, present]

        new = np.flatnonzero(tally[_COUNT] == 0)
        if len(new):
            first = starts[new]
            for number, value in zip(present[new].tolist(), order[first].tolist(), strict=True):
                self.heads[number] = _head(values, value)
            tally[_FIRST, new] = tally[_LOWEST, new] = tally[_HIGHEST, new] = step[first]
            tally[_LAST, new], tally[_KIND, new] = step[first] - 1, kind[first]

        differs = np.logical_or.reduceat(kind != np.repeat(tally[_KIND], ends - starts), starts)
        for column in np.flatnonzero(differs).tolist():
            self._add_kinds(int(present[column]), tally[:, column], values, order[starts[column] : ends[column]])
        tally[_KIND, differs] = _MIXED

        previous = np.roll(step, 1)
        previous[starts] = tally[_LAST]
        tally[_COUNT] += ends - starts
        tally[_BYTES] += np.add.reduceat(values.size[order], starts)
        tally[_LAST] = step[ends - 1]
        tally[_LOWEST] = np.minimum(tally[_LOWEST], np.minimum.reduceat(step, starts))
        tally[_HIGHEST] = np.maximum(tally[_HIGHEST], np.maximum.reduceat(step, starts))
        if (step <= previous).any():
            tally[_BACKWARDS] += np.add.reduceat(step < previous, starts)
            tally[_REPEATED] += np.add.reduceat(step == previous, starts)
        self._table[:, present] = tally

    def add_part(self, later: Tallies, series: Ints) -> bool:
        """Adds the tallies of the next part of the file. `series` has the number that each of its series has here.

        Returns False, and adds nothing, if a series would have several kinds of value: that needs the values.
        """
        self._make_room(int(series.max(initial=0)))
        tally, added = self._table[:, series], later._table
        is_new = tally[_COUNT] == 0
        if later._mixed or (tally[_KIND] != added[_KIND])[~is_new].any():
            return False
        tally[_BACKWARDS] += added[_BACKWARDS] + (added[_FIRST] < tally[_LAST])
        tally[_REPEATED] += added[_REPEATED] + (added[_FIRST] == tally[_LAST])
        tally[[_COUNT, _BYTES]] += added[[_COUNT, _BYTES]]
        tally[_LOWEST] = np.minimum(tally[_LOWEST], added[_LOWEST])
        tally[_HIGHEST] = np.maximum(tally[_HIGHEST], added[_HIGHEST])
        tally[_LAST] = added[_LAST]
        self._table[:, series] = np.where(is_new, added, tally)
        self.heads |= {int(series[number]): later.heads[number] for number in np.flatnonzero(is_new).tolist()}
        return True

    def _make_room(self, highest: int) -> None:
        if (missing := highest + 1 - self._table.shape[1]) > 0:
            self._table = np.pad(self._table, ((0, 0), (0, missing)))

    def _add_kinds(self, number: int, tally: Ints, values: Values, chosen: Ints) -> None:
        """The slow way, for a series with several kinds of value. `tally` is as it was before the chosen ones."""
        count, lowest = int(tally[_COUNT]), int(tally[_LOWEST])
        earlier = self._mixed.get(number) or {int(tally[_KIND]): Kind(self.heads[number], count, lowest)}
        step, kind = values.step[chosen], values.kind[chosen]
        lowest_from = np.minimum.accumulate(step[::-1])[::-1]
        kept = np.append(step[:-1] < lowest_from[1:], True)
        kinds = {code: known.followed_by(int(lowest_from[0])) for code, known in earlier.items()}
        for code in np.unique(kind).tolist():
            own = kind == code
            known = kinds.get(code) or Kind(_head(values, int(chosen[own.argmax()])), 0, math.inf)
            lowest_kept = min([known.lowest_kept, *step[own & kept][:1].tolist()])
            kinds[code] = Kind(known.head, known.values + int(own.sum()), lowest_kept)
        self._mixed[number] = kinds


def _head(values: Values, index: int) -> Head:
    try:
        value = summary_pb2.Summary.Value.FromString(values.body(index))
    except DecodeError:  # Its name or metadata is not UTF-8. It is still counted.
        value = summary_pb2.Summary.Value()
    return Head.of(values.names[index].decode(errors="replace"), value)
