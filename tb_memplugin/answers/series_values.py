"""The values of a logdir's series, read again from their records when they are asked for."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import islice

from ..errors import FormatError, NotFoundError
from ..formats.events.batches import read_batches
from ..formats.events.values import read_points
from ..logdir.cache import Cache
from ..logdir.files import File
from ..logdir.readers.events import points_of, snapshot_id
from ..summaries.heat_map import HeatMap, heat_map_of
from ..summaries.history import History, HistoryBuilder
from ..summaries.line import Line, line_of
from ..summaries.previews import Dump, Preview
from ..summaries.routing import hint_of, preview
from ..summaries.series import Series
from .series_view import SeriesView

WIDEST_LINE = 4096


@dataclass(frozen=True)
class ValuePreview:
    series: Series
    index: int
    step: int
    wall_time: float
    preview: Preview
    objection: str | None  # how this value goes against its type hint
    snapshot: str | None


class SeriesValues:
    def __init__(self, view: SeriesView, cache: Cache) -> None:
        self._view, self._cache = view, cache

    def preview(self, series: Series, index: int = -1) -> ValuePreview:
        """A negative index counts from the end."""
        if not -series.count <= index < series.count:
            raise NotFoundError(f"The series has {series.count:,} values, so there is no value {index:,}.")
        index %= series.count
        file, start, end, nth = self._place(series, index)
        with file.open() as stream:
            point = next(islice(read_points(stream, series.tag, start, end), nth, None), None)
        if point is None:
            raise FormatError(f"{file.path} has changed since it was read, or this value is damaged.")
        shown, objection = preview(hint_of(point.value, series.type_hint), point.value)
        snapshot = snapshot_id(file, point, series.tag) if isinstance(shown, Dump) else None
        return ValuePreview(series, index, point.step, point.wall_time, shown, objection, snapshot)

    def preview_at(self, series: Series, step: int) -> ValuePreview | None:
        """None if the series begins after that step."""
        index = self.history(series).index_at(step)
        return None if index is None else self.preview(series, index)

    def line(self, series: Series, width: int) -> Line:
        return line_of(self.history(series), min(max(width, 1), WIDEST_LINE))

    def heat_map(self, series: Series) -> HeatMap:
        points = (point for place in self._view.files_with(series) for point in points_of(*place))
        return self._cache.get((HeatMap, self._key(series)), lambda: heat_map_of(self.history(series), points))

    def history(self, series: Series) -> History:
        return self._cache.get(self._key(series), lambda: self._read_histories([series])[0])

    def prepare(self, several: list[Series]) -> None:
        """Reads their histories in one pass over each file, which asking for one after the other would not."""
        runs = defaultdict(list)
        for series in several:
            if self._cache.peek(self._key(series)) is None:
                runs[series.run].append(series)
        for of_run in runs.values():
            for series, history in zip(of_run, self._read_histories(of_run), strict=True):
                self._cache.put(self._key(series), history)

    def _key(self, series: Series) -> Hashable:
        return (series.tag, *(file for file, _, _ in self._view.files_with(series)))

    def _read_histories(self, of_run: list[Series]) -> list[History]:
        builders = {series.tag: HistoryBuilder(series.type_hint) for series in of_run}
        for position, (file, events) in enumerate(self._view.files_of(of_run[0].run)):
            numbers = [number for tag in builders if (number := events.numbers.get(tag.encode())) is not None]
            with file.open() as stream:
                for segment in events.segments:
                    if any(map(segment.count, numbers)):
                        for tag, batch in read_batches(stream, list(builders), segment.start, segment.end):
                            builders[tag].add(position, batch)
        return [builder.built() for builder in builders.values()]

    def _place(self, series: Series, index: int) -> tuple[File, int, int, int]:
        """A stretch of a file, and how many values of the series come before this one in it."""
        history: History | None = self._cache.peek(self._key(series))
        if history and len(history.rows) == series.count:  # It knows the very record, and the index only the segment.
            position, start, end, nth = history.place_of(index)
            return self._view.files_of(series.run)[position][0], start, end, nth
        for file, events, number in self._view.files_with(series):
            for segment in events.segments:
                if index < segment.count(number):
                    return file, segment.start, segment.end, index
                index -= segment.count(number)
        raise NotFoundError(f"The values of {series.tag!r} cannot be looked up by that name.")
