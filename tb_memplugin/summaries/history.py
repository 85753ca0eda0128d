"""A series' values in brief, as columns: enough to draw its line, and to find its value at a step."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .previews import Mismatch, number_in
from .routing import HANDLERS, hint_of

# `file` counts through the run's event files, and `start` and `end` bound the value's record there.
_COLUMNS = np.dtype([("step", "i8"), ("number", "f8"), ("hint", "i4"), ("file", "i4"), ("start", "i8"), ("end", "i8")])
_HAVE_OWN_PREVIEW = HANDLERS.keys() - {"tensor"}  # Under any other hint, one number is a scalar.


@dataclass(frozen=True, eq=False)
class History:
    """One row per value, in the order written."""

    rows: NDArray[np.void]
    hints: list[str]  # what the column `hint` counts through

    @property
    def footprint(self) -> int:
        return self.rows.nbytes

    @property
    def step(self) -> NDArray[np.int64]:
        return self.rows["step"]

    def indexes_of(self, hint: str) -> NDArray[np.intp]:
        return np.flatnonzero(self.rows["hint"] == (self.hints.index(hint) if hint in self.hints else -1))

    def other_hints(self, hint: str) -> dict[str, int]:
        """How many values of each other kind share the tag."""
        counts = zip(self.hints, np.bincount(self.rows["hint"]).tolist(), strict=True)
        return {other: count for other, count in counts if other != hint}

    def place_of(self, index: int) -> tuple[int, int, int, int]:
        """The file, the record's start and end, and how many of the tag's values that record holds before this one."""
        *_, file, start, end = self.rows[index].item()
        earlier = self.rows[:index]
        return file, start, end, int(((earlier["start"] == start) & (earlier["file"] == file)).sum())

    def index_at(self, step: int) -> int | None:
        """The value at this step, or else at the nearest one before. Of several, the last written."""
        reached = self.step[self.step <= step]
        return int(np.flatnonzero(self.step == reached.max())[-1]) if len(reached) else None


class Batch(NamedTuple):
    """Some values of a series that follow each other in a file."""

    step: NDArray[np.int64]
    start: NDArray[np.int64]
    end: NDArray[np.int64]
    float32s: NDArray[np.float32] | None  # if that is what they all are, which spares parsing each
    values: Iterable[Any]


class HistoryBuilder:
    def __init__(self, series_hint: str) -> None:
        self._series_hint = series_hint
        self._hints: dict[str, int] = {}
        self._parts = [np.zeros(0, _COLUMNS)]

    def add(self, file: int, batch: Batch) -> None:
        rows = np.zeros(len(batch.step), _COLUMNS)
        rows["step"], rows["file"], rows["start"], rows["end"] = batch.step, file, batch.start, batch.end
        if batch.float32s is not None and self._series_hint == "scalar":
            rows["number"], rows["hint"] = batch.float32s, self._code("scalar")
        else:
            rows["number"], rows["hint"] = zip(*map(self._number_and_hint, batch.values), strict=True)
        self._parts.append(rows)

    def built(self) -> History:
        return History(np.concatenate(self._parts), list(self._hints))

    def _number_and_hint(self, value: Any) -> tuple[float, int]:
        hint = hint_of(value, self._series_hint)
        if hint == "scalar" or hint not in _HAVE_OWN_PREVIEW:
            try:
                return number_in(value), self._code("scalar")
            except Mismatch:
                hint = "tensor" if hint == "scalar" else hint
        return np.nan, self._code(hint)

    def _code(self, hint: str) -> int:
        return self._hints.setdefault(hint, len(self._hints))
